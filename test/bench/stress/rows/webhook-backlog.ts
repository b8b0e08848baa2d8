import { setTimeout as delay } from "node:timers/promises";
import { figure } from "../../report.ts";
import { cloneDelivery } from "../../seed.ts";
import { configure } from "../config.ts";
import type { Row } from "../row.ts";
import { completeRun } from "../runs.ts";

const SHORT_BACKLOG = 1000;
/** The first deliveries overlap with the seeding, so the sample begins after them. */
const SKIPPED = 100;
const SAMPLE = 800;
const MAX_RATIO = 2;

export const webhookBacklog: Row = {
  name: "webhook-backlog",
  sizes: { small: 100_000 },
  title: (backlog) => `A webhook backlog of ${figure(backlog)}, against ${figure(SHORT_BACKLOG)}`,
  deadlineSeconds: () => 120,
  async run(context, backlog) {
    const { api, deployment, serve, signal } = context;
    const times: number[] = [];
    const url = serve(() => ({ received: times.push(performance.now()) }));
    async function received(count: number) {
      while (times.length < count) await delay(50, undefined, { signal });
    }
    async function msPerDelivery(count: number) {
      times.length = 0;
      await cloneDelivery(deployment.database, "done", count);
      await received(SHORT_BACKLOG);
      return (Number(times[SKIPPED + SAMPLE]) - Number(times[SKIPPED])) / SAMPLE;
    }
    await configure(context, { webhooks: { done: { url, events: ["run.completed"] } } });
    await completeRun(api);
    await received(1);
    // A cold process would make the short backlog look slow.
    await msPerDelivery(SHORT_BACKLOG);
    const short = await msPerDelivery(SHORT_BACKLOG);
    const long = await msPerDelivery(backlog);
    return {
      met: long <= MAX_RATIO * short,
      text: `${figure(long)} ms a delivery, against ${figure(short)} (${figure(long / short)}×)`,
    };
  },
};
