export { logFieldsOf } from "./ids.ts";
export {
  type Backlog,
  type OtlpProtocol,
  openTelemetry,
  type Telemetry,
  type TelemetrySettings,
} from "./telemetry.ts";
