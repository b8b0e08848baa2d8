/** What the replays share: finding the recordings, and telling them apart behind one model. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { RunResource } from "@countersign/core";
import { type ModelRequest, textOf } from "@countersign/testkit";

type Reply = Promise<{ status: number; body: unknown; text: string }>;

/** A tenant of a running service, which must be allowed to reach loopback. */
export interface Tenant {
  get(path: string): Reply;
  put(path: string, body: unknown): Reply;
  post(path: string, body: unknown): Reply;
}

export const ALLOW_ALL = { rules: [{ id: "replay", decision: "allow" }] };

/** `COUNTERSIGN_RECORDINGS` is the folder that holds the sets, or one of the sets. */
export function readRecording(set: string, file: string): string {
  const folder = process.env.COUNTERSIGN_RECORDINGS;
  if (!folder) throw new Error(`Set COUNTERSIGN_RECORDINGS to the folder that holds ${set}/.`);
  const places = [join(folder, set, file), join(folder, file), join(folder, "..", set, file)];
  const path = places.find((place) => existsSync(place));
  if (!path) throw new Error(`COUNTERSIGN_RECORDINGS (${folder}) holds no ${set}/${file}.`);
  return readFileSync(path, "utf8");
}

export function readRecords<Record>(set: string, file: string): Record[] {
  const lines = readRecording(set, file).split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

export async function configure(tenant: Tenant, config: object): Promise<void> {
  const { status, text } = await tenant.put("/v1/config", config);
  if (status !== 200) throw new Error(`PUT /v1/config answered ${status}: ${text}`);
}

/**
 * Runs one turn of a recording to its end. The recording's id is the thread and the principal,
 * which tells the tools, and stands in the run's instructions, which tells the model.
 */
export async function runTurn(tenant: Tenant, id: string, request: object): Promise<RunResource> {
  let reply = await tenant.post("/v1/runs?wait=120s", {
    thread_id: id,
    principal: { id },
    instructions: `This is recording <${id}>.`,
    ...request,
  });
  if (reply.status === 202) {
    reply = await tenant.get(`/v1/runs/${(reply.body as RunResource).id}?wait=120s`);
  }
  if (reply.status !== 200) throw new Error(`${id} answered ${reply.status}: ${reply.text}`);
  return reply.body as RunResource;
}

export function systemText({ messages }: ModelRequest): string {
  return messages
    .filter(({ role }) => role === "system" || role === "developer")
    .map(textOf)
    .join("\n");
}

export function recordingOf(request: ModelRequest): string {
  return /This is recording <([^>]+)>/.exec(systemText(request))?.[1] ?? "";
}

export async function inParallel<Item>(
  items: Iterable<Item>,
  concurrency: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const queue = [...items].values();
  const drain = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: concurrency }, drain));
}
