import { startTestkit } from "@countersign/testkit";
import { afterAll, expect, test } from "vitest";
import { useService } from "../support/index.ts";
import { DOMAINS, readConversations, replayTau } from "./tau.ts";

const service = useService();
const kit = await startTestkit();
afterAll(kit.close);

const sum = (items, count) => items.reduce((total, item) => total + count(item), 0);
const idsOf = (messages) => messages.flatMap((m) => m.tool_calls ?? []).map(({ id }) => id);

test("every recorded tau-bench conversation replays exactly", { timeout: 600_000 }, async () => {
  const reports = await Promise.all(
    DOMAINS.map(async (domain) => replayTau(await service.newTenant(), kit, domain)),
  );
  const runs = reports.flatMap((report) => report.runs);
  const faults = reports.flatMap((report) => report.faults);
  const recorded = DOMAINS.flatMap(readConversations).map(({ messages }) => messages);
  const parallel = recorded.flat().filter((message) => message.tool_calls?.length > 1);
  const counts = {
    conversations: new Set(runs.map((run) => run.thread_id)).size,
    runs: runs.length,
    "model requests": sum(reports, (report) => report.requests),
    calls: sum(reports, (report) => report.calls),
    "reused call ids": sum(recorded.map(idsOf), (ids) => ids.length - new Set(ids).size),
    "parallel calls": idsOf(parallel).length,
    "replies with parallel calls": parallel.length,
    "empty results": recorded.flat().filter((m) => m.role === "tool" && m.content === "").length,
    faults: faults.length,
  };
  console.table(counts);

  expect(faults.slice(0, 10)).toEqual([]);
  expect(counts).toMatchObject({ conversations: 210, calls: 1412 });
  expect(sum(runs, (run) => run.usage.tool_calls)).toBe(counts.calls);
  expect(sum(runs, (run) => run.usage.steps)).toBe(counts["model requests"]);
});
