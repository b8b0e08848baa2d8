import { readFileSync } from "node:fs";
import { join } from "node:path";

export function recording(...path) {
  const folder = process.env.COUNTERSIGN_RECORDINGS;
  if (!folder) throw new Error("Set COUNTERSIGN_RECORDINGS to the folder of recordings.");
  return join(folder, ...path);
}

export function recordedLines(...path) {
  const lines = readFileSync(recording(...path), "utf8").split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}
