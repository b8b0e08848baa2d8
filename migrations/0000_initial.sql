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

CREATE TABLE "approvals" (
	"tenant_id" text NOT NULL,
	"id" text NOT NULL,
	"run_id" text NOT NULL,
	"status" text NOT NULL,
	"roles" text[] NOT NULL,
	"state" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "approvals_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);

CREATE TABLE "contents" (
	"tenant_id" text NOT NULL,
	"run_id" text NOT NULL,
	"seq" integer NOT NULL,
	"salt" text NOT NULL,
	"body" text NOT NULL,
	CONSTRAINT "contents_tenant_id_run_id_seq_pk" PRIMARY KEY("tenant_id","run_id","seq")
);

CREATE TABLE "events" (
	"tenant_id" text NOT NULL,
	"run_id" text NOT NULL,
	"seq" integer NOT NULL,
	"type" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"data" text NOT NULL,
	"digest" text,
	"hash" text NOT NULL,
	CONSTRAINT "events_tenant_id_run_id_seq_pk" PRIMARY KEY("tenant_id","run_id","seq")
);

CREATE TABLE "messages" (
	"tenant_id" text NOT NULL,
	"thread_id" text NOT NULL,
	"position" integer NOT NULL,
	"id" text NOT NULL,
	"run_id" text NOT NULL,
	"seq" integer NOT NULL,
	"kind" text NOT NULL,
	"source" text NOT NULL,
	"authority" text NOT NULL,
	"trust" text NOT NULL,
	"call_id" text,
	"shown_chars" integer,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "messages_tenant_id_thread_id_position_pk" PRIMARY KEY("tenant_id","thread_id","position")
);

CREATE TABLE "run_tags" (
	"tenant_id" text NOT NULL,
	"tag" text NOT NULL,
	"run_id" text NOT NULL,
	CONSTRAINT "run_tags_tenant_id_tag_run_id_pk" PRIMARY KEY("tenant_id","tag","run_id")
);

CREATE TABLE "runs" (
	"tenant_id" text NOT NULL,
	"id" text NOT NULL,
	"thread_id" text NOT NULL,
	"turn" integer NOT NULL,
	"parent_run_id" text,
	"root_run_id" text,
	"fork_of" text,
	"agent" text NOT NULL,
	"principal_id" text NOT NULL,
	"status" text NOT NULL,
	"stop_code" text,
	"tainted" boolean NOT NULL,
	"origin" text NOT NULL,
	"opening" text,
	"state" text NOT NULL,
	"seal" text,
	"version" integer DEFAULT 0 NOT NULL,
	"epoch" integer DEFAULT 0 NOT NULL,
	"leased" boolean DEFAULT false NOT NULL,
	"due_at" timestamp with time zone,
	"takeovers" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"ended_at" timestamp with time zone,
	CONSTRAINT "runs_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);

CREATE TABLE "threads" (
	"tenant_id" text NOT NULL,
	"id" text NOT NULL,
	"principal_id" text NOT NULL,
	"first_run_id" text NOT NULL,
	"turns" integer NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "threads_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);

CREATE TABLE "tool_calls" (
	"tenant_id" text NOT NULL,
	"id" text NOT NULL,
	"run_id" text NOT NULL,
	"seq" integer NOT NULL,
	"tool" text,
	"status" text NOT NULL,
	"is_unknown" boolean GENERATED ALWAYS AS (status = 'unknown') STORED,
	"error_code" text,
	"state" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "tool_calls_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);

CREATE TABLE "operations" (
	"tenant_id" text NOT NULL,
	"key" text NOT NULL,
	"id" text NOT NULL,
	"status" text NOT NULL,
	"run_id" text NOT NULL,
	"call_id" text NOT NULL,
	"result_seq" integer,
	"fingerprint" text NOT NULL,
	"waiting_on" text NOT NULL,
	"waiters" text[] DEFAULT '{}' NOT NULL,
	"expires_at" timestamp with time zone,
	CONSTRAINT "operations_tenant_id_key_pk" PRIMARY KEY("tenant_id","key")
);

CREATE TABLE "quota_draws" (
	"tenant_id" text NOT NULL,
	"call_id" text NOT NULL,
	"quota" text NOT NULL,
	"bucket" text NOT NULL,
	"amount" numeric NOT NULL,
	"total" numeric NOT NULL,
	"released" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "quota_draws_tenant_id_call_id_bucket_pk" PRIMARY KEY("tenant_id","call_id","bucket")
);

CREATE TABLE "quota_windows" (
	"tenant_id" text NOT NULL,
	"quota" text NOT NULL,
	"window_ms" bigint NOT NULL,
	CONSTRAINT "quota_windows_tenant_id_quota_pk" PRIMARY KEY("tenant_id","quota")
);

CREATE TABLE "signals" (
	"tenant_id" text NOT NULL,
	"run_id" text NOT NULL,
	"id" bigint GENERATED ALWAYS AS IDENTITY (sequence name "signals_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"body" text NOT NULL,
	CONSTRAINT "signals_tenant_id_run_id_id_pk" PRIMARY KEY("tenant_id","run_id","id")
);

CREATE TABLE "spending" (
	"tenant_id" text NOT NULL,
	"day" date NOT NULL,
	"writer" integer NOT NULL,
	"cost_usd" numeric NOT NULL,
	CONSTRAINT "spending_tenant_id_day_writer_pk" PRIMARY KEY("tenant_id","day","writer")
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
CREATE INDEX "approvals_by_status" ON "approvals" USING btree ("tenant_id","status","id") WHERE "status" is not null;
CREATE INDEX "approvals_by_run" ON "approvals" USING btree ("tenant_id","run_id") WHERE "run_id" is not null;
CREATE UNIQUE INDEX "runs_by_thread" ON "runs" USING btree ("tenant_id","thread_id","turn") WHERE "thread_id" is not null;
CREATE UNIQUE INDEX "runs_one_active" ON "runs" USING btree ("tenant_id","thread_id") WHERE status in ('running', 'waiting');
CREATE INDEX "runs_due" ON "runs" USING btree ("tenant_id","due_at") WHERE due_at is not null;
CREATE INDEX "runs_under_way" ON "runs" USING btree ("tenant_id","due_at") WHERE due_at is not null and status <> 'waiting';
CREATE INDEX "runs_waiting_until" ON "runs" USING btree ("due_at","tenant_id") WHERE due_at is not null and status = 'waiting';
CREATE INDEX "runs_by_status" ON "runs" USING btree ("tenant_id","status","id") WHERE "status" is not null;
CREATE INDEX "runs_by_agent" ON "runs" USING btree ("tenant_id","agent","id") WHERE "agent" is not null;
CREATE INDEX "runs_by_principal" ON "runs" USING btree ("tenant_id","principal_id","id") WHERE "principal_id" is not null;
CREATE INDEX "runs_by_stop" ON "runs" USING btree ("tenant_id","stop_code","id") WHERE status = 'failed';
CREATE INDEX "runs_by_parent" ON "runs" USING btree ("tenant_id","parent_run_id","id") WHERE parent_run_id is not null;
CREATE INDEX "runs_by_root" ON "runs" USING btree ("tenant_id","root_run_id") WHERE root_run_id is not null;
CREATE INDEX "runs_by_fork" ON "runs" USING btree ("tenant_id","fork_of") WHERE fork_of is not null;
CREATE INDEX "threads_by_time" ON "threads" USING btree ("tenant_id","first_run_id");
CREATE INDEX "threads_by_principal" ON "threads" USING btree ("tenant_id","principal_id","first_run_id") WHERE "principal_id" is not null;
CREATE INDEX "tool_calls_by_run" ON "tool_calls" USING btree ("tenant_id","run_id","seq") WHERE "run_id" is not null;
CREATE INDEX "tool_calls_unknown" ON "tool_calls" USING btree ("tenant_id","id") WHERE is_unknown;
CREATE INDEX "operations_expiry" ON "operations" USING btree ("expires_at") WHERE expires_at is not null;
CREATE INDEX "quota_draws_by_bucket" ON "quota_draws" USING btree ("tenant_id","bucket","created_at") WHERE "bucket" is not null;
CREATE INDEX "quota_draws_released" ON "quota_draws" USING btree ("tenant_id","bucket","created_at") WHERE released;
CREATE INDEX "quota_draws_by_quota" ON "quota_draws" USING btree ("tenant_id","quota","created_at") WHERE "quota" is not null;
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

ALTER TABLE "approvals" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "approvals" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "contents" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "contents" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);
CREATE POLICY "no_update" ON "contents" AS RESTRICTIVE FOR UPDATE USING (
	(SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "events" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "events" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);
CREATE POLICY "no_update" ON "events" AS RESTRICTIVE FOR UPDATE USING (
	(SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);
CREATE POLICY "no_delete" ON "events" AS RESTRICTIVE FOR DELETE USING (
	(SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "messages" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "messages" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);
CREATE POLICY "no_update" ON "messages" AS RESTRICTIVE FOR UPDATE USING (
	(SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "run_tags" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "run_tags" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "runs" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "runs" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "threads" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "threads" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "tool_calls" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "tool_calls" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "operations" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "operations" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "quota_draws" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "quota_draws" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "quota_windows" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "quota_windows" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "signals" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "signals" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "spending" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "spending" USING (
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
