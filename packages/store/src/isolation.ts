import pg from "pg";
import { inTransaction } from "./pool.ts";
import { isUnavailable } from "./unavailable.ts";

export const TENANT_ROLE = "countersign_tenant";
export const TENANT_SETTING = "countersign.tenant";
/** On every table of the schema, and on nobody else's: it admits only the owner's members. */
export const ROLE_POLICY = "countersign_roles";

const NO_SUCH_ROLE = "22023";
const NOT_PERMITTED = "42501";

/**
 * Finds how this connection is held to one tenant, and returns what opens such a transaction.
 *
 * The restricted role is used wherever it exists. An owner who may not create roles goes without:
 * row-level security is forced, so the same policies bind the owner.
 */
export async function tenantBeginner(pool: pg.Pool): Promise<(tenantId: string) => string> {
  const setRole = `SET LOCAL ROLE ${TENANT_ROLE};`;
  const begin = (await bindsRows(pool, `BEGIN; ${setRole}`)) ? `BEGIN; ${setRole}` : "BEGIN;";
  if (begin === "BEGIN;" && !(await bindsRows(pool, begin))) {
    throw new Error(
      `The database user bypasses row-level security and cannot use the role ${TENANT_ROLE}; ` +
        "grant it that role, or connect as a user without BYPASSRLS",
    );
  }
  return (tenantId) => {
    // To the policies, an empty setting means the service itself.
    if (!tenantId) throw new Error("A tenant's transaction needs a tenant id");
    return `${begin} SET LOCAL ${TENANT_SETTING} = ${pg.escapeLiteral(tenantId)}`;
  };
}

async function bindsRows(pool: pg.Pool, begin: string): Promise<boolean> {
  try {
    const { rows } = await inTransaction(pool, begin, (client) =>
      client.query<{ bound: boolean }>(
        "SELECT row_security_active('tenants') AND has_table_privilege('tenants', 'SELECT') AS bound",
      ),
    );
    return rows[0]?.bound === true;
  } catch (error) {
    const code = error instanceof pg.DatabaseError ? error.code : undefined;
    if ((code === NO_SUCH_ROLE || code === NOT_PERMITTED) && !isUnavailable(error)) return false;
    throw error;
  }
}
