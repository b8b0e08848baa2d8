import { chainHash, digestOf, type EventType } from "../audit/event.ts";
import type { Approval, Call } from "../call/call.ts";
import type { Agent } from "../config/agent.ts";
import type { WebhookEventType } from "../config/webhook.ts";
import { AUTHORS, type Author, type Message, type MessageBody } from "../thread/message.ts";
import { canonicalJson, stringifyJson } from "../values/json.ts";
import { timeText } from "../values/time.ts";
import { type Change, type Context, type Effect, noRecords, type SharedRecord } from "./change.ts";
import type { Progress, Run, RunState } from "./state.ts";

type MessageLink = Pick<Message, "callId" | "shownChars">;

/**
 * A change in the making. `run` and `progress` are copies whose fields may be assigned; everything
 * deeper is shared with the state it began from, and is replaced, never altered.
 */
export class Draft implements RunState {
  readonly ctx: Context;
  readonly run: Run;
  readonly progress: Progress;
  readonly messages: Message[];
  readonly calls: Call[];
  readonly approvals: Approval[];
  readonly budget: RunState["budget"];
  readonly records = noRecords();
  readonly effects: Effect[] = [];

  constructor(state: RunState, ctx: Context) {
    this.ctx = ctx;
    this.progress = { ...state.run.progress };
    this.run = { ...state.run };
    this.run.progress = this.progress;
    this.messages = [...state.messages];
    this.calls = [...state.calls];
    this.approvals = [...state.approvals];
    this.budget = state.budget;
  }

  get ended(): boolean {
    return this.run.endedAt !== null;
  }

  get agent(): Agent {
    return required(this.ctx.pinned.agents.get(this.run.agent), "the pinned agent");
  }

  /** Its calls are the thread's newest, which spares a search for each of what may be a thousand. */
  get batch(): Call[] {
    const { batch } = this.progress;
    const first = this.calls.length - batch.length;
    return batch.map((id, index) => {
      const call = this.calls[first + index];
      return call?.id === id ? call : this.call(id);
    });
  }

  call(id: string): Call {
    return required(
      this.calls.findLast((call) => call.id === id),
      `call ${id}`,
    );
  }

  /** Appends to the audit chain and returns the event's number. Only `content` can be erased. */
  emit(type: EventType, data: object = {}, written?: object): number {
    const content = written ? { salt: this.ctx.newSalt(), body: stringifyJson(written) } : null;
    const seq = ++this.run.seq;
    const at = timeText(this.ctx.now);
    const digest = content && digestOf(content);
    const event = { seq, type, at, data: canonicalJson(data), digest, hash: "", content };
    event.hash = this.run.head = chainHash(this.run.head, event);
    this.records.events.push(event);
    return seq;
  }

  addMessage(
    author: Author,
    body: MessageBody,
    type: EventType = "message.added",
    data = {},
  ): Message {
    const { kind, source, authority, trust } = author;
    const id = this.ctx.newId("msg");
    const seq = this.emit(type, { message_id: id, kind, source, authority, trust, ...data }, body);
    return this.linkMessage(author, body, seq, {}, id);
  }

  /** Adds a message whose body an earlier event already holds. */
  linkMessage(
    author: Author,
    body: MessageBody,
    seq: number,
    link: MessageLink = {},
    id = this.ctx.newId("msg"),
  ): Message {
    const { kind, source, authority, trust } = author;
    const message = {
      id,
      runId: this.run.id,
      position: this.messages.length,
      seq,
      kind,
      source,
      authority,
      trust,
      callId: link.callId,
      shownChars: link.shownChars,
      createdAt: this.ctx.now,
      body,
    };
    this.messages.push(message);
    this.records.messages.push(message);
    if (trust === "untrusted" && source !== "model") this.taint();
    return message;
  }

  /** Tells the model something, in the service's own voice. Words that the model chose belong in `quote`. */
  notice(text: string, about?: string): void {
    this.addMessage(AUTHORS.runtime, about ? { text, about } : { text });
  }

  /** Shows the model words of its own as a document, which has no authority. */
  quote(name: string, text: string, about?: string): Message {
    return this.addMessage(AUTHORS.quotation, { name, text, about });
  }

  taint(): void {
    if (this.run.tainted) return;
    this.run.tainted = true;
    this.emit("run.tainted");
  }

  putCall(call: Call): Call {
    put(this.calls, call);
    put(this.records.calls, call);
    return call;
  }

  putApproval(approval: Approval): Approval {
    put(this.approvals, approval);
    put(this.records.approvals, approval);
    return approval;
  }

  share(record: SharedRecord): void {
    this.records.shared.push(record);
  }

  /** Queues a delivery for each webhook that wants the event. */
  announce(event: WebhookEventType, data: () => object, approvalId?: string): void {
    const wanted = [...this.ctx.live.webhooks.values()].filter((hook) =>
      hook.events.includes(event),
    );
    if (wanted.length === 0) return;
    this.share({
      type: "webhook",
      webhooks: wanted.map(({ name }) => name),
      event,
      data: data(),
      approvalId,
    });
  }

  change(): Change {
    const { run, messages, calls, approvals, budget, records, effects } = this;
    return { state: { run, messages, calls, approvals, budget }, records, effects };
  }
}

function put<Row extends { id: string }>(rows: Row[], row: Row): void {
  const index = rows.findLastIndex(({ id }) => id === row.id);
  rows[index < 0 ? rows.length : index] = row;
}

/** For what an invariant says is there. */
export function required<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined)
    throw new Error(`Invariant broken: ${what} is missing`);
  return value;
}
