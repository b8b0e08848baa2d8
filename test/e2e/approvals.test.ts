import { together } from "@countersign/testkit";
import { describe, expect, it } from "vitest";
import { ALLOW_ALL, ok, until, useScenarios, useService } from "../support/index.ts";
import { allowBut, ask, finance, openShop, refund } from "./approvals/shop.ts";

const service = useService();
const scenarios = useScenarios(service);

const shop = (options?: object) => openShop(scenarios, options);

const refusal = ({ status, body }) => [status, body.code];

it("keeps each call of a reply apart, across a restart and in any order of decision", async () => {
  const { api, run, settled, outcomes, sent, pathOf, model } = await shop({
    script: [together(refund(1), refund(200), refund(300)), "Done."],
    policy: allowBut(ask("large", "args.amount > 100")),
  });
  const waiting = await run();
  await service.restart();
  ok(await api.post(`${pathOf(waiting, 1)}/approve`, { approver: finance(1) }));
  expect((await settled(waiting)).waiting_on).toEqual([waiting.waiting_on[0]]);
  ok(
    await api.post(`${pathOf(waiting, 0)}/reject`, {
      approver: finance(1),
      comment: "Not this one.",
    }),
  );

  expect((await settled(waiting)).status).toBe("completed");
  expect(await outcomes(waiting)).toEqual(["succeeded", "rejected", "succeeded"]);
  expect(sent()).toEqual([1, 300]);
  expect(model.requests[1].results[1]).toContain("Not this one.");
});

describe.concurrent("votes", () => {
  it.each(["approve", "reject"])("give one outcome when twenty race, led by %s", async (first) => {
    const { api, run, settled, sent, pathOf } = await shop();
    const waiting = await run();
    const verbs = [first, first === "approve" ? "reject" : "approve"];
    const replies = await Promise.all(
      Array.from({ length: 20 }, (_, n) =>
        api.post(`${pathOf(waiting)}/${verbs[n % 2]}`, { approver: finance(n) }),
      ),
    );
    const [winner, ...losers] = replies.toSorted((a, b) => a.status - b.status);
    expect(losers.map(refusal)).toEqual(Array(19).fill([409, "approval_closed"]));
    await settled(waiting);
    expect(ok(await api.get(pathOf(waiting)))).toEqual(winner.body);
    expect(sent()).toEqual(winner.body.status === "approved" ? [90] : []);
  });

  it("can be cast from inside the webhook that announces the approval", async () => {
    const { api, start, tool } = await shop();
    const status = async ({ data }) =>
      (await api.post(`/v1/approvals/${data.id}/approve`, { approver: finance(1) })).status;
    const hook = scenarios.kit.webhook({ status });
    hook.secret = ok(
      await api.put("/v1/webhooks/w", { url: hook.url, events: ["approval.requested"] }),
    ).secret;
    await start();
    await Promise.all([tool.received(), hook.next()]);
    expect(hook.deliveries).toHaveLength(1);
  });

  it("must meet every rule's roles and quorum, by distinct people other than the requester", async () => {
    const { run, settled, approve, sent } = await shop({
      policy: allowBut(
        ask("two", "true", { roles: ["finance"], quorum: 2 }),
        ask("law", "true", { roles: ["legal"] }),
      ),
    });
    const waiting = await run();
    for (const approver of [
      { id: "x", roles: ["sales"] },
      { id: "u_1", roles: ["finance"] },
    ]) {
      expect(refusal(await approve(waiting, approver))).toEqual([403, "approver_not_qualified"]);
    }
    for (const number of [1, 1, 2])
      expect(ok(await approve(waiting, finance(number))).status).toBe("pending");
    expect(sent()).toEqual([]);
    const approved = ok(await approve(waiting, { id: "legal-1", roles: ["legal"] }));
    expect([approved.status, approved.votes.length]).toEqual(["approved", 3]);
    await settled(waiting);
    expect(sent()).toEqual([90]);
  });

  it.each([
    ["requester", "u_2", 403],
    ["requester", "u_1", 200],
    ["anyone", "u_1", 200],
    ["anyone", "u_2", 200],
  ])("under by: %s answer %s with %i", async (by, id, status) => {
    const { run, approve } = await shop({ policy: allowBut(ask("ask", "true", { by })) });
    expect((await approve(await run(), { id })).status).toBe(status);
  });

  it("from a principal's key count with the key's own roles", async () => {
    const { api, run, pathOf } = await shop({
      policy: allowBut(ask("ask", "true", { roles: ["finance"] })),
    });
    const waiting = await run();
    const keyOf = async (principal) =>
      api.withKey(
        ok(await api.post("/v1/keys", { name: "k", scopes: ["approvals:decide"], principal }))
          .api_key,
      );
    const [clerk, decider] = [await keyOf({ id: "u_2" }), await keyOf(finance(1))];
    const path = `${pathOf(waiting)}/approve`;

    expect(ok(await clerk.get("/v1/approvals")).data).toEqual([]);
    expect((await clerk.post(path, { approver: { id: "u_2", roles: ["finance"] } })).status).toBe(
      404,
    );
    expect((await decider.post(path, { approver: finance(2) })).status).toBe(403);
    expect(ok(await decider.get("/v1/approvals?status=pending")).data).toHaveLength(1);
    expect(ok(await decider.post(path)).votes).toMatchObject([{ approver: finance(1) }]);
  });

  it("that anyone may cast show the approval only to keys that can cast them", async () => {
    const { api, run, pathOf } = await shop({ policy: null });
    const path = pathOf(await run());
    const statusFor = async (id, scope) => {
      const key = ok(await api.post("/v1/keys", { name: "k", scopes: [scope], principal: { id } }));
      return (await api.withKey(key.api_key).get(path)).status;
    };
    expect(await statusFor("u_1", "runs:read")).toBe(200);
    expect(await statusFor("u_2", "runs:read")).toBe(404);
    expect(await statusFor("u_2", "approvals:decide")).toBe(200);
  });

  it("are refused once the run is cancelled", async () => {
    const { api, run, approve, pathOf } = await shop();
    const waiting = await run();
    ok(await api.post(`/v1/runs/${waiting.id}/cancel`));
    expect(refusal(await approve(waiting))).toEqual([409, "approval_closed"]);
    expect(ok(await api.get(pathOf(waiting))).status).toBe("cancelled");
  });
});

