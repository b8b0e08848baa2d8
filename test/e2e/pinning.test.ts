/** A run keeps the configuration that it began with. That must not undo a change made to stop something. */
import { call, startTestkit } from "@countersign/testkit";
import { expect, it, onTestFinished } from "vitest";
import { ok, useScenarios, useService } from "../support/index.ts";

const scenarios = useScenarios(useService());

const ASK = { rules: [{ id: "ask", decision: "require_approval" }] };
const SCRIPT = [call("pay"), "Done."];
const toolOf = (executor) => ({ description: "pay", parameters: { type: "object" }, executor });

async function otherHost() {
  const kit = await startTestkit();
  onTestFinished(kit.close);
  return kit;
}

/** A run whose call of `pay` waits for approval. `finish` approves it. */
async function waiting(executor, options = {}) {
  const scenario = await scenarios.setUp({
    script: SCRIPT,
    tools: { pay: { executor } },
    policy: ASK,
    config: { secrets: { token: { value: "old-token" } } },
    ...options,
  });
  const run = await scenario.run();
  async function finish() {
    const vote = { approver: { id: "finance-1" } };
    ok(await scenario.api.post(`/v1/approvals/${run.waiting_on[0].id}/approve`, vote));
    return { run: await scenario.settled(run), call: (await scenario.calls(run))[0] };
  }
  return { ...scenario, finish };
}

it.each([
  ["a header", { headers: { authorization: { secret: "token" } } }],
  ["a user's own header", { headers: { authorization: { principal_secret: "token" } } }],
  ["a signature", { signing_secret: "token" }],
])("a tool's old host gets no secret in %s once the tool has moved", async (_, credentials) => {
  const [old, moved] = [scenarios.kit.tool(), (await otherHost()).tool()];
  const { api, finish } = await waiting({ ...old.executor, ...credentials });
  const tools = { pay: toolOf({ ...moved.executor, ...credentials }) };
  ok(await api.put("/v1/config", { tools, secrets: { token: { value: "new-token" } } }));
  ok(await api.put("/v1/principals/u_1/secrets/token", { value: "new-token" }));

  const { call } = await finish();

  expect([old.requests, moved.requests]).toEqual([[], []]);
  expect(call).toMatchObject({ status: "failed", error: { code: "credential_missing" } });
  expect(call.error.message).toContain("no longer");
});

it("a tool that keeps its origin gets the new secret, at the pinned path", async () => {
  const [old, other] = [scenarios.kit.tool(), scenarios.kit.tool()];
  const headers = { authorization: { secret: "token" } };
  const { api, finish } = await waiting({ ...old.executor, headers });
  const tools = { pay: toolOf({ ...other.executor, headers }) };
  ok(await api.put("/v1/config", { tools, secrets: { token: { value: "new-token" } } }));
  await finish();
  expect(old.requests.map(({ headers }) => headers.authorization)).toEqual(["new-token"]);
});

it("a run follows its model to a new host, and the old one gets no new key", async () => {
  const api_key = { secret: "token" };
  const moved = (await otherHost()).model(SCRIPT);
  const { api, model, finish } = await waiting(scenarios.kit.tool().executor, {
    model: { api_key },
  });
  const models = { main: { ...moved.config, api_key } };
  ok(await api.put("/v1/config", { models, secrets: { token: { value: "new-token" } } }));

  expect((await finish()).run.output).toBe("Done.");

  const keysSeenBy = ({ requests }) => requests.map(({ headers }) => headers.authorization);
  expect([keysSeenBy(model), keysSeenBy(moved)]).toEqual([
    ["Bearer old-token"],
    ["Bearer new-token"],
  ]);
});

it("a deleted model's host gets no key that now belongs to another", async () => {
  const api_key = { secret: "token" };
  const moved = (await otherHost()).model(SCRIPT);
  const { api, model, finish } = await waiting(scenarios.kit.tool().executor, {
    model: { api_key },
  });
  ok(
    await api.put("/v1/config", {
      models: { other: { ...moved.config, api_key } },
      agents: { main: { model: "other", instructions: "Help." } },
    }),
  );
  ok(await api.delete("/v1/models/main"));
  ok(await api.put("/v1/secrets/token", { value: "new-token" }));

  const { stop } = (await finish()).run;

  expect(stop).toMatchObject({
    code: "model_rejected",
    message: expect.stringContaining("no longer"),
  });
  expect(model.requests).toHaveLength(1);
});

it("a deleted tool stays stopped when its name is used again, but not for new runs", async () => {
  const [deleted, successor] = [scenarios.kit.tool(), scenarios.kit.tool()];
  const { api, finish, run, settled } = await waiting(deleted.executor);
  ok(await api.delete("/v1/tools/pay"));
  ok(await api.put("/v1/tools/pay", toolOf(successor.executor)));
  const later = await run();
  ok(await api.put("/v1/tools/pay", { ...toolOf(successor.executor), description: "Pays." }));

  expect((await finish()).call).toMatchObject({
    status: "invalid",
    error: { code: "unknown_tool" },
  });
  ok(await api.post(`/v1/approvals/${later.waiting_on[0].id}/approve`, { approver: { id: "f" } }));
  await settled(later);
  expect([deleted.requests.length, successor.requests.length]).toEqual([0, 1]);
});

it("a principal's token is redacted from the replies of tools that were not sent it", async () => {
  const TOKEN = "user-token-zq123456";
  const said = `${TOKEN}: payment_succeeded`;
  const headers = { authorization: { principal_secret: "token" } };
  const { api, run, calls, settled } = await scenarios.setUp({
    script: [call("log"), call("ask"), "Done."],
    tools: {
      pay: { executor: { ...scenarios.kit.tool().executor, headers } },
      log: { executor: scenarios.kit.tool(() => said).executor },
      ask: { executor: { type: "client" } },
    },
  });
  ok(await api.put("/v1/principals/u_1/secrets/token", { value: TOKEN }));
  // An end user must not be able to strike words of their choice from a result.
  ok(await api.put("/v1/principals/u_1/secrets/word", { value: "payment_succeeded" }));
  const waiting = await run();
  ok(await api.post(`/v1/tool-calls/${waiting.waiting_on[0].id}/result`, { result: said }));

  const results = (await calls(await settled(waiting))).map(({ result }) => result);
  expect(results).toEqual(Array(2).fill("[redacted]: payment_succeeded"));
});
