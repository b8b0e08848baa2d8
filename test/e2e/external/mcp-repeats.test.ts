/** Over MCP a repeat is known by its content: holding, joining, replaying, and the thread that calls share. */
import { drop, latch, respond } from "@countersign/testkit";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ok, PRINCIPAL, until } from "../../support/index.ts";
import { allowExcept, asking, BY_ORDER, FINANCE } from "../writes/support.ts";
import { CLIENTS } from "./mcp-clients.ts";
import { callMessage, useMcp } from "./mcp-support.ts";

const { service, setUp, tool, startApi } = useMcp();

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

async function setUpApproval() {
  const pay = tool();
  const policy = allowExcept(asking("pay"));
  return { pay, ...(await setUp({ pay: { executor: pay.executor } }, { policy })) };
}

/** Runs `work` with the service's clock this far ahead. */
async function after(ms, work) {
  const realNow = Date.now;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => realNow() + ms);
  return work().finally(() => clock.mockRestore());
}

/** Counts the requests that the service holds from now on. */
function watchHolds() {
  const { bus } = service.runtime;
  const subscribe = bus.subscribe;
  const holds = { begun: 0, open: 0 };
  const spy = vi.spyOn(bus, "subscribe").mockImplementation((channel, listener) => {
    const unsubscribe = subscribe(channel, listener);
    if (!channel.startsWith("mcp-hold:")) return unsubscribe;
    holds.begun++;
    holds.open++;
    return () => {
      holds.open--;
      unsubscribe();
    };
  });
  onTestFinished(() => spy.mockRestore());
  return holds;
}

describe("a call that waits for approval", () => {
  test("is held until it has been approved and sent", async () => {
    const { client, approval, approve } = await setUpApproval();
    const calling = (await client()).call("pay");
    await approve(await approval());
    expect(await calling).toMatchObject({ text: "ok", replayed: false });
  });

  test("is pending after the hold, and a repeat gets its rejection once", async () => {
    const { api, impatientClient, client, approval, approvals, pay } = await setUpApproval();
    const { call } = await impatientClient();
    const first = await call("pay");
    const { id } = await approval();
    expect(await call("pay")).toMatchObject({
      id: first.id,
      code: "pending",
      message: expect.stringMatching(`${first.id}.*approval.*same call again later`),
    });
    ok(await api.post(`/v1/approvals/${id}/reject`, { approver: FINANCE }));
    expect(await (await client()).call("pay")).toMatchObject({ id: first.id, code: "rejected" });
    expect((await call("pay")).id).not.toBe(first.id);
    await approval();
    expect([(await approvals()).length, pay.effects]).toEqual([2, 0]);
  });

  test.each(CLIENTS)("is not answered when the client %s has given up", async (kind) => {
    const { client, approval, approve, callIs, pay } = await setUpApproval();
    const { call } = await client({ kind });
    const holds = watchHolds();
    const patience = new AbortController();
    const calling = call("pay", {}, { signal: patience.signal });
    const waiting = await approval();
    patience.abort();
    await expect(calling).rejects.toThrow();
    await until(() => holds.open === 0);

    await approve(waiting);
    await callIs({ id: waiting.tool_call_id }, "succeeded");
    expect(await call("pay")).toMatchObject({ id: waiting.tool_call_id, replayed: false });
    expect(pay.effects).toBe(1);
  });

  test("is still held when another principal cancels a request of the same id", async () => {
    const { send, keyOf, approval, approve } = await setUpApproval();
    const calling = send(callMessage("pay", {}, 7));
    const waiting = await approval();
    const cancel = { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 7 } };
    const authorization = `Bearer ${await keyOf({ id: "u_2" })}`;
    expect((await send(cancel, { authorization })).status).toBe(202);
    await approve(waiting);
    expect((await calling).text).toContain('"text":"ok"');
  });

  test("counts its large arguments while it is held, and is pending once others need the memory", async () => {
    const { api, client, approval } = await setUpApproval();
    const pool = service.runtime.memory.api;
    const calling = (await client()).call("pay", { text: "x".repeat(200_000) });
    await approval();
    await until(() => pool.used > 1_000_000);
    // A request gives its memory up while it waits for more, which lets the other in and does not end the hold.
    const other = pool.reservation(api.id);
    await until(async () => {
      expect(await other.wait(pool.limit, AbortSignal.timeout(20_000))).toBe(true);
      other.set(0);
      return Promise.race([calling, false]);
    });
    expect((await calling).code).toBe("pending");
  });

  test("is pending at a shutdown, and goes on", async () => {
    const { client, approval, approve } = await setUpApproval();
    const stopping = await startApi();
    const calling = (await client({ url: stopping.url })).call("pay");
    const waiting = await approval();
    await stopping.close();
    const { id, code } = await calling;
    expect(code).toBe("pending");
    await approve(waiting);
    expect(await (await client()).call("pay")).toMatchObject({ id, text: "ok", replayed: false });
  });
});

