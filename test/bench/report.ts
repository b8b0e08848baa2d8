export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

export function figure(value: number): string {
  const digits = value >= 100 ? 0 : value >= 10 ? 1 : 2;
  return value.toLocaleString("en", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/** The median, with the lowest and the highest. */
export function spread(values: number[]): string {
  return `${figure(median(values))} (${figure(Math.min(...values))} to ${figure(Math.max(...values))})`;
}

export const ratio = (a: number[], b: number[]) => `${(median(a) / median(b)).toFixed(2)}×`;

/** Of samples taken in the same round, on which the machine's drift bears least. */
export const ratios = (a: number[], b: number[]) => a.map((own, round) => own / (b[round] ?? 0));

export function table(title: string, head: string[], rows: string[][]): void {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n## ${title}\n\n${lines.join("\n")}`);
}

/**
 * Takes each sample in turn, round after round, so that a slow minute costs all of them alike.
 * Every other round goes backwards, so that none always comes after the same one.
 */
export async function interleave(
  rounds: number,
  samplers: (() => Promise<number>)[],
): Promise<number[][]> {
  const samples = samplers.map((): number[] => []);
  const order = [...samplers.entries()];
  for (let round = 0; round < rounds; round++, order.reverse()) {
    for (const [index, sample] of order) samples[index]?.push(await sample());
  }
  return samples;
}
