/**
 * The parts of a timestamp. The library reads them through the host's own time zone, and on Node 20
 * puts the hour after midnight in a named zone on the next day.
 */
import { abbreviate } from "@countersign/core";
import { Failure, type Outcome } from "./value.ts";

const DAY_MS = 86_400_000;
const OFFSET = /^([+-]?)(\d\d):(\d\d)(?::(\d\d))?$/;

/** Reads a date whose UTC fields are the clock and calendar of the zone asked for. */
type Part = (local: Date) => number;

export const CALENDAR_PARTS = new Map(
  Object.entries<Part>({
    getFullYear: (local) => local.getUTCFullYear(),
    getMonth: (local) => local.getUTCMonth(),
    getDate: (local) => local.getUTCDate(),
    getDayOfMonth: (local) => local.getUTCDate() - 1,
    getDayOfWeek: (local) => local.getUTCDay(),
    getDayOfYear: (local) => (local.getTime() - new Date(local).setUTCMonth(0, 1)) / DAY_MS,
    getHours: (local) => local.getUTCHours(),
    getMinutes: (local) => local.getUTCMinutes(),
    getSeconds: (local) => local.getUTCSeconds(),
    getMilliseconds: (local) => local.getUTCMilliseconds(),
  }),
);

/** `zone` is an offset such as `+02:00`, or an IANA name. */
export function readCalendar(part: Part, atMs: number, zone = "+00:00"): Outcome {
  const offset = OFFSET.exec(zone) ?? OFFSET.exec(offsetOfNamed(zone, atMs));
  if (!offset) return new Failure(`unknown time zone "${abbreviate(zone, 64)}"`);
  const [, sign, hours, minutes, seconds = 0] = offset;
  const offsetMs = (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * 1000;
  return BigInt(part(new Date(sign === "-" ? atMs - offsetMs : atMs + offsetMs)));
}

/** Empty if there is no such zone. */
function offsetOfNamed(timeZone: string, atMs: number): string {
  try {
    const format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
    return format.format(atMs).split("GMT")[1] || "+00:00";
  } catch {
    return "";
  }
}
