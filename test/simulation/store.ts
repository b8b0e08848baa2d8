/** A model of the database: rows made from a change's records, behind the same fence. */

import {
  addUsage,
  type Change,
  type Message,
  ownUsage,
  type Run,
  type RunState,
  type SharedWrite,
  type Signal,
} from "@countersign/agent";
import { NO_USAGE, type QuotaReservation, type RunEvent } from "@countersign/core";
import {
  type Approval,
  type Call,
  type KeyAndQuotaCheck,
  type KeyAndQuotaResult,
  mayHaveBeenSent,
  type Operation,
  statusOf,
  undoKeyOf,
} from "@countersign/gate";
import type { Configuration } from "./tenant.ts";

export interface Row {
  run: Run;
  version: number;
  epoch: number;
  /** A lapsed lease may be taken over, though its holder may not know. */
  lease: "none" | "held" | "lapsed";
  dueAt: number | null;
  /** Each with the configuration that was live when it was committed. */
  events: { event: RunEvent; live: Configuration }[];
  messages: Message[];
  calls: Map<string, Call>;
  approvals: Map<string, Approval>;
  signals: Signal[];
}

export interface LoadedRun {
  state: RunState;
  version: number;
  live: Configuration;
  signals: Signal[];
}

export interface Commit {
  change: Change;
  loaded: LoadedRun;
  /** Null for a command. */
  lease: { epoch: number; release: boolean; dueAt: number | null } | null;
}

type Held = Operation & { waiters: Set<string>; expiresAt: number };

const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

export class Store {
  now = Date.UTC(2030, 0, 1);
  live: Configuration;
  readonly rows: Row[] = [];
  readonly operations = new Map<string, Held>();
  readonly #reservations: (QuotaReservation & { callId: string; released: boolean })[] = [];

  constructor(live: Configuration) {
    this.live = live;
  }

  row(runId: string): Row {
    const row = this.rows.find(({ run }) => run.id === runId);
    if (!row) throw new Error(`There is no run ${runId}`);
    return row;
  }

  thread({ run }: Row): Row[] {
    return this.rows.filter((other) => other.run.threadId === run.threadId);
  }

  calls(rows = this.rows): Call[] {
    return rows.flatMap(({ calls }) => [...calls.values()]);
  }

  hasTurn(row: Row): boolean {
    const { status, threadId } = row.run;
    if (status !== "queued") return true;
    return this.rows.find(({ run }) => run.threadId === threadId && run.endedAt === null) === row;
  }

  load(row: Row): LoadedRun {
    const thread = this.thread(row);
    const { state, signals } = throughJson({
      signals: row.signals,
      state: {
        run: { ...row.run, tainted: thread.some(({ run }) => run.tainted) },
        messages: thread.flatMap(({ messages }) => messages),
        calls: this.calls(thread),
        approvals: [...row.approvals.values()],
        budget: null,
      },
    });
    return { state, signals, version: row.version, live: this.live };
  }

  budgetOf({ id, parent }: Run): RunState["budget"] {
    if (!parent) return null;
    const elsewhere = this.tree(parent.rootId)
      .filter(({ run }) => run.id !== id)
      .reduce(
        (sum, { run }) => addUsage(sum, ownUsage(run.usage, run.progress.childUsage)),
        NO_USAGE,
      );
    return { limits: this.row(parent.rootId).run.progress.limits, elsewhere };
  }

  tree(runId: string): Row[] {
    return this.rows.filter(({ run }) => run.id === runId || run.parent?.rootId === runId);
  }

  sentWrites(runId: string): Call[] {
    const writes = this.calls(this.tree(runId)).filter(
      (call) =>
        call.request.effect === "write" &&
        mayHaveBeenSent(call) &&
        !call.attempts.child &&
        statusOf(call) !== "failed",
    );
    return throughJson(writes).sort((a, b) => (b.attempts.sentAt ?? 0) - (a.attempts.sentAt ?? 0));
  }

