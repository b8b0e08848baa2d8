const TIME_SLICE_MS = 2000;

export function slotsByTenant(slotOwners: string[]): Map<string, number> {
  const slots = new Map<string, number>();
  for (const tenant of slotOwners) slots.set(tenant, (slots.get(tenant) ?? 0) + 1);
  return slots;
}

/** Decides when a run gives its slot up to one that is due. */
export class TimeSlices {
  /** The tenant that got a slot last. Among tenants with equal shares, the ones after it go first. */
  lastServed = "";
  /** Runs are due for which this worker has no room. */
  #contended = false;
  /** By tenant, how many of its runs to preempt before their time slices end. */
  #preempt = new Map<string, number>();

  /**
   * Takes the tenants that have runs waiting, and the tenant of each slot. A tenant without a slot does
   * not wait for a time slice to end: it preempts a run of the tenant with the most slots, unless that has only one.
   */
  review(waiting: string[], slotOwners: string[]): void {
    this.#contended = waiting.length > 0;
    this.#preempt.clear();
    if (!this.#contended) return;
    const slots = slotsByTenant(slotOwners);
    const [largest = "", most = 0] = [...slots].sort(([, a], [, b]) => b - a)[0] ?? [];
    const withoutSlot = waiting.filter((tenant) => !slots.has(tenant)).length;
    this.#preempt.set(largest, Math.min(withoutSlot, most - 1));
  }

  /** Asked between two steps. After a yes the run must be handed back. */
  shouldPreempt(tenant: string, leasedForMs: number): boolean {
    const preempt = this.#preempt.get(tenant) ?? 0;
    if (preempt > 0) this.#preempt.set(tenant, preempt - 1);
    return preempt > 0 || (this.#contended && leasedForMs > TIME_SLICE_MS);
  }
}
