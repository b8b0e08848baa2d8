export { logFieldsOf } from "./ids.ts";
export { openTelemetry } from "./open.ts";
export type { Telemetry, TelemetrySettings } from "./telemetry.ts";
