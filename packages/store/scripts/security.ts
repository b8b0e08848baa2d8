import { TENANT_ROLE, TENANT_SETTING } from "../src/isolation.ts";

export interface Table {
  name: string;
  columns: Record<string, unknown>;
}

/** A table with no such column is the service's alone: a tenant's transaction cannot reach it. */
function tenantColumn({ name, columns }: Table): string | undefined {
  if (name === "tenants") return "id";
  return "tenant_id" in columns ? "tenant_id" : undefined;
}

/** What no tenant's transaction may do, whatever the code in it says. */
const FORBIDDEN: Record<string, string[]> = {
  events: ["UPDATE", "DELETE"],
  messages: ["UPDATE"],
  contents: ["UPDATE"],
};

// As subqueries these are evaluated once a statement, not once a row.
const TENANT = `(SELECT current_setting('${TENANT_SETTING}', true))`;
const IS_SERVICE = `(SELECT coalesce(current_setting('${TENANT_SETTING}', true), '') = '' AND current_user <> '${TENANT_ROLE}')`;

/** The policies name no role, so they also bind an owner who cannot have the restricted one. */
export function rowSecurity(definition: Table): string {
  const table = definition.name;
  const column = tenantColumn(definition);
  const ownRow = column ? `"${column}" = ${TENANT}\n\tOR ` : "";
  return [
    `ALTER TABLE "${table}" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;`,
    `CREATE POLICY "own_rows" ON "${table}" USING (\n\t${ownRow}${IS_SERVICE}\n);`,
    ...(FORBIDDEN[table] ?? []).map(
      (command) =>
        `CREATE POLICY "no_${command.toLowerCase()}" ON "${table}" AS RESTRICTIVE FOR ${command} USING (\n\t${IS_SERVICE}\n);`,
    ),
  ].join("\n");
}

export function grants(tables: Table[]): string {
  const lines = tables.filter(tenantColumn).map(({ name: table }) => {
    const allowed = ["SELECT", "INSERT", "UPDATE", "DELETE"].filter(
      (command) => !FORBIDDEN[table]?.includes(command),
    );
    return `\tGRANT ${allowed.join(", ")} ON "${table}" TO ${TENANT_ROLE};`;
  });
  return `-- Written by \`npm run migrations\`. Runs after the numbered migrations, at every start.
DO $$
DECLARE
	own_role text := current_setting('role');
BEGIN
	-- A role belongs to the whole cluster: another database may have made it, or be making it now.
	BEGIN
		IF to_regrole('${TENANT_ROLE}') IS NULL THEN
			CREATE ROLE ${TENANT_ROLE} NOLOGIN;
		END IF;
	EXCEPTION WHEN duplicate_object OR unique_violation OR insufficient_privilege THEN NULL;
	END;

	BEGIN
		SET LOCAL ROLE ${TENANT_ROLE};
		PERFORM set_config('role', own_role, true);
	EXCEPTION WHEN insufficient_privilege OR invalid_parameter_value THEN
		BEGIN
			GRANT ${TENANT_ROLE} TO CURRENT_USER;
		EXCEPTION
			WHEN unique_violation THEN NULL;
			-- The role is out of this user's reach, and forced row-level security does the work alone.
			WHEN insufficient_privilege OR undefined_object THEN RETURN;
		END;
	END;

	EXECUTE format('GRANT USAGE ON SCHEMA %I TO ${TENANT_ROLE}', current_schema());
${lines.join("\n")}
END $$;
`;
}
