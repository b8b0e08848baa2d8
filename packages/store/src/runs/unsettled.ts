/** Writes that may or may not have happened. Nothing may erase one, since someone must still settle it. */

import { IS_COPY, IS_WRITE } from "../codec/call.ts";
import type { Sql } from "../database.ts";

/** Enough for an error's message. */
const MAX_NAMED = 10;

/** A fork's copy was never sent: its original is the one to settle. */
export const IS_UNKNOWN = `is_unknown and not ${IS_COPY}`;

/** The ids of these runs' unknown writes. */
export async function selectUnknownWrites(tx: Sql, tenantId: string, runIds: string[]) {
  const rows = await tx.query<{ id: string }>(
    `select id from tool_calls where tenant_id = $1 and run_id = any ($2) and ${IS_UNKNOWN} order by id limit $3`,
    [tenantId, runIds, MAX_NAMED],
  );
  return rows.map(({ id }) => id);
}

/** The ids of a tenant's writes that are unknown or in flight. Locks its open runs, so that none sends another. */
export async function lockUnsettledWrites(tx: Sql, tenantId: string) {
  const open = await tx.query<{ id: string }>(
    "select id from runs where tenant_id = $1 and status in ('queued', 'running', 'waiting') for update",
    [tenantId],
  );
  const rows = await tx.query<{ id: string }>(
    `select id from tool_calls where tenant_id = $1 and ${IS_UNKNOWN}
     union select id from tool_calls
     where tenant_id = $1 and run_id = any ($2) and status = 'running' and ${IS_WRITE}
     order by id limit $3`,
    [tenantId, open.map(({ id }) => id), MAX_NAMED],
  );
  return rows.map(({ id }) => id);
}
