import { drop, respond } from "@countersign/testkit";
import { describe, expect, it } from "vitest";
import { ok, until } from "../../support/index.ts";
import { allowExcept, asking, BY_ORDER, closedUrl, doing, keysOf, useWrites } from "./support.ts";

const { service, setUp, tool } = useWrites();

const REFUND = ["refund", { order: 1, amount: 30 }];
const keyed = (endpoint, fields) => ({
  executor: endpoint.executor,
  operation: BY_ORDER,
  ...fields,
});

describe.concurrent("an operation", () => {
  it("is replayed for the same request, and refused for any other", async () => {
    const refund = tool(({ number }) => ({ refund: number }));
    const operation = { ...BY_ORDER, group: "money" };
    const { run, calls } = await setUp({
      refund: keyed(refund, { operation }),
      credit: keyed(refund, { operation }),
      ship: keyed(refund),
    });
    const make = async (made, fields) => (await calls(await run({ ...doing(made), ...fields })))[0];

    const first = await make(REFUND);
    expect(first).toMatchObject({ status: "succeeded", replayed: false, attempts: 1 });
    expect(keysOf(refund)).toEqual([first.operation_id]);
    expect(await make(["refund", { amount: 30, order: 1 }])).toMatchObject({
      status: "succeeded",
      replayed: true,
      attempts: 0,
      result: '{"refund":1}',
      operation_id: first.operation_id,
    });
    const conflict = { status: "failed", result: null, error: { code: "operation_conflict" } };
    expect(await make(["refund", { order: 1, amount: 31 }])).toMatchObject(conflict);
    expect(await make(["refund", { order: "1", amount: 30 }])).toMatchObject(conflict);
    expect(await make(["credit", REFUND[1]])).toMatchObject(conflict);
    expect(await make(REFUND, { principal: { id: "u_2" } })).toMatchObject(conflict);
    expect(refund.requests).toHaveLength(1);

    await make(["refund", { order: 2 }]);
    await make(["ship", { order: 1 }]);
    await (await setUp({ refund: keyed(refund, { operation }) })).run(doing(REFUND));
    expect(new Set(keysOf(refund)).size).toBe(4);
  });

  it("is not sent if its key cannot be worked out", async () => {
    const refund = tool();
    const { run, calls } = await setUp({ refund: keyed(refund) });
    const [made] = await calls(await run(doing(["refund", {}])));
    expect(made).toMatchObject({ status: "denied", error: { code: "policy_error" } });
    expect(refund.requests).toHaveLength(0);
  });

  it("frees its key when its window has passed", async () => {
    const refund = tool();
    const operation = { ...BY_ORDER, window: "50ms" };
    const { run } = await setUp({ refund: keyed(refund, { operation }) });
    await until(async () => (await run(doing(REFUND))) && refund.requests.length === 2);
    expect(new Set(keysOf(refund)).size).toBe(2);
  });

  it("needs no new approval to be replayed, though a deny rule still wins", async () => {
    const refund = tool();
    const policy = allowExcept(asking("refund"));
    const { api, run, calls, approve, runIs } = await setUp({ refund: keyed(refund) }, { policy });
    const first = await run(doing(REFUND));
    await approve(first.waiting_on[0]);
    await runIs(first, "completed");

    expect(await calls(await run(doing(REFUND)))).toMatchObject([
      { replayed: true, approval_id: null },
    ]);
    ok(await api.put("/v1/policy", allowExcept({ id: "no", decision: "deny" })));
    expect(await calls(await run(doing(REFUND)))).toMatchObject([
      { status: "denied", result: null },
    ]);
    expect(refund.requests).toHaveLength(1);
  });

  it("is sent once for 50 concurrent runs", async () => {
    const refund = tool(() => "refunded");
    const release = refund.hold();
    const { api, start, calls, runIs } = await setUp({ refund: keyed(refund) });
    const runs = await Promise.all(Array.from({ length: 50 }, () => start(doing(REFUND))));
    await until(async () => ok(await api.get("/v1/tool-calls")).data.length === 50);
    release();

    const made = [];
    for (const run of runs) made.push(...(await calls(await runIs(run, "completed"))));
    expect(made.map(({ result }) => result)).toEqual(Array(50).fill("refunded"));
    expect(made.filter(({ replayed }) => replayed)).toHaveLength(49);
    expect(refund.requests).toHaveLength(1);
  });

  it.each([
    ["succeeded", { replayed: true, result: "seen in the books" }, 1],
    ["failed", { replayed: false, result: "ok" }, 2],
  ])("holds other runs while unknown, until resolved as %s", async (outcome, expected, sent) => {
    const refund = tool(({ number }) => (number === 1 ? respond(500) : "ok"));
    const { run, calls, resolve, runIs } = await setUp({ refund: keyed(refund) });
    const first = await run(doing(REFUND));
    const second = await run(doing(REFUND));
    expect(first.waiting_on).toEqual([{ type: "unknown_outcome", id: (await calls(first))[0].id }]);
    expect(second).toMatchObject({ status: "waiting", waiting_on: first.waiting_on });

    await resolve(first.waiting_on[0], outcome, "seen in the books");

    expect(await calls(await runIs(second, "completed"))).toMatchObject([expected]);
    expect(new Set(keysOf(refund)).size).toBe(sent);
  });

  it("is held as unknown when the child that performs it is cut off", async () => {
    const refund = tool();
    const executor = { type: "agent", agent: "child" };
    const { run, cancel, calls, runIs } = await setUp(
      {
        task: { executor, effect: "write", operation: BY_ORDER },
        refund: keyed(refund),
        mail: keyed(refund),
      },
      { policy: allowExcept(asking("mail")) },
    );
    const task = doing(["task", { order: 1, calls: [REFUND, ["mail", { order: 1 }]] }]);
    const first = await run(task);
    await cancel(first);

    const [made] = await calls(first);
    expect(made.status).toBe("unknown");
    await runIs({ id: made.child_run_id }, "cancelled");
    expect((await run(task)).waiting_on).toEqual([{ type: "unknown_outcome", id: made.id }]);
  });
});

