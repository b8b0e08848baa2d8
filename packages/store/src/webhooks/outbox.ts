import type { Sql } from "../database.ts";

export interface NewDelivery {
  tenantId: string;
  id: string;
  webhook: string;
  eventType: string;
  threadId: string;
  /** The whole JSON body. */
  body: string;
}

const NEW_FIELDS = ["tenantId", "id", "webhook", "eventType", "threadId", "body"] as const;

/** Call it in the commit that causes the deliveries, and ring "deliveries" after that commit. */
export async function insertDeliveries(tx: Sql, rows: NewDelivery[]): Promise<void> {
  if (rows.length === 0) return;
  await tx.query(
    `insert into deliveries (tenant_id, id, webhook, event_type, thread_id, body)
     select * from unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::text[], $6::text[])`,
    NEW_FIELDS.map((field) => rows.map((row) => row[field])),
  );
}

export interface DeliveryLease {
  tenantId: string;
  webhook: string;
  id: string;
  attempts: number;
}

export interface LeasedDelivery extends DeliveryLease {
  body: string;
  /** Null if the webhook is disabled or gone. */
  url: string | null;
  secrets: { name: string; ciphertext: string }[];
}

// `waiting` skips through the index from one endpoint to the next, so the cost of a claim does not
// grow with the backlog of a slow receiver.
const LEASE = `
  with recursive waiting as (
    (select tenant_id, webhook from deliveries where status = 'pending'
     order by tenant_id, webhook limit 1)
    union all
    select following.* from waiting w, lateral (
      select tenant_id, webhook from deliveries
      where status = 'pending' and (tenant_id, webhook) > (w.tenant_id, w.webhook)
      order by tenant_id, webhook limit 1) following
  ), due as (
    select d.* from waiting w, lateral (
      select tenant_id, webhook, id, next_attempt_at from deliveries
      where status = 'pending' and tenant_id = w.tenant_id and webhook = w.webhook
        and next_attempt_at <= now()
      order by next_attempt_at
      limit greatest(0, $1 - cardinality(array_positions($2::text[], w.tenant_id || '/' || w.webhook)))
      for update skip locked) d
  ), chosen as (
    select * from due
    order by row_number() over (partition by tenant_id order by next_attempt_at) limit $3
  )
  update deliveries d
  set attempts = attempts + 1, next_attempt_at = now() + $4 * interval '1 millisecond'
  from chosen c
  where (d.tenant_id, d.webhook, d.id) = (c.tenant_id, c.webhook, c.id)
  returning d.tenant_id as "tenantId", d.webhook, d.id, d.attempts, d.body,
    (select url from endpoints e
     where e.tenant_id = d.tenant_id and e.webhook = d.webhook and e.disabled_at is null) as url,
    (select coalesce(json_agg(json_build_object('name', name, 'ciphertext', ciphertext) order by name), '[]')
     from secrets s
     where s.tenant_id = d.tenant_id and s.kind = 'webhook' and s.owner = d.webhook
       and (s.expires_at is null or s.expires_at > now())) as secrets`;

/** Takes due deliveries, tenants in turn, leaving no endpoint with more than `perEndpoint` held. */
export function leaseDeliveries(
  db: Sql,
  room: { held: DeliveryLease[]; perEndpoint: number; total: number; leaseMs: number },
) {
  const busy = room.held.map(({ tenantId, webhook }) => `${tenantId}/${webhook}`);
  const free = room.total - room.held.length;
  return db.query<LeasedDelivery>(LEASE, [room.perEndpoint, busy, free, room.leaseMs]);
}

/** Never brings a retry forward, should its attempt have been recorded meanwhile. */
export async function renewDeliveryLeases(
  db: Sql,
  leases: DeliveryLease[],
  leaseMs: number,
): Promise<void> {
  await db.query(
    `update deliveries d set next_attempt_at = now() + $5 * interval '1 millisecond'
     from unnest($1::text[], $2::text[], $3::text[], $4::int[]) as c (tenant_id, webhook, id, attempts)
     where (d.tenant_id, d.webhook, d.id, d.attempts) = (c.tenant_id, c.webhook, c.id, c.attempts)
       and d.status = 'pending' and d.next_attempt_at <= now() + $5 * interval '1 millisecond'`,
    [
      ...(["tenantId", "webhook", "id", "attempts"] as const).map((field) =>
        leases.map((lease) => lease[field]),
      ),
      leaseMs,
    ],
  );
}

export interface Attempt {
  status: "pending" | "succeeded" | "failed";
  httpStatus: number | null;
  error: string | null;
  retryInMs: number;
}

/** A failure counts only while the claim is still this worker's; a success always does. */
export async function recordAttempt(
  db: Sql,
  lease: DeliveryLease,
  attempt: Attempt,
): Promise<void> {
  await db.query(
    `update deliveries
     set status = $5, last_status = $6, last_error = $7, last_attempt_at = now(),
         next_attempt_at = now() + $8 * interval '1 millisecond'
     where tenant_id = $1 and webhook = $2 and id = $3
       and ($5 = 'succeeded' or (attempts = $4 and status = 'pending'))`,
    [
      ...[lease.tenantId, lease.webhook, lease.id, lease.attempts],
      ...[attempt.status, attempt.httpStatus, attempt.error, attempt.retryInMs],
    ],
  );
}
