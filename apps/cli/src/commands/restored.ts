import { reportRestore } from "@countersign/runtime";
import { readSettings } from "../settings.ts";

export async function restored(options: { nothingLost?: boolean }): Promise<void> {
  const runs = await reportRestore(readSettings(), options);
  console.log(
    options.nothingLost
      ? "This database counts as the original. Open runs will go on as they were."
      : `The writes of ${runs} open ${runs === 1 ? "run" : "runs"} will wait as unknown, until a person resolves or releases each.`,
  );
}
