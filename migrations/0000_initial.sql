CREATE TABLE "resources" (
	"tenant_id" text NOT NULL,
	"kind" text NOT NULL,
	"name" text NOT NULL,
	"version" integer NOT NULL,
	"from_revision" integer NOT NULL,
	"until_revision" integer,
	"body" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "resources_tenant_id_kind_name_version_pk" PRIMARY KEY("tenant_id","kind","name","version")
);

CREATE TABLE "retired_keys" (
	"kid" text PRIMARY KEY NOT NULL,
	"ciphertext" text NOT NULL
);

CREATE TABLE "secrets" (
	"tenant_id" text NOT NULL,
	"kind" text NOT NULL,
	"owner" text NOT NULL,
	"name" text NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"ciphertext" text NOT NULL,
	"expires_at" timestamp with time zone,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "secrets_tenant_id_kind_owner_name_pk" PRIMARY KEY("tenant_id","kind","owner","name")
);

CREATE TABLE "api_keys" (
	"tenant_id" text NOT NULL,
	"id" text NOT NULL,
	"hash" text NOT NULL,
	"name" text NOT NULL,
	"scopes" text[] NOT NULL,
	"principal_id" text,
	"principal" text,
	"expires_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "api_keys_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);

CREATE TABLE "request_keys" (
	"tenant_id" text NOT NULL,
	"key_hash" text NOT NULL,
	"fingerprint" text NOT NULL,
	"holder" text NOT NULL,
	"held_until" timestamp with time zone NOT NULL,
	"resource_id" text,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "request_keys_tenant_id_key_hash_pk" PRIMARY KEY("tenant_id","key_hash")
);

CREATE TABLE "request_windows" (
	"tenant_id" text PRIMARY KEY NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	"requests" integer NOT NULL
);

CREATE TABLE "tenants" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"requests_per_minute" integer,
	"concurrent_runs" integer,
	"cost_usd_per_day" double precision,
	"config_revision" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE "deliveries" (
	"tenant_id" text NOT NULL,
	"id" text NOT NULL,
	"webhook" text NOT NULL,
	"event_type" text NOT NULL,
	"thread_id" text NOT NULL,
	"body" text NOT NULL,
	"status" text DEFAULT 'pending' NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"next_attempt_at" timestamp with time zone DEFAULT now() NOT NULL,
	"last_attempt_at" timestamp with time zone,
	"last_status" integer,
	"last_error" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "deliveries_tenant_id_webhook_id_pk" PRIMARY KEY("tenant_id","webhook","id")
);

CREATE TABLE "endpoints" (
	"tenant_id" text NOT NULL,
	"webhook" text NOT NULL,
	"url" text NOT NULL,
	"disabled_at" timestamp with time zone,
	CONSTRAINT "endpoints_tenant_id_webhook_pk" PRIMARY KEY("tenant_id","webhook")
);

ALTER TABLE "secrets" ADD CONSTRAINT "secrets_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "api_keys" ADD CONSTRAINT "api_keys_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;
CREATE UNIQUE INDEX "resources_current" ON "resources" USING btree ("tenant_id","kind","name") WHERE until_revision is null;
CREATE UNIQUE INDEX "api_keys_hash" ON "api_keys" USING btree ("hash");
CREATE INDEX "api_keys_principal" ON "api_keys" USING btree ("tenant_id","principal_id");
CREATE INDEX "request_keys_expiry" ON "request_keys" USING btree ("expires_at");
CREATE INDEX "deliveries_pending" ON "deliveries" USING btree ("tenant_id","webhook","next_attempt_at") WHERE status = 'pending';
CREATE INDEX "deliveries_thread" ON "deliveries" USING btree ("tenant_id","thread_id");
CREATE INDEX "deliveries_settled" ON "deliveries" USING btree ("last_attempt_at") WHERE status <> 'pending';

ALTER TABLE "resources" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "resources" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "retired_keys" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "retired_keys" USING (
	(SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "secrets" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "secrets" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "api_keys" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "api_keys" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "request_keys" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "request_keys" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "request_windows" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "request_windows" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "tenants" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "tenants" USING (
	"id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "deliveries" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "deliveries" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "endpoints" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "endpoints" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);
