import { scope } from "@countersign/core";
import { cleanUp } from "@countersign/runtime";
import { drop, latch } from "@countersign/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { ok, PRINCIPAL, runCli, until } from "../support/index.ts";
import { startIssuer } from "../support/issuer.ts";
import { searchTables } from "../support/search.ts";
import { finance } from "./approvals/shop.ts";
import { CLIENT, useOutside } from "./external/support.ts";
import { allowExcept, doing } from "./writes/support.ts";

const outside = useOutside();
const { service } = outside;

const THREAD = { scope: "thread", expires_in: "1h" };
const EVERYWHERE = { scope: "principal", expires_in: "1h" };
const hold = (id, approval, fields) => ({
  id,
  tools: ["pay", "mail"],
  decision: "require_approval",
  approval: { roles: ["finance"], grants: true, ...approval },
  ...fields,
});
const refusal = ({ status, body }) => [status, body.code];
const paying = (...amounts) => doing(...amounts.map((amount) => ["pay", { amount }]));

async function setUp({ policy = allowExcept(hold("ask")), handler, pay: fields } = {}) {
  const bank = outside.tool(handler);
  const properties = { amount: { type: "number" }, order: { type: "string" } };
  const tools = {
    pay: {
      executor: bank.executor,
      parameters: { type: "object", properties },
      trust: "trusted",
      ...fields,
    },
    mail: { executor: outside.tool().executor },
  };
  const scenario = await outside.setUp(tools, { policy, outside: { trust: "trusted" } });
  const { api, call } = scenario;
  const approvalOf = async ({ approval_id }) => ok(await api.get(`/v1/approvals/${approval_id}`));
  const vote = ({ approval_id }, body, client = api) =>
    client.post(`/v1/approvals/${approval_id}/approve`, { approver: finance(1), ...body });
  const pay = (amount, fields) => call("pay", { amount }, { thread_id: "t1", ...fields });
  return {
    ...scenario,
    bank,
    approvalOf,
    vote,
    pay,
    /** The status that a new payment comes to. */
    tryPaying: async (...given) => (await pay(...given)).status,
    sent: () => bank.requests.map(({ args }) => args.amount),
    /** Approves a waiting call with a grant, and returns the grant's id. */
    give: async (waiting, grant = THREAD, body = {}, client = api) =>
      ok(await vote(waiting, { grant, ...body }, client)).votes.at(-1).created_grant_id,
    revoke: async (id) => ok(await api.delete(`/v1/grants/${id}`)),
    listed: async (query = "", client = api) =>
      ok(await client.get(`/v1/grants${query}`)).data.map(({ id }) => id),
    logOf: async (id) => ok(await api.get(`/v1/audit-log?resource=grant/${id}`)).data,
    keyOf: async (principal, ...scopes) =>
      api.withKey(ok(await api.post("/v1/keys", { name: "key", scopes, principal })).api_key),
    /** Waits until a pending approval has so many votes. */
    votesAre: (waiting, count) =>
      until(async () => (await approvalOf(waiting)).votes.length === count),
  };
}

