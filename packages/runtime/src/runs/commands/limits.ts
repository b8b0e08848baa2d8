/** Whether a tenant may start another run, and with what. */
import {
  type Catalog,
  invalidField,
  type LimitsInput,
  Problem,
  unpricedModel,
} from "@countersign/core";
import { countActiveRuns, lockNames, selectSpentToday, type Tx } from "@countersign/store";
import type { Caller } from "../../auth/caller.ts";

const DAY_MS = 86_400_000;

export async function checkTenantLimits(tx: Tx, { tenantId, limits }: Caller): Promise<void> {
  const { concurrent_runs: maxRuns, cost_usd_per_day: maxCost } = limits;
  if (maxCost != null && (await selectSpentToday(tx, tenantId)) >= maxCost) {
    const retryAfterSeconds = Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / 1000);
    const detail = `The tenant has spent its ${maxCost} USD for today (UTC).`;
    throw new Problem(429, "cost_limit_exceeded", detail, { retryAfterSeconds });
  }
  if (maxRuns == null) return;
  await lockNames(tx, tenantId, ["concurrent_runs"]);
  if ((await countActiveRuns(tx, tenantId, maxRuns)) >= maxRuns) {
    const detail = `The tenant already has ${maxRuns} runs queued or running.`;
    throw new Problem(429, "too_many_runs", detail, { retryAfterSeconds: 1 });
  }
}

export function findAgent(catalog: Catalog, name: string) {
  const agent = catalog.agents.get(name);
  if (!agent) throw invalidField("agent", `there is no agent "${name}"`);
  return agent;
}

/** A cost limit that could never be reached would only look like a safeguard. */
export function checkCostLimit(catalog: Catalog, agentName: string, limits?: LimitsInput): void {
  if (limits?.cost_usd === undefined) return;
  const unpriced = unpricedModel(catalog, findAgent(catalog, agentName));
  if (unpriced) {
    throw invalidField("limits.cost_usd", `needs a price on the model "${unpriced}"`);
  }
}
