import type { ChangeBuilder } from "../run/builder.ts";
import { askArchive } from "./archive.ts";

/** Gives calls ids that providers accept: the model's own where it is legal and unused, else ours. */
export function shownIds(builder: ChangeBuilder): (given: string, own: string) => string {
  const used = new Set(builder.calls.map(({ request }) => request.shownId));
  return (given, own) => {
    const usable =
      /^[\w-]{1,40}$/.test(given) &&
      !used.has(given) &&
      !askArchive(builder, { type: "find", id: given });
    used.add(given);
    return usable ? given : own;
  };
}