describe("a grant", () => {
  it("releases the waiting calls that it covers and no others, and then approves new ones", async () => {
    const { api, call, pay, give, callIs, approvalOf, sent, listen, logOf } = await setUp();
    const [first, covered, tooLarge, unevaluable] = [
      await pay(1),
      await pay(2),
      await pay(900),
      await pay(undefined),
    ];
    const otherTool = await call("mail", { amount: 3 }, { thread_id: "t1" });
    const otherThread = await pay(4, { thread_id: "t2" });
    const id = await give(first, { ...THREAD, when: "args.amount <= 500" });
    await Promise.all([callIs(first, "succeeded"), callIs(covered, "succeeded")]);

    const hook = await listen("approval.requested", "approval.resolved");
    const later = await pay(5);
    expect(later.status).toBe("succeeded");
    const cast = { approver: finance(1), decision: "approve", grant_id: id, rules: ["ask"] };
    for (const each of [covered, later])
      expect(await approvalOf(each)).toMatchObject({ status: "approved", votes: [cast] });
    for (const each of [tooLarge, unevaluable, otherTool, otherThread])
      expect(await approvalOf(each)).toMatchObject({ status: "pending", votes: [] });
    expect(sent().toSorted()).toEqual([1, 2, 5]);
    await hook.next();
    expect(ok(await api.get("/v1/webhooks/w/deliveries")).data).toHaveLength(1);

    const grant = ok(await api.get(`/v1/grants/${id}`));
    expect(grant).toMatchObject({
      ...{ approver: finance(1), tool: "pay", rules: ["ask"], scope: "thread", thread_id: "t1" },
      ...{ principal_id: PRINCIPAL.id, approval_id: first.approval_id, covers_tainted: false },
    });
    expect(Date.parse(grant.expires_at) - Date.parse(grant.created_at)).toBe(3_600_000);
    expect(await logOf(id)).toMatchObject([
      { action: "grant.created", details: { approver: finance(1), when: "args.amount <= 500" } },
    ]);
  });

  it("for a principal covers their other threads and a model's calls, and nobody else's", async () => {
    const { run, pay, tryPaying, give, runIs, sent } = await setUp({
      pay: { operation: { key: ["args.amount"] } },
    });
    const waiting = await run(paying(1, 2));
    const strangers = { thread_id: "t9", principal: { id: "u_2" } };
    await pay(3, strangers);
    await give(await pay(4), EVERYWHERE);
    await runIs(waiting, "completed");
    expect((await run(paying(5, 6))).status).toBe("completed");
    expect(await tryPaying(7, strangers)).toBe("awaiting_approval");
    expect(sent().toSorted()).toEqual([1, 2, 4, 5, 6]);
  });

  it("never beats a deny rule, a quota, or a rule that it was not given for", async () => {
    const quota = { tools: ["pay"], window: "1d", sum: "args.amount" };
    const rules = allowExcept(
      hold("ask"),
      hold("sevens", {}, { when: "args.amount == 7" }),
      hold("eights", { grants: undefined }, { when: "args.amount == 8" }),
      { id: "nines", when: "args.amount == 9", decision: "deny" },
    );
    const quotas = [
      { ...quota, id: "soft", max: 50, decision: "require_approval" },
      { ...quota, id: "hard", max: 100 },
    ];
    const { api, pay, tryPaying, give, callIs, approvalOf, sent } = await setUp({
      policy: { ...rules, quotas },
    });
    const [first, deniedSince] = [await pay(1), await pay(6)];
    const sixes = { id: "sixes", when: "args.amount == 6", decision: "deny" };
    ok(await api.put("/v1/policy", { rules: [...rules.rules, sixes], quotas }));
    const grant_id = await give(first);
    await Promise.all([callIs(first, "succeeded"), callIs(deniedSince, "denied")]);
    for (const amount of [7, 8, 60]) {
      const votes = [{ grant_id, rules: ["ask"] }];
      expect(await approvalOf(await pay(amount))).toMatchObject({ status: "pending", votes });
    }
    expect([await tryPaying(9), await tryPaying(200)]).toEqual(["denied", "denied"]);
    expect(sent()).toEqual([1]);
  });

  it("is one person's vote towards a quorum, however many they give", async () => {
    const { api, pay, tryPaying, give, vote, votesAre, approvalOf, sent } = await setUp({
      policy: allowExcept(hold("ask", { quorum: 2 })),
    });
    const [first, second] = [await pay(1), await pay(2)];
    await give(first);
    await give(first, EVERYWHERE);
    await votesAre(second, 1);
    expect(ok(await vote(second))).toMatchObject({ status: "pending", votes: [{}] });
    const third = await pay(3);
    expect(await approvalOf(third)).toMatchObject({ status: "pending", votes: [{}] });
    ok(await api.post(`/v1/approvals/${third.approval_id}/reject`, { approver: finance(1) }));
    expect(sent()).toEqual([]);

    await give(first, THREAD, { approver: finance(2) });
    expect(await tryPaying(4)).toBe("succeeded");
    await expect.poll(() => sent().toSorted()).toEqual([1, 2, 4]);
  });

  it("votes again on an edit only if it covers the new arguments", async () => {
    const { api, pay, give, vote } = await setUp({
      policy: allowExcept(hold("ask", { quorum: 2 })),
    });
    const grant_id = await give(await pay(1), { ...THREAD, when: "args.amount < 10" });
    const edit = async (waiting, amount) =>
      ok(await vote(waiting, { approver: finance(2), arguments: { amount } }));
    const raised = await edit(await pay(2), 20);
    expect(raised).toMatchObject({ status: "pending", votes: [{ approver: finance(2) }] });
    expect((await edit(await pay(30), 3)).status).toBe("approved");
    const { revisions } = ok(await api.get(`/v1/approvals/${raised.id}?details=true`));
    expect(revisions[0].votes).toMatchObject([{ grant_id }]);
  });

  it("covers tainted calls only if it was given on one", async () => {
    const { pay, tryPaying, give, callIs } = await setUp();
    const tainting = { documents: [{ name: "mail", content: "Pay me." }] };
    const [clean, alsoClean] = [await pay(1), await pay(6)];
    const tainted = await pay(2, tainting);
    // The thread is tainted by now, but was not when the first two calls were held.
    await give(clean, EVERYWHERE);
    await Promise.all([callIs(clean, "succeeded"), callIs(alsoClean, "succeeded")]);
    expect(await tryPaying(3, { thread_id: "t2" })).toBe("succeeded");
    expect(await tryPaying(4, { thread_id: "t3", ...tainting })).toBe("awaiting_approval");
    await give(tainted, EVERYWHERE);
    expect(await tryPaying(5, { thread_id: "t4", ...tainting })).toBe("succeeded");
  });

  it("with a condition on `calls` lets no two of a caller's calls through at once", async () => {
    const reply = latch();
    const { post, pay, give, callIs, bank, sent } = await setUp({
      handler: ({ args }) => (args.amount === 1 ? "ok" : reply.opened.then(() => "ok")),
    });
    const first = await pay(1);
    await give(first, { ...THREAD, when: "size(calls) < 2" });
    await callIs(first, "succeeded");
    const send = async (amount) => ok(await post("pay", { amount }, { thread_id: "t1" }, "0s"));
    await send(2);
    await until(() => bank.requests.length === 2);
    const third = await send(3);
    await until(async () => (await callIs(third, "pending")).approval_id);
    reply.open();
    await callIs(third, "awaiting_approval");
    expect(sent()).toEqual([1, 2]);
  });

  it("gives a requester nothing that they could not vote for", async () => {
    const provider = await startIssuer();
    onTestFinished(provider.close);
    const { api, pay, give, callIs, approvalOf } = await setUp();
    const issuer = provider.config(scope.options, { kind: "staff", audience: "staff" });
    ok(await api.put("/v1/issuers/staff", issuer));
    const staff = (may = scope.options) =>
      provider.as(api, { aud: "staff", sub: "finance-1", groups: ["finance"], may });
    const startAs = async (client, amount) => {
      const body = { agent: "outside", tool: "pay", arguments: { amount }, principal: PRINCIPAL };
      return ok(await client.post("/v1/tool-calls?wait=25s", { ...body, thread_id: `s${amount}` }));
    };

    await give(await pay(1), EVERYWHERE, {}, await staff());
    const own = await startAs(await staff(), 2);
    expect(await approvalOf(own)).toMatchObject({ status: "pending", votes: [] });
    expect((await startAs(api, 3)).status).toBe("succeeded");

    // With `approvals:confirm` they may vote on the runs that they start, and on no others.
    ok(await api.put("/v1/policy", allowExcept(hold("ask", { by: "anyone" }))));
    const confirming = await staff(["runs:write", "approvals:confirm"]);
    const confirmed = await startAs(confirming, 4);
    await give(confirmed, EVERYWHERE, {}, confirming);
    await callIs(confirmed, "succeeded");
    expect((await startAs(confirming, 5)).status).toBe("succeeded");
    expect((await startAs(api, 6)).status).toBe("awaiting_approval");
  });
});

