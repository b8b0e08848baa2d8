/** What people are shown when one payment appears twice. */
import { expect, it } from "vitest";
import { ok } from "../../support/index.ts";
import { allowExcept, asking, BY_ORDER, doing, FINANCE, useWrites } from "./support.ts";

const { setUp, tool } = useWrites();

it("each approval of one operation shows the others, and what became of them", async () => {
  const { api, run, listen } = await setUp(
    { pay: { executor: tool().executor, operation: BY_ORDER } },
    { policy: allowExcept(asking("pay")) },
  );
  const hook = await listen("approval.requested");
  const ask = async (order) => {
    const { id, waiting_on } = await run(doing(["pay", { order }]));
    return { id: waiting_on[0].id, run_id: id };
  };
  const shownBy = async ({ id }) => ok(await api.get(`/v1/approvals/${id}`)).same_operation;
  const [first, second, other] = [await ask(1), await ask(1), await ask(2)];
  expect(await shownBy(first)).toMatchObject([{ ...second, status: "pending" }]);
  expect(await shownBy(other)).toEqual([]);

  const rejection = ok(await api.post(`/v1/approvals/${first.id}/reject`, { approver: FINANCE }));

  expect(rejection.same_operation).toMatchObject([second]);
  const rejected = { ...first, status: "rejected", resolved_at: rejection.resolved_at };
  expect(await shownBy(second)).toMatchObject([rejected]);
  const third = await ask(1);
  const announced = await hook.next("approval.requested", ({ data }) => data.id === third.id);
  expect(announced.data.same_operation).toMatchObject([rejected, second]);
  const listed = ok(await api.get(`/v1/approvals?run_id=${third.run_id}`)).data;
  expect(listed[0].same_operation).toEqual(announced.data.same_operation);
});

it("an edited approval shows the approvals of the operation that it names now", async () => {
  const { api, run } = await setUp(
    { pay: { executor: tool().executor, operation: BY_ORDER } },
    { policy: allowExcept({ ...asking("pay"), approval: { quorum: 2 } }) },
  );
  const ask = async (order) => (await run(doing(["pay", { order }]))).waiting_on[0].id;
  const [rejected, edited] = [await ask(1), await ask(2)];
  ok(await api.post(`/v1/approvals/${rejected}/reject`, { approver: FINANCE }));
  const vote = { approver: FINANCE, arguments: { order: 1 } };
  expect(ok(await api.post(`/v1/approvals/${edited}/approve`, vote)).same_operation).toMatchObject([
    { id: rejected, status: "rejected" },
  ]);
});

it("a fork's copies name the calls that they were copied from", async () => {
  const { api, run, calls, events, settled } = await setUp({ pay: { executor: tool().executor } });
  const original = await run(doing(["pay", { order: 1 }]));
  const [paid] = await calls(original);
  const after_seq = (await events(original)).at(-1).seq;

  const fork = await settled(ok(await api.post(`/v1/runs/${original.id}/fork`, { after_seq })));

  expect(ok(await api.get("/v1/tool-calls?tool=pay")).data).toMatchObject([
    { run_id: fork.id, copy_of: paid.id },
    { id: paid.id, copy_of: null },
  ]);
  const imported = (await events(fork)).find(({ type }) => type === "tool_call.imported");
  expect(imported.data.copy_of).toBe(paid.id);
});
