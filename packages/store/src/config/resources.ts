import { and, desc, eq, gt, isNull, lt, lte, max, or, sql } from "drizzle-orm";
import type { Tx } from "../database.ts";
import { columnsOf, type Page, when } from "../query.ts";
import { resources } from "../schema/config.ts";
import { tenants } from "../schema/tenants.ts";
import { bytesOf, sizesOf } from "../sizes.ts";

export type ResourceRow = typeof resources.$inferSelect;
export type ResourceKind = ResourceRow["kind"];
export type ResourceVersion = Pick<ResourceRow, "kind" | "name" | "version">;

/** The version of each resource in a configuration revision. */
export async function selectVersionsAt(tx: Tx, tenantId: string, revision: number) {
  const { kind, name, version, fromRevision, untilRevision } = resources;
  const inRevision = and(lte(fromRevision, revision), or(isCurrent, gt(untilRevision, revision)));
  return tx.orm
    .select({ kind, name, version })
    .from(resources)
    .where(and(eq(resources.tenantId, tenantId), inRevision))
    .orderBy(kind, sql`${name} collate "C"`);
}

/** Raw SQL: `unnest` joins any number of versions. */
export function selectBodies(tx: Tx, tenantId: string, versions: ResourceVersion[]) {
  return tx.query<ResourceVersion & { body: string }>(
    `select kind, name, version, body from resources
     join unnest($2::text[], $3::text[], $4::int[]) as wanted (kind, name, version)
       using (kind, name, version)
     where tenant_id = $1`,
    [tenantId, ...columnsOf(versions, "kind", "name", "version")],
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

type CurrentPage = Page<{ revision: number; name: string }>;
type Address = Pick<ResourceRow, "kind" | "name">;

const SIZE = { bytes: bytesOf(resources.body) };
const LATEST_FIRST = [desc(resources.fromRevision), desc(resources.name)];

function currentAfter(tenantId: string, kind: ResourceKind, { after }: CurrentPage) {
  const { fromRevision, name } = resources;
  const older = after && sql`(${fromRevision}, ${name}) < (${after.revision}, ${after.name})`;
  return and(ofKind(tenantId, kind), isCurrent, older);
}

/** The current version of each resource, most recently changed first. */
export function selectResources(tx: Tx, tenantId: string, kind: ResourceKind, page: CurrentPage) {
  const rows = tx.orm
    .select()
    .from(resources)
    .where(currentAfter(tenantId, kind, page));
  return rows.orderBy(...LATEST_FIRST).limit(page.limit);
}

export function measureResources(tx: Tx, tenantId: string, kind: ResourceKind, page: CurrentPage) {
  const rows = tx.orm
    .select(SIZE)
    .from(resources)
    .where(currentAfter(tenantId, kind, page));
  return rows
    .orderBy(...LATEST_FIRST)
    .limit(page.limit)
    .then(sizesOf);
}

const versionsAfter = (tenantId: string, { kind, name }: Address, page: Page<number>) =>
  and(ofKind(tenantId, kind), eq(resources.name, name), when(resources.version, lt, page.after));

export function selectResourceHistory(tx: Tx, tenantId: string, of: Address, page: Page<number>) {
  const rows = tx.orm
    .select()
    .from(resources)
    .where(versionsAfter(tenantId, of, page));
  return rows.orderBy(desc(resources.version)).limit(page.limit);
}

export function measureResourceHistory(tx: Tx, tenantId: string, of: Address, page: Page<number>) {
  const rows = tx.orm
    .select(SIZE)
    .from(resources)
    .where(versionsAfter(tenantId, of, page));
  return rows.orderBy(desc(resources.version)).limit(page.limit).then(sizesOf);
}

/** Undefined if the tenant is deleted. Raw SQL: prepared, because every call that starts checks it. */
export async function selectConfigRevision(tx: Tx, tenantId: string): Promise<number | undefined> {
  const [row] = await tx.prepared<{ revision: number }>(
    "select_config_revision",
    "select config_revision as revision from tenants where id = $1",
    [tenantId],
  );
  return row?.revision;
}

/** For each tool name, the last revision up to `revision` that deleted it, even if it exists again. */
export async function selectToolDeletions(tx: Tx, tenantId: string, revision: number) {
  const { name, version, fromRevision, untilRevision: until } = resources;
  const next = sql`lead(${fromRevision}) over (partition by ${name} order by ${version})`;
  const tools = tx.orm
    .select({ name, until, next: next.as("next") })
    .from(resources)
    .where(ofKind(tenantId, "tool"))
    .as("tools");
  const rows = await tx.orm
    .select({ name: tools.name, revision: max(tools.until).mapWith(Number) })
    .from(tools)
    .where(and(lte(tools.until, revision), sql`${tools.next} is distinct from ${tools.until}`))
    .groupBy(tools.name);
  return new Map(rows.map((row) => [row.name, row.revision]));
}

/** Locks the tenant's configuration and returns its revision, or undefined if the tenant is deleted. */
export async function lockConfig(tx: Tx, tenantId: string): Promise<number | undefined> {
  const [row] = await tx.orm
    .select({ revision: tenants.configRevision })
    .from(tenants)
    .where(eq(tenants.id, tenantId))
    .for("no key update");
  return row?.revision;
}

/** The next version number of each resource. Raw SQL: `unnest` keeps the order of `wanted`. */
export async function selectNextVersions(
  tx: Tx,
  tenantId: string,
  wanted: Pick<ResourceRow, "kind" | "name">[],
): Promise<number[]> {
  const rows = await tx.query<{ version: number }>(
    `select (select coalesce(max(version), 0) + 1 from resources r
             where r.tenant_id = $1 and r.kind = w.kind and r.name = w.name) as version
     from unnest($2::text[], $3::text[]) with ordinality as w (kind, name, position)
     order by position`,
    [tenantId, ...columnsOf(wanted, "kind", "name")],
  );
  return rows.map(({ version }) => version);
}

/** Applies edits as a new revision; a null body deletes the resource. Call `lockConfig` first. */
export async function insertRevision(
  tx: Tx,
  tenantId: string,
  revision: number,
  edits: (ResourceVersion & { body: string | null })[],
): Promise<void> {
  // Raw SQL: `unnest` takes any number of edits, where `values` has a limit on parameters.
  const named = [tenantId, revision, ...columnsOf(edits, "kind", "name")];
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
    [...named, ...columnsOf(edits, "version", "body")],
  );
  await tx.orm.update(tenants).set({ configRevision: revision }).where(eq(tenants.id, tenantId));
}
