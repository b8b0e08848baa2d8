import { untracedParent } from "./ids.ts";
import type { Sources, Telemetry, TelemetrySettings } from "./telemetry.ts";

const SILENT: Telemetry = {
  wantsContent: false,
  traceparentOf: untracedParent,
  committed() {},
  modelCalled() {},
  served() {},
  paced() {},
  sealFailed() {},
  async close() {},
};

/** OpenTelemetry is loaded only if something is exported. */
export async function openTelemetry(
  settings: TelemetrySettings | undefined,
  sources: Sources,
): Promise<Telemetry> {
  if (!settings?.traces && !settings?.metrics && !settings?.prometheus) return SILENT;
  const { startSdk } = await import("./sdk.ts");
  return startSdk(settings, sources);
}
