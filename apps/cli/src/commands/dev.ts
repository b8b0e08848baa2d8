import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type ConfigResult, Problem } from "@countersign/core";
import { type Example, startExample } from "@countersign/examples/refunds/index.ts";
import { readDocument } from "../config-file.ts";
import { keyOf } from "../keys.ts";
import { type Remote, send } from "../remote.ts";
import { startService } from "../service.ts";
import { readSettings } from "../settings.ts";
import { closeOnSignal } from "../shutdown.ts";

const CONFIG = join("examples", "refunds", "countersign.yaml");
const LOOPBACK = ["127.0.0.0/8", "::1"];

export async function dev(): Promise<void> {
  const given = readSettings({ ...process.env, LOG_LEVEL: process.env.LOG_LEVEL || "warn" });
  const settings = { ...given, allowPrivate: [...given.allowPrivate, ...LOOPBACK] };
  const adminKey = keyOf(settings, "adminKey");
  // First, because the worker goes on with unfinished runs as soon as it starts.
  const example = await startExample(join(settings.dataDir, "example"), process.env, console.log);
  const service = await startService(settings);
  const close = () => service.close().finally(example.close);
  closeOnSignal(close);
  try {
    await loadTenant(example, { url: service.url, apiKey: adminKey });
  } catch (cause) {
    await close();
    throw new Error("The example could not be loaded", { cause });
  }
}

async function loadTenant(example: Example, admin: Remote): Promise<void> {
  const { apiKey, webhookSecret } = example.remembered;
  const known = apiKey && (await isAccepted({ ...admin, apiKey }));
  const tenant = { ...admin, apiKey: known ? apiKey : await createTenant(admin) };
  const { value } = readDocument(findConfig(), example.variables);
  const { changes } = await send<ConfigResult>(tenant, "PUT", "/v1/config", value);
  const secret = changes.find((change) => change.secret)?.secret ?? webhookSecret;
  example.open(tenant, secret);
}

/** A remembered key is refused if it was revoked, or if the database is another one. */
async function isAccepted(tenant: Remote): Promise<boolean> {
  try {
    await send(tenant, "GET", "/v1/policy");
    return true;
  } catch (error) {
    if (error instanceof Problem && error.status === 401) return false;
    throw error;
  }
}

async function createTenant(admin: Remote): Promise<string> {
  const body = { name: "Refunds example" };
  return (await send<{ api_key: string }>(admin, "POST", "/v1/tenants", body)).api_key;
}

/** Under the package's root, which lies at another distance from the source than from the bundle. */
function findConfig(folder = dirname(fileURLToPath(import.meta.url))): string {
  if (existsSync(join(folder, CONFIG))) return join(folder, CONFIG);
  if (folder === dirname(folder)) throw new Error(`This installation has no ${CONFIG}`);
  return findConfig(dirname(folder));
}
