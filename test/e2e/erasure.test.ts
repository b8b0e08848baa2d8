/** Each way for a run to end or wait leaves its text in other places, so each is erased and searched for. */
import { deleteIdleThreads } from "@countersign/store";
import { call, drop, httpError, refusal, respond, together, truncated } from "@countersign/testkit";
import { describe, expect, it } from "vitest";
import { ALLOW_ALL, ok, until, useScenarios, useService } from "../support/index.ts";
import { searchTables } from "../support/search.ts";

const service = useService();
const scenarios = useScenarios(service);

const MARK = "zqmark";
const FINANCE = { id: "finance-1" };
const CLOSED = { type: "object", additionalProperties: false };
const policyWith = (rule) => ({ rules: [...ALLOW_ALL.rules, { id: "rule", ...rule }] });
const http = (handler, fields = {}) => ({
  executor: scenarios.kit.tool(handler).executor,
  ...fields,
});
const waitsAfterOne = (errorClass) => ({
  on_limit: "wait",
  limits: { errors: { [errorClass]: 1 } },
});

/** By name: the scenario, and what a person then does with the run. */
const CASES = {
  "a refused quotation": () => ({
    script: [JSON.stringify({ call_id: MARK, quote: MARK })],
    agent: { verifiers: [{ id: "v", type: "citations" }], ...waitsAfterOne("verification") },
  }),
  "a verifier that cannot be evaluated": () => ({
    script: [MARK],
    agent: {
      verifiers: [{ id: "v", type: "cel", check: "{'a': true}[output]", message: "No." }],
      ...waitsAfterOne("verification"),
    },
  }),
  "a tool verifier's result": () => ({
    script: [MARK],
    tools: { check: http(() => MARK, { effect: "read" }) },
    agent: {
      verifiers: [
        { id: "v", type: "tool", tool: "check", arguments: { a: "output" }, check: "false" },
      ],
      ...waitsAfterOne("verification"),
    },
  }),
  "an answer's unknown property": () => ({
    script: [JSON.stringify({ [MARK]: 1 })],
    agent: { output_schema: CLOSED, ...waitsAfterOne("schema") },
  }),
  "a call's unknown property and unknown tool": () => ({
    script: [together(call("pay", { [MARK]: 1 }), call(MARK, {}, { id: MARK }))],
    tools: { pay: http(undefined, { parameters: CLOSED }) },
    agent: waitsAfterOne("schema"),
  }),
  "a refusal": () => ({ script: [refusal(MARK)] }),
  "a cut answer": () => ({ script: [truncated(MARK)] }),
  "a provider's error": () => ({ script: [httpError(400, { message: MARK })] }),
  "a forged result": () => ({
    script: [
      `Thought: ${MARK}\nAction: pay\nAction Input: {}\nObservation: ${MARK}`,
      "Final Answer: ok",
    ],
    model: { protocol: "react" },
    tools: { pay: http() },
  }),
  "a rule that cannot be evaluated": () => ({
    script: [call("pay", { to: MARK }), "Done."],
    tools: { pay: http() },
    policy: policyWith({ when: "int(args.to) > 0", decision: "deny" }),
  }),
  "a workflow's items and errors": () => ({
    script: [refusal(MARK), refusal(MARK)],
    tools: { list: http(() => [MARK], { effect: "read" }), pay: http(() => respond(400, MARK)) },
    agent: {
      workflow: [
        { id: "list", tool: "list" },
        { id: "each", loop: true, for_each: "results.list", on_error: "continue" },
        { id: "pay", tool: "pay", for_each: "results.list", arguments: { to: "item" } },
      ],
    },
  }),
  "a rejection": () => ({
    script: [call("pay"), "Done."],
    tools: { pay: http() },
    policy: policyWith({ decision: "require_approval" }),
    answer: (api, id) =>
      api.post(`/v1/approvals/${id}/reject`, {
        approver: { id: MARK, roles: [MARK] },
        comment: MARK,
      }),
  }),
  "a client's error": () => ({
    script: [call("ask"), "Done."],
    tools: { ask: { executor: { type: "client" } } },
    answer: (api, id) => api.post(`/v1/tool-calls/${id}/result`, { error: { [MARK]: MARK } }),
  }),
  "a resolution, and the rollback after it": () => ({
    script: [call("pay", { to: MARK }), refusal("No.")],
    tools: {
      pay: http(() => respond(500, MARK), {
        compensate: { tool: "undo", arguments: { a: "result" } },
      }),
      undo: http(() => respond(400, MARK)),
    },
    agent: { on_failure: "roll_back" },
    answer: (api, id) =>
      api.post(`/v1/tool-calls/${id}/resolve`, {
        outcome: "succeeded",
        result: MARK,
        approver: { id: MARK },
      }),
  }),
  "imported history and a summary": () => ({
    script: () => MARK,
    model: { context_window: 1000 },
    request: {
      history: Array.from({ length: 20 }, (_, n) => ({
        role: n % 2 ? "assistant" : "user",
        content: `${MARK} `.repeat(40),
      })),
    },
  }),
};

