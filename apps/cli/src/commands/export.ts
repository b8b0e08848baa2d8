import { open } from "node:fs/promises";
import {
  type Agent,
  ApiError,
  type Client,
  type Run,
  type Tool,
  type ToolCall,
} from "@countersign/client";
import { matchesGlob } from "@countersign/core";
import { queryOf, type RunFilter } from "../options.ts";
import { jsonText } from "../printable.ts";
import { exampleOf, type Recorded } from "../runs/transcript.ts";
import { InputError, type Session, show } from "../session.ts";
import { EXIT } from "../terminal.ts";

const ALL = { limit: 1000 };

export interface ExportOptions extends RunFilter {
  output?: string;
  limit?: number;
}

export async function exportRuns(session: Session, options: ExportOptions, ...ids: string[]) {
  const { client, terminal } = session;
  const runs = await choose(client, options, ids);
  const tools = await client.tools.list(ALL).all();
  const read = reader(
    client,
    tools.sort((a, b) => (a.name < b.name ? -1 : 1)),
  );
  // Conversations are the users' own, so the file is for its owner alone.
  const file = options.output ? await open(options.output, "w", 0o600) : undefined;
  const skipped: string[] = [];
  try {
    for (const run of runs) {
      const example = exampleOf(await read(run));
      if (!example) skipped.push(run.id);
      else if (file) await file.writeFile(`${jsonText(example)}\n`);
      else terminal.out.json(example);
    }
  } finally {
    await file?.close();
  }
  const exported = runs.length - skipped.length;
  const summary = `Exported ${exported} of ${runs.length} runs.`;
  terminal.err.lines(...skipped.map((id) => `${id} has no reply to learn from.`));
  if (file) show(session, { exported, skipped, output: options.output }, summary);
  else terminal.err.lines(summary);
  if (exported === 0) terminal.exit(EXIT.negative);
}

async function choose(client: Client, options: ExportOptions, ids: string[]): Promise<Run[]> {
  const query = queryOf(options);
  const { limit = Infinity } = options;
  const runs: Run[] = [];
  if (ids.length > 0) {
    if (Object.values(query).some(Boolean)) throw new InputError("Give ids or filters, not both");
    for (const id of new Set(ids)) runs.push(await client.runs.get(id));
    return runs.slice(0, limit);
  }
  const status = query.status ?? (query.stop_code ? undefined : "completed");
  for await (const run of client.runs.list({ ...query, status })) {
    if (runs.length >= limit) break;
    runs.push(run);
  }
  return runs.reverse();
}

function reader(client: Client, tools: Tool[]) {
  const versions = new Map<string, Agent[]>();

  async function agentOf({ agent: name, agent_version }: Run): Promise<Agent | undefined> {
    const known = versions.get(name) ?? (await unlessGone(client.agents.versions(name, ALL).all()));
    versions.set(name, known);
    return known.find(({ version }) => version === agent_version);
  }

  return async (run: Run): Promise<Recorded> => {
    const agent = await agentOf(run);
    const thread = await unlessGone(client.threads.messages(run.thread_id, ALL).all());
    const messages = thread.slice(0, thread.findLastIndex(({ run_id }) => run_id === run.id) + 1);
    const calls: ToolCall[] = [];
    for (const id of new Set(messages.map(({ run_id }) => run_id))) {
      calls.push(...(await client.runs.toolCalls(id, ALL).all()));
    }
    const isOffered = ({ name }: Tool) =>
      agent?.tools?.some((glob) => matchesGlob(glob, name)) ??
      calls.some(({ tool }) => tool === name);
    return {
      runId: run.id,
      instructions: agent?.instructions ?? "",
      tools: tools.filter(isOffered),
      messages,
      calls: new Map(calls.map((call) => [call.id, call])),
      events: await client.runs.listEvents(run.id, ALL).all(),
    };
  };
}

/** An agent may have been deleted since, or a thread erased. */
function unlessGone<Item>(items: Promise<Item[]>): Promise<Item[]> {
  return items.catch((error) =>
    error instanceof ApiError && error.status === 404 ? [] : Promise.reject(error),
  );
}
