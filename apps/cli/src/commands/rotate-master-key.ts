import { openRuntime, rotateMasterKey as rotate } from "@countersign/runtime";
import { pino } from "pino";
import { keyOf } from "../keys.ts";
import { readSettings } from "../settings.ts";

export async function rotateMasterKey(): Promise<void> {
  const settings = readSettings();
  const masterKey = keyOf(settings, "masterKey");
  const runtime = await openRuntime({ ...settings, masterKey }, pino({ level: "silent" }));
  const { reencrypted, unreadable, retiredKeys } = await rotate(runtime).finally(runtime.close);
  console.log(`Secrets re-encrypted: ${reencrypted}. Retired audit keys kept: ${retiredKeys}.`);
  for (const { tenantId, kind, owner, name } of unreadable) {
    console.log(`Unreadable: ${[tenantId, kind, owner, name].filter(Boolean).join(" ")}`);
  }
  if (unreadable.length > 0) {
    throw new Error(
      "Some secrets are under none of the keys given; add the key that encrypted them to " +
        "COUNTERSIGN_PREVIOUS_MASTER_KEYS, or put them again",
    );
  }
  console.log("Nothing needs COUNTERSIGN_PREVIOUS_MASTER_KEYS any more.");
}