describe.concurrent("a sure failure", () => {
  it.each([
    ["a 4xx", respond(402, "no funds")],
    ["failed_when", { declined: true, why: "no funds" }],
  ])("by %s frees the key and the quota, even for the next call of its reply", async (_, reply) => {
    const refund = tool(({ number }) => (number === 1 ? reply : { declined: false }));
    const quotas = [{ id: "one", tools: ["refund"], window: "1h", max: 1 }];
    const { run, calls } = await setUp(
      { refund: keyed(refund, { failed_when: "result.declined", retry_safe: true }) },
      { policy: { ...allowExcept(), quotas } },
    );

    expect(await calls(await run(doing(REFUND, REFUND, REFUND)))).toMatchObject([
      {
        status: "failed",
        error: { code: "tool_error", message: expect.stringContaining("no funds") },
      },
      { status: "succeeded", replayed: false },
      { status: "succeeded", replayed: true },
    ]);
    expect(new Set(keysOf(refund)).size).toBe(2);
  });

  it("is not assumed when failed_when cannot be evaluated", async () => {
    const refund = tool(() => "<html>");
    const { run, calls, events } = await setUp({
      refund: keyed(refund, { failed_when: "result.declined" }),
    });
    const first = await run(doing(REFUND));
    expect(
      (await events(first)).find(({ type }) => type === "tool_call.succeeded").data,
    ).toMatchObject({
      failed_when: "not_evaluated",
    });
    expect(await calls(await run(doing(REFUND)))).toMatchObject([
      { replayed: true, result: "<html>" },
    ]);
  });

  it("is a connection that never opened", async () => {
    const executor = { type: "http", url: await closedUrl() };
    const { run, calls } = await setUp({ refund: keyed({ executor }) });
    const unreachable = { status: "failed", attempts: 1, error: { code: "unreachable" } };
    expect(await calls(await run(doing(REFUND, REFUND)))).toMatchObject([unreachable, unreachable]);
  });
});