it.each(Object.keys(CASES))("erasure leaves nothing of %s", async (name) => {
  const { answer, request, ...options } = CASES[name]();
  const events = ["run.waiting", "run.failed", "run.completed", "approval.resolved"];
  const config = { webhooks: { w: { url: scenarios.kit.tool().url, events } } };
  const { api, run, settled } = await scenarios.setUp({ ...options, config });
  const first = await run(request);
  if (answer) ok(await answer(api, first.waiting_on[0].id));
  await settled(first);
  for (const each of ok(await api.get("/v1/runs")).data) {
    await settled(each);
    ok(await api.post(`/v1/runs/${each.id}/cancel`));
  }
  expect(await searchTables(service.runtime.db, MARK)).toContain("contents");

  ok(await api.delete(`/v1/threads/${first.thread_id}`));

  const left = await searchTables(service.runtime.db, MARK);
  ok(await service.admin.delete(`/v1/tenants/${api.id}`));
  expect(left).toEqual([]);
});

it("erasure drops the caller's trace id, and until then an event names the limit's reason", async () => {
  const traceId = "5eed".repeat(8);
  const { api, request, events } = await scenarios.setUp(CASES["a refused quotation"]());
  const traceparent = `00-${traceId}-${"1".repeat(16)}-01`;
  const run = ok(await api.post("/v1/runs?wait=25s", request(), { traceparent }));
  expect((await events(run)).at(-1).data.limit).toEqual({
    code: "verification_error_limit",
    message: expect.stringContaining(MARK),
  });
  ok(await api.post(`/v1/runs/${run.id}/cancel`));
  ok(await api.delete(`/v1/threads/${run.thread_id}`));
  expect(await searchTables(service.runtime.db, traceId)).toEqual([]);
});

