const TIME_SLICE_MS = 2000;

export function slotsByTenant(holders: string[]): Map<string, number> {
  const held = new Map<string, number>();
  for (const tenant of holders) held.set(tenant, (held.get(tenant) ?? 0) + 1);
  return held;
}

/** Decides when a run gives its slot up to one that is due. */
export class Turns {
  /** Runs are due for which this worker has no room. */
  contended = false;
  /** By tenant, the slots that it is to give up without finishing their slices. */
  #owed = new Map<string, number>();

  /**
   * Takes the tenants that have runs waiting, and the tenant of each slot. One that holds no slot
   * does not wait out a slice: it is owed a slot of whoever holds the most, unless that is its last.
   */
  review(waiting: string[], holders: string[]): void {
    this.contended = waiting.length > 0;
    this.#owed.clear();
    if (!this.contended) return;
    const held = slotsByTenant(holders);
    const [largest = "", slots = 0] = [...held].sort(([, a], [, b]) => b - a)[0] ?? [];
    const shutOut = waiting.filter((tenant) => !held.has(tenant)).length;
    this.#owed.set(largest, Math.min(shutOut, slots - 1));
  }

  /** Asked between two steps. After a yes the run must be handed back. */
  isOver(tenant: string, heldMs: number): boolean {
    const owed = this.#owed.get(tenant) ?? 0;
    if (owed > 0) this.#owed.set(tenant, owed - 1);
    return owed > 0 || (this.contended && heldMs > TIME_SLICE_MS);
  }
}
