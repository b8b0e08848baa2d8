import { type ApprovalResource, label, notFound } from "@countersign/core";
import { presentApproval } from "@countersign/gate";
import { selectApprovals, selectSameOperation, type Tx } from "@countersign/store";
import type { Caller } from "../../auth/caller.ts";
import { type Page, type PageRequest, paginate } from "../../paging.ts";
import type { Runtime } from "../../runtime.ts";

/** Without `approvals:decide`, a principal's key sees only the approvals that it requested. */
function viewerOf({ principal, scopes }: Caller) {
  return principal && { ...principal, decides: scopes.includes("approvals:decide") };
}

export function findSameOperation(tx: Tx, caller: Caller, ids: string[]) {
  return selectSameOperation(tx, caller.tenantId, ids, viewerOf(caller));
}

export async function findApproval(tx: Tx, caller: Caller, id: string) {
  const [found] = await selectApprovals(
    tx,
    caller.tenantId,
    { id, viewer: viewerOf(caller) },
    { limit: 1 },
  );
  if (!found) throw notFound("approval");
  return found;
}

export async function getApproval(
  { db }: Runtime,
  caller: Caller,
  id: string,
): Promise<ApprovalResource> {
  return db.asTenant(caller.tenantId, (tx) => readApproval(tx, caller, id));
}

async function readApproval(tx: Tx, caller: Caller, id: string): Promise<ApprovalResource> {
  const { approval, run } = await findApproval(tx, caller, id);
  const related = await findSameOperation(tx, caller, [id]);
  return presentApproval(approval, run, related.get(id));
}

export function listApprovals(
  { db }: Runtime,
  caller: Caller,
  query: PageRequest & { status?: string | undefined; run_id?: string | undefined },
): Promise<Page<ApprovalResource>> {
  const filter = { status: query.status, runId: query.run_id, viewer: viewerOf(caller) };
  return paginate(query, {
    place: label,
    select: (page) =>
      db.asTenant(caller.tenantId, async (tx) => {
        const rows = await selectApprovals(tx, caller.tenantId, filter, page);
        const ids = rows.map(({ approval }) => approval.id);
        const related = await findSameOperation(tx, caller, ids);
        return rows.map(({ approval, run }) =>
          presentApproval(approval, run, related.get(approval.id)),
        );
      }),
    placeOf: ({ id }) => id,
    show: (approval) => approval,
  });
}