describe.concurrent("an edit", () => {
  it("is what is sent; both versions are kept, the model is told, and a repeat is flagged", async () => {
    const { api, run, settled, calls, approve, sent, pathOf, model } = await shop({
      script: [refund(90), refund(90), "Done."],
    });
    const waiting = await run();
    ok(await approve(waiting, finance(1), { arguments: { order: "o1", amount: 40 } }));
    const again = await settled(waiting);

    expect(sent()).toEqual([40]);
    expect((await calls(waiting))[0]).toMatchObject({
      arguments: { amount: 40 },
      proposed_arguments: { amount: 90 },
    });
    expect(JSON.stringify(model.requests[1].messages.slice(3))).toMatch(
      /edited call.*40.*A person edited/,
    );
    expect(ok(await api.get(pathOf(again))).repeats_edited).toBe(true);
  });

  it("changes nothing if it is invalid, denied, or touches the tool or a bound argument", async () => {
    const { api, run, approve, pathOf } = await shop({
      tool: { bind: { customer: "principal.id" } },
      policy: allowBut(ask("ask"), {
        id: "max",
        tools: ["refund"],
        when: "args.amount > 1000",
        decision: "deny",
      }),
    });
    const waiting = await run();
    const before = ok(await api.get(pathOf(waiting)));
    const attempts = [
      [{ tool: "other" }, 400, "tool"],
      [{ arguments: { amount: "40" } }, 400, "arguments.amount"],
      [{ arguments: { amount: 40, customer: "u_2" } }, 400, "arguments.customer"],
      [{ arguments: { amount: 5000 } }, 403, undefined],
    ];
    for (const [fields, status, path] of attempts) {
      const reply = await approve(waiting, finance(1), fields);
      expect([reply.status, reply.body.errors?.[0].path]).toEqual([status, path]);
    }
    expect(ok(await api.get(pathOf(waiting)))).toEqual(before);
  });

  it("voids earlier votes, and a vote must name the revision it saw", async () => {
    const { run, settled, approve, sent } = await shop({
      policy: allowBut(ask("two", "true", { quorum: 2 })),
    });
    const waiting = await run();
    ok(await approve(waiting, finance(1)));
    expect(ok(await approve(waiting, finance(2), { arguments: { amount: 95 } }))).toMatchObject({
      status: "pending",
      revision: 2,
      votes: [{ approver: finance(2), revision: 2 }],
    });
    expect(refusal(await approve(waiting, finance(1)))).toEqual([409, "approval_changed"]);
    ok(await approve(waiting, finance(1), { revision: 2 }));
    await settled(waiting);
    expect(sent()).toEqual([95]);
  });

  it("into another rule's reach needs that rule's approvers, within that rule's time", async () => {
    const huge = ask("huge", "args.amount > 1000", { roles: ["board"], expires_in: "200ms" });
    const { api, run, approve, outcomes, sent } = await shop({
      policy: allowBut(ask("ask"), huge),
    });
    const waiting = await run();
    const edited = ok(await approve(waiting, finance(1), { arguments: { amount: 5000 } }));
    expect(edited).toMatchObject({ status: "pending", rules: ["ask", "huge"] });
    await until(async () => ok(await api.get(`/v1/runs/${waiting.id}`)).ended_at);
    expect([await outcomes(waiting), sent()]).toEqual([["approval_expired"], []]);
  });

  it("into what is allowed needs one vote, and shows the approval to nobody new", async () => {
    const { api, run, settled, approve, sent, pathOf } = await shop({
      policy: allowBut(ask("two", "args.amount > 50", { roles: ["finance"], quorum: 2 })),
    });
    const waiting = await run();
    expect(ok(await approve(waiting, finance(1), { arguments: { amount: 40 } })).status).toBe(
      "approved",
    );
    await settled(waiting);
    expect(sent()).toEqual([40]);
    const key = ok(
      await api.post("/v1/keys", {
        name: "k",
        scopes: ["approvals:decide"],
        principal: { id: "u_2" },
      }),
    );
    expect((await api.withKey(key.api_key).get(pathOf(waiting))).status).toBe(404);
  });
});