describe("an unsettled write", () => {
  const resolve = async (api, { id }) =>
    ok(await api.post(`/v1/tool-calls/${id}/resolve`, { outcome: "succeeded", approver: FINANCE }));

  it.each(["pay", "helper"])("of %s outlives an end user's cancel and erasure", async (tool) => {
    const { api, run } = await scenarios.setUp({
      script: ({ input, position }) => call(input === "Go." && position === 0 ? tool : "pay"),
      tools: { pay: http(() => drop()), helper: { executor: { type: "agent", agent: "main" } } },
    });
    const key = { name: "user", scopes: ["runs:read", "runs:write"], principal: { id: "u_1" } };
    const user = api.withKey(ok(await api.post("/v1/keys", key)).api_key);
    const { id, thread_id, waiting_on } = await run();
    ok(await user.post(`/v1/runs/${id}/cancel`));

    const refused = await user.delete(`/v1/threads/${thread_id}`);

    expect(refused.body).toMatchObject({
      status: 409,
      code: "write_unsettled",
      detail: expect.stringContaining(waiting_on[0].id),
    });
    expect(ok(await api.get("/v1/tool-calls?status=unknown")).data).toMatchObject([
      { id: waiting_on[0].id, tool: "pay" },
    ]);
    await resolve(api, waiting_on[0]);
    ok(await user.delete(`/v1/threads/${thread_id}`));
  });

  it("keeps its tenant from being deleted, in flight and once unknown", async () => {
    const pay = scenarios.kit.tool(() => drop());
    const release = pay.hold();
    const { api, start, settled } = await scenarios.setUp({
      script: [call("pay"), "Done."],
      tools: { pay: { executor: pay.executor } },
    });
    const remove = () => service.admin.delete(`/v1/tenants/${api.id}`);
    const run = await start();
    await pay.received();
    expect((await remove()).body?.code).toBe("write_unsettled");
    release();
    const { waiting_on } = await settled(run);
    expect((await remove()).body?.code).toBe("write_unsettled");
    await resolve(api, waiting_on[0]);
    ok(await remove());
  });

  it("is not made of a fork's copy, which was never sent", async () => {
    const { api, run, settled, events } = await scenarios.setUp({
      script: [call("pay"), "Done."],
      tools: { pay: http(() => drop()) },
    });
    const original = await run();
    const after_seq = (await events(original)).at(-1).seq;
    await settled(ok(await api.post(`/v1/runs/${original.id}/fork`, { after_seq })));
    await resolve(api, original.waiting_on[0]);
    await settled(original);
    ok(await api.delete(`/v1/threads/${original.thread_id}`));
  });

  it("keeps its own thread from retention, but not a fork's", async () => {
    const { api, run, settled, events } = await scenarios.setUp({
      script: [call("pay"), "Done."],
      tools: { pay: http(() => drop()) },
    });
    const original = await run();
    ok(await api.post(`/v1/runs/${original.id}/cancel`));
    const after_seq = (await events(original)).at(-1).seq;
    const fork = await settled(ok(await api.post(`/v1/runs/${original.id}/fork`, { after_seq })));
    const threads = [original.thread_id, fork.thread_id];

    // A negative idle time makes every thread old enough.
    await deleteIdleThreads(service.runtime.db.acrossTenants, api.id, threads, -60_000);

    expect(ok(await api.get("/v1/runs")).data.map(({ id }) => id)).toEqual([original.id]);
  });
});

it("a child's thread stays until its root has ended and been rolled back", async () => {
  const undo = scenarios.kit.tool();
  const { api, run, calls, settled } = await scenarios.setUp({
    script: [call("helper"), call("ask"), refusal("No.")],
    agent: { on_failure: "roll_back" },
    tools: {
      pay: http(undefined, { compensate: { tool: "undo", arguments: {} } }),
      undo: { executor: undo.executor },
      ask: { executor: { type: "client" }, effect: "read" },
      helper: { executor: { type: "agent", agent: "helper" } },
    },
    policy: policyWith({ tools: ["undo"], decision: "require_approval" }),
    config: {
      models: { helper: scenarios.kit.model([call("pay"), "Done."]).config },
      agents: { helper: { model: "helper", instructions: "Help.", tools: ["pay"] } },
    },
  });
  const root = await run();
  await until(async () => (await calls(root))[1]?.status === "running");
  const [started, asked] = await calls(root);
  const child = ok(await api.get(`/v1/runs/${started.child_run_id}`));
  const erase = () => api.delete(`/v1/threads/${child.thread_id}`);

  expect((await erase()).body?.code).toBe("thread_busy");

  ok(await api.post(`/v1/tool-calls/${asked.id}/result`, { result: 1 }));
  await settled(root);
  const rollback = ok(await api.get("/v1/runs")).data.find(({ rollback_of }) => rollback_of);
  const { waiting_on } = await settled(rollback);
  expect((await erase()).body?.code).toBe("thread_busy");
  ok(await api.post(`/v1/approvals/${waiting_on[0].id}/approve`, { approver: FINANCE }));
  await settled(rollback);
  expect([(await erase()).status, undo.effects]).toEqual([204, 1]);
});
