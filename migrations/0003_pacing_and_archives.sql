CREATE TABLE "archive_entries" (
	"tenant_id" text NOT NULL,
	"thread_id" text NOT NULL,
	"number" integer NOT NULL,
	"place" bigint NOT NULL,
	"chars" integer NOT NULL,
	"position" integer,
	"call_id" text,
	"shown_id" text,
	"asked" "bytea",
	"stores" boolean NOT NULL,
	"echoes" boolean NOT NULL,
	"write_tool" text,
	"summary" text,
	"preview" text,
	CONSTRAINT "archive_entries_tenant_id_thread_id_number_pk" PRIMARY KEY("tenant_id","thread_id","number")
);

CREATE TABLE "archive_keys" (
	"tenant_id" text NOT NULL,
	"thread_id" text NOT NULL,
	"bucket" integer NOT NULL,
	"segment" integer NOT NULL,
	"keys" integer[] NOT NULL,
	"postings" integer[] NOT NULL,
	CONSTRAINT "archive_keys_tenant_id_thread_id_bucket_segment_pk" PRIMARY KEY("tenant_id","thread_id","bucket","segment")
);

CREATE TABLE "archives" (
	"tenant_id" text NOT NULL,
	"thread_id" text NOT NULL,
	"entries" integer NOT NULL,
	"from_position" integer NOT NULL,
	"positions" integer[] NOT NULL,
	"from_turn" integer NOT NULL,
	"from_seq" integer NOT NULL,
	"call_ids" text[] NOT NULL,
	CONSTRAINT "archives_tenant_id_thread_id_pk" PRIMARY KEY("tenant_id","thread_id")
);

CREATE TABLE "limiters" (
	"tenant_id" text NOT NULL,
	"name" text NOT NULL,
	"state" text NOT NULL,
	"slowed_until" timestamp with time zone,
	"used_at" timestamp with time zone NOT NULL,
	CONSTRAINT "limiters_tenant_id_name_pk" PRIMARY KEY("tenant_id","name")
);

CREATE TABLE "permits" (
	"tenant_id" text NOT NULL,
	"holder" text NOT NULL,
	"limiter" text NOT NULL,
	"run_id" text NOT NULL,
	"place" bigint GENERATED ALWAYS AS IDENTITY (sequence name "permits_place_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"granted" boolean NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "permits_tenant_id_holder_limiter_pk" PRIMARY KEY("tenant_id","holder","limiter")
);

CREATE TABLE "run_loops" (
	"tenant_id" text NOT NULL,
	"run_id" text NOT NULL,
	"first" integer NOT NULL,
	"body" text NOT NULL,
	CONSTRAINT "run_loops_tenant_id_run_id_first_pk" PRIMARY KEY("tenant_id","run_id","first")
);

CREATE INDEX "archive_entries_by_call" ON "archive_entries" USING btree ("tenant_id","call_id") WHERE call_id is not null;
CREATE INDEX "archive_entries_by_shown_id" ON "archive_entries" USING btree ("tenant_id","thread_id","shown_id") WHERE shown_id is not null;
CREATE INDEX "limiters_slowed" ON "limiters" USING btree ("slowed_until") WHERE slowed_until is not null;
CREATE INDEX "permits_in_order" ON "permits" USING btree ("tenant_id","limiter","granted","place");
CREATE INDEX "runs_unfinished_turns" ON "runs" USING btree ("tenant_id","thread_id","turn") WHERE turn > 1 and ended_at is null;
CREATE INDEX "runs_tainted_turns" ON "runs" USING btree ("tenant_id","thread_id") WHERE turn > 1 and tainted;

ALTER TABLE "archive_entries" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "archive_entries" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "archive_keys" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "archive_keys" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "archives" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "archives" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "limiters" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "limiters" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "permits" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "permits" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);

ALTER TABLE "run_loops" ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY "own_rows" ON "run_loops" USING (
	"tenant_id" = (SELECT current_setting('countersign.tenant', true))
	OR (SELECT coalesce(current_setting('countersign.tenant', true), '') = '' AND current_user <> 'countersign_tenant')
);
