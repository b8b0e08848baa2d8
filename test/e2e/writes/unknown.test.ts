import { drop, latch, respond } from "@countersign/testkit";
import { describe, expect, it } from "vitest";
import { ok, until } from "../../support/index.ts";
import {
  allowExcept,
  asking,
  BY_ORDER,
  doing,
  FINANCE,
  keysOf,
  obey,
  startSilentServer,
  useWrites,
} from "./support.ts";

const { setUp, tool } = useWrites();

const PAY = ["pay", { order: 1 }];
const UNKNOWN = { status: "unknown", error: { class: "execution", code: "outcome_unknown" } };

/** The first request fails in the given way, and the others succeed. */
const failingOnce = (reply, options) =>
  tool(({ number }) => (number === 1 ? reply() : "paid"), options);

describe.concurrent("an unknown write", () => {
  it.each([
    ["a 5xx", () => respond(503), "30s"],
    ["a broken connection", () => drop(), "30s"],
    ["a timeout", () => latch().opened, "1s"],
  ])("follows %s, is announced, and waits for a person", async (_, reply, timeout) => {
    const pay = failingOnce(reply);
    const { run, calls, messages, listen, resolve, runIs, model } = await setUp({
      pay: { executor: pay.executor, timeout },
    });
    const hook = await listen("tool_call.outcome_unknown");
    const waiting = await run(doing(PAY));
    const [made] = await calls(waiting);
    expect(made).toMatchObject(UNKNOWN);
    expect(waiting.waiting_on).toEqual([{ type: "unknown_outcome", id: made.id }]);
    expect((await hook.next()).data).toEqual(made);

    expect(await resolve(made, "succeeded", { id: 7 })).toMatchObject({ status: "succeeded" });

    await runIs(waiting, "completed");
    expect(model.requests[1].results).toEqual(['{"id":7}']);
    expect((await messages(waiting)).filter((m) => m.tool_call_id === made.id)).toHaveLength(1);
    expect(pay.requests).toHaveLength(1);
  });

  it("is resolved once, by a backend that names who decided", async () => {
    const { api, run, events, runIs } = await setUp({
      pay: { executor: tool(() => drop()).executor },
    });
    const waiting = await run(doing(PAY));
    const path = `/v1/tool-calls/${waiting.waiting_on[0].id}/resolve`;
    const body = (outcome) => ({ outcome, approver: FINANCE });
    const key = { name: "k", scopes: ["approvals:decide"], principal: { id: "u_1" } };
    const browser = api.withKey(ok(await api.post("/v1/keys", key)).api_key);
    expect((await browser.post(path, body("failed"))).status).toBe(403);
    expect((await api.post(path, { outcome: "failed" })).status).toBe(400);

    const outcomes = ["failed", "succeeded", "failed", "succeeded"];
    const replies = await Promise.all(outcomes.map((outcome) => api.post(path, body(outcome))));

    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
    const all = await events(await runIs(waiting, "completed"));
    const resolved = all.filter(({ type }) => type === "tool_call.resolved");
    expect(resolved).toHaveLength(1);
    expect(JSON.stringify(resolved)).toContain(FINANCE.id);
  });

  it("is sent again under the same key if retry_safe", async () => {
    const pay = failingOnce(() => drop("paid"), { idempotent: true });
    const { run, calls } = await setUp({ pay: { executor: pay.executor, retry_safe: true } });
    const [made] = await calls(await run(doing(PAY)));
    expect(made).toMatchObject({ status: "succeeded", result: "paid", attempts: 2 });
    expect(keysOf(pay)).toEqual([made.operation_id, made.operation_id]);
    expect(pay.effects).toBe(1);
  });

  it("stays unknown when its three resends are refused", async () => {
    const pay = tool(({ number }) => respond(number === 1 ? 500 : 409));
    const { run, calls } = await setUp({ pay: { executor: pay.executor, retry_safe: true } });
    expect(await calls(await run(doing(PAY)))).toMatchObject([{ ...UNKNOWN, attempts: 4 }]);
    expect(new Set(keysOf(pay)).size).toBe(1);
  });

  it("is not sent again once policy denies it", async () => {
    const pay = tool(() => drop());
    const release = pay.hold();
    const { api, start, settled } = await setUp({
      pay: { executor: pay.executor, retry_safe: true },
    });
    const run = await start(doing(PAY));
    await pay.received();
    ok(await api.put("/v1/policy", { rules: [] }));
    release();
    expect((await settled(run)).waiting_on).toMatchObject([{ type: "unknown_outcome" }]);
    expect(pay.requests).toHaveLength(1);
  });

  it("follows a client's word that it cannot tell, and is settled by its late result", async () => {
    const { api, run, listen, runIs, model } = await setUp({
      pay: { executor: { type: "client" } },
    });
    const hook = await listen("tool_call.requested", "tool_call.outcome_changed");
    const waiting = await run(doing(PAY));
    const { data } = await hook.next("tool_call.requested");
    const path = `/v1/tool-calls/${data.id}/result`;
    expect((await api.post(path, { unknown: "x", error: "x" })).status).toBe(400);
    expect(ok(await api.post(path, { unknown: "The tab froze." }))).toMatchObject(UNKNOWN);
    await until(
      async () => (await runIs(waiting, "waiting")).waiting_on[0].type === "unknown_outcome",
    );

    ok(await api.post(path, { result: "paid" }));

    expect((await hook.next("tool_call.outcome_changed")).data.status).toBe("succeeded");
    await runIs(waiting, "completed");
    expect(model.requests[1].results).toEqual(["paid"]);
    expect((await api.post(path, { result: "again" })).status).toBe(409);
  });
});

