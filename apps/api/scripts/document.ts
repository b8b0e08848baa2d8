import type { Runtime } from "@countersign/runtime";
import { pino } from "pino";
import { buildApi } from "../src/app.ts";

export const DOCUMENT_FILE = new URL("../../../openapi/openapi.json", import.meta.url);

/** Routes use the runtime only when called, so describing them needs no database. */
export async function renderDocument(): Promise<string> {
  const runtime = { log: pino({ enabled: false }) } as Runtime;
  const app = await buildApi(runtime, { adminKey: "", corsOrigins: [] });
  await app.ready();
  return `${JSON.stringify(app.swagger(), null, 2)}\n`;
}
