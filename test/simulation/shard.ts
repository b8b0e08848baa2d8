/** A process that runs one share of the seeds, and sends its parent the report. */
import { simulate } from "./simulate.ts";

const [first = 1, count = 0] = process.argv.slice(2).map(Number);
process.send?.(await simulate(first, count));
