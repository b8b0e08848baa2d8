import { type LimitsInput, presentRun, type RunResource } from "@countersign/core";
import { findRun } from "../queries/runs.ts";
import { withCommands } from "../runs/command.ts";
import type { Runtime } from "../runtime.ts";
import type { Caller } from "../tenants/caller.ts";
import type { Idempotency } from "../tenants/idempotency.ts";
import { checkCostLimit } from "./admission.ts";

export function resumeRun(
  runtime: Runtime,
  caller: Caller,
  id: string,
  limits: LimitsInput,
  idempotency?: Idempotency,
): Promise<RunResource> {
  return withCommands(runtime, caller.tenantId, async ({ tx, apply }) => {
    const run = await findRun(tx, caller, id);
    checkCostLimit(await runtime.catalogs.at(run.tenantId, run.revision, tx), run.agent, limits);
    await idempotency?.record(tx, id);
    return presentRun((await apply(id, { type: "resume", limits })).run);
  });
}