describe.concurrent("expiry", () => {
  it.each([
    ["continue", "completed"],
    ["fail", "approval_expired"],
  ])("with on_expiry: %s stops as %s, and a late vote learns why", async (on_expiry, code) => {
    const { api, start, calls, sent } = await shop({
      policy: allowBut(ask("ask", "true", { expires_in: "200ms", on_expiry })),
    });
    const { id } = await start();
    const stop = await until(async () => ok(await api.get(`/v1/runs/${id}`)).stop);
    const [lapsed] = await calls({ id });
    const late = await api.post(`/v1/approvals/${lapsed.approval_id}/approve`, {
      approver: finance(1),
    });

    expect([stop.code, lapsed.status, sent()]).toEqual([code, "expired", []]);
    expect([...refusal(late), late.body.detail]).toEqual([
      409,
      "approval_closed",
      "The approval is expired.",
    ]);
  });

  it("is seven days by default, or never", async () => {
    const { api, run, pathOf } = await shop();
    const { created_at, expires_at } = ok(await api.get(pathOf(await run())));
    expect(Date.parse(expires_at) - Date.parse(created_at)).toBe(7 * 86_400_000);
    ok(await api.put("/v1/policy", allowBut(ask("ask", "true", { expires_in: "never" }))));
    expect(ok(await api.get(pathOf(await run()))).expires_at).toBeNull();
  });
});

describe.concurrent("at the moment of sending", () => {
  it("a rule added since asks for a new approval", async () => {
    const { api, run, settled, approve, sent } = await shop();
    const waiting = await run();
    ok(await api.put("/v1/policy", allowBut(ask("law", "true", { roles: ["legal"] }))));
    ok(await approve(waiting));
    const again = await settled(waiting);
    expect([again.status, sent()]).toEqual(["waiting", []]);
    expect(ok(await approve(again, { id: "legal-1", roles: ["legal"] })).rules).toEqual(["law"]);
    await settled(waiting);
    expect(sent()).toEqual([90]);
  });

  it.each([
    ["a policy that now denies", "denied", (api) => api.put("/v1/policy", { rules: [] })],
    ["a deleted tool", "unknown_tool", (api) => api.delete("/v1/tools/refund")],
  ])("%s stops an approved call", async (_, code, change) => {
    const { api, run, settled, approve, outcomes, sent } = await shop();
    const waiting = await run();
    ok(await change(api));
    ok(await approve(waiting));
    expect((await settled(waiting)).status).toBe("completed");
    expect([await outcomes(waiting), sent()]).toEqual([[code], []]);
  });

  it("a tool deleted while the model thinks is not called", async () => {
    const deleting = async () => {
      ok(await scenario.api.delete("/v1/tools/refund"));
      return refund(90);
    };
    const scenario = await shop({ script: [deleting, "Done."], policy: ALLOW_ALL });
    expect(await scenario.outcomes(await scenario.run())).toEqual(["unknown_tool"]);
    expect(scenario.sent()).toEqual([]);
  });
});
