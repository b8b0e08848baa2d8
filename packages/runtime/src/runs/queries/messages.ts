import { type Message, presentMessage } from "@countersign/agent";
import { measureMessages, selectMessages, type Tx } from "@countersign/store";
import { type Admit, readAdmitted } from "../../admission.ts";
import type { Caller } from "../../auth/caller.ts";
import { byNumber, type PageRequest, paginate } from "../../paging.ts";
import type { Runtime } from "../../runtime.ts";
import { findRunHead, findThread } from "./runs.ts";

type Owner = { threadId: string; runId?: string };

const IN_THREAD = byNumber(({ position }: Message) => position);

export function listRunMessages(runtime: Runtime, caller: Caller, id: string, query: PageRequest) {
  return readAdmitted(runtime, caller, async (tx, admit) => {
    const { threadId } = await findRunHead(tx, caller, id);
    return listMessages(tx, admit, caller, { threadId, runId: id }, query);
  });
}

export function listThreadMessages(
  runtime: Runtime,
  caller: Caller,
  id: string,
  query: PageRequest,
) {
  return readAdmitted(runtime, caller, async (tx, admit) => {
    await findThread(tx, caller, id);
    return listMessages(tx, admit, caller, { threadId: id }, query);
  });
}

function listMessages(tx: Tx, admit: Admit, caller: Caller, of: Owner, query: PageRequest) {
  const { tenantId, principal } = caller;
  const filter = { ...of, withInstructions: !principal };
  return paginate(
    query,
    IN_THREAD,
    presentMessage,
    (page) => selectMessages(tx, tenantId, filter, page),
    {
      measure: (page) => measureMessages(tx, tenantId, filter, page),
      admit,
    },
  );
}