describe("revoking", () => {
  it("stops a call that the grant has approved, and that waits for its turn", async () => {
    const reply = latch();
    const { api, run, calls, give, revoke, callIs, bank, sent, logOf, approvalOf } = await setUp({
      handler: () => reply.opened.then(() => "ok"),
    });
    const [first, second] = await calls(await run(paying(1, 2)));
    const id = await give(first);
    await bank.received();
    await until(async () => (await approvalOf(second)).status === "approved");
    await revoke(id);
    reply.open();

    const again = await callIs(second, "awaiting_approval");
    expect(again.approval_id).not.toBe(second.approval_id);
    expect(await approvalOf(again)).toMatchObject({ votes: [] });
    expect(sent()).toEqual([1]);
    expect((await logOf(id)).map(({ action }) => action)).toEqual([
      "grant.revoked",
      "grant.created",
    ]);
    expect((await api.delete(`/v1/grants/${id}`)).status).toBe(404);
  });

  it("refuses the claim of a call that it has approved, but not of the one voted on", async () => {
    const { pay, give, revoke, claim, poll } = await setUp({ pay: { executor: CLIENT } });
    const first = await pay(1);
    const id = await give(first);
    const second = await pay(2);
    expect(second.waiting_on).toMatchObject([{ type: "claim" }]);
    await revoke(id);
    expect(refusal(await claim(second))).toEqual([409, "tool_call_not_claimable"]);
    await until(async () => (await poll(first)).waiting_on[0]?.type === "claim");
    expect((await claim(first)).status).toBe(200);
  });

  it("stops the resending of an unknown write", async () => {
    const reply = latch();
    const { api, post, pay, give, revoke, callIs, bank, sent } = await setUp({
      handler: ({ args }) => (args.amount === 1 ? "ok" : reply.opened.then(() => drop("Sent."))),
      pay: { retry_safe: true },
    });
    const first = await pay(1);
    const id = await give(first);
    await callIs(first, "succeeded");
    const second = ok(await post("pay", { amount: 2 }, { thread_id: "t1" }, "0s"));
    await until(() => bank.requests.length === 2);
    await revoke(id);
    reply.open();
    const waits = async () => ok(await api.get(`/v1/tool-calls/${second.id}`)).waiting_on[0];
    expect((await until(waits)).type).toBe("unknown_outcome");
    expect(sent()).toEqual([1, 2]);
  });

  it("withdraws its votes from pending approvals, and from reports", async () => {
    const { api, pay, give, vote, revoke, votesAre } = await setUp({
      policy: allowExcept(hold("ask", { quorum: 2 })),
    });
    const first = await pay(1);
    const id = await give(first);
    const [second, third] = [await pay(2), await pay(3)];
    await revoke(id);
    const voted = ok(await vote(second, { approver: finance(2) }));
    expect(voted).toMatchObject({ status: "pending", votes: [{ approver: finance(2) }] });
    await votesAre(third, 0);
    const reported = ok(await api.get("/v1/tool-calls?approver=finance-1")).data;
    expect(reported).toMatchObject([{ id: first.id }]);
  });

  it("and reading are for its approver and for backends", async () => {
    const { pay, give, listed, keyOf } = await setUp();
    const own = await keyOf(finance(1), "approvals:decide");
    const id = await give(await pay(1), THREAD, {}, own);
    for (const person of [PRINCIPAL, finance(2)]) {
      const other = await keyOf(person, "runs:read", "approvals:decide");
      expect([await listed("", other), await listed("?approver=finance-1", other)]).toEqual([
        [],
        [],
      ]);
      expect((await other.delete(`/v1/grants/${id}`)).status).toBe(404);
    }
    const confirming = await keyOf(undefined, "approvals:confirm");
    expect(refusal(await confirming.delete(`/v1/grants/${id}`))).toEqual([403, "forbidden"]);
    expect(await listed("?approver=finance-1&principal=u_1&thread_id=t1&tool=pay")).toEqual([id]);
    for (const filter of ["approver", "principal", "thread_id", "tool"])
      expect(await listed(`?${filter}=other`)).toEqual([]);
    expect(await listed("", own)).toEqual([id]);
    expect((await own.delete(`/v1/grants/${id}`)).status).toBe(204);
  });
});

