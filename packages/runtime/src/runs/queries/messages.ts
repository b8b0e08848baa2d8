import { presentMessage } from "@countersign/agent";
import type { MessageResource } from "@countersign/core";
import { selectMessages, type Tx } from "@countersign/store";
import { z } from "zod";
import type { Caller } from "../../auth/caller.ts";
import { type Page, type PageRequest, paginate } from "../../paging.ts";
import type { Runtime } from "../../runtime.ts";
import { findRun, findThread } from "./runs.ts";

type Listed = Promise<Page<MessageResource>>;

export function listRunMessages(
  { db }: Runtime,
  caller: Caller,
  runId: string,
  query: PageRequest,
): Listed {
  return db.asTenant(caller.tenantId, async (tx) => {
    const { threadId } = await findRun(tx, caller, runId);
    return listMessages(tx, caller, { threadId, runId }, query);
  });
}

export function listThreadMessages(
  { db }: Runtime,
  caller: Caller,
  threadId: string,
  query: PageRequest,
): Listed {
  return db.asTenant(caller.tenantId, async (tx) => {
    await findThread(tx, caller, threadId);
    return listMessages(tx, caller, { threadId }, query);
  });
}

function listMessages(
  tx: Tx,
  caller: Caller,
  of: { threadId: string; runId?: string },
  query: PageRequest,
): Listed {
  return paginate(query, {
    place: z.int32(),
    select: (page) =>
      selectMessages(tx, caller.tenantId, { ...of, withInstructions: !caller.principal }, page),
    placeOf: (message) => message.position,
    show: presentMessage,
  });
}
