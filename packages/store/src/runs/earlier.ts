import { and, eq, lt } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Tx } from "../database.ts";
import { runs } from "../schema/runs.ts";

const earlier = alias(runs, "earlier");

/** The ids of the runs that came before this one in its thread. */
export async function selectEarlierRuns(
  tx: Tx,
  tenantId: string,
  runId: string,
): Promise<string[]> {
  const rows = await tx.orm
    .select({ id: earlier.id })
    .from(runs)
    .innerJoin(
      earlier,
      and(
        eq(earlier.tenantId, tenantId),
        eq(earlier.threadId, runs.threadId),
        lt(earlier.turn, runs.turn),
      ),
    )
    .where(and(eq(runs.tenantId, tenantId), eq(runs.id, runId)));
  return rows.map(({ id }) => id);
}
