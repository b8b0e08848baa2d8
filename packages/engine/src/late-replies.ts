import type { Input } from "@countersign/agent";
import type { StepContext } from "@countersign/gate";
import { retryDuringOutage } from "./outage.ts";
import type { Lease, Ports } from "./ports.ts";
import { Timeouts } from "./timeouts.ts";

export interface LateReplies {
  record(lease: Lease, input: Input): void;
  /** Gives each reply that still waits for the database one last try. */
  close(): Promise<void>;
}

/**
 * Records a write's reply that came after its driver had stopped. Late replies need no lease: the
 * write happened, whoever owns the run now. A permit that came too late is given back.
 */
export function createLateReplies<Step extends StepContext>({
  store,
  logError,
}: Ports<Step>): LateReplies {
  const pending = new Set<Promise<unknown>>();
  let closing = false;

  function writerOf(lease: Lease, input: Input): (() => Promise<unknown>) | null {
    if (input.type === "permit")
      return () => store.releaseUnusedPermit(lease, input.callId, input.reply.attempt);
    if (input.type !== "tool_reply") return null;
    // An error that leaves the outcome unknown adds nothing to what is stored.
    if (input.outcome.type === "error" && !input.outcome.notApplied) return null;
    return () => store.applyCommand(lease, input);
  }

  return {
    record(lease, input) {
      const write = writerOf(lease, input);
      if (!write) return;
      const timeouts = new Timeouts(store, lease);
      const apply = () => timeouts.watch(write);
      const work = retryDuringOutage(
        store.isUnavailable,
        apply,
        () => closing || timeouts.areHopeless,
      )
        .catch((error) => logError("could not record a late reply", error, lease))
        .finally(() => pending.delete(work));
      pending.add(work);
    },
    async close() {
      closing = true;
      await Promise.all(pending);
    },
  };
}