describe.concurrent("reconciling", () => {
  async function reconciling(answer, settle, options) {
    const [pay, status] = [failingOnce(() => respond(500)), tool(answer)];
    const reconcile = {
      tool: "status",
      arguments: { key: "operation_id" },
      happened: "result.found",
      settle,
    };
    const tools = {
      pay: { executor: pay.executor, operation: BY_ORDER, trust: "trusted", reconcile },
      status: { executor: status.executor, effect: "read" },
    };
    return { ...(await setUp(tools, options)), pay, status };
  }

  it("takes a yes at once, and trusts its result no more than the read, also on replay", async () => {
    const { run, calls, messages, pay, status } = await reconciling(() => ({ found: true }), "1h");
    const [first, second] = [await run(doing(PAY)), await run(doing(PAY))];
    expect(await calls(first)).toMatchObject([
      { status: "succeeded", result: '{"found":true}' },
      { tool: "status", requested_by: "reconcile", decision: { decision: "allow" } },
    ]);
    expect(status.requests.map(({ args }) => args.key)).toEqual(keysOf(pay));
    for (const done of [first, second]) {
      const results = (await messages(done)).filter(({ source }) => source === "tool");
      expect(results).toMatchObject([{ trust: "untrusted" }]);
    }
  });

  it("takes a no that is given after settle, and frees the key", async () => {
    const { run, calls, pay } = await reconciling(() => ({ found: false }), "200ms");
    expect((await calls(await run(doing(PAY))))[0].status).toBe("failed");
    expect(await calls(await run(doing(PAY)))).toMatchObject([{ result: "paid", replayed: false }]);
    expect(new Set(keysOf(pay)).size).toBe(2);
  });

  it("does not take a no that is given before settle", async () => {
    const { run, calls } = await reconciling(({ number }) => ({ found: number > 1 }), "3s");
    expect((await calls(await run(doing(PAY))))[0].status).toBe("succeeded");
  });

  it.each([
    ["a no without settle", { found: false }, undefined],
    ["a read that fails", respond(404), "50ms"],
    ["an answer that cannot be judged", {}, "50ms"],
  ])("asks a person after %s", async (_, answer, settle) => {
    const { run, calls } = await reconciling(() => answer, settle);
    const waiting = await run(doing(PAY));
    expect(waiting.waiting_on).toEqual([
      { type: "unknown_outcome", id: (await calls(waiting))[0].id },
    ]);
  });

  it("shows other runs that its read awaits approval, and drops the read once it is needless", async () => {
    const policy = allowExcept(asking("status"));
    const { api, run, firstCall, resolve, runIs, status } = await reconciling(() => ({}), "1h", {
      policy,
    });
    const [first, second] = [await run(doing(PAY)), await run(doing(PAY))];
    expect(first.waiting_on).toMatchObject([{ type: "approval" }]);
    expect(second.waiting_on).toEqual(first.waiting_on);

    await resolve(await firstCall(first), "succeeded");

    await Promise.all([runIs(first, "completed"), runIs(second, "completed")]);
    expect(ok(await api.get("/v1/approvals")).data).toMatchObject([{ status: "cancelled" }]);
    expect(status.requests).toHaveLength(0);
  });
});

