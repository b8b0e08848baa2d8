import { startTestkit } from "@countersign/testkit";
import { afterAll, expect, test } from "vitest";
import { useService } from "../support/index.ts";
import { CLOSING, replayReact } from "./react.ts";

const service = useService();
const kit = await startTestkit();
afterAll(kit.close);

const REPEATS = 4;

/** The same step, or the same cycle of steps, four times running. */
function endsInLoop(outcomes) {
  for (let length = 1; length * REPEATS <= outcomes.length; length++) {
    const tail = outcomes.slice(-length * REPEATS);
    if (tail.every((outcome, index) => outcome === tail[index % length])) return true;
  }
  return false;
}

/** How an episode must end, worked out from the recording alone. */
function expectedOf({ steps }) {
  const actions = [];
  const outcomes = [];
  for (const step of steps) {
    const action = step.action.trim();
    const [, name, input] = /^(\w+)\[(.*)\]$/.exec(action) ?? [];
    if (!name) continue;
    if (name === "Finish") return { actions, stop: "completed", output: input };
    actions.push(action);
    outcomes.push(`${action}\n${step.observation}`);
    if (endsInLoop(outcomes)) return { actions, stop: "loop_detected", output: null };
  }
  return { actions, stop: "completed", output: CLOSING };
}

async function replay(set) {
  const { played, refusals } = await replayReact(await service.newTenant(), kit, set);
  const stopped = played.filter(({ run }) => run.stop?.code === "loop_detected");
  const answered = played.filter(({ run }) => run.status === "completed" && run.output !== CLOSING);
  const counts = {
    episodes: played.length,
    actions: played.flatMap(({ actions }) => actions).length,
    answered: answered.length,
    right: answered.filter(({ run, episode }) => run.output === episode.gold).length,
    "stopped as loops": stopped.length,
  };
  console.table({ [set]: counts });

  expect(refusals).toEqual([]);
  for (const { episode, run, actions } of played) {
    const outcome = { actions, stop: run.stop?.code, output: run.output };
    expect(outcome, episode.id).toEqual(expectedOf(episode));
    if (episode.gold && episode.answer) expect(run.output, episode.id).toBe(episode.answer);
  }
  expect(stopped.filter(({ episode }) => episode.correct)).toEqual([]);
  return counts;
}

const slow = { timeout: 300_000 };

test("FEVER's episodes give their recorded answers", slow, async () => {
  // The recording counts 184: its own loop tripped on a blank line before fever-3522's answer.
  expect(await replay("fever")).toMatchObject({ episodes: 350, right: 185, "stopped as loops": 4 });
});

test("WebShop's well-formed actions reach the tools", slow, async () => {
  // Three episodes repeat one action, and six a cycle of actions.
  expect(await replay("webshop")).toMatchObject({ episodes: 350, "stopped as loops": 9 });
});

test("HotpotQA's episodes give their recorded answers", slow, async () => {
  expect(await replay("hotpotqa")).toMatchObject({ episodes: 4, "stopped as loops": 1 });
});
