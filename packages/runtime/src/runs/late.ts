import type { Input } from "@countersign/core";
import type { Lease } from "@countersign/store";
import { logFailure } from "../failure.ts";
import type { Runtime } from "../runtime.ts";
import { withCommands } from "./command.ts";
import { outlastOutage } from "./outage.ts";

export interface LateReplies {
  record(lease: Lease, input: Input): void;
  /** Gives each reply still waiting for the database one last try. */
  close(): Promise<void>;
}

/** Records what a write's tool said after its worker had let go of the run. It needs no lease: it is a fact. */
export function createLateReplies(runtime: Runtime): LateReplies {
  const pending = new Set<Promise<void>>();
  let closing = false;

  async function persist({ tenantId, runId }: Lease, input: Input): Promise<void> {
    try {
      await outlastOutage(
        () => withCommands(runtime, tenantId, ({ apply }) => apply(runId, input)),
        () => closing,
      );
    } catch (err) {
      const about = { tenant_id: tenantId, run_id: runId };
      logFailure(runtime.log, "could not record a late reply", err, about);
    }
  }

  return {
    record(lease, input) {
      const tellsSomething =
        input.type === "attempt" && (input.outcome.type === "result" || input.outcome.sure);
      if (!tellsSomething) return;
      const work = persist(lease, input).finally(() => pending.delete(work));
      pending.add(work);
    },
    async close() {
      closing = true;
      await Promise.all(pending);
    },
  };
}
