/** Events are hashed as they are written, so their keys, and the order of those, are part of the stored format. */
import { readFileSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { runSchedule } from "../../simulation/schedule.ts";

/** More than the least are run only while some frozen shape has not been seen. */
const SCHEDULES = { least: 200, most: 2000 };
/** What a model, a tool or a workflow wrote may have any keys. */
const FREE_FORM = ["arguments", "output", "labels"];

const frozen = JSON.parse(readFileSync(new URL("events.json", import.meta.url), "utf8"));

/** A value's keys in their order, at every depth. */
function keysOf(value) {
  if (Array.isArray(value)) return [...new Set(value.map(keysOf))].join("|");
  if (value === null || typeof value !== "object") return "";
  const keys = Object.keys(value).map(
    (key) => key + (FREE_FORM.includes(key) ? "" : keysOf(value[key])),
  );
  return `{${keys}}`;
}

const shapeOf = ({ type, data, content }) =>
  `${type} ${keysOf(JSON.parse(data))} ${keysOf(JSON.parse(content))}`.trim();

const frozenShapes = new Set(frozen.map(shapeOf));
const emittedShapes = new Set();
const missing = () => [...frozenShapes].filter((shape) => !emittedShapes.has(shape));

beforeAll(async () => {
  for (let seed = 1; seed <= (missing().length > 0 ? SCHEDULES.most : SCHEDULES.least); seed++) {
    const { world } = await runSchedule(seed);
    for (const { event } of world.store.rows.flatMap(({ events }) => events))
      emittedShapes.add(shapeOf({ ...event, content: event.content?.body ?? null }));
  }
});

it("still emits every frozen shape", () => {
  expect(missing()).toEqual([]);
});

it("emits no other shape for a frozen type of event", () => {
  const types = new Set(frozen.map(({ type }) => type));
  const others = [...emittedShapes].filter(
    (shape) => types.has(shape.split(" ")[0]) && !frozenShapes.has(shape),
  );
  expect(others).toEqual([]);
});
