/**
 * Large inputs, long threads and slow providers, each beside a quiet tenant.
 * `STRESS=name,name` picks rows, and `STRESS_SIZE=small` or `large` picks one size of each.
 */
import { table } from "../report.ts";
import type { Stage } from "../stage.ts";
import { ROWS } from "../stress/rows/index.ts";
import { COLUMNS, runRow } from "../stress/run-row.ts";

export async function stress(stage: Stage): Promise<void> {
  const lines = [];
  for (const { row, size } of selected()) {
    const { cells, passed } = await runRow(stage, row, size);
    // The table comes only after minutes, so progress goes to standard error.
    console.error(cells.join(" | "));
    lines.push(cells);
    if (!passed) process.exitCode = 1;
  }
  table("Under stress, with a heap of 512 MB", COLUMNS, lines);
}

function selected() {
  const known = ROWS.map(({ name }) => name);
  const names = process.env.STRESS ? process.env.STRESS.split(",") : known;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new Error(`There is no row "${unknown}". Choose from: ${known.join(", ")}`);
  }
  const only = process.env.STRESS_SIZE;
  if (only && only !== "small" && only !== "large") {
    throw new Error("STRESS_SIZE must be small, large or unset");
  }
  return ROWS.filter(({ name }) => names.includes(name)).flatMap((row) =>
    Object.entries(row.sizes)
      .filter(([name]) => !only || name === only)
      .map(([, size]) => ({ row, size })),
  );
}
