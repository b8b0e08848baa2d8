import { type CallResource, notFound } from "@countersign/core";
import { type Call, presentCall } from "@countersign/gate";
import {
  type CallFilter,
  selectCall,
  selectCalls,
  selectRunCalls,
  type Tx,
} from "@countersign/store";
import type { Caller } from "../../auth/caller.ts";
import { BY_ID, byNumber, type PageRequest, paginate } from "../../paging.ts";
import type { Runtime } from "../../runtime.ts";
import { findRun } from "./runs.ts";

export async function findCall(tx: Tx, caller: Caller, id: string): Promise<Call> {
  const call = await selectCall(tx, caller.tenantId, id);
  if (!call) throw notFound("tool call");
  if (caller.principal) await findRun(tx, caller, call.runId, "tool call");
  return call;
}

export async function getCall({ db }: Runtime, caller: Caller, id: string): Promise<CallResource> {
  return presentCall(await db.asTenant(caller.tenantId, (tx) => findCall(tx, caller, id)));
}

const AS_PROPOSED = byNumber(({ request }: Call) => request.proposedSeq);

export function listRunCalls({ db }: Runtime, caller: Caller, runId: string, query: PageRequest) {
  return db.asTenant(caller.tenantId, async (tx) => {
    await findRun(tx, caller, runId);
    return paginate(query, AS_PROPOSED, presentCall, (page) =>
      selectRunCalls(tx, caller.tenantId, runId, page),
    );
  });
}

export function listCalls({ db }: Runtime, caller: Caller, query: CallFilter & PageRequest) {
  const filter = { ...query, principal: caller.principal?.id };
  return paginate(query, BY_ID, presentCall, (page) =>
    db.asTenant(caller.tenantId, (tx) => selectCalls(tx, caller.tenantId, filter, page)),
  );
}