describe.concurrent("a late reply", () => {
  it("settles a write that timed out", async () => {
    const pay = tool(() => "paid");
    const release = pay.hold();
    const { run, runIs, model } = await setUp({ pay: { executor: pay.executor, timeout: "1s" } });
    const waiting = await run(doing(PAY));
    release();
    await runIs(waiting, "completed");
    expect(model.requests[1].results).toEqual(["paid"]);
  });

  it("overrides a person's word, and takes the key and the quota back", async () => {
    const pay = tool(() => "paid");
    const release = pay.hold("effect");
    const quotas = [{ id: "one", window: "1h", max: 1 }];
    const { run, calls, listen, resolve, runIs, model } = await setUp(
      { pay: { executor: pay.executor, timeout: "1s", operation: BY_ORDER } },
      { policy: { ...allowExcept(), quotas } },
    );
    const hook = await listen("tool_call.outcome_changed");
    const first = await run(doing(PAY));
    await resolve(first.waiting_on[0], "failed");
    await runIs(first, "completed");

    release();

    expect((await hook.next()).data).toMatchObject({ status: "succeeded", result: "paid" });
    const second = await run({ ...doing(PAY, ["pay", { order: 2 }]), thread_id: first.thread_id });
    expect(await calls(second)).toMatchObject([
      { replayed: true },
      { error: { code: "quota_exceeded" } },
    ]);
    expect(model.requests.at(-1).text).toContain("did take effect");
  });

  it("keeps the key although a second operation had claimed it and then fails", async () => {
    const replies = [latch(), latch()];
    const pay = tool(async ({ number }) => {
      await replies[number - 1]?.opened;
      return number === 1 ? "paid" : respond(409, "paid already");
    });
    const { start, run, calls, cancel, firstCall, resolve, callIs, runIs } = await setUp({
      pay: { executor: pay.executor, operation: BY_ORDER },
    });
    const first = await start(doing(PAY));
    await pay.received(1);
    await cancel(first);
    const made = await resolve(await firstCall(first), "failed");
    const second = await start(doing(PAY));
    await pay.received(2);
    replies[0].open();
    await callIs(made, "succeeded");
    replies[1].open();
    await runIs(second, "completed");

    expect(await calls(await run(doing(PAY)))).toMatchObject([{ replayed: true, result: "paid" }]);
  });
});

