import { call, drop } from "@countersign/testkit";
import { describe, expect, it } from "vitest";
import { ok, useScenarios, useService } from "../support/index.ts";

const scenarios = useScenarios(useService());

const text = { type: "string" };
const parameters = { type: "object", properties: { id: text, note: text } };
const sentTo = ({ requests }) => requests.map((request) => JSON.parse(request.text));

describe("an optional without a value leaves its argument out", () => {
  async function workflow(args, fields = { parameters }) {
    const save = scenarios.kit.tool();
    const { run } = await scenarios.setUp({
      script: [],
      tools: { save: { executor: save.executor, ...fields } },
      agent: { workflow: [{ id: "save", tool: "save", for_each: "input.rows", arguments: args }] },
    });
    return async (...rows) => ({ ...(await run({ input: { rows } })), sent: sentTo(save) });
  }

  it.each(["item.?note", 'item[?"note"]', "has(item.note) ? item.note : optional.none()"])(
    "in a workflow step: %s",
    async (note) => {
      const run = await workflow({ id: "item.id", note });
      const rows = [{ id: "1", note: "Hi" }, { id: "2" }];
      expect(await run(...rows)).toMatchObject({ status: "completed" });
      expect((await run()).sent).toEqual(rows);
    },
  );

  it("while a null is still sent, and a missing field still fails", async () => {
    const run = await workflow({ a: "item.a", b: "item.?b" }, {});
    expect((await run({ a: null, b: null })).sent).toEqual([{ a: null, b: null }]);
    const failed = await run({ b: 1 });
    expect(failed.status).toBe("failed");
    expect(JSON.stringify(failed)).toContain("item has no field");
  });

  it("unless the schema requires it", async () => {
    const run = await workflow({ id: "item.?id" }, { parameters: { required: ["id"] } });
    expect(await run({})).toMatchObject({ status: "failed", sent: [] });
  });

  it("in a verifier, a reconciliation and a compensation", async () => {
    const { kit } = scenarios;
    const [check, find, undo] = [kit.tool(), kit.tool(), kit.tool()];
    const computed = { id: "args.id", note: "args.?note" };
    const { api, run, settled } = await scenarios.setUp({
      script: [call("save", { id: "1" }), "Done."],
      tools: {
        save: {
          parameters,
          executor: kit.tool(() => drop("Saved.")).executor,
          reconcile: { tool: "find", arguments: computed, happened: "true" },
          compensate: { tool: "undo", arguments: computed },
        },
        check: { parameters, executor: check.executor, effect: "read" },
        find: { parameters, executor: find.executor, effect: "read" },
        undo: { parameters, executor: undo.executor },
      },
      agent: {
        verifiers: [
          {
            id: "checked",
            type: "tool",
            tool: "check",
            arguments: { id: "calls[0].args.id", note: "run.metadata.?note" },
            check: "true",
          },
        ],
      },
    });
    const done = await run();
    expect(done.status).toBe("completed");
    await settled(ok(await api.post(`/v1/runs/${done.id}/rollback`, {})));
    expect([check, find, undo].map(sentTo)).toEqual(Array(3).fill([{ id: "1" }]));
  });
});

describe("a bound argument without a value", () => {
  const bind = { note: "principal.attributes.?note" };
  const script = [call("save", { id: "1", note: "the model's" }), "Done."];

  it("is left out, whatever the model or an approver gives for it", async () => {
    const save = scenarios.kit.tool();
    const { api, run, settled } = await scenarios.setUp({
      script,
      tools: { save: { parameters, bind, executor: save.executor } },
      policy: {
        rules: [
          { id: "bound", when: "has(seen_in.note)", decision: "allow" },
          { id: "ask", when: "!has(seen_in.note)", decision: "require_approval" },
        ],
      },
    });
    const held = await run();
    const path = `/v1/approvals/${held.waiting_on[0].id}/approve`;
    const approver = { id: "finance-1" };
    const edit = await api.post(path, { approver, arguments: { id: "1", note: "theirs" } });
    expect(edit.body.errors).toMatchObject([{ path: "arguments.note" }]);
    ok(await api.post(path, { approver }));
    await settled(held);
    await run({ principal: { id: "u_2", attributes: { note: "bound" } } });
    expect(sentTo(save)).toEqual([{ id: "1" }, { id: "1", note: "bound" }]);

    const supposed = { tool: "save", arguments: { note: "x" }, principal: { id: "u_1" } };
    expect(ok(await api.post("/v1/policy/evaluate", supposed)).rules).toEqual(["ask"]);
  });

  it.each([
    ["its schema", { ...parameters, required: ["note"] }, "", /^Cannot bind note: it is required/],
    ["its URL", parameters, "/{note}", /note is part of the URL/],
  ])("stops the call if %s needs it", async (_, parameters, path, message) => {
    const save = scenarios.kit.tool();
    const executor = { ...save.executor, url: save.executor.url + path };
    const { run, calls } = await scenarios.setUp({
      script,
      tools: { save: { parameters, bind, executor } },
    });
    const [{ error }] = await calls(await run());
    expect(error.message).toMatch(message);
    expect(save.requests).toEqual([]);
  });
});