  admit(request: KeyAndQuotaCheck): KeyAndQuotaResult {
    const exceeded = request.reservations
      .filter((reservation) => this.#crosses(reservation))
      .map(({ quota }) => quota);
    const held = this.#holderOf(request.undoKey) ?? this.#holderOrUndoOf(request.key);
    if (!held) return { ...request, exceeded, keyOwner: null };
    const { trust, isEvidence } = this.row(held.runId).calls.get(held.callId) as Call;
    const content = this.row(held.runId).events[(held.resultSeq ?? 0) - 1]?.event.content;
    const result = content ? JSON.parse(content.body).result : null;
    return { ...request, exceeded, keyOwner: { ...held, result, trust, isEvidence } };
  }

  #holderOrUndoOf(key: string | null): Held | undefined {
    const held = this.#holderOf(key);
    const undo = held?.status === "succeeded" ? this.#holderOf(undoKeyOf(held.callId)) : undefined;
    return undo?.status === "open" ? undo : held;
  }

  #holderOf(key: string | null | undefined): Held | undefined {
    const held = key ? this.operations.get(key) : undefined;
    return held && held.expiresAt > this.now ? held : undefined;
  }

  insert(change: Change): void {
    const row: Row = {
      run: change.state.run,
      version: 0,
      epoch: 0,
      lease: "none",
      dueAt: this.now,
      events: [],
      messages: [],
      calls: new Map(),
      approvals: new Map(),
      signals: [],
    };
    this.rows.push(row);
    this.#write(row, change);
  }

  /** Returns whether the fence let it through. */
  commit({ change, loaded, lease }: Commit): boolean {
    const { id, endedAt } = change.state.run;
    const row = this.row(id);
    const isStale = row.version !== loaded.version || loaded.live !== this.live;
    if (isStale || (lease && lease.epoch !== row.epoch)) return false;
    row.version++;
    if (lease) row.signals = row.signals.slice(loaded.signals.length);
    if (lease?.release || endedAt !== null) row.lease = "none";
    row.dueAt = endedAt !== null ? null : lease ? lease.dueAt : this.now;
    this.#write(row, change);
    return true;
  }

  #write(row: Row, { state, records }: Change): void {
    row.run = state.run;
    for (const event of records.events) row.events.push({ event, live: this.live });
    row.messages.push(...records.messages);
    for (const call of records.calls) this.row(call.runId).calls.set(call.id, call);
    for (const approval of records.approvals) row.approvals.set(approval.id, approval);
    for (const record of records.sharedWrites) this.#share(row, record);
  }

  #share(row: Row, record: SharedWrite): void {
    if (record.type === "operation") this.#putOperation(record.operation);
    else if (record.type === "free_operation") this.#freeOperation(record.key, record.id);
    else if (record.type === "await_operation")
      this.operations.get(record.key)?.waiters.add(row.run.id);
    else if (record.type === "signal") this.row(record.runId).signals.push(record.signal);
    else if (record.type === "create_run") this.insert(record.change);
    else if (record.type === "signal_thread") {
      this.#recheck(this.thread(row).flatMap(({ run }) => (run.endedAt === null ? run.id : [])));
    } else if (record.type === "reserve") {
      const { callId, reservations } = record;
      this.#reservations.push(
        ...reservations.map((reservation) => ({ ...reservation, callId, released: false })),
      );
    } else if (record.type === "release") {
      for (const reservation of this.#reservations)
        if (reservation.callId === record.callId) reservation.released = record.released;
    }
  }

  #putOperation(operation: Operation): void {
    const old = this.operations.get(operation.key);
    const succeeded = operation.status === "succeeded";
    const wasOpen = old?.status === "open";
    if (old && old.id !== operation.id && old.expiresAt > this.now && !(wasOpen && succeeded))
      return;
    const expiresAt = this.now + ((succeeded ? operation.windowMs : null) ?? Infinity);
    const waiters = wasOpen ? old.waiters : new Set<string>();
    this.operations.set(operation.key, { ...operation, expiresAt, waiters });
    this.#recheck(waiters);
  }

  #freeOperation(key: string, id: string): void {
    const old = this.operations.get(key);
    if (old?.id !== id) return;
    this.operations.delete(key);
    if (old.status === "open") this.#recheck(old.waiters);
  }

  #recheck(runIds: Iterable<string>): void {
    for (const id of runIds) this.row(id).signals.push({ type: "recheck" });
  }

  #crosses({ bucket, amount, max }: QuotaReservation): boolean {
    const counted = this.#reservations.filter(
      (reservation) => reservation.bucket === bucket && !reservation.released,
    );
    return (
      counted.reduce((sum, reservation) => sum + Number(reservation.amount), Number(amount)) > max
    );
  }
}
