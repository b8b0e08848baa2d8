import {
  notFound,
  scope,
  type TenantLimits,
  type TenantPatch,
  type TenantRequest,
  type TenantResource,
} from "@countersign/core";
import { DEFAULT_POLICY } from "@countersign/policy";
import {
  deleteTenantData,
  deleteTenantRow,
  documentCodec,
  insertRevision,
  insertTenant,
  lockUnsettledWrites,
  retryDeadlocks,
  selectTenant,
  selectTenants,
  type TenantRow,
  updateTenant,
} from "@countersign/store";
import { issueKey } from "../auth/keys.ts";
import { POLICY_NAME } from "../config/catalogs.ts";
import { newId } from "../ids.ts";
import { BY_ID, type PageRequest, paginate } from "../paging.ts";
import { refuseUnsettled } from "../runs/commands/erase.ts";
import type { Runtime } from "../runtime.ts";
import type { Idempotency } from "./idempotency.ts";

type LimitColumns = Pick<TenantRow, "requestsPerMinute" | "concurrentRuns" | "costUsdPerDay">;

export function limitsOf(row: LimitColumns): TenantLimits {
  return {
    ...(row.requestsPerMinute !== null && { requests_per_minute: row.requestsPerMinute }),
    ...(row.concurrentRuns !== null && { concurrent_runs: row.concurrentRuns }),
    ...(row.costUsdPerDay !== null && { cost_usd_per_day: row.costUsdPerDay }),
  };
}

function columnsOf(limits: TenantRequest["limits"]) {
  if (limits === null)
    return { requestsPerMinute: null, concurrentRuns: null, costUsdPerDay: null };
  return {
    requestsPerMinute: limits?.requests_per_minute,
    concurrentRuns: limits?.concurrent_runs,
    costUsdPerDay: limits?.cost_usd_per_day,
  };
}

function found(row: TenantRow | undefined): TenantRow {
  if (!row) throw notFound("tenant");
  return row;
}

function show(row: TenantRow): TenantResource {
  const { id, name, createdAt } = row;
  return { id, name, limits: limitsOf(row), created_at: createdAt.toISOString() };
}

/** A tenant begins with the default policy and one key that has every scope. */
export function createTenant({ db }: Runtime, request: TenantRequest, idempotency?: Idempotency) {
  const id = newId("ten");
  return db.acrossTenants.transaction(async (tx) => {
    const row = await insertTenant(tx, { id, name: request.name, ...columnsOf(request.limits) });
    const body = documentCodec.encode(DEFAULT_POLICY);
    await insertRevision(tx, id, 1, [{ kind: "policy", name: POLICY_NAME, version: 1, body }]);
    const key = await issueKey(tx, id, { name: "initial", scopes: scope.options }, null);
    await idempotency?.record(tx, id);
    return { ...show(row), api_key: key.api_key };
  });
}

export async function getTenant({ db }: Runtime, id: string): Promise<TenantResource> {
  return show(found(await selectTenant(db.acrossTenants, id)));
}

export function listTenants({ db }: Runtime, request: PageRequest) {
  return paginate(request, BY_ID, show, (page) => selectTenants(db.acrossTenants, page));
}

export async function patchTenant({ db }: Runtime, id: string, patch: TenantPatch) {
  const columns = { name: patch.name, ...columnsOf(patch.limits) };
  return show(found(await updateTenant(db.acrossTenants, id, columns)));
}

export async function deleteTenant({ db }: Runtime, id: string): Promise<void> {
  await retryDeadlocks(() =>
    db.acrossTenants.transaction(async (tx) => {
      // The tenant's row goes first: from then on no run can be added.
      if (!(await deleteTenantRow(tx, id))) throw notFound("tenant");
      refuseUnsettled(await lockUnsettledWrites(tx, id));
      await deleteTenantData(tx, id);
    }),
  );
}
