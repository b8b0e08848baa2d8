import { readFileSync } from "node:fs";

const MS_PER_TICK = 10;

/** Linux counts a process's user and system time in the 14th and 15th fields. */
export function processorMs(pid: number | undefined): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8")
    .replace(/\(.*\)/, "name")
    .split(" ");
  return (Number(fields[13]) + Number(fields[14])) * MS_PER_TICK;
}
