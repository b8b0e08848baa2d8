export { type Api, createApi, createTenant, type Reply, type Tenant } from "./api.ts";
export { runCli, spawnCli, spawnService } from "./cli.ts";
export { ALLOW_ALL, ok, PRINCIPAL, runsOf, useScenarios } from "./scenario.ts";
export { useService } from "./service.ts";
export { createStorage, TEST_ENV } from "./storage.ts";
export { until } from "./until.ts";