describe.concurrent("cancelling", () => {
  const inThread = (...calls) => ({ ...doing(...calls), thread_id: "t", if_busy: "interrupt" });

  async function paying(options) {
    const pay = tool(() => "paid");
    const release = pay.hold("effect");
    const scenario = await setUp({ pay: { executor: pay.executor } }, options);
    const first = await scenario.start(inThread(PAY, ["pay", { order: 2 }]));
    await pay.received();
    return { ...scenario, pay, release, first, made: await scenario.firstCall(first) };
  }

  it("tells a write in flight from one not started, and tells the next run how it ended", async () => {
    const { run, cancel, calls, callIs, first, made, release, pay, model } = await paying();
    expect((await cancel(first)).status).toBe("cancelled");
    expect(await calls(first)).toMatchObject([UNKNOWN, { status: "cancelled", attempts: 0 }]);
    release();
    await callIs(made, "succeeded");

    await run(inThread());
    await run(inThread());

    const { results, text } = model.requests.at(-1);
    expect(results.map((result) => JSON.parse(result).error.code)).toEqual([
      "outcome_unknown",
      "cancelled",
    ]);
    expect(text.match(/did take effect/g)).toHaveLength(1);
    expect(pay.requests).toHaveLength(1);
  });

  it("holds an identical write while the first is unknown, and allows a deliberate repeat", async () => {
    const { run, calls, runIs, made, release, pay } = await paying();
    const second = await run(inThread(PAY));
    expect(second.waiting_on).toEqual([{ type: "unknown_outcome", id: made.id }]);
    release();
    expect(await calls(await runIs(second, "completed"))).toMatchObject([
      { replayed: true, result: "paid" },
    ]);
    expect(pay.effects).toBe(1);

    await run(inThread(PAY, PAY));
    expect(new Set(keysOf(pay)).size).toBe(3);
  });

  it("sends the held write once the first is known to have failed", async () => {
    const { run, resolve, made, release, pay } = await paying();
    await run(inThread(PAY));
    await resolve(made, "failed");
    await pay.received(2);
    expect(new Set(keysOf(pay)).size).toBe(2);
    release();
  });

  it("does not repeat a write whose success came while the model was proposing it again", async () => {
    const thinking = latch();
    const script = async (request) => {
      if (request.position === 1) await thinking.opened;
      return obey(request);
    };
    const { start, calls, callIs, runIs, model, made, release, pay } = await paying({ script });
    const second = await start(inThread(PAY));
    await model.received(2);
    release();
    await callIs(made, "succeeded");
    thinking.open();

    expect(await calls(await runIs(second, "completed"))).toMatchObject([{ replayed: true }]);
    expect(pay.effects).toBe(1);
  });

  it("hangs up on a read, also a child's, and starts nothing more", async ({ onTestFinished }) => {
    const [slow, pay] = [await startSilentServer(), tool()];
    onTestFinished(slow.close);
    const { start, run, cancel, calls } = await setUp({
      slow: { executor: { type: "http", url: slow.url }, effect: "read", timeout: "1h" },
      pay: { executor: pay.executor },
      delegate: { executor: { type: "agent", agent: "child" } },
    });
    const first = await start(inThread(["slow"], ["delegate", { calls: [["slow"], PAY] }], PAY));
    await until(() => slow.seen.opened === 2);

    await cancel(first);

    await until(() => slow.seen.closed === 2);
    const made = await calls(first);
    const all = [...made, ...(await calls({ id: made[1].child_run_id }))];
    expect(all.map(({ status }) => status)).toEqual(Array(5).fill("cancelled"));
    expect((await run(inThread())).status).toBe("completed");
    expect(pay.requests).toHaveLength(0);
  });

  it("hangs up on the model's stream, as an interrupt does", async ({ onTestFinished }) => {
    const silent = await startSilentServer();
    onTestFinished(silent.close);
    const { start, cancel } = await setUp({}, { model: { base_url: silent.url, timeout: "1h" } });
    await start(inThread());
    await until(() => silent.seen.opened === 1);
    const second = await start(inThread());
    await until(() => silent.seen.opened === 2 && silent.seen.closed === 1);
    await cancel(second);
    await until(() => silent.seen.closed === 2);
    expect(silent.seen.opened).toBe(2);
  });
});
