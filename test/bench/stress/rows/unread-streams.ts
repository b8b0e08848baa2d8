import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { figure } from "../../report.ts";
import { openEventStream } from "../download.ts";
import { completeLargeRun } from "../large-run.ts";
import type { Row } from "../row.ts";
import { MB } from "../text.ts";

const UNREAD_MS = 5000;

export const unreadStreams: Row = {
  name: "unread-streams",
  sizes: { small: 25, large: 250 },
  title: (streams) => `${streams} event streams that nobody reads, on a 10 MB run`,
  deadlineSeconds: (streams) => 45 + streams / 4,
  async run(context, count) {
    const run = await completeLargeRun(context, 10);
    const streams = await Promise.all(
      Array.from({ length: count }, () => openEventStream(context, run)),
    );
    const open = streams.filter(({ statusCode }) => statusCode === 200).length;
    await delay(UNREAD_MS);
    // The stalled streams must not keep a client that does read from getting its events.
    const events = await text(await openEventStream(context, run));
    return {
      met: open === count && events.length >= 10 * MB && events.includes("run.completed"),
      text: `${open} opened; one more was read to its end, ${figure(events.length / MB)} MB`,
    };
  },
};
