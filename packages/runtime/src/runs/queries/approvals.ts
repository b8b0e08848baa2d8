import { type ApprovalResource, notFound } from "@countersign/core";
import { presentApproval } from "@countersign/gate";
import {
  measureApprovals,
  type Page,
  selectApprovals,
  selectSameOperation,
  type Tx,
} from "@countersign/store";
import { identity } from "es-toolkit";
import { readAdmitted } from "../../admission.ts";
import type { Caller } from "../../auth/caller.ts";
import { BY_ID, type PageRequest, paginate } from "../../paging.ts";
import type { Runtime } from "../../runtime.ts";

/** Without `approvals:decide`, a principal's key sees only the approvals that it requested. */
function viewerOf({ principal, scopes }: Caller) {
  return principal && { ...principal, decides: scopes.includes("approvals:decide") };
}

export function findSameOperation(tx: Tx, caller: Caller, ids: string[]) {
  return selectSameOperation(tx, caller.tenantId, ids, viewerOf(caller));
}

export async function findApproval(tx: Tx, caller: Caller, id: string) {
  const filter = { id, viewer: viewerOf(caller) };
  const [found] = await selectApprovals(tx, caller.tenantId, filter, { limit: 1 });
  if (!found) throw notFound("approval");
  return found;
}

export function getApproval(runtime: Runtime, caller: Caller, id: string) {
  return readAdmitted(runtime, caller, async (tx, admit) => {
    const filter = { id, viewer: viewerOf(caller) };
    admit((await measureApprovals(tx, caller.tenantId, filter, { limit: 1 }))[0] ?? 0);
    const { approval, run } = await findApproval(tx, caller, id);
    return presentApproval(approval, run, (await findSameOperation(tx, caller, [id])).get(id));
  });
}

type ApprovalQuery = PageRequest & { status?: string; run_id?: string };

export function listApprovals(runtime: Runtime, caller: Caller, query: ApprovalQuery) {
  const filter = { status: query.status, runId: query.run_id, viewer: viewerOf(caller) };
  return readAdmitted(runtime, caller, (tx, admit) => {
    const select = async (page: Page) => {
      const rows = await selectApprovals(tx, caller.tenantId, filter, page);
      const ids = rows.map(({ approval }) => approval.id);
      const related = await findSameOperation(tx, caller, ids);
      return rows.map(({ approval, run }) =>
        presentApproval(approval, run, related.get(approval.id)),
      );
    };
    return paginate(query, BY_ID, identity<ApprovalResource>, select, {
      measure: (page) => measureApprovals(tx, caller.tenantId, filter, page),
      admit,
    });
  });
}
