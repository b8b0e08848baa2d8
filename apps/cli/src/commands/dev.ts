import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { ApiError, type Client, createClient } from "@countersign/client";
import type { Access } from "@countersign/examples/refunds/guide.ts";
import { type Example, startExample } from "@countersign/examples/refunds/index.ts";
import { readDocument } from "../config-file.ts";
import { applyExample } from "../example-config.ts";
import { keyOf } from "../keys.ts";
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

async function loadTenant(example: Example, admin: Access): Promise<void> {
  const { apiKey, webhookSecret, applied = {} } = example.remembered;
  const known = apiKey && (await isAccepted(createClient({ ...admin, apiKey })));
  const tenant = { ...admin, apiKey: known ? apiKey : await createTenant(createClient(admin)) };
  const document = readDocument(findConfig(), example.variables);
  const result = await applyExample(createClient(tenant), document, known ? applied : "new");
  for (const notice of result.notices) console.log(notice);
  example.open(tenant, result.webhookSecret ?? webhookSecret, result.applied);
}

/** A remembered key is refused if it was revoked, or if the database is another one. */
async function isAccepted(tenant: Client): Promise<boolean> {
  try {
    await tenant.me();
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return false;
    throw error;
  }
}

async function createTenant(admin: Client): Promise<string> {
  const { api_key } = await admin.tenants.create({ name: "Refunds example" });
  if (!api_key) throw new Error("The reply with the example tenant's key was lost");
  return api_key;
}

/** Under the package's root, which lies at another distance from the source than from the bundle. */
function findConfig(folder = dirname(fileURLToPath(import.meta.url))): string {
  if (existsSync(join(folder, CONFIG))) return join(folder, CONFIG);
  if (folder === dirname(folder)) throw new Error(`This installation has no ${CONFIG}`);
  return findConfig(dirname(folder));
}
