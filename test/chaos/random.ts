import { hash } from "node:crypto";

export interface Random {
  /** From `least` up to, but not including, `most`. */
  between(least: number, most: number): number;
  chance(probability: number): boolean;
  pick<T>(choices: readonly T[]): T;
}

/** One stream for each name, so that what one order or fault draws does not depend on timing. */
export function randomOf(seed: string, name: string): Random {
  let draws = 0;
  const next = () =>
    hash("sha256", `${seed}/${name}/${draws++}`, "buffer").readUInt32BE() / 2 ** 32;
  const between = (least: number, most: number) => least + Math.floor(next() * (most - least));
  return {
    between,
    chance: (probability) => next() < probability,
    pick: <T>(choices: readonly T[]) => choices[between(0, choices.length)] as T,
  };
}

/** Each choice as often as its weight says. */
export function weighted<T extends string>(weights: Record<T, number>): T[] {
  return (Object.keys(weights) as T[]).flatMap((choice) => Array<T>(weights[choice]).fill(choice));
}