describe("a repeat", () => {
  test("collects an outcome that was never answered for 7 days, also after its run has ended", async () => {
    const { impatientClient, client, approval, approve, callIs, finish, pay } =
      await setUpApproval();
    const { call } = await impatientClient();
    const made = [];
    for (const n of [1, 2]) {
      made.push(await call("pay", { n }));
      await approve(await approval());
      await callIs(made.at(-1), "succeeded");
    }
    ok(await finish(made[0]));
    const patient = await client();
    const kept = await after(7 * DAY - MINUTE, () => patient.call("pay", { n: 1 }));
    expect(kept).toMatchObject({ id: made[0].id, text: "ok", replayed: false });
    const late = await after(7 * DAY + MINUTE, () => call("pay", { n: 2 }));
    expect([late.code, late.id === made[1].id, pay.effects]).toEqual(["pending", false, 2]);
  });

  test("of a write gets its success again, and says so, until 10 minutes after the first answer", async () => {
    const pay = tool(({ number }) => `paid ${number}`);
    const { client, finish } = await setUp({ pay: { executor: pay.executor } });
    const { call } = await client();
    const first = await call("pay", { a: 1, b: 2 });
    const age = (minutes) =>
      service.runtime.db.acrossTenants.query(
        "update call_keys set answered_at = answered_at - $2 * interval '1 minute' where call_id = $1",
        [first.id, minutes],
      );
    await age(9);
    const note = expect.stringContaining("not performed again");
    expect(await call("pay", { b: 2, a: 1 })).toEqual({ ...first, replayed: true, note });
    await age(1);
    const second = await call("pay", { a: 1, b: 2 });
    expect(second).toMatchObject({ text: "paid 2", replayed: false, run_id: first.run_id });
    ok(await finish(second));
    expect(await call("pay", { a: 1, b: 2 })).toMatchObject({ id: second.id, replayed: true });
  });

  test("made many times at once is one write, of which one answer is the first", async () => {
    const pay = tool();
    const { client } = await setUp({ pay: { executor: pay.executor } });
    const { call } = await client();
    const answers = await Promise.all(Array.from({ length: 8 }, () => call("pay")));
    expect(new Set(answers.map(({ id, text }) => id + text)).size).toBe(1);
    expect([answers.filter(({ replayed }) => !replayed).length, pay.effects]).toEqual([1, 1]);
  });

  test("of a read, or of a write that failed, is sent again", async () => {
    const [look, pay] = [tool(({ number }) => `seen ${number}`), tool(() => respond(409, "No."))];
    const { client } = await setUp({
      look: { executor: look.executor, effect: "read" },
      pay: { executor: pay.executor },
    });
    const { call } = await client();
    for (const text of ["seen 1", "seen 2"]) {
      expect(await call("look")).toMatchObject({ text, replayed: false });
      expect((await call("pay")).code).toBe("tool_error");
    }
    expect(pay.requests).toHaveLength(2);
  });

  test("joins an unknown write for as long as it is unknown, across runs", async () => {
    const pay = tool(() => drop("paid"));
    const { api, client, resolve } = await setUp({ pay: { executor: pay.executor } });
    const { call } = await client();
    const first = await call("pay");
    expect(first.code).toBe("outcome_unknown");
    ok(await api.post(`/v1/runs/${first.run_id}/cancel`));
    expect(await after(30 * DAY, () => call("pay"))).toMatchObject({
      id: first.id,
      code: first.code,
    });
    await resolve(first, "succeeded", "found");
    expect(await call("pay")).toMatchObject({ id: first.id, text: "found", replayed: false });
    expect(pay.requests).toHaveLength(1);
  });

  test("of a write that was unknown is sent, once its success is no longer replayed", async () => {
    const pay = tool(({ number }) => (number === 1 ? drop() : "paid again"));
    const { client, resolve } = await setUp({ pay: { executor: pay.executor } });
    const { call } = await client({ thread: "t" });
    await resolve(await call("pay"), "succeeded", "found");
    expect((await call("pay")).text).toBe("found");
    expect(await after(11 * MINUTE, () => call("pay"))).toMatchObject({
      text: "paid again",
      replayed: false,
    });
  });

  test("of a write that was answered as failed gets its late success, in any run", async () => {
    const reply = latch();
    const pay = tool(() => reply.opened.then(() => "paid"));
    const { api, client, resolve, finish } = await setUp({
      pay: { executor: pay.executor, timeout: "1s" },
    });
    const { call } = await client();
    const first = await call("pay");
    await resolve(first, "failed");
    expect(await call("pay")).toMatchObject({ id: first.id, code: expect.any(String) });
    ok(await finish(first));
    reply.open();
    await until(async () => ok(await api.get(`/v1/tool-calls/${first.id}`)).result === "paid");
    expect(await after(11 * MINUTE, () => call("pay"))).toMatchObject({
      id: first.id,
      text: "paid",
      replayed: false,
    });
  });

  test("needs the same principal, agent, tool, arguments and thread, but not the same key", async () => {
    const pay = tool();
    const { executor } = pay;
    const { api, client, keyOf } = await setUp({ pay: { executor }, tip: { executor } });
    ok(await api.put("/v1/agents/second", { external: true, tools: ["pay"] }));
    const { call } = await client();
    await call("pay");
    await call("tip");
    await call("pay", { n: 1 });
    const stranger = await keyOf({ id: "u_2" });
    for (const other of [{ key: stranger }, { agent: "second" }, { thread: "a" }, { thread: "b" }])
      await (await client(other)).call("pay");
    expect(pay.effects).toBe(7);
    for (const same of [{ key: await keyOf(PRINCIPAL) }, { thread: "a" }])
      expect((await (await client(same)).call("pay")).replayed).toBe(true);
  });

  test("in another thread is replayed by its operation, and says so", async () => {
    const pay = tool();
    const { client } = await setUp({ pay: { executor: pay.executor, operation: BY_ORDER } });
    await (await client({ thread: "a" })).call("pay", { order: 1 });
    const again = await (await client({ thread: "b" })).call("pay", { order: 1 });
    expect([again.replayed, again.note, pay.effects]).toEqual([true, expect.any(String), 1]);
  });
});

