import { type ArchiveEntry, type RunState, splitPlace, type WorkingSet } from "@countersign/agent";
import type { ProposalContent } from "@countersign/core";
import { and, eq } from "drizzle-orm";
import { documentCodec, summaryCodec } from "../codec/records.ts";
import { rowSet } from "../commit/row-set.ts";
import type { Connection, Tx } from "../database.ts";
import { runAt } from "../runs/find.ts";
import { archives } from "../schema/archive.ts";
import { runs, threads } from "../schema/runs.ts";
import { askedBytes, BUCKETS, KINDS } from "./keys.ts";

/** A segment is closed once its entries stand for this much text, which bounds one statement. */
const SEGMENT_CHARS = 1_000_000;

type Numbered = ArchiveEntry & { number: number };
type Bucket = { bucket: number; keys: number[]; postings: number[] };

const ENTRIES = rowSet<Numbered>(4, {
  number: ["int", ({ number }) => number],
  place: ["int8", ({ place }) => place],
  chars: ["int", ({ chars }) => chars],
  position: ["int", ({ position }) => position],
  call_id: ["text", ({ call }) => call?.id],
  shown_id: ["text", ({ call }) => call?.request.shownId],
  asked: ["hex", ({ asked }) => (asked === undefined ? null : askedBytes(asked).toString("hex"))],
  stores: ["bool", ({ stores }) => stores],
  echoes: ["bool", ({ echoes }) => echoes],
  write_tool: ["text", writeToolOf],
  summary: ["text", ({ summary }) => summary && summaryCodec.encode(summary)],
  preview: ["text", previewOf],
});

const KEYS = rowSet<Bucket>(ENTRIES.next, {
  bucket: ["int", ({ bucket }) => bucket],
  keys: ["ints", ({ keys }) => keys.join()],
  postings: ["ints", ({ postings }) => postings.join()],
});

/** Raw SQL: `unnest` writes any number of rows with one statement. */
const INSERT_SEGMENT = `
  with new_entries as (
    insert into archive_entries (tenant_id, thread_id, ${ENTRIES.names}) select $1, $2, * from (${ENTRIES.select}) given
  )
  insert into archive_keys (tenant_id, thread_id, segment, ${KEYS.names}) select $1, $2, $3, * from (${KEYS.select}) given`;

/** Adds entries and moves the working set, together. Does nothing if the thread has been erased, or its archive has changed. */
export function writeArchive(
  db: Connection,
  { run, archive }: RunState,
  workingSet: WorkingSet,
  entries: { count: number; each: AsyncIterable<ArchiveEntry> },
): Promise<void> {
  const { tenantId, threadId } = run;
  const before = archive?.entries ?? 0;
  return db.transaction(async (tx) => {
    if (!(await holdThread(tx, run))) return;
    const { fromPlace, ...kept } = workingSet;
    const { turn: fromTurn, seq: fromSeq } = splitPlace(fromPlace);
    const set = { ...kept, fromTurn, fromSeq, entries: before + entries.count };
    const moved = await tx.orm
      .insert(archives)
      .values({ tenantId, threadId, ...set })
      .onConflictDoUpdate({
        target: [archives.tenantId, archives.threadId],
        set,
        setWhere: eq(archives.entries, before),
      })
      .returning({ entries: archives.entries });
    if (moved.length === 0) return;

    const segment: Numbered[] = [];
    let number = before;
    let chars = 0;
    for await (const entry of entries.each) {
      segment.push({ ...entry, number: number++ });
      chars += entry.chars + (entry.asked?.length ?? 0);
      if (chars < SEGMENT_CHARS && number < set.entries) continue;
      const values = [...ENTRIES.values(segment), ...KEYS.values(bucketsOf(segment))];
      await tx.prepared("insert_segment", INSERT_SEGMENT, [
        tenantId,
        threadId,
        number - segment.length,
        ...values,
      ]);
      segment.length = 0;
      chars = 0;
    }
  });
}

/** Holds off an erasure until the transaction ends. False if there has been one, though the thread's id may be in use again. */
async function holdThread(
  { orm }: Tx,
  { tenantId, threadId, id }: RunState["run"],
): Promise<boolean> {
  const thread = and(eq(threads.tenantId, tenantId), eq(threads.id, threadId));
  const held = await orm.select({ id: threads.id }).from(threads).where(thread).for("key share");
  return (
    held.length > 0 &&
    (await orm.$count(runs, and(runAt(tenantId, id), eq(runs.threadId, threadId)))) > 0
  );
}

function bucketsOf(segment: Numbered[]): Bucket[] {
  const buckets = Array.from(
    { length: BUCKETS },
    (_, bucket): Bucket => ({ bucket, keys: [], postings: [] }),
  );
  for (const { number, keys: byKind } of segment) {
    for (const [kind, keys] of byKind) {
      const posting = number * KINDS.length + KINDS.indexOf(kind);
      for (const key of keys) {
        buckets[key % BUCKETS]?.keys.push(key);
        buckets[key % BUCKETS]?.postings.push(posting);
      }
    }
  }
  return buckets.filter(({ keys }) => keys.length > 0);
}

function writeToolOf({ call, summary }: Numbered): string | undefined {
  const isModelsWrite = call?.request.effect === "write" && call.request.requestedBy === "model";
  return isModelsWrite ? summary?.tool : undefined;
}

/** An imported call has one content for both its proposal and its outcome. */
function previewOf({ call, preview }: Numbered): string | undefined {
  if (!call || !preview) return undefined;
  const { tool, proposed, providerData: opaque, arguments: args, proposedSeq } = call.request;
  const proposal: ProposalContent = { tool, proposed, opaque, arguments: args };
  const isImported = "outcomeSeq" in call.state && call.state.outcomeSeq === proposedSeq;
  return documentCodec.encode(isImported ? { ...proposal, ...preview } : preview);
}
