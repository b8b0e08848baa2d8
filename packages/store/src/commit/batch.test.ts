import { expect, it } from "vitest";
import { createBatcher, LATER } from "./batch.ts";

it("puts an item that had to wait ahead of those that came meanwhile", async () => {
  const batches = [];
  const newcomers = [];
  const submit = createBatcher({
    maxSize: 8,
    namesOf: () => [],
    async write(items) {
      batches.push(items.join(""));
      if (batches.length === 1) newcomers.push(submit("x"), submit("y"));
      return items.map((item, at) => (at > 0 && "bc".includes(item) ? LATER : item.toUpperCase()));
    },
  });

  expect(await Promise.all([..."abc"].map(submit))).toEqual(["A", "B", "C"]);
  expect(await Promise.all(newcomers)).toEqual(["X", "Y"]);
  expect(batches).toEqual(["abc", "bcxy", "c"]);
});
