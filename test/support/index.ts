export { type Api, createApi, createTenant, type Tenant } from "./api.ts";
export { runCli, spawnService } from "./cli.ts";
export { ALLOW_ALL, ok, PRINCIPAL, runsOf, useScenarios } from "./scenario.ts";
export { useService } from "./service.ts";
export { createStorage, TEST_ENV } from "./storage.ts";
export { until } from "./until.ts";
