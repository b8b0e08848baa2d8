-- Written by `npm run migrations`. Runs after the numbered migrations, at every start.
DO $$
DECLARE
	own_role text := current_setting('role');
BEGIN
	-- A role belongs to the whole cluster: another database may have made it, or be making it now.
	BEGIN
		IF to_regrole('countersign_tenant') IS NULL THEN
			CREATE ROLE countersign_tenant NOLOGIN;
		END IF;
	EXCEPTION WHEN duplicate_object OR unique_violation OR insufficient_privilege THEN NULL;
	END;

	BEGIN
		SET LOCAL ROLE countersign_tenant;
		PERFORM set_config('role', own_role, true);
	EXCEPTION WHEN insufficient_privilege OR invalid_parameter_value THEN
		BEGIN
			GRANT countersign_tenant TO CURRENT_USER;
		EXCEPTION
			WHEN unique_violation THEN NULL;
			-- The role is out of this user's reach, and forced row-level security does the work alone.
			WHEN insufficient_privilege OR undefined_object THEN RETURN;
		END;
	END;

	EXECUTE format('GRANT USAGE ON SCHEMA %I TO countersign_tenant', current_schema());
	GRANT SELECT, INSERT, UPDATE, DELETE ON "resources" TO countersign_tenant;
	GRANT SELECT, INSERT, UPDATE, DELETE ON "secrets" TO countersign_tenant;
	GRANT SELECT, INSERT, UPDATE, DELETE ON "approvals" TO countersign_tenant;
	GRANT SELECT, INSERT, DELETE ON "contents" TO countersign_tenant;
	GRANT SELECT, INSERT ON "events" TO countersign_tenant;
	GRANT SELECT, INSERT, DELETE ON "messages" TO countersign_tenant;
	GRANT SELECT, INSERT, UPDATE, DELETE ON "run_tags" TO countersign_tenant;
	GRANT SELECT, INSERT, UPDATE, DELETE ON "runs" TO countersign_tenant;
	GRANT SELECT, INSERT, UPDATE, DELETE ON "threads" TO countersign_tenant;
	GRANT SELECT, INSERT, UPDATE, DELETE ON "tool_calls" TO countersign_tenant;
	GRANT SELECT, INSERT, UPDATE, DELETE ON "operations" TO countersign_tenant;
	GRANT SELECT, INSERT, UPDATE, DELETE ON "quota_draws" TO countersign_tenant;
	GRANT SELECT, INSERT, UPDATE, DELETE ON "quota_windows" TO countersign_tenant;
	GRANT SELECT, INSERT, UPDATE, DELETE ON "signals" TO countersign_tenant;
	GRANT SELECT, INSERT, UPDATE, DELETE ON "spending" TO countersign_tenant;
	GRANT SELECT, INSERT, UPDATE, DELETE ON "api_keys" TO countersign_tenant;
	GRANT SELECT, INSERT, UPDATE, DELETE ON "request_keys" TO countersign_tenant;
	GRANT SELECT, INSERT, UPDATE, DELETE ON "request_windows" TO countersign_tenant;
	GRANT SELECT, INSERT, UPDATE, DELETE ON "tenants" TO countersign_tenant;
	GRANT SELECT, INSERT, UPDATE, DELETE ON "deliveries" TO countersign_tenant;
	GRANT SELECT, INSERT, UPDATE, DELETE ON "endpoints" TO countersign_tenant;
END $$;
