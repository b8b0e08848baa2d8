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
