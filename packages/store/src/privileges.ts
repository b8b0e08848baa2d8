/** Catalog queries that revoke other roles' privileges: row-level security does not stop `TRUNCATE`. */
import type pg from "pg";
import { ROLE_POLICY, TENANT_ROLE } from "./isolation.ts";

/** The schema may contain other applications' tables, so `ROLE_POLICY` identifies Countersign's. */
const OWN_TABLES = `
  SELECT polrelid AS oid FROM pg_policy JOIN pg_class c ON c.oid = polrelid
  WHERE polname = '${ROLE_POLICY}'
    AND relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = 'tenants'::regclass)
  UNION SELECT 'countersign_migrations'::regclass`;

const OWN_SEQUENCES = `
  SELECT objid FROM pg_depend JOIN pg_class c ON c.oid = objid AND relkind = 'S'
  WHERE classid = 'pg_class'::regclass AND refclassid = classid AND refobjid IN (${OWN_TABLES})`;

const QUEUE =
  "SELECT relnamespace, relowner FROM pg_class WHERE oid = 'bullmq.migration'::regclass";

/** Each object's name for `REVOKE`, its owner and its grants. A column has grants of its own. */
const relations = (where: string) => `
  SELECT 'TABLE ' || c.oid::regclass, relowner, acl FROM pg_class c, LATERAL (
    SELECT relacl UNION ALL SELECT attacl FROM pg_attribute WHERE attrelid = c.oid AND NOT attisdropped
  ) acls (acl) WHERE ${where}`;

const OBJECTS = {
  store: relations(`c.oid IN (${OWN_TABLES} UNION ${OWN_SEQUENCES})`),
  queue: `${relations(`(relnamespace, relowner) = (${QUEUE})`)}
    UNION ALL SELECT 'SCHEMA bullmq', nspowner, nspacl FROM pg_namespace WHERE (oid, nspowner) = (${QUEUE})`,
};

/** Leaves grants only to the owner and the tenant role. Call it under the migration lock. */
export async function revokeFromOthers(client: pg.PoolClient, part: keyof typeof OBJECTS) {
  const { rows } = await client.query<{ statement: string }>(
    `SELECT DISTINCT format('REVOKE ALL ON %s FROM %s CASCADE', name,
       CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END) AS statement
     FROM (${OBJECTS[part]}) objects (name, owner, acl), aclexplode(acl)
     WHERE grantee <> owner AND grantee IS DISTINCT FROM to_regrole('${TENANT_ROLE}')`,
  );
  if (rows.length > 0) await client.query(rows.map(({ statement }) => statement).join(";"));
}

/** Throws an error that names the fix if the database user is not a member of the tables' owner. */
export async function checkOwnership(client: pg.PoolClient): Promise<void> {
  const { rows } = await client.query<{ owner: string; login: string }>(
    `SELECT relowner::regrole::text AS owner, quote_ident(session_user) AS login FROM pg_class
     WHERE oid = to_regclass('countersign_migrations') AND NOT pg_has_role(relowner, 'MEMBER')`,
  );
  if (!rows[0]) return;
  const { owner, login } = rows[0];
  throw new Error(
    `Countersign's tables belong to ${owner}; connect as that role, or run GRANT ${owner} TO ${login}`,
  );
}
