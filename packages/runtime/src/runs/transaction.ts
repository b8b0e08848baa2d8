/**
 * Commits of one tenant's runs that touch what runs share, in one transaction. None of those in it
 * bears on another, so the result is the same as if each had a transaction of its own.
 */
import type { Admission, AdmitRequest } from "@countersign/core";
import {
  bucketOf,
  type Commit,
  deleteSignals,
  lockNames,
  lockRunsOf,
  type Sql,
  selectConfigRevision,
} from "@countersign/store";
import { admit, keysWanted } from "../effects/admit.ts";
import type { Runtime } from "../runtime.ts";
import { LATER } from "./batch.ts";
import { type Saved, save } from "./save.ts";
import { keysTouched } from "./shared.ts";

/** Deciding runs the tenant's policy while locks are held, and the database ends an idle transaction. */
const DECIDE_WITHIN_MS = 100;

export interface Pending {
  commit: Commit;
  appliedSignals: number[];
  /** A call must be admitted first. `decide` gives the commit that takes the place of the one above. */
  admitting?: { request: AdmitRequest; decide(admission: Admission): Commit } | undefined;
}

/** Null if the fence refused the commit. */
type Outcome = Saved | null | typeof LATER;

/** The operation keys that it reads or writes. */
export function keysOf({ commit, admitting }: Pending): string[] {
  return [...keysTouched(commit.change), ...(admitting ? keysWanted(admitting.request) : [])];
}

/** Rolls back a transaction whose calls were authorised under a configuration that is no longer the tenant's. */
export class ConfigurationChanged extends Error {}

export async function transact(
  runtime: Runtime,
  tx: Sql,
  tenantId: string,
  batch: Pending[],
): Promise<Outcome[]> {
  const requests = batch.flatMap(({ admitting }) => admitting?.request ?? []);
  const buckets = requests.flatMap(({ draws }) => draws.map(bucketOf));
  const names = [...batch.flatMap(keysOf), ...buckets];
  if (names.length > 0) {
    // Runs before names, as in a command, so that the two do not deadlock.
    const commits = batch.map(({ commit }) => commit);
    await lockRunsOf(tx, commits);
    await lockNames(tx, tenantId, names);
  }
  const decided = decide(batch, await admit(tx, tenantId, requests));
  const saved = await save(runtime, tx, tenantId, [...decided.values()], names);

  const outcomes = new Map<Pending, Outcome>(batch.map((pending) => [pending, LATER]));
  for (const [at, pending] of [...decided.keys()].entries()) {
    const own = saved[at] ?? null;
    outcomes.set(pending, own);
    if (own) await deleteSignals(tx, tenantId, own.id, pending.appliedSignals);
  }
  // The statements after the fence may have waited for locks of their own.
  const starting = [...decided.values()].find((commit, at) => saved[at] && startsCall(commit));
  if (starting && starting.revision !== (await selectConfigRevision(tx, tenantId))) {
    throw new ConfigurationChanged();
  }
  return [...outcomes.values()];
}

function startsCall({ change }: Commit): boolean {
  return change.records.events.some(({ type }) => type === "tool_call.started");
}

/** The commits that can be made together. */
function decide(batch: Pending[], admissions: Map<AdmitRequest, Admission>): Map<Pending, Commit> {
  const decided = new Map<Pending, Commit>();
  const taken = new Set<string>();
  const deadline = performance.now() + DECIDE_WITHIN_MS;
  for (const pending of batch) {
    const { admitting } = pending;
    const admission = admitting && admissions.get(admitting.request);
    const commit = admitting ? admission && admitting.decide(admission) : pending.commit;
    if (!commit) continue;
    // What a run does once it is admitted may touch keys that nobody foresaw.
    const keys = keysOf({ ...pending, commit });
    if (keys.some((key) => taken.has(key))) continue;
    for (const key of keys) taken.add(key);
    decided.set(pending, commit);
    if (performance.now() > deadline) break;
  }
  return decided;
}
