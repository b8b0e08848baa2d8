import { and, desc, eq, isNull, lt, sql } from "drizzle-orm";
import type { Sql, Tx } from "../database.ts";
import { resources } from "../schema/config.ts";
import { tenants } from "../schema/tenants.ts";

export type ResourceRow = typeof resources.$inferSelect;
export type ResourceKind = ResourceRow["kind"];
export type ResourceVersion = Pick<ResourceRow, "kind" | "name" | "version">;

/** Which version of each resource a revision holds. */
export function selectVersionsAt(tx: Sql, tenantId: string, revision: number) {
  return tx.query<ResourceVersion>(
    `select kind, name, version from resources
     where tenant_id = $1 and from_revision <= $2 and (until_revision is null or until_revision > $2)
     order by kind, name collate "C"`,
    [tenantId, revision],
  );
}

export function selectBodies(tx: Sql, tenantId: string, versions: ResourceVersion[]) {
  return tx.query<ResourceVersion & { body: string }>(
    `select kind, name, version, body from resources
     join unnest($2::text[], $3::text[], $4::int[]) as wanted (kind, name, version)
       using (kind, name, version)
     where tenant_id = $1`,
    [
      tenantId,
      versions.map(({ kind }) => kind),
      versions.map(({ name }) => name),
      versions.map(({ version }) => version),
    ],
  );
}

const ofKind = (tenantId: string, kind: ResourceKind) =>
  and(eq(resources.tenantId, tenantId), eq(resources.kind, kind));
const isCurrent = isNull(resources.untilRevision);

export async function selectResource(tx: Tx, tenantId: string, kind: ResourceKind, name: string) {
  const [row] = await tx.orm
    .select()
    .from(resources)
    .where(and(ofKind(tenantId, kind), eq(resources.name, name), isCurrent));
  return row;
}

/** Current versions, the last changed first. */
export function selectResources(
  tx: Tx,
  tenantId: string,
  kind: ResourceKind,
  page: { limit: number; after?: { revision: number; name: string } | undefined },
) {
  const { fromRevision, name } = resources;
  const { after } = page;
  const older = after && sql`(${fromRevision}, ${name}) < (${after.revision}, ${after.name})`;
  return tx.orm
    .select()
    .from(resources)
    .where(and(ofKind(tenantId, kind), isCurrent, older))
    .orderBy(desc(fromRevision), desc(name))
    .limit(page.limit);
}

export function selectResourceHistory(
  tx: Tx,
  tenantId: string,
  { kind, name }: Pick<ResourceRow, "kind" | "name">,
  page: { limit: number; after?: number | undefined },
) {
  const older = page.after === undefined ? undefined : lt(resources.version, page.after);
  return tx.orm
    .select()
    .from(resources)
    .where(and(ofKind(tenantId, kind), eq(resources.name, name), older))
    .orderBy(desc(resources.version))
    .limit(page.limit);
}

/** Undefined if the tenant is gone. */
export async function selectConfigRevision(tx: Sql, tenantId: string): Promise<number | undefined> {
  const [row] = await tx.prepared<{ revision: number }>(
    "select_config_revision",
    "select config_revision as revision from tenants where id = $1",
    [tenantId],
  );
  return row?.revision;
}

/** By name, the latest revision up to this one that deleted a tool. The name may be in use again. */
export async function selectToolDeletions(tx: Sql, tenantId: string, revision: number) {
  const rows = await tx.query<{ name: string; revision: number }>(
    `select name, max(until_revision) as revision from (
       select name, until_revision, lead(from_revision) over (partition by name order by version) as next_from
       from resources where tenant_id = $1 and kind = 'tool'
     ) versions
     where until_revision <= $2 and next_from is distinct from until_revision group by name`,
    [tenantId, revision],
  );
  return new Map(rows.map((row) => [row.name, row.revision]));
}

/** Makes other changes to this tenant's configuration wait. Undefined if the tenant is gone. */
export async function lockConfig(tx: Tx, tenantId: string): Promise<number | undefined> {
  const [row] = await tx.orm
    .select({ revision: tenants.configRevision })
    .from(tenants)
    .where(eq(tenants.id, tenantId))
    .for("no key update");
  return row?.revision;
}

/** The number that each of these resources' next version gets, in the order asked. */
export async function selectNextVersions(
  tx: Sql,
  tenantId: string,
  wanted: Pick<ResourceRow, "kind" | "name">[],
): Promise<number[]> {
  const rows = await tx.query<{ version: number }>(
    `select (select coalesce(max(version), 0) + 1 from resources r
             where r.tenant_id = $1 and r.kind = w.kind and r.name = w.name) as version
     from unnest($2::text[], $3::text[]) with ordinality as w (kind, name, position)
     order by position`,
    [tenantId, wanted.map(({ kind }) => kind), wanted.map(({ name }) => name)],
  );
  return rows.map(({ version }) => version);
}

/** Makes `revision` out of the one before it. A null body deletes. Needs `lockConfig`. */
export async function insertRevision(
  tx: Tx,
  tenantId: string,
  revision: number,
  edits: (ResourceVersion & { body: string | null })[],
): Promise<void> {
  const named = [tenantId, revision, edits.map(({ kind }) => kind), edits.map(({ name }) => name)];
  await tx.query(
    `update resources r set until_revision = $2
     from unnest($3::text[], $4::text[]) as e (kind, name)
     where r.tenant_id = $1 and r.kind = e.kind and r.name = e.name and r.until_revision is null`,
    named,
  );
  await tx.query(
    `insert into resources (tenant_id, from_revision, kind, name, version, body)
     select $1, $2, e.* from unnest($3::text[], $4::text[], $5::int[], $6::text[])
       as e (kind, name, version, body)
     where e.body is not null`,
    [...named, edits.map(({ version }) => version), edits.map(({ body }) => body)],
  );
  await tx.orm.update(tenants).set({ configRevision: revision }).where(eq(tenants.id, tenantId));
}