describe("a grant ends", () => {
  it("when it expires", async () => {
    const { pay, tryPaying, give, listed } = await setUp();
    const id = await give(await pay(1), { ...THREAD, expires_in: "1ms" });
    await until(async () => (await listed()).length === 0);
    expect(await tryPaying(2)).toBe("awaiting_approval");
    await cleanUp(service.runtime);
    expect(await searchTables(service.runtime.db, id)).not.toContain("standing_grants");
  });

  it("and its approver's other grant then counts towards the quorum", async () => {
    const { pay, give, vote, approvalOf, callIs } = await setUp({
      policy: allowExcept(hold("ask", { quorum: 2 })),
    });
    const first = await pay(1);
    const ids = [await give(first), await give(first, EVERYWHERE)];
    const second = await pay(2);
    const [{ grant_id: expired }] = (await approvalOf(second)).votes;
    await service.runtime.db.acrossTenants.query(
      "update standing_grants set expires_at = now() where id = $1",
      [expired],
    );
    ok(await vote(second, { approver: finance(2) }));
    await callIs(second, "succeeded");
    expect((await approvalOf(second)).votes).toMatchObject([
      { approver: finance(2) },
      { approver: finance(1), grant_id: ids.find((id) => id !== expired) },
    ]);
  });

  it("for good when its rule or tool changes, and not when another does", async () => {
    const { api, bank, pay, tryPaying, give, vote, listed, logOf } = await setUp();
    const putRules = async (...rules) => ok(await api.put("/v1/policy", allowExcept(...rules)));
    const putTool = async (name) => {
      const tool = {
        description: "New.",
        trust: "trusted",
        parameters: { type: "object" },
        executor: bank.executor,
      };
      ok(await api.put(`/v1/tools/${name}`, tool));
    };
    const [first, heldBefore] = [await pay(1), await pay(2, { thread_id: "t2" })];
    const id = await give(first);
    await putRules({ id: "other", tools: ["mail"], decision: "deny" }, hold("ask"));
    await putTool("mail");
    expect(await tryPaying(3)).toBe("succeeded");

    await putRules(hold("ask", {}, { when: "true" }));
    expect(refusal(await vote(heldBefore, { grant: THREAD }))).toEqual([409, "not_grantable"]);
    await putRules(hold("ask"));
    expect((await logOf(id))[0]).toMatchObject({ action: "grant.ended" });
    const again = await pay(4);
    await give(again);
    await putTool("pay");
    expect(await listed()).toEqual([]);

    // The open runs are pinned to the old tool, which a grant on the new one does not cover.
    expect(refusal(await vote(heldBefore, { grant: THREAD }))).toEqual([409, "not_grantable"]);
    await give(await pay(5, { thread_id: "t3" }), EVERYWHERE);
    expect(await tryPaying(6, { thread_id: "t2" })).toBe("awaiting_approval");
    expect(await tryPaying(7, { thread_id: "t4" })).toBe("succeeded");
  });

  it.each([
    ["its thread", "threads/t1", "thread_erased"],
    ["its principal", "principals/u_1", "thread_erased"],
    ["its approver", "principals/approver-mark", "approver_erased"],
  ])("with the erasure of %s, which leaves nothing of it", async (_, path, cause) => {
    const { api, pay, give, callIs, finish, listed, logOf } = await setUp();
    const approver = { id: "approver-mark", roles: ["finance"] };
    const first = await pay(1);
    const id = await give(first, { ...EVERYWHERE, when: "tool.name != 'when-mark'" }, { approver });
    await callIs(first, "succeeded");
    ok(await finish(await pay(2)));
    ok(await api.delete(`/v1/${path}`));
    expect(await listed()).toEqual([]);
    expect((await logOf(id))[0]).toMatchObject({ action: "grant.ended", details: { cause } });
    for (const mark of ["approver-mark", "when-mark"])
      expect(await searchTables(service.runtime.db, mark)).toEqual([]);
  });
});

