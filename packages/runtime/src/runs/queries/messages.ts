import { type Message, presentMessage } from "@countersign/agent";
import { selectMessages, type Tx } from "@countersign/store";
import type { Caller } from "../../auth/caller.ts";
import { byNumber, type PageRequest, paginate } from "../../paging.ts";
import type { Runtime } from "../../runtime.ts";
import { findRun, findThread } from "./runs.ts";

type Owner = { threadId: string; runId?: string };

const IN_THREAD = byNumber(({ position }: Message) => position);

export function listRunMessages({ db }: Runtime, caller: Caller, id: string, query: PageRequest) {
  return db.asTenant(caller.tenantId, async (tx) => {
    const { threadId } = await findRun(tx, caller, id);
    return listMessages(tx, caller, { threadId, runId: id }, query);
  });
}

export function listThreadMessages(
  { db }: Runtime,
  caller: Caller,
  id: string,
  query: PageRequest,
) {
  return db.asTenant(caller.tenantId, async (tx) => {
    await findThread(tx, caller, id);
    return listMessages(tx, caller, { threadId: id }, query);
  });
}

function listMessages(tx: Tx, { tenantId, principal }: Caller, of: Owner, query: PageRequest) {
  return paginate(query, IN_THREAD, presentMessage, (page) =>
    selectMessages(tx, tenantId, { ...of, withInstructions: !principal }, page),
  );
}
