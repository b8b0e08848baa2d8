/** Tells a broken promise from an error that the code under test, or the simulation, has thrown. */
export class BrokenPromise extends Error {}

export function must(holds: unknown, broken: string): asserts holds {
  if (!holds) throw new BrokenPromise(broken);
}
