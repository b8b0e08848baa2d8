import {
  type EventResource,
  type JsonObject,
  jsonOrText,
  type Receipt,
  type RunEvent,
} from "@countersign/core";
import { documentCodec, selectEvents } from "@countersign/store";
import type { Caller } from "../../auth/caller.ts";
import { byNumber, type PageRequest, paginate } from "../../paging.ts";
import type { Runtime } from "../../runtime.ts";
import { findRun } from "./runs.ts";

/** An event with its content joined into `data`, less what is the provider's or the developer's own. */
export function presentEvent(
  { seq, type, at, hash, ...event }: RunEvent,
  caller: Caller,
): EventResource {
  const data = documentCodec.decode(event.data) as JsonObject;
  const hidden = caller.principal && data.source === "developer";
  const body =
    event.content && !hidden ? (documentCodec.decode(event.content.body) as JsonObject) : {};
  const { opaque: _, labels: __, proposed, ...content } = body;
  if (typeof proposed === "string") {
    content.proposed_arguments = jsonOrText(proposed);
    content.arguments ??= content.proposed_arguments;
  }
  // `run.waiting` keeps a limit's code as data, and the code with its message as content.
  if (content.limit) delete data.limit;
  return { seq, type, at, data: { ...content, ...data }, hash };
}

type EventQuery = PageRequest & { after?: number };

export function listEvents({ db }: Runtime, caller: Caller, runId: string, query: EventQuery) {
  const order = byNumber(({ seq }: RunEvent) => seq);
  const show = (event: RunEvent) => presentEvent(event, caller);
  return db.asTenant(caller.tenantId, async (tx) => {
    await findRun(tx, caller, runId);
    return paginate(query, order, show, ({ limit, after = query.after }) =>
      selectEvents(tx, caller.tenantId, runId, { limit, after }),
    );
  });
}

export function getReceipt({ db }: Runtime, caller: Caller, runId: string): Promise<Receipt> {
  return db.asTenant(caller.tenantId, async (tx) => {
    const run = await findRun(tx, caller, runId);
    // No further than the seal that was read, though a late reply may have added more by now.
    const events = await selectEvents(tx, caller.tenantId, runId, { limit: run.seq });
    return {
      run_id: runId,
      events: events.map(({ content: _, ...event }) => ({
        ...event,
        data: documentCodec.decode(event.data) as JsonObject,
      })),
      content: events.flatMap(({ seq, content }) => (content ? { seq, ...content } : [])),
      // The seal that a run begins with must stay unknown: see `Sealer.initial`.
      seal: run.seal?.seq ? run.seal : null,
    };
  });
}
