import { and, desc, eq, getTableColumns, inArray, lt, ne, sql } from "drizzle-orm";
import type { Tx } from "../database.ts";
import { NOW, type Page, when } from "../query.ts";
import { deliveries } from "../schema/webhooks.ts";
import { bytesOf } from "../sizes.ts";

export type DeliveryRow = typeof deliveries.$inferSelect;

const { body: _body, ...WITHOUT_BODY } = getTableColumns(deliveries);

const sentTo = (tenantId: string, webhook: string) =>
  and(eq(deliveries.tenantId, tenantId), eq(deliveries.webhook, webhook));

export function selectDeliveries(
  tx: Tx,
  tenantId: string,
  webhook: string,
  page: Page & { status?: DeliveryRow["status"] },
) {
  const older = when(deliveries.id, lt, page.after);
  return tx.orm
    .select(WITHOUT_BODY)
    .from(deliveries)
    .where(and(sentTo(tenantId, webhook), older, page.status && eq(deliveries.status, page.status)))
    .orderBy(desc(deliveries.id))
    .limit(page.limit);
}

export async function selectDelivery(tx: Tx, tenantId: string, webhook: string, id: string) {
  const [row] = await tx.orm
    .select()
    .from(deliveries)
    .where(and(sentTo(tenantId, webhook), eq(deliveries.id, id)));
  return row;
}

export async function measureDelivery(tx: Tx, tenantId: string, webhook: string, id: string) {
  const [row] = await tx.orm
    .select({ bytes: bytesOf(deliveries.body) })
    .from(deliveries)
    .where(and(sentTo(tenantId, webhook), eq(deliveries.id, id)));
  return row?.bytes ?? 0;
}

export async function makeDeliveryDue(tx: Tx, tenantId: string, webhook: string, id: string) {
  const [row] = await tx.orm
    .update(deliveries)
    .set({ status: "pending", nextAttemptAt: NOW })
    .where(and(sentTo(tenantId, webhook), eq(deliveries.id, id)))
    .returning(WITHOUT_BODY);
  return row;
}

export async function deleteWebhookDeliveries(tx: Tx, tenantId: string, webhook: string) {
  await tx.orm.delete(deliveries).where(sentTo(tenantId, webhook));
}

/** A delivery's body is a copy of run content, so erasing a thread must call this. */
export async function deleteThreadDeliveries(tx: Tx, tenantId: string, threadId: string) {
  const ofThread = and(eq(deliveries.tenantId, tenantId), eq(deliveries.threadId, threadId));
  await tx.orm.delete(deliveries).where(ofThread);
}

/** Deletes up to `limit` finished deliveries, last attempted over `days` ago, and returns how many. */
export async function deleteOldDeliveries(db: Tx, days: number, limit: number): Promise<number> {
  const { tenantId, webhook, id, status, lastAttemptAt } = deliveries;
  const cutoff = sql`now() - ${days} * interval '1 day'`;
  const isOld = and(ne(status, "pending"), lt(lastAttemptAt, cutoff));
  const old = db.orm.select({ tenantId, webhook, id }).from(deliveries).where(isOld);
  const batch = old.limit(limit).for("update", { skipLocked: true });
  const inBatch = inArray(sql`(${tenantId}, ${webhook}, ${id})`, batch);
  return (await db.orm.delete(deliveries).where(inBatch)).rowCount ?? 0;
}
