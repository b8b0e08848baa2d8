export { logFieldsOf } from "./ids.ts";
export { openTelemetry, type Telemetry, type TelemetrySettings } from "./telemetry.ts";
