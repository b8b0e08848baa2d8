import { createReadiness, publicKeys, type Runtime } from "@countersign/runtime";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { route } from "../route.ts";

const open = { method: "GET", tag: "Service", scope: "open" } as const;

export function healthRoutes(app: FastifyInstance, runtime: Runtime): void {
  route(app, {
    ...open,
    path: "/healthz",
    id: "getHealth",
    summary: "Check that the process is alive",
    response: { 200: z.object({ status: z.literal("ok") }) },
    handle: () => ({ status: "ok" }),
  });

  route(app, {
    ...open,
    path: "/readyz",
    id: "getReadiness",
    summary: "Check that the process can do its work",
    description:
      "503 unless the database takes writes. Without the queue it is `degraded` but still works.",
    response: {
      200: z.object({
        status: z.enum(["ok", "degraded"]),
        database: z.literal("up"),
        queue: z.enum(["up", "down"]),
      }),
    },
    handle: createReadiness(runtime),
  });
}

export function jwksRoutes(app: FastifyInstance, runtime: Runtime): void {
  const key = z.looseObject({ kty: z.string(), crv: z.string(), x: z.string(), kid: z.string() });
  route(app, {
    ...open,
    path: "/.well-known/jwks.json",
    id: "getJwks",
    summary: "Get the public keys that verify receipts",
    response: { 200: z.object({ keys: z.array(key) }) },
    handle: () => publicKeys(runtime),
  });
}
