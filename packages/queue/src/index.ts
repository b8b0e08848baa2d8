export { type Bus, openBus } from "./bus.ts";
export { type Bell, openQueue, type Queue } from "./queue.ts";
