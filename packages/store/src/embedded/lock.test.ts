import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { lockFolder } from "./lock.ts";

const root = mkdtempSync(join(tmpdir(), "lock-"));
afterAll(() => rmSync(root, { recursive: true }));

test.each(["short", "long".repeat(40)])("a folder has one owner at a time (%#)", async (name) => {
  const folder = join(root, name);
  const unlock = await lockFolder(folder);
  await expect(lockFolder(folder)).rejects.toThrow(`in use by process ${process.pid}`);
  await expect(lockFolder(folder)).rejects.toThrow("in use");
  unlock();
  (await lockFolder(folder))();
});
