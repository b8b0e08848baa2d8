import { and, eq, isNotNull } from "drizzle-orm";
import type { Tx } from "../database.ts";
import { NOW } from "../query.ts";
import { endpoints } from "../schema/webhooks.ts";

export const endpointOf = (tenantId: string, webhook: string) =>
  and(eq(endpoints.tenantId, tenantId), eq(endpoints.webhook, webhook));

export async function enableEndpoint(tx: Tx, tenantId: string, webhook: string, url: string) {
  await tx.orm
    .insert(endpoints)
    .values({ tenantId, webhook, url })
    .onConflictDoUpdate({
      target: [endpoints.tenantId, endpoints.webhook],
      set: { url, disabledAt: null },
    });
}

/** Does nothing if the webhook has since moved to another URL. */
export async function disableEndpoint(tx: Tx, tenantId: string, webhook: string, url: string) {
  await tx.orm
    .update(endpoints)
    .set({ disabledAt: NOW })
    .where(and(endpointOf(tenantId, webhook), eq(endpoints.url, url)));
}

export async function deleteEndpoint(tx: Tx, tenantId: string, webhook: string) {
  await tx.orm.delete(endpoints).where(endpointOf(tenantId, webhook));
}

export async function selectDisabledWebhooks(tx: Tx, tenantId: string): Promise<Set<string>> {
  const rows = await tx.orm
    .select({ webhook: endpoints.webhook })
    .from(endpoints)
    .where(and(eq(endpoints.tenantId, tenantId), isNotNull(endpoints.disabledAt)));
  return new Set(rows.map(({ webhook }) => webhook));
}
