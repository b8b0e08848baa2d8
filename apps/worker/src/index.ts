export { buildHealthApi } from "./health.ts";
export { startWorker, type WorkerSettings } from "./worker.ts";
