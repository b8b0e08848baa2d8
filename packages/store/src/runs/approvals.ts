import { type Approval, type Origin, type Principal, stringifyJson } from "@countersign/core";
import { and, arrayOverlaps, desc, eq, lt, or, type SQL } from "drizzle-orm";
import type { Sql, Tx } from "../database.ts";
import { approvals, runs } from "../schema/runs.ts";
import { parseStored } from "./rows.ts";
import { when } from "./where.ts";

const ANY_ROLE = "";

export async function putApproval(tx: Sql, run: Origin, approval: Approval): Promise<void> {
  const roles = approval.requirements
    .filter(({ by }) => by !== "requester")
    .flatMap(({ roles }) => (roles.length > 0 ? roles : ANY_ROLE));
  await tx.query(
    `insert into approvals (tenant_id, id, run_id, status, roles, state) values ($1, $2, $3, $4, $5, $6)
     on conflict (tenant_id, id) do update set status = excluded.status, roles = excluded.roles, state = excluded.state`,
    [run.tenantId, approval.id, run.id, approval.status, roles, stringifyJson(approval)],
  );
}

type Viewer = Principal & { decides: boolean };

export interface ApprovalFilter {
  id?: string | undefined;
  status?: string | undefined;
  runId?: string | undefined;
  /** Only those that this principal requested or, if it `decides`, whose roles it holds. */
  viewer: Viewer | null;
}

export async function selectApprovals(
  tx: Tx,
  tenantId: string,
  { id, status, runId, viewer }: ApprovalFilter,
  page: { limit: number; after?: string | undefined },
): Promise<{ approval: Approval; run: Origin }[]> {
  const rows = await tx.orm
    .select({ state: approvals.state, origin: runs.origin })
    .from(approvals)
    .innerJoin(runs, and(eq(runs.tenantId, approvals.tenantId), eq(runs.id, approvals.runId)))
    .where(
      and(
        eq(approvals.tenantId, tenantId),
        when(id, eq, approvals.id),
        when(status, eq, approvals.status),
        when(runId, eq, approvals.runId),
        when(page.after, lt, approvals.id),
        viewer ? visibleTo(viewer) : undefined,
      ),
    )
    .orderBy(desc(approvals.id))
    .limit(page.limit);
  return rows.map((row) => ({ approval: parseStored(row.state), run: parseStored(row.origin) }));
}

function visibleTo({ id, roles, decides }: Viewer): SQL | undefined {
  const requested = eq(runs.principalId, id);
  return decides ? or(requested, arrayOverlaps(approvals.roles, [ANY_ROLE, ...roles])) : requested;
}