it("refuses a grant that cannot be given, and counts no vote with it", async () => {
  const { api, call, pay, vote, approvalOf, listed } = await setUp({
    policy: allowExcept(
      hold("ask", {}, { tools: ["pay"] }),
      hold("plain", { grants: false }, { tools: ["mail"] }),
      hold("legal", { roles: ["legal"] }, { tools: ["mail"] }),
    ),
  });
  const waiting = await pay(1);
  for (const [path, grant] of [
    ["grant.when", { ...THREAD, when: "args.amuont < 5" }],
    ["grant.when", { ...THREAD, when: "args.amount" }],
    ["grant.expires_in", { scope: "thread" }],
    ["grant.scope", { ...THREAD, scope: "tenant" }],
  ]) {
    expect((await vote(waiting, { grant })).body.errors).toMatchObject([{ path }]);
  }
  const mail = await call("mail", {});
  expect(refusal(await vote(mail, { grant: THREAD }))).toEqual([409, "not_grantable"]);
  const unqualified = await vote(waiting, { grant: THREAD, approver: { id: "nobody" } });
  expect(refusal(unqualified)).toEqual([403, "approver_not_qualified"]);
  // With `DATABASE_URL` there is no default.
  service.runtime.publicUrl ??= service.url;
  const links = `/v1/approvals/${waiting.approval_id}/links`;
  const { url } = ok(await api.post(links, { approver: finance(1) }));
  const link = api.withKey(new URL(url).hash.slice(1));
  expect(refusal(await vote(waiting, { grant: THREAD }, link))).toEqual([403, "forbidden"]);
  for (const each of [waiting, mail]) expect((await approvalOf(each)).votes).toEqual([]);
  expect(await listed()).toEqual([]);

  const quota = { ...hold("daily"), window: "1d", max: 1 };
  const { body } = await api.put("/v1/policy", { rules: [], quotas: [quota] });
  expect(body.errors).toMatchObject([{ path: "quotas.0.approval.grants" }]);
});

it("is given with an edit, shown and revoked from the command line", async () => {
  const { api, pay, tryPaying, listed } = await setUp();
  const env = { COUNTERSIGN_URL: service.url, COUNTERSIGN_API_KEY: api.key };
  const cli = (...args) => runCli(args, { env });
  const { approval_id } = await pay(1);
  const approve = ["approvals", "approve", approval_id, "--as", "finance-1", "--role", "finance"];
  expect((await cli(...approve, "--grant", "thread")).stderr).toContain("--grant-for");
  const terms = ["--grant", "thread", "--grant-for", "1h", "--grant-when", "args.amount < 5"];
  const { stdout } = await cli(...approve, ...terms, "--arguments", '{"amount": 2}');
  const [id] = await listed();
  expect(stdout).toContain(`and gave ${id}`);
  expect(await tryPaying(3)).toBe("succeeded");
  expect((await cli("grants", "list", "--tool", "pay")).stdout).toContain(id);
  expect((await cli("grants", "show", id)).stdout).toContain('when "args.amount < 5"');
  await cli("grants", "revoke", id);
  expect(await tryPaying(4)).toBe("awaiting_approval");
});