describe.concurrent("the calls of one reply", () => {
  it("run reads together and writes in turn, and answer in the order proposed", async () => {
    const [read, write] = [tool(({ args }) => args.n), tool(({ args }) => args.n)];
    const [releaseReads, releaseWrites] = [read.hold(), write.hold()];
    const { start, calls, runIs, model } = await setUp({
      read: { executor: read.executor, effect: "read" },
      write: { executor: write.executor },
    });
    const run = await start(
      doing(
        ["write", { n: "a" }],
        ["read", { n: "b" }],
        ["write", { n: "c" }],
        ["read", { n: "d" }],
      ),
    );
    await Promise.all([read.received(2), write.received(1)]);
    releaseReads();
    await until(async () => (await calls(run)).filter(({ result }) => result).length === 2);
    expect(write.requests).toHaveLength(1);
    releaseWrites();

    await runIs(run, "completed");
    expect(model.requests[1].results).toEqual(["a", "b", "c", "d"]);
    expect(keysOf(read)).toEqual([undefined, undefined]);
  });

  it("begin without stalling the worker when there are a thousand", async () => {
    const workflow = [
      { id: "all", tool: "sign", for_each: "input.ids", arguments: { id: "item" } },
    ];
    const { run } = await setUp(
      { sign: { executor: { type: "client" } } },
      { agent: { workflow, limits: { tool_calls: 1000 } } },
    );
    const { waiting_on } = await run({ input: { ids: [...Array(1000).keys()] } });
    expect(waiting_on).toMatchObject([{ type: "client_tool" }]);
  });

  it("are each sent once while their approvals are answered one at a time", async () => {
    const write = tool(({ args }) => args.n);
    const { run, calls, approve, runIs, callIs } = await setUp(
      { free: { executor: write.executor }, gated: { executor: write.executor } },
      { policy: allowExcept(asking("gated")) },
    );
    const waiting = await run(
      doing(["free", { n: "a" }], ["gated", { n: "b" }], ["gated", { n: "c" }]),
    );
    const [, second, third] = await calls(waiting);
    await approve({ id: third.approval_id });
    await callIs(third, "pending");
    await approve({ id: second.approval_id });

    await runIs(waiting, "completed");
    expect(write.requests.map(({ args }) => args.n)).toEqual(["a", "b", "c"]);
  });

  it("hold later writes behind an unknown one, and give a read's failure to the model", async () => {
    const [write, slow] = [tool(() => drop()), tool()];
    const release = slow.hold();
    const { run, calls } = await setUp({
      write: { executor: write.executor },
      broken: { executor: tool(() => respond(500)).executor, effect: "read" },
      slow: { executor: slow.executor, effect: "read", timeout: "50ms" },
    });
    const waiting = await run(
      doing(["write", { n: 1 }], ["write", { n: 2 }], ["broken"], ["slow"]),
    );
    const statuses = (await calls(waiting)).map(({ status }) => status);
    expect(statuses).toEqual(["unknown", "pending", "failed", "timed_out"]);
    release();
  });
});

