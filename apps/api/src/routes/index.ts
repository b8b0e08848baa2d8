import type { Runtime } from "@countersign/runtime";
import type { FastifyInstance } from "fastify";
import { configRoutes } from "./config.ts";
import { healthRoutes, jwksRoutes } from "./health.ts";
import { keyRoutes } from "./keys.ts";
import { principalSecretRoutes } from "./principal-secrets.ts";
import { tenantRoutes } from "./tenants.ts";
import { webhookRoutes } from "./webhooks.ts";

export async function addRoutes(app: FastifyInstance, runtime: Runtime): Promise<void> {
  healthRoutes(app, runtime);
  jwksRoutes(app, runtime);
  tenantRoutes(app, runtime);
  keyRoutes(app, runtime);
  configRoutes(app, runtime);
  principalSecretRoutes(app, runtime);
  webhookRoutes(app, runtime);
}
