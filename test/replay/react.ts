/** Plays ReAct episodes through the `react` protocol, with each recording as both model and tools. */
import type { RunResource } from "@countersign/core";
import { respond, type Testkit } from "@countersign/testkit";
import {
  ALLOW_ALL,
  configure,
  inParallel,
  readRecords,
  recordingOf,
  runTurn,
  type Tenant,
} from "./recordings.ts";

export const CLOSING = "The recording ends here.";

const TOOLS = {
  fever: ["Search", "Lookup"],
  hotpotqa: ["Search", "Lookup"],
  webshop: ["search", "click", "think"],
};

interface Step {
  thought: string | null;
  action: string;
  observation: string;
  /** What the model first wrote for this step: a thought with no action. */
  unparsed_output?: string;
}

interface Episode {
  id: string;
  question: string;
  steps: Step[];
  answer: string | null;
  gold: string | null;
  correct: boolean;
}

export interface Played {
  episode: Episode;
  run: RunResource;
  /** What reached the tools, written as `tool[input]`. */
  actions: string[];
}

export async function replayReact(
  tenant: Tenant,
  kit: Testkit,
  set: keyof typeof TOOLS,
): Promise<{ played: Played[]; refusals: string[] }> {
  const episodes = readRecords<Episode>("react", `${set}.jsonl`);
  const players = new Map(episodes.map((episode) => [episode.id, playerOf(episode, set)]));
  const model = kit.model((request) => players.get(recordingOf(request))?.reply(), {
    record: false,
  });
  const tools = TOOLS[set].map((name) => {
    const { executor } = kit.tool(
      ({ headers, args }) =>
        players.get(headers["countersign-principal"] ?? "")?.observe(`${name}[${args.input}]`) ??
        respond(404, "The recording has no such action."),
      { record: false },
    );
    const properties = { input: { type: "string" } };
    const parameters = { type: "object", properties, required: ["input"] };
    return [name, { description: `The ${name} action.`, parameters, effect: "read", executor }];
  });
  await configure(tenant, {
    models: { [set]: { ...model.config, protocol: "react" } },
    tools: Object.fromEntries(tools),
    agents: { [set]: { model: set, instructions: "Solve the task.", tools: TOOLS[set] } },
    policy: ALLOW_ALL,
  });
  const played: Played[] = [];
  await inParallel(players.values(), 32, async ({ episode, actions }) => {
    const run = await runTurn(tenant, episode.id, { agent: set, input: episode.question });
    played.push({ episode, run, actions });
  });
  return { played, refusals: model.refusals };
}

/** Replies go in order, not by position: a malformed one is dropped from what the model is shown. */
function playerOf(episode: Episode, set: string) {
  const replies = episode.steps.flatMap(
    ({ thought, action, observation, unparsed_output }, index) => {
      const number = index + 1;
      const text =
        set === "webshop"
          ? `Action: ${action}`
          : `Thought ${number}: ${thought}\nAction ${number}: ${action}`;
      const unparsed = unparsed_output ? [{ text: `Thought ${number}:${unparsed_output}` }] : [];
      return [...unparsed, { text, observation }] as { text: string; observation?: string }[];
    },
  );
  const actions: string[] = [];
  let latest = -1;
  return {
    episode,
    actions,
    reply: () => replies[++latest]?.text ?? `Final Answer: ${CLOSING}`,
    observe(action: string) {
      actions.push(action);
      return replies[latest]?.observation;
    },
  };
}