describe.concurrent("a rollback", () => {
  const compensate = { tool: "undo", arguments: { id: "result.id", order: "args.order" } };
  const charge = (order) => ["charge", { order }];
  const undoneOrders = (undo) => undo.requests.map(({ args }) => args.order);

  async function shop({ onCharge, onUndo, undoKey, ...options } = {}) {
    const charges = tool((request) => onCharge?.(request) ?? { id: `ch_${request.number}` });
    const undo = tool(onUndo);
    const tools = {
      charge: keyed(charges, { compensate }),
      mail: { executor: tool().executor },
      undo: { executor: undo.executor, operation: undoKey },
      delegate: { executor: { type: "agent", agent: "child" } },
    };
    return { ...(await setUp(tools, options)), charges, undo };
  }

  it("undoes what a run and its child really sent, newest first, and frees the keys", async () => {
    const onCharge = ({ args }) => (args.order === 4 ? respond(400) : undefined);
    const { run, calls, rollBack, charges, undo, model } = await shop({ onCharge });
    await run(doing(charge(9)));
    const delegate = ["delegate", { calls: [charge(2)] }];
    const done = await run(doing(delegate, charge(1), charge(9), ["mail"], charge(4), charge(3)));

    const rollback = await rollBack(done);

    expect(rollback).toMatchObject({
      status: "completed",
      rollback_of: done.id,
      stop: { message: "Undid 3 of 4 writes." },
      output: { not_undone: [{ tool: "mail", reason: "no_compensation" }] },
    });
    expect(undo.requests.map(({ args }) => args)).toEqual([
      { id: "ch_5", order: 3 },
      { id: "ch_3", order: 1 },
      { id: "ch_2", order: 2 },
    ]);
    const again = await run({
      ...doing(charge(1), charge(2), charge(9)),
      thread_id: done.thread_id,
    });
    expect((await calls(again)).map(({ replayed }) => replayed)).toEqual([false, false, true]);
    expect(new Set(keysOf(charges)).size).toBe(7);
    expect(model.requests.at(-1).text).toContain("have been undone");
  });

  it("undoes each write once however often it is asked, and tries a failed one again", async () => {
    const onUndo = ({ number }) => (number === 1 ? respond(409) : "ok");
    const { run, calls, rollBack, undo } = await shop({ onUndo });
    const done = await run(doing(charge(1), charge(2)));
    expect((await rollBack(done)).output.not_undone).toMatchObject([{ reason: "tool_error" }]);
    await run(doing(charge(1)));

    const repeats = await Promise.all([rollBack(done), rollBack(done)]);

    for (const { output } of repeats) expect(output.not_undone).toEqual([]);
    expect(undoneOrders(undo)).toEqual([2, 1, 2]);
    expect(await calls(await run(doing(charge(1))))).toMatchObject([{ replayed: true }]);
  });

  it("respects the compensating tool's own key, in both directions", async () => {
    const { run, calls, rollBack, undo } = await shop({ undoKey: BY_ORDER });
    const done = await run(doing(charge(1), charge(2)));
    await run(doing(["undo", { order: 1 }]));

    expect((await rollBack(done)).output.not_undone).toMatchObject([
      { reason: "operation_conflict" },
    ]);

    const [again] = await calls(await run(doing(["undo", { order: 2 }])));
    expect(again.error.code).toBe("operation_conflict");
    expect(undoneOrders(undo)).toEqual([1, 2]);
  });

  it.each([
    ["has lapsed", { ...BY_ORDER, window: "1ms" }],
    ["is the write's", { ...BY_ORDER, group: "charge" }],
  ])("undoes a write once when that key %s", async (_, undoKey) => {
    const { run, rollBack, undo } = await shop({ undoKey });
    const done = await run(doing(charge(1)));
    expect((await rollBack(done)).output.undone).toMatchObject([{ replayed: false }]);
    expect((await rollBack(done)).output.undone).toMatchObject([{ replayed: true }]);
    expect(undoneOrders(undo)).toEqual([1]);
  });

  it("passes the gate, and reports how far it got if it is cancelled", async () => {
    const denying = { id: "no", tools: ["undo"], when: "args.order == 3", decision: "deny" };
    const policy = allowExcept(asking("undo"), denying);
    const { run, calls, rollBack, approve, callIs, cancel, undo } = await shop({ policy });
    const rollback = await rollBack(await run(doing(charge(1), charge(2), charge(3))));
    expect(undo.requests).toHaveLength(0);
    const [, second] = await calls(rollback);
    await approve({ id: second.approval_id });
    await callIs(second, "succeeded");

    expect((await cancel(rollback)).output).toMatchObject({
      undone: [{ tool: "charge", compensation_id: second.id }],
      not_undone: [{ reason: "denied" }, { reason: "cancelled" }],
    });
    expect(undoneOrders(undo)).toEqual([2]);
  });

  it("leaves an unknown write until it is settled, and waits on an unknown compensation", async () => {
    const { api, run, rollBack, cancel, resolve, runIs, undo } = await shop({
      onCharge: () => drop(),
      onUndo: () => drop(),
    });
    const refusal = async ({ id }) => (await api.post(`/v1/runs/${id}/rollback`, {})).body.code;
    const waiting = await run(doing(charge(1)));
    expect(await refusal(waiting)).toBe("run_active");
    await cancel(waiting);
    const first = await rollBack(waiting);
    expect(first.output).toMatchObject({ undone: [], not_undone: [{ reason: "outcome_unknown" }] });
    expect(await refusal(first)).toBe("run_is_rollback");

    await resolve(waiting.waiting_on[0], "succeeded", { id: "ch_1" });
    const second = await rollBack(waiting);
    await resolve(second.waiting_on[0], "succeeded");

    expect((await runIs(second, "completed")).output.undone).toHaveLength(1);
    expect(undo.requests.map(({ args }) => args)).toEqual([{ id: "ch_1", order: 1 }]);
  });

  it("waits for an unknown compensation although its tool's key has changed", async () => {
    const undoKey = { key: ["run.id"] };
    const { run, rollBack, cancel, resolve, runIs, undo } = await shop({
      undoKey,
      onUndo: () => drop(),
    });
    const done = await run(doing(charge(1)));
    const first = await rollBack(done);
    await cancel(first);

    const second = await rollBack(done);

    expect(second.waiting_on).toEqual(first.waiting_on);
    await resolve(first.waiting_on[0], "succeeded");
    expect((await runIs(second, "completed")).output.undone).toMatchObject([{ replayed: true }]);
    expect(undo.requests).toHaveLength(1);
  });

  it.each([
    ["succeeded", { replayed: false, result: '{"id":"ch_2"}' }],
    ["failed", { replayed: true, result: '{"id":"ch_1"}' }],
  ])("holds back a repeat of the write until its compensation has %s", async (outcome, made) => {
    const { run, calls, rollBack, resolve, runIs } = await shop({ onUndo: () => drop() });
    const rollback = await rollBack(await run(doing(charge(1))));

    const repeat = await run(doing(charge(1)));

    expect(repeat).toMatchObject({ status: "waiting", waiting_on: rollback.waiting_on });
    await resolve(rollback.waiting_on[0], outcome);
    await runIs(repeat, "completed");
    expect(await calls(repeat)).toMatchObject([{ status: "succeeded", ...made }]);
  });

  it("ends a child that has not heard of its parent's failure before it lists the writes", async () => {
    const policy = allowExcept(asking("mail"));
    const { api, run, runIs, calls, rollBack, undo } = await shop({ policy });
    const query = (text, values) => service.runtime.db.acrossTenants.query(text, values);
    const parent = await run(doing(["delegate", { calls: [charge(1), ["mail"]] }]));
    const [{ child_run_id: child }] = await calls(parent);
    // As if a slow worker held the child, so that it reads no signal, and the parent gave up.
    await query("update runs set leased = true, due_at = now() + interval '1 hour' where id = $1", [
      child,
    ]);
    await query("update runs set takeovers = 5, due_at = now() where id = $1", [parent.id]);
    await runIs(parent, "failed");

    await rollBack(parent);

    expect(ok(await api.get(`/v1/runs/${child}`)).status).toBe("cancelled");
    expect(undoneOrders(undo)).toEqual([1]);
  });

  it("follows a failure by itself under on_failure, if anything was written", async () => {
    const { api, run, runIs, undo } = await shop({ agent: { on_failure: "roll_back" } });
    const limits = { steps: 1 };
    await run(doing(charge(1)));
    await run({ ...doing(["absent"]), limits });
    const failed = await run({ ...doing(charge(2)), limits });

    const rollbacks = ok(await api.get("/v1/runs")).data.filter((run) => run.rollback_of);
    expect(rollbacks).toMatchObject([{ rollback_of: failed.id }]);
    await runIs(rollbacks[0], "completed");
    expect(undoneOrders(undo)).toEqual([2]);
  });
});
