/** A process that runs one share of the seeds, and tells its parent the tally or the failure. */
import { simulate } from "./simulate.ts";

const [first, count] = process.argv.slice(2).map(Number);
try {
  process.send?.({ tally: simulate(first ?? 1, count ?? 0) });
} catch (error) {
  process.send?.({ failure: (error as Error).message });
}
