import { abbreviate } from "@countersign/core";
import { statusOf } from "@countersign/gate";
import { shownArguments } from "../calls/available-tools.ts";
import type { ChangeBuilder } from "../run/builder.ts";
import { askArchive, placeOf } from "./archive.ts";
import { newestThatFit } from "./fit.ts";

/** No line is shorter, so this says how many could fit. */
const SHORTEST_LINE_BYTES = 19;

/**
 * Lists the writes that the model made before the message at `cut`, from the service's own records, since a
 * summary might leave one out. The newest that fit `room` bytes are named, and the rest counted. Empty if there are none.
 */
export function listEarlierWrites(builder: ChangeBuilder, cut: number, room: number): string {
  const before = builder.messages.filter(({ position }) => position < cut);
  const answered = new Set(before.map(({ callId }) => callId));
  const loaded = builder.calls
    .filter((call) => answered.has(call.id) && call.request.effect === "write")
    .map((call) => ({ ...call.request, status: statusOf(call), place: placeOf(builder, call) }))
    .filter(({ status }) => status === "succeeded" || status === "unknown");
  const except = [...(builder.archive?.callIds ?? [])];
  const most = Math.ceil(room / SHORTEST_LINE_BYTES);
  const { newest = [], older = [] } = askArchive(builder, { type: "writes", except, most }) ?? {};
  const archived = newest.map(({ tool, args, place }) => ({
    tool,
    arguments: args,
    status: "succeeded",
    place,
  }));
  const writes = builder.archive
    ? [...archived, ...loaded].sort((a, b) => a.place - b.place)
    : loaded;

  const lines = writes.map(
    (write) =>
      `- ${write.tool} ${abbreviate(shownArguments(builder, write), 300)}: ${write.status}`,
  );
  const listed = newestThatFit(lines, room);
  const counts = new Map(older);
  for (const { tool } of writes.slice(0, writes.length - listed.length)) {
    counts.set(tool, (counts.get(tool) ?? 0) + 1);
  }
  const counted = [...counts].map(([tool, count]) => `- ${tool}: ${count} earlier calls`);
  return [...counted, ...listed].join("\n");
}
