import { type ApprovalResource, label, notFound, presentApproval } from "@countersign/core";
import { selectApprovals, type Tx } from "@countersign/store";
import { type Page, type PageRequest, paginate } from "../paging.ts";
import type { Runtime } from "../runtime.ts";
import type { Caller } from "../tenants/caller.ts";

/** Without `approvals:decide`, a principal's key sees only the approvals that it requested. */
function viewerOf({ principal, scopes }: Caller) {
  return principal && { ...principal, decides: scopes.includes("approvals:decide") };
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
  const { approval, run } = await db.asTenant(caller.tenantId, (tx) =>
    findApproval(tx, caller, id),
  );
  return presentApproval(approval, run);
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
      db.asTenant(caller.tenantId, (tx) => selectApprovals(tx, caller.tenantId, filter, page)),
    placeOf: ({ approval }) => approval.id,
    show: ({ approval, run }) => presentApproval(approval, run),
  });
}
