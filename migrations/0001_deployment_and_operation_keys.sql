CREATE TABLE "deployment" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);

ALTER TABLE "approvals" ADD COLUMN "operation_key" text;
CREATE INDEX "approvals_by_operation" ON "approvals" USING btree ("tenant_id","operation_key","id") WHERE "operation_key" is not null;

ALTER TABLE "deployment" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "deployment" USING (
	(SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);
