-- Written by hand. States are read by pattern, since a cast to json refuses the NUL that they may hold.

UPDATE "approvals" a
SET "operation_key" = substring(c."state" from '"claim":\{"key":"([0-9a-f]{64})"')
FROM "tool_calls" c
WHERE c."tenant_id" = a."tenant_id" AND c."id" = substring(a."state" from '"callId":"([^"]+)"')
	AND c."state" LIKE '%"claim":{"key":"%';

-- A fork's copy of a call has the id that the model knew the original by, which is unique in a thread.
UPDATE "tool_calls" copy
SET "state" = left(copy."state", -1) || ',"copyOf":"' || original."id" || '"}'
FROM "runs" fork
JOIN "runs" source ON source."tenant_id" = fork."tenant_id" AND source."id" = fork."fork_of"
JOIN "runs" turn ON turn."tenant_id" = source."tenant_id" AND turn."thread_id" = source."thread_id"
JOIN "tool_calls" original ON original."tenant_id" = turn."tenant_id" AND original."run_id" = turn."id"
WHERE copy."tenant_id" = fork."tenant_id" AND copy."run_id" = fork."id" AND copy."state" LIKE '%"copied":true%'
	AND substring(copy."state" from '"shownId":"([^"]+)"') = substring(original."state" from '"shownId":"([^"]+)"');

-- Erasure used to leave the reason for which a run had waited at a limit.
UPDATE "runs"
SET "state" = regexp_replace("state", '"halt":\{"code":"(\w+)","message":"(?:[^"\\]|\\.)*"\}', '"halt":{"code":"\1","message":""}')
WHERE "principal_id" = '' AND "state" LIKE '%"halt":{%';

-- A run that was created while its tenant was being deleted used to stay.
WITH gone AS (SELECT "tenant_id" FROM "threads" EXCEPT SELECT "id" FROM "tenants"),
	"threads" AS (DELETE FROM "threads" WHERE "tenant_id" = ANY (ARRAY(TABLE gone))),
	"run_tags" AS (DELETE FROM "run_tags" WHERE "tenant_id" = ANY (ARRAY(TABLE gone))),
	"events" AS (DELETE FROM "events" WHERE "tenant_id" = ANY (ARRAY(TABLE gone))),
	"contents" AS (DELETE FROM "contents" WHERE "tenant_id" = ANY (ARRAY(TABLE gone)))
DELETE FROM "runs" WHERE "tenant_id" = ANY (ARRAY(TABLE gone));

-- A volatile function sees what was committed while the statement that calls it waited for a lock.
CREATE FUNCTION current_config_revision(tenant text) RETURNS integer LANGUAGE plpgsql VOLATILE AS $$
BEGIN
	RETURN (SELECT config_revision FROM tenants WHERE id = tenant);
END $$;
GRANT EXECUTE ON FUNCTION current_config_revision(text) TO PUBLIC;
