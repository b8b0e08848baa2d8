import type { Runtime } from "@countersign/runtime";
import type { FastifyInstance } from "fastify";
import { healthRoutes, jwksRoutes } from "./health.ts";
import { keyRoutes } from "./keys.ts";
import { tenantRoutes } from "./tenants.ts";

export async function addRoutes(app: FastifyInstance, runtime: Runtime): Promise<void> {
  healthRoutes(app, runtime);
  jwksRoutes(app, runtime);
  tenantRoutes(app, runtime);
  keyRoutes(app, runtime);
}