describe("threads", () => {
  const lookFirst = {
    id: "look-first",
    tools: ["pay"],
    when: '!calls.exists(c, c.tool == "look")',
    decision: "deny",
  };

  test("a principal's calls share one for as long as its run is open, unless they name one", async () => {
    const { executor } = tool();
    const tools = { look: { executor, effect: "read" }, pay: { executor } };
    const { client, keyOf, finish, runOf } = await setUp(tools, { policy: allowExcept(lookFirst) });
    const [own, named] = [await client(), await client({ thread: "t" })];
    const looked = await own.call("look");
    expect(await (await client()).call("pay")).toMatchObject({ text: "ok", run_id: looked.run_id });
    expect((await named.call("pay")).code).toBe("denied");
    const stranger = await client({ key: await keyOf({ id: "u_2" }) });
    expect((await stranger.call("pay")).code).toBe("denied");
    ok(await finish(looked));
    expect((await own.call("pay", { n: 2 })).code).toBe("denied");

    ok(await finish(await named.call("look")));
    const paid = await named.call("pay");
    expect([paid.text, (await runOf(paid)).thread_id]).toEqual(["ok", "t"]);
  });

  test("are tainted, even a named one of a trusted agent", async () => {
    const policy = allowExcept({ id: "tainted", when: "run.tainted", decision: "deny" });
    const { client, call } = await setUp(
      { pay: { executor: tool().executor, trust: "trusted" } },
      { policy, outside: { trust: "trusted" } },
    );
    expect((await call("pay", {}, { thread_id: "t" })).status).toBe("succeeded");
    for (const thread of ["t", undefined])
      expect((await (await client({ thread })).call("pay")).code).toBe("denied");
  });
});
