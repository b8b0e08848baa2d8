import { type CallResource, label, notFound } from "@countersign/core";
import { type Call, presentCall } from "@countersign/gate";
import {
  type CallFilter,
  type Sql,
  selectCall,
  selectCalls,
  selectRunCalls,
} from "@countersign/store";
import { z } from "zod";
import type { Caller } from "../../auth/caller.ts";
import { type Page, type PageRequest, paginate } from "../../paging.ts";
import type { Runtime } from "../../runtime.ts";
import { findRun } from "./runs.ts";

export async function findCall(tx: Sql, caller: Caller, id: string): Promise<Call> {
  const call = await selectCall(tx, caller.tenantId, id);
  if (!call) throw notFound("tool call");
  if (caller.principal) await findRun(tx, caller, call.runId, "tool call");
  return call;
}

export async function getCall({ db }: Runtime, caller: Caller, id: string): Promise<CallResource> {
  return presentCall(await db.asTenant(caller.tenantId, (tx) => findCall(tx, caller, id)));
}

export function listRunCalls(
  { db }: Runtime,
  caller: Caller,
  runId: string,
  query: PageRequest,
): Promise<Page<CallResource>> {
  return db.asTenant(caller.tenantId, async (tx) => {
    await findRun(tx, caller, runId);
    return paginate(query, {
      place: z.int32(),
      select: (page) => selectRunCalls(tx, caller.tenantId, runId, page),
      placeOf: (call) => call.request.proposedSeq,
      show: presentCall,
    });
  });
}

export function listCalls(
  { db }: Runtime,
  caller: Caller,
  query: CallFilter & PageRequest,
): Promise<Page<CallResource>> {
  const filter = { ...query, principal: caller.principal?.id };
  return paginate(query, {
    place: label,
    select: (page) =>
      db.asTenant(caller.tenantId, (tx) => selectCalls(tx, caller.tenantId, filter, page)),
    placeOf: (call) => call.id,
    show: presentCall,
  });
}
