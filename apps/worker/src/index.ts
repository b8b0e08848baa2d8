export { startWorker, type WorkerSettings } from "./worker.ts";
