export { addClientCommands } from "./client-commands.ts";
export { type Service, type ServiceOptions, startService } from "./service.ts";
export { readSettings, type Settings } from "./settings.ts";
