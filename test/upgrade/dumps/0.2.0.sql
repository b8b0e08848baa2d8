CREATE FUNCTION public.countersign_admit(target regclass) RETURNS boolean
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
	PERFORM FROM pg_class WHERE oid = target AND pg_has_role(session_user, relowner, 'MEMBER')
		AND (current_user = 'countersign_tenant' OR pg_has_role(relowner, 'MEMBER'));
	IF FOUND THEN RETURN true; END IF;
	RAISE insufficient_privilege USING MESSAGE =
		format('permission denied for table %s: only its owner and the owner''s members may use it', target);
END $$;
CREATE FUNCTION public.current_config_revision(tenant text) RETURNS integer
    LANGUAGE plpgsql
    AS $$
BEGIN
	RETURN (SELECT config_revision FROM tenants WHERE id = tenant);
END $$;
CREATE TABLE public.api_keys (
    tenant_id text NOT NULL,
    id text NOT NULL,
    hash text NOT NULL,
    name text NOT NULL,
    scopes text[] NOT NULL,
    principal_id text,
    principal text,
    expires_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY public.api_keys FORCE ROW LEVEL SECURITY;
CREATE TABLE public.approval_links (
    hash text NOT NULL,
    tenant_id text NOT NULL,
    approval_id text NOT NULL,
    key_id text,
    person_id text NOT NULL,
    roles text[] NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.approval_links FORCE ROW LEVEL SECURITY;
CREATE TABLE public.approvals (
    tenant_id text NOT NULL,
    id text NOT NULL,
    run_id text NOT NULL,
    status text NOT NULL,
    roles text[] NOT NULL,
    state text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    operation_key text,
    file_ids text[]
);
ALTER TABLE ONLY public.approvals FORCE ROW LEVEL SECURITY;
CREATE TABLE public.approver_events (
    tenant_id text NOT NULL,
    run_id text NOT NULL,
    seq integer NOT NULL,
    call_id text NOT NULL,
    approval_id text,
    approver_id text NOT NULL,
    decision text
);
ALTER TABLE ONLY public.approver_events FORCE ROW LEVEL SECURITY;
CREATE TABLE public.archive_entries (
    tenant_id text NOT NULL,
    thread_id text NOT NULL,
    number integer NOT NULL,
    place bigint NOT NULL,
    chars integer NOT NULL,
    "position" integer,
    call_id text,
    shown_id text,
    asked bytea,
    stores boolean NOT NULL,
    echoes boolean NOT NULL,
    write_tool text,
    summary text,
    preview text
);
ALTER TABLE ONLY public.archive_entries FORCE ROW LEVEL SECURITY;
CREATE TABLE public.archive_keys (
    tenant_id text NOT NULL,
    thread_id text NOT NULL,
    bucket integer NOT NULL,
    segment integer NOT NULL,
    keys integer[] NOT NULL,
    postings integer[] NOT NULL
);
ALTER TABLE ONLY public.archive_keys FORCE ROW LEVEL SECURITY;
CREATE TABLE public.archives (
    tenant_id text NOT NULL,
    thread_id text NOT NULL,
    entries integer NOT NULL,
    from_position integer NOT NULL,
    positions integer[] NOT NULL,
    from_turn integer NOT NULL,
    from_seq integer NOT NULL,
    call_ids text[] NOT NULL
);
ALTER TABLE ONLY public.archives FORCE ROW LEVEL SECURITY;
CREATE TABLE public.audit_contents (
    tenant_id text NOT NULL,
    seq integer NOT NULL,
    part text NOT NULL,
    salt text NOT NULL,
    body text NOT NULL,
    person_id text NOT NULL,
    run_id text
);
ALTER TABLE ONLY public.audit_contents FORCE ROW LEVEL SECURITY;
CREATE TABLE public.audit_entries (
    tenant_id text NOT NULL,
    seq integer NOT NULL,
    action text NOT NULL,
    at timestamp with time zone NOT NULL,
    data text NOT NULL,
    hash text NOT NULL,
    resource text NOT NULL,
    actor_id text,
    version integer
);
ALTER TABLE ONLY public.audit_entries FORCE ROW LEVEL SECURITY;
CREATE TABLE public.audit_heads (
    tenant_id text NOT NULL,
    seq integer NOT NULL,
    head text NOT NULL,
    at timestamp with time zone NOT NULL,
    seal text
);
ALTER TABLE ONLY public.audit_heads FORCE ROW LEVEL SECURITY;
CREATE TABLE public.call_keys (
    tenant_id text NOT NULL,
    key text NOT NULL,
    run_id text NOT NULL,
    call_id text NOT NULL,
    awaits_answer boolean DEFAULT false NOT NULL,
    answered_at timestamp with time zone
);
ALTER TABLE ONLY public.call_keys FORCE ROW LEVEL SECURITY;
CREATE TABLE public.contents (
    tenant_id text NOT NULL,
    run_id bytea NOT NULL,
    seq integer NOT NULL,
    salt bytea NOT NULL,
    body text NOT NULL
);
ALTER TABLE ONLY public.contents FORCE ROW LEVEL SECURITY;
CREATE TABLE public.countersign_migrations (
    name text NOT NULL,
    checksum text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.deliveries (
    tenant_id text NOT NULL,
    id text NOT NULL,
    webhook text NOT NULL,
    event_type text NOT NULL,
    thread_id text NOT NULL,
    body text NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    next_attempt_at timestamp with time zone DEFAULT now() NOT NULL,
    last_attempt_at timestamp with time zone,
    last_status integer,
    last_error text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY public.deliveries FORCE ROW LEVEL SECURITY;
CREATE TABLE public.deployment (
    name text NOT NULL,
    value text NOT NULL
);
ALTER TABLE ONLY public.deployment FORCE ROW LEVEL SECURITY;
CREATE TABLE public.endpoints (
    tenant_id text NOT NULL,
    webhook text NOT NULL,
    url text NOT NULL,
    disabled_at timestamp with time zone
);
ALTER TABLE ONLY public.endpoints FORCE ROW LEVEL SECURITY;
CREATE TABLE public.erased_calls (
    tenant_id text NOT NULL,
    id text NOT NULL,
    run_id text NOT NULL,
    tool text NOT NULL,
    status text NOT NULL,
    state text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY public.erased_calls FORCE ROW LEVEL SECURITY;
CREATE TABLE public.erased_usage (
    tenant_id text NOT NULL,
    writer integer NOT NULL,
    day date NOT NULL,
    agent text NOT NULL,
    model text NOT NULL,
    runs bigint NOT NULL,
    steps bigint NOT NULL,
    tool_calls bigint NOT NULL,
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    cost_usd numeric NOT NULL,
    unpriced_tokens bigint NOT NULL
);
ALTER TABLE ONLY public.erased_usage FORCE ROW LEVEL SECURITY;
CREATE TABLE public.events (
    tenant_id text NOT NULL,
    run_id bytea NOT NULL,
    seq integer NOT NULL,
    type text NOT NULL,
    at timestamp with time zone NOT NULL,
    data text NOT NULL,
    digest bytea,
    hash bytea NOT NULL
);
ALTER TABLE ONLY public.events FORCE ROW LEVEL SECURITY;
CREATE TABLE public.file_chunks (
    tenant_id text NOT NULL,
    file_id text NOT NULL,
    number integer NOT NULL,
    bytes bytea NOT NULL
);
ALTER TABLE ONLY public.file_chunks FORCE ROW LEVEL SECURITY;
CREATE TABLE public.file_totals (
    tenant_id text NOT NULL,
    bytes bigint NOT NULL
);
ALTER TABLE ONLY public.file_totals FORCE ROW LEVEL SECURITY;
CREATE TABLE public.files (
    tenant_id text NOT NULL,
    id text NOT NULL,
    principal_id text,
    body text,
    text text,
    size integer DEFAULT 0 NOT NULL,
    expires_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY public.files FORCE ROW LEVEL SECURITY;
CREATE TABLE public.limiters (
    tenant_id text NOT NULL,
    name text NOT NULL,
    state text NOT NULL,
    slowed_until timestamp with time zone,
    used_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.limiters FORCE ROW LEVEL SECURITY;
CREATE TABLE public.messages (
    tenant_id text NOT NULL,
    thread_id text NOT NULL,
    "position" integer NOT NULL,
    id text NOT NULL,
    run_id text NOT NULL,
    seq integer NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    authority text NOT NULL,
    trust text NOT NULL,
    call_id text,
    shown_chars integer,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY public.messages FORCE ROW LEVEL SECURITY;
CREATE TABLE public.operations (
    tenant_id text NOT NULL,
    key text NOT NULL,
    id text NOT NULL,
    status text NOT NULL,
    run_id text NOT NULL,
    call_id text NOT NULL,
    result_seq integer,
    fingerprint text NOT NULL,
    waiting_on text NOT NULL,
    waiters text[] DEFAULT '{}'::text[] NOT NULL,
    expires_at timestamp with time zone
);
ALTER TABLE ONLY public.operations FORCE ROW LEVEL SECURITY;
CREATE TABLE public.permits (
    tenant_id text NOT NULL,
    holder text NOT NULL,
    limiter text NOT NULL,
    run_id text NOT NULL,
    place bigint NOT NULL,
    granted boolean NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY public.permits FORCE ROW LEVEL SECURITY;
ALTER TABLE public.permits ALTER COLUMN place ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.permits_place_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.quota_draws (
    tenant_id text NOT NULL,
    call_id text NOT NULL,
    quota text NOT NULL,
    bucket text NOT NULL,
    amount numeric NOT NULL,
    total numeric NOT NULL,
    released boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.quota_draws FORCE ROW LEVEL SECURITY;
CREATE TABLE public.quota_windows (
    tenant_id text NOT NULL,
    quota text NOT NULL,
    window_ms bigint NOT NULL
);
ALTER TABLE ONLY public.quota_windows FORCE ROW LEVEL SECURITY;
CREATE TABLE public.request_keys (
    tenant_id text NOT NULL,
    key_hash text NOT NULL,
    fingerprint text NOT NULL,
    holder text NOT NULL,
    held_until timestamp with time zone NOT NULL,
    resource_id text,
    expires_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.request_keys FORCE ROW LEVEL SECURITY;
CREATE TABLE public.request_windows (
    tenant_id text NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    requests integer NOT NULL
);
ALTER TABLE ONLY public.request_windows FORCE ROW LEVEL SECURITY;
CREATE TABLE public.resources (
    tenant_id text NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    version integer NOT NULL,
    from_revision integer NOT NULL,
    until_revision integer,
    body text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY public.resources FORCE ROW LEVEL SECURITY;
CREATE TABLE public.retired_keys (
    kid text NOT NULL,
    ciphertext text NOT NULL
);
ALTER TABLE ONLY public.retired_keys FORCE ROW LEVEL SECURITY;
CREATE TABLE public.run_loops (
    tenant_id text NOT NULL,
    run_id text NOT NULL,
    first integer NOT NULL,
    body text NOT NULL
);
ALTER TABLE ONLY public.run_loops FORCE ROW LEVEL SECURITY;
CREATE TABLE public.run_tags (
    tenant_id text NOT NULL,
    tag text NOT NULL,
    run_id text NOT NULL
);
ALTER TABLE ONLY public.run_tags FORCE ROW LEVEL SECURITY;
CREATE TABLE public.run_usage (
    tenant_id text NOT NULL,
    run_id text NOT NULL,
    principal_id text NOT NULL,
    day date NOT NULL,
    agent text NOT NULL,
    model text NOT NULL,
    runs bigint NOT NULL,
    steps bigint NOT NULL,
    tool_calls bigint NOT NULL,
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    cost_usd numeric NOT NULL,
    unpriced_tokens bigint NOT NULL
);
ALTER TABLE ONLY public.run_usage FORCE ROW LEVEL SECURITY;
CREATE TABLE public.runs (
    tenant_id text NOT NULL,
    id text NOT NULL,
    thread_id text NOT NULL,
    turn integer NOT NULL,
    parent_run_id text,
    root_run_id text,
    fork_of text,
    agent text NOT NULL,
    principal_id text NOT NULL,
    status text NOT NULL,
    stop_code text,
    tainted boolean NOT NULL,
    origin text NOT NULL,
    opening text,
    state text NOT NULL,
    seal text,
    version integer DEFAULT 0 NOT NULL,
    epoch integer DEFAULT 0 NOT NULL,
    leased boolean DEFAULT false NOT NULL,
    due_at timestamp with time zone,
    takeovers integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    ended_at timestamp with time zone,
    started_by text,
    schedule text,
    dry_run boolean DEFAULT false NOT NULL,
    replay_of text
);
ALTER TABLE ONLY public.runs FORCE ROW LEVEL SECURITY;
CREATE TABLE public.schedule_versions (
    tenant_id text NOT NULL,
    name text NOT NULL,
    version integer NOT NULL,
    principal_id text,
    body text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    ended_at timestamp with time zone
);
ALTER TABLE ONLY public.schedule_versions FORCE ROW LEVEL SECURITY;
CREATE TABLE public.schedules (
    tenant_id text NOT NULL,
    name text NOT NULL,
    version integer NOT NULL,
    principal_id text NOT NULL,
    started_by text,
    next_at timestamp with time zone,
    due_at timestamp with time zone,
    last_run_id text,
    last_tick text,
    finished_at timestamp with time zone
);
ALTER TABLE ONLY public.schedules FORCE ROW LEVEL SECURITY;
CREATE TABLE public.secrets (
    tenant_id text NOT NULL,
    kind text NOT NULL,
    owner text NOT NULL,
    name text NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    ciphertext text NOT NULL,
    expires_at timestamp with time zone,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    leased_until timestamp with time zone
);
ALTER TABLE ONLY public.secrets FORCE ROW LEVEL SECURITY;
CREATE TABLE public.sessions (
    hash text NOT NULL,
    tenant_id text NOT NULL,
    issuer text NOT NULL,
    issuer_version integer NOT NULL,
    person_id text NOT NULL,
    name text,
    principal text NOT NULL,
    scopes text[] NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.sessions FORCE ROW LEVEL SECURITY;
CREATE TABLE public.signals (
    tenant_id text NOT NULL,
    run_id text NOT NULL,
    id bigint NOT NULL,
    body text NOT NULL
);
ALTER TABLE ONLY public.signals FORCE ROW LEVEL SECURITY;
ALTER TABLE public.signals ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.signals_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.spending (
    tenant_id text NOT NULL,
    day date NOT NULL,
    writer integer NOT NULL,
    cost_usd numeric NOT NULL
);
ALTER TABLE ONLY public.spending FORCE ROW LEVEL SECURITY;
CREATE TABLE public.standing_grants (
    tenant_id text NOT NULL,
    id text NOT NULL,
    approver_id text NOT NULL,
    tool text NOT NULL,
    rules text[] NOT NULL,
    scope text NOT NULL,
    principal_id text NOT NULL,
    thread_id text NOT NULL,
    body text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.standing_grants FORCE ROW LEVEL SECURITY;
CREATE TABLE public.tenants (
    id text NOT NULL,
    name text NOT NULL,
    requests_per_minute integer,
    concurrent_runs integer,
    cost_usd_per_day double precision,
    config_revision integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    file_bytes double precision
);
ALTER TABLE ONLY public.tenants FORCE ROW LEVEL SECURITY;
CREATE TABLE public.thread_files (
    tenant_id text NOT NULL,
    file_id text NOT NULL,
    thread_id text NOT NULL
);
ALTER TABLE ONLY public.thread_files FORCE ROW LEVEL SECURITY;
CREATE TABLE public.threads (
    tenant_id text NOT NULL,
    id text NOT NULL,
    principal_id text NOT NULL,
    first_run_id text NOT NULL,
    turns integer NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    external boolean DEFAULT false NOT NULL,
    dry_run boolean DEFAULT false NOT NULL
);
ALTER TABLE ONLY public.threads FORCE ROW LEVEL SECURITY;
CREATE TABLE public.tool_calls (
    tenant_id text NOT NULL,
    id text NOT NULL,
    run_id text NOT NULL,
    seq integer NOT NULL,
    tool text,
    status text NOT NULL,
    is_unknown boolean GENERATED ALWAYS AS ((status = 'unknown'::text)) STORED,
    error_code text,
    state text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY public.tool_calls FORCE ROW LEVEL SECURITY;
CREATE TABLE public.usage_totals (
    tenant_id text NOT NULL,
    writer integer NOT NULL,
    day date NOT NULL,
    agent text NOT NULL,
    model text NOT NULL,
    runs bigint NOT NULL,
    steps bigint NOT NULL,
    tool_calls bigint NOT NULL,
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    cost_usd numeric NOT NULL,
    unpriced_tokens bigint NOT NULL
);
ALTER TABLE ONLY public.usage_totals FORCE ROW LEVEL SECURITY;
INSERT INTO public.api_keys VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'key_1a2cf25875c000afc1512dd837ecd24d', 'KrGFbRYTUbyHrs2ZPxTBMSPZMwQX8O1r6lRz1D_ejWE', 'initial', '{runs:read,runs:write,approvals:decide,approvals:confirm,config:read,config:write,keys:write}', NULL, NULL, NULL, '2027-01-01 02:47:52.902459+00');
INSERT INTO public.api_keys VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'key_1a2cf25896300090812b934cd071dae8', 'aWBLs_4o-V5yTQQa6k1OGGCL4VOQJlM5_XYX4ThQ8n0', 'initial', '{runs:read,runs:write,approvals:decide,approvals:confirm,config:read,config:write,keys:write}', NULL, NULL, NULL, '2027-01-01 02:47:53.44108+00');
INSERT INTO public.approvals VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'apr_1a2cf2588fa000a196dd1905a1a25798', 'run_1a2cf2588d70008534fcbc64d5c2c07e', 'pending', '{""}', '{"id":"apr_1a2cf2588fa000a196dd1905a1a25798","callId":"call_1a2cf2588f4000d28d6e6fc16c7d387d","tool":"refund","arguments":{"order":9007199254740993},"seenIn":{"order":"user"},"sources":[{"path":"order","message_id":"msg_1a2cf2588e9001e6f496b5588626c120","passage":{"before":"","match":"9007199254740993","after":""}}],"revision":1,"requirements":[{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue","rule":"large"}],"message":null,"repeatsEdited":false,"status":"pending","votes":[],"createdAt":1798771673332,"expiresAt":null,"resolvedAt":null}', '2027-01-01 02:47:53.335247+00', '1f433706da2856888c5079d09362cdc3a7502a86a4971d3cb4666f225a550932', NULL);
INSERT INTO public.approvals VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'apr_1a2cf258ad0000a7493549281821d7cf', 'run_1a2cf258ab300068273801603d01f5f3', 'pending', '{""}', '{"id":"apr_1a2cf258ad0000a7493549281821d7cf","callId":"call_1a2cf258aaf000decba0813f0aadbcac","tool":"sign","arguments":{"contract":7},"seenIn":{"contract":"model"},"revision":1,"requirements":[{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue","rule":"contracts"}],"message":null,"repeatsEdited":false,"status":"pending","votes":[],"createdAt":1798771673807,"expiresAt":null,"resolvedAt":null}', '2027-01-01 02:47:53.809256+00', NULL, NULL);
INSERT INTO public.audit_contents VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 15, 'details', '0bce7afc6810df4c69045d91de8ff913', '{"principal":{"id":"u_1"}}', 'u_1', NULL);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 1, 'tenant.created', '2027-01-01 02:47:52.941+00', '{"actor":{"id":"admin","type":"admin"},"details":{"limits":{},"name":"test"},"resource":"tenant"}', 'a3b40e5f073e588e4ece92f193ce42281a68ee6bdba9ae0bb2decb98d8a2ec3e', 'tenant', 'admin', NULL);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 2, 'policy.created', '2027-01-01 02:47:52.941+00', '{"actor":{"id":"admin","type":"admin"},"details":{"previous_version":null,"revision":1,"version":1},"resource":"policy"}', '810df081d6b43c45db3502b2aa0e46a9fb3a03215187d8c382ebc352b129d5f7', 'policy', 'admin', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 3, 'key.created', '2027-01-01 02:47:52.941+00', '{"actor":{"id":"admin","type":"admin"},"details":{"expires_at":null,"name":"initial","scopes":["runs:read","runs:write","approvals:decide","approvals:confirm","config:read","config:write","keys:write"]},"resource":"key/key_1a2cf25875c000afc1512dd837ecd24d"}', '49a6ecff8735eeb11fa951ee92258dd2bfb157e7c63f2c079c7c17fe6db9bf4a', 'key/key_1a2cf25875c000afc1512dd837ecd24d', 'admin', NULL);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 4, 'secret.created', '2027-01-01 02:47:53.049+00', '{"actor":{"id":"key_1a2cf25875c000afc1512dd837ecd24d","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"secret/shop"}', '8a366ccbcd68e5c938315e77990dfb535f02c1f39e6b1c940359c7dfbd81e1c3', 'secret/shop', 'key_1a2cf25875c000afc1512dd837ecd24d', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 5, 'model.created', '2027-01-01 02:47:53.049+00', '{"actor":{"id":"key_1a2cf25875c000afc1512dd837ecd24d","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"model/main"}', '3de4e4ef488f65e7087cb913a75e6c9e95ac96143bfc9c065732acbe5e143b5b', 'model/main', 'key_1a2cf25875c000afc1512dd837ecd24d', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 6, 'tool.created', '2027-01-01 02:47:53.049+00', '{"actor":{"id":"key_1a2cf25875c000afc1512dd837ecd24d","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"tool/refund"}', '7d85d9abdce41f6b9d4cdd46f5b9b143192082e0a07c74415bab3972d2b38411', 'tool/refund', 'key_1a2cf25875c000afc1512dd837ecd24d', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 7, 'agent.created', '2027-01-01 02:47:53.049+00', '{"actor":{"id":"key_1a2cf25875c000afc1512dd837ecd24d","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"agent/main"}', 'beb3003ce7683b2aee9b40f4243a31f435c108c15024894b3f0948b7e4b2810e', 'agent/main', 'key_1a2cf25875c000afc1512dd837ecd24d', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 8, 'webhook.created', '2027-01-01 02:47:53.049+00', '{"actor":{"id":"key_1a2cf25875c000afc1512dd837ecd24d","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"webhook/ends"}', '66c52f0e3a11a13370b93f35a0338506f617ce77e2e7d0d54a8fbb43fd49e1c0', 'webhook/ends', 'key_1a2cf25875c000afc1512dd837ecd24d', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 9, 'policy.updated', '2027-01-01 02:47:53.049+00', '{"actor":{"id":"key_1a2cf25875c000afc1512dd837ecd24d","name":"initial","type":"key"},"details":{"previous_version":1,"revision":2,"version":2},"resource":"policy"}', 'c46c39e6605d449a3184e1cfc5e03957efd9fef0f0991d797b99283ad7e7dcf7', 'policy', 'key_1a2cf25875c000afc1512dd837ecd24d', 2);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 1, 'tenant.created', '2027-01-01 02:47:53.446+00', '{"actor":{"id":"admin","type":"admin"},"details":{"limits":{},"name":"test"},"resource":"tenant"}', 'edd1d821f9d4f645bac4d35719016b492dff3bf5167e4b02da97de37475dd376', 'tenant', 'admin', NULL);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 2, 'policy.created', '2027-01-01 02:47:53.446+00', '{"actor":{"id":"admin","type":"admin"},"details":{"previous_version":null,"revision":1,"version":1},"resource":"policy"}', '4a78e475a74df521d53ad11300a7a1a3223c56f894fb5d2522b426b6e062f57e', 'policy', 'admin', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 3, 'key.created', '2027-01-01 02:47:53.446+00', '{"actor":{"id":"admin","type":"admin"},"details":{"expires_at":null,"name":"initial","scopes":["runs:read","runs:write","approvals:decide","approvals:confirm","config:read","config:write","keys:write"]},"resource":"key/key_1a2cf25896300090812b934cd071dae8"}', '65f30856a0774813c0a9e1bd1e16ebbaefe758223cadd237ad8bf9f7d6d41c9f', 'key/key_1a2cf25896300090812b934cd071dae8', 'admin', NULL);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 4, 'model.created', '2027-01-01 02:47:53.483+00', '{"actor":{"id":"key_1a2cf25896300090812b934cd071dae8","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"model/main"}', '30c9771acfed5e31e5066682a2e85686dda4bbe51a8190bcdf860a6e55465139', 'model/main', 'key_1a2cf25896300090812b934cd071dae8', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 5, 'tool.created', '2027-01-01 02:47:53.483+00', '{"actor":{"id":"key_1a2cf25896300090812b934cd071dae8","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"tool/inbox"}', 'dab62b09b407bfbefb8ce18541c49200a45f7fe4e1915dd0f39261b3714467ce', 'tool/inbox', 'key_1a2cf25896300090812b934cd071dae8', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 6, 'tool.created', '2027-01-01 02:47:53.483+00', '{"actor":{"id":"key_1a2cf25896300090812b934cd071dae8","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"tool/send"}', '4204d41f6dad94cde574830359d37ad205079f0787771912d25cee051bfa918f', 'tool/send', 'key_1a2cf25896300090812b934cd071dae8', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 7, 'tool.created', '2027-01-01 02:47:53.483+00', '{"actor":{"id":"key_1a2cf25896300090812b934cd071dae8","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"tool/pay"}', '28b8799ae8dc777af521c62be5edfcaba6ca37a933613b5fef603f4623780286', 'tool/pay', 'key_1a2cf25896300090812b934cd071dae8', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 8, 'tool.created', '2027-01-01 02:47:53.483+00', '{"actor":{"id":"key_1a2cf25896300090812b934cd071dae8","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"tool/ask_user"}', '8953fde8eb74bdda0f452f7d55260f45171ddb39981438c384ca34a23a0d1889', 'tool/ask_user', 'key_1a2cf25896300090812b934cd071dae8', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 9, 'tool.created', '2027-01-01 02:47:53.483+00', '{"actor":{"id":"key_1a2cf25896300090812b934cd071dae8","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"tool/wait"}', '40f110a07f558097ff81130cc9172cb93adedad9ec6291f67f8449de65ab9240', 'tool/wait', 'key_1a2cf25896300090812b934cd071dae8', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 10, 'tool.created', '2027-01-01 02:47:53.483+00', '{"actor":{"id":"key_1a2cf25896300090812b934cd071dae8","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"tool/sign"}', '9c4d33740357c97509a24db0a5287ce68a66159726b04a466a5f1ad5562e2bbe', 'tool/sign', 'key_1a2cf25896300090812b934cd071dae8', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 11, 'agent.created', '2027-01-01 02:47:53.483+00', '{"actor":{"id":"key_1a2cf25896300090812b934cd071dae8","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"agent/main"}', 'c4550547249762b3ba1a4ecc891ebf5ea5658e65331cdc78e6edf38d9b72036e', 'agent/main', 'key_1a2cf25896300090812b934cd071dae8', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 12, 'agent.created', '2027-01-01 02:47:53.483+00', '{"actor":{"id":"key_1a2cf25896300090812b934cd071dae8","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"agent/outside"}', 'c3a334dff7a09d9f7342124e748b1261caea6f5f015b32a59781564b79d28b98', 'agent/outside', 'key_1a2cf25896300090812b934cd071dae8', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 13, 'connection.created', '2027-01-01 02:47:53.483+00', '{"actor":{"id":"key_1a2cf25896300090812b934cd071dae8","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"connection/mail"}', '6ac33a2e7719bbdb5c74945d699150ddd86616bebe6621380ff6fd25119544c7', 'connection/mail', 'key_1a2cf25896300090812b934cd071dae8', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 14, 'policy.updated', '2027-01-01 02:47:53.483+00', '{"actor":{"id":"key_1a2cf25896300090812b934cd071dae8","name":"initial","type":"key"},"details":{"previous_version":1,"revision":2,"version":2},"resource":"policy"}', 'bedab4b6b25ac4ceba4bc28b5fefd6ba4942b06a07636fcb7c51b3dcf70746e7', 'policy', 'key_1a2cf25896300090812b934cd071dae8', 2);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 15, 'connection.connected', '2027-01-01 02:47:53.526+00', '{"actor":{"id":"key_1a2cf25896300090812b934cd071dae8","name":"initial","type":"key"},"details":{},"digests":{"details":"38c7f84c2d4197815c695f7aec29b3def739198212a998885f1ac25f79169a39"},"resource":"connection/mail"}', 'e0caa8d330e306cad6741a88d6df76b9f550d4f9624995b04131a1a7c57e80c0', 'connection/mail', 'key_1a2cf25896300090812b934cd071dae8', NULL);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 16, 'schedule.created', '2027-01-01 02:47:53.833+00', '{"actor":{"id":"key_1a2cf25896300090812b934cd071dae8","name":"initial","type":"key"},"details":{"previous_version":null,"version":1},"resource":"schedule/once"}', 'a2022e18fe1473ae1fd75a7b4bc98a318a4d9527fdb7609ac87302da277744fa', 'schedule/once', 'key_1a2cf25896300090812b934cd071dae8', 1);
INSERT INTO public.audit_heads VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 9, 'c46c39e6605d449a3184e1cfc5e03957efd9fef0f0991d797b99283ad7e7dcf7', '2027-01-01 02:47:53.049+00', '{"seq":9,"head":"c46c39e6605d449a3184e1cfc5e03957efd9fef0f0991d797b99283ad7e7dcf7","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"_bbgI1Ibk-dbjRFt9xYAb9JkvOnGX41zlkLxKh6Dp0xIMqw80IeAArTkhvFe-ZDpuSCexGBl--c3XdSb22eoBw"}');
INSERT INTO public.audit_heads VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 16, 'a2022e18fe1473ae1fd75a7b4bc98a318a4d9527fdb7609ac87302da277744fa', '2027-01-01 02:47:53.833+00', '{"seq":16,"head":"a2022e18fe1473ae1fd75a7b4bc98a318a4d9527fdb7609ac87302da277744fa","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"2wsVBbXB4CmUdgjnMW0DYo_2t4Nh9IjBc6Nn2fXFXXk-feSIy5YPETxGLoZfoevRAbk3hRZaG27J9lKueVijAQ"}');
INSERT INTO public.call_keys VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '393ed6dff6ed1e25ddada7d51f26cde5b003dfa61ae616f23bc465c6732aaa2e', 'run_1a2cf258ab300068273801603d01f5f3', 'call_1a2cf258aaf000decba0813f0aadbcac', false, NULL);
INSERT INTO public.contents VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2587ec000093d01058897e2725d', 1, '\x234f70dd5b024dee6d153c3b4853c4c6', '{"text":"7","thread_id":"order-7","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"7"}}');
INSERT INTO public.contents VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2587ec000093d01058897e2725d', 3, '\x65d4ddaab9f73be28a5f64f503c403f1', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2587ec000093d01058897e2725d', 4, '\x619c84cbe4b33218c77b73cbc04f6084', '{"text":"","calls":["call_1a2cf25884200083449e388799c5bf95"]}');
INSERT INTO public.contents VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2587ec000093d01058897e2725d', 5, '\xc833d3e7baa3d3a6a4267bc292ea3016', '{"tool":"refund","proposed":"{\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2587ec000093d01058897e2725d', 8, '\x13e7904750a34b6cb4471e068d236f7d', '{"result":"refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2587ec000093d01058897e2725d', 10, '\x62883719eede67a604d553a306b205e5', '{"text":"Result: refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2587ec000093d01058897e2725d', 11, '\x01abd335c666c1d53196cd8601baeef6', '{"message":"The run completed.","output":"Result: refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2588d70008534fcbc64d5c2c07e', 1, '\xf285e13b23b1b432c240af28906e1dff', '{"text":"9007199254740993","thread_id":"order-9007199254740993","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"9007199254740993"}}');
INSERT INTO public.contents VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2588d70008534fcbc64d5c2c07e', 3, '\xfbb6275e8c5a1a88214c69cbb16d9e51', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2588d70008534fcbc64d5c2c07e', 4, '\x8b86afa792638e4dfd3be706b42b24da', '{"text":"","calls":["call_1a2cf2588f4000d28d6e6fc16c7d387d"]}');
INSERT INTO public.contents VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2588d70008534fcbc64d5c2c07e', 5, '\x72ac3b6df86fda1b3b3d4a1b79d20a57', '{"tool":"refund","proposed":"{\"order\":9007199254740993}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf258911000fcc9c7cfb33e3bcb7d', 1, '\x3ec03f7a3f0efec450034e1fcf2a17aa', '{"text":"404","thread_id":"order-404","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"404"}}');
INSERT INTO public.contents VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf258911000fcc9c7cfb33e3bcb7d', 3, '\x189016f54a38c099915cc2f7bdb842fe', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf258911000fcc9c7cfb33e3bcb7d', 4, '\x9160d90e8aed757f71f8ef67cbf9e9a0', '{"text":"","calls":["call_1a2cf25892b00091205b7dab019565a0"]}');
INSERT INTO public.contents VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf258911000fcc9c7cfb33e3bcb7d', 5, '\x9d59179d1d96e1274b3d3ac8f57b07e8', '{"tool":"refund","proposed":"{\"order\":404}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf258911000fcc9c7cfb33e3bcb7d', 8, '\x6e9a15d8c2f23d83c786b349195b36cc', '{"error":{"class":"execution","code":"outcome_unknown","message":"It is not known whether this call took effect, so do not repeat it. the connection broke (other side closed)"}}');
INSERT INTO public.contents VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 1, '\xe8315293d440158252f3a24f75fda926', '{"text":"Forward","thread_id":"thread_1a2cf258a410004a49af8f64ffec501a","principal":{"id":"u_1","roles":["support"],"attributes":{}},"metadata":{}}');
INSERT INTO public.contents VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 3, '\xc00f56c5c6ce15b04221b5f56e4d9fd7', '{"name":"agent","text":"Help."}');
INSERT INTO public.contents VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 4, '\xe73121df6caf94c1644d17c6487207cc', '{"name":"note.txt","files":[{"id":"file_1a2cf2589fe0004ae7bd03a2267c216e","name":"note.txt","media_type":"text/plain","size":7,"sha256":"f83e039796c6453a10f5519e39fd113901572316a1a8ea07cb525d2801dfd074","text":"Grüße"}]}');
INSERT INTO public.contents VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 6, '\xe62086f6d8ecb9ffb4a5f8fd8f75cc28', '{"text":"","calls":["call_1a2cf258a630005365daf4d7fb3cdf05"]}');
INSERT INTO public.contents VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 7, '\xf1bf36122074377b53ca89ac00331837', '{"tool":"inbox","proposed":"{}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 10, '\x0710b5fef696571e1587298a7b07fc8a', '{"result":"{\"body\":\"The hidden mail.\"}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 11, '\x4b270aa0fa011310f11208b73f3506d1', '{"text":"","calls":["call_1a2cf258a75000c170974fb623b89042"]}');
INSERT INTO public.contents VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 12, '\x6569921a14c04ce2f375f4b0937f9bb0', '{"tool":"ask_user","proposed":"{\"question\":\"To whom?\"}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a800016bdfd9847a1835492f', 1, '\x2cba058c446d17036d366efa37280237', '{"text":"Pay","thread_id":"thread_1a2cf258a800000a312b168e7857281a","principal":{"id":"u_1","roles":["support"],"attributes":{}},"metadata":{}}');
INSERT INTO public.contents VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a800016bdfd9847a1835492f', 3, '\xf6d2c00ec5d30cdc4aa2ffe805a236b6', '{"name":"agent","text":"Help."}');
INSERT INTO public.contents VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a800016bdfd9847a1835492f', 4, '\xd5066b1ec2765a4e838b076b7dceff51', '{"text":"","calls":["call_1a2cf258a930001dea7408863e8dfb0c"]}');
INSERT INTO public.contents VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a800016bdfd9847a1835492f', 5, '\x970241c68f4d02b3c2ae113f5779ff70', '{"tool":"pay","proposed":"{}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258ab300068273801603d01f5f3', 1, '\x53be7b9b63228dec87e11ebb81a25a2b', '{"thread_id":"contract","principal":{"id":"u_1","roles":["support"],"attributes":{}},"metadata":{}}');
INSERT INTO public.contents VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258ab300068273801603d01f5f3', 2, '\x19ef7ca31491d8c20ca6f99ca24e490d', '{"tool":"sign","proposed":"{\"contract\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258aef0015a7009ab75b50119f6', 1, '\x9d0b8cebd88fb37d9de0042e803b0383', '{"text":"Pause","thread_id":"thread_1a2cf258aef0003d50ca9913d1320776","principal":{"id":"u_1","roles":["support"],"attributes":{}},"metadata":{}}');
INSERT INTO public.contents VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258aef0015a7009ab75b50119f6', 3, '\x7faeeabc70577abbaeaa37b94a94dc6a', '{"name":"agent","text":"Help."}');
INSERT INTO public.contents VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258aef0015a7009ab75b50119f6', 4, '\xd104ca36b273cd12386fb6df1274b4d7', '{"text":"","calls":["call_1a2cf258afc000770eb6cffcfe9d4420"]}');
INSERT INTO public.contents VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258aef0015a7009ab75b50119f6', 5, '\x6873f82a97de55e4fdffffd0661d9de2', '{"tool":"wait","proposed":"{\"duration\":\"5s\"}"}');
INSERT INTO public.countersign_migrations VALUES ('0000_initial', '22909e39c33f1266953474fde4347fb4557c496f81ddafa54c4b37e4b2bdafb7', '2027-01-01 02:47:51.925365+00');
INSERT INTO public.countersign_migrations VALUES ('0001_deployment_and_operation_keys', '47e6de7f3c46d2cc817f6577d2ef894d29cbd7a120b204b60c5aa703a119489f', '2027-01-01 02:47:51.925365+00');
INSERT INTO public.countersign_migrations VALUES ('0002_backfill_operation_keys_and_copies', '534f835ed50b13001eae8e34659255e66ab843a294802d395e8b8a31e776ffdf', '2027-01-01 02:47:51.925365+00');
INSERT INTO public.countersign_migrations VALUES ('0003_pacing_and_archives', 'ca69186d13ba3390204cc90ace0848b31e903af9bcbbe9f0b666a993e8031851', '2027-01-01 02:47:51.925365+00');
INSERT INTO public.countersign_migrations VALUES ('0004_external_agents', '3ea6a20c3c0808d8ce899042cf750558a6c3af3117a6e7d6cd99608874459729', '2027-01-01 02:47:51.925365+00');
INSERT INTO public.countersign_migrations VALUES ('0005_audit_log', '0b600ba374df0c233b3388c9b20f1a5e2fb4a7281f1ba9f80c5d9cd7d2dca55b', '2027-01-01 02:47:51.925365+00');
INSERT INTO public.countersign_migrations VALUES ('0006_reports', 'dba3fe3a2aac18ea81fdba7823be2f4c45e8c92a3d106938e8239bf864743334', '2027-01-01 02:47:51.925365+00');
INSERT INTO public.countersign_migrations VALUES ('0007_backfill_reports', '350f7c705f7a8b0817f9d707e12d94e8a3bed1834e93f3015e145fb38e57e038', '2027-01-01 02:47:51.925365+00');
INSERT INTO public.countersign_migrations VALUES ('0008_people', '9c05f4a00bb1bcaaa828e45493d28bf246fe5f0adf534104c9a0c4fb7f0a0139', '2027-01-01 02:47:51.925365+00');
INSERT INTO public.countersign_migrations VALUES ('0009_connections', '18b3090f71f08553de034e48f3dd1e2504a434cec36368c115bac75880db1f9f', '2027-01-01 02:47:51.925365+00');
INSERT INTO public.countersign_migrations VALUES ('0010_standing_grants', '19e24e80252c3dccf9dae26df73852b2a4f4a71d73f5d4f46fd92a81d1602a1a', '2027-01-01 02:47:51.925365+00');
INSERT INTO public.countersign_migrations VALUES ('0011_schedules', 'bb5fcc560780b70842afd3eef685bf305cae9266e09e923c841c8fe2a7480bc0', '2027-01-01 02:47:51.925365+00');
INSERT INTO public.countersign_migrations VALUES ('0012_files', '25c583ebd03cb97438b02cd97eee70ee13b0e3048c18e44d1caf11440585f452', '2027-01-01 02:47:51.925365+00');
INSERT INTO public.countersign_migrations VALUES ('0013_usage', '184b9fcb3bd8a78ed9cc51594450cd27f475f16048880a1ff5af8ac061002ae9', '2027-01-01 02:47:51.925365+00');
INSERT INTO public.countersign_migrations VALUES ('0014_backfill_usage', 'f42efa1d81bbf157e898dc9af8e0b1e27878474183ab29df7db5e50cf016268a', '2027-01-01 02:47:51.925365+00');
INSERT INTO public.countersign_migrations VALUES ('0015_dry_runs', '5b0cac13b501e25c7b5c800ec2d99f8e629c2b1a05d093ec30e929f59740be05', '2027-01-01 02:47:51.925365+00');
INSERT INTO public.countersign_migrations VALUES ('0016_packed_chains', 'ee2ea740d57d7cdd6094fb1bbab40e3637bc3317edb01e2866bfea6b1dac793c', '2027-01-01 02:47:51.925365+00');
INSERT INTO public.deliveries VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'evt_1a2cf2588990006d43423c92489763f4', 'ends', 'run.completed', 'order-7', '{"id":"evt_1a2cf2588990006d43423c92489763f4","type":"run.completed","timestamp":"2027-01-01T02:47:53.241Z","tenant_id":"ten_1a2cf2587460001640cc6aa8d04c4511","data":{"id":"run_1a2cf2587ec000093d01058897e2725d","thread_id":"order-7","parent_run_id":null,"rollback_of":null,"fork_of":null,"schedule":null,"agent":"main","agent_version":1,"external":false,"dry_run":false,"principal":{"id":"u_1","roles":[],"attributes":{}},"status":"completed","waiting_on":[],"output":"Result: refunded {\"order\":7}","stop":{"code":"completed","message":"The run completed."},"usage":{"steps":2,"tool_calls":1,"input_tokens":133,"output_tokens":12,"cost_usd":0},"metadata":{"order":"7"},"created_at":"2027-01-01T02:47:53.068Z","ended_at":"2027-01-01T02:47:53.230Z"}}', 'succeeded', 1, '2027-01-01 02:47:53.297778+00', '2027-01-01 02:47:53.297778+00', 204, NULL, '2027-01-01 02:47:53.233609+00');
INSERT INTO public.deployment VALUES ('master_keys', '{"d50ae9fffacefa55":{"state":"in_use","x":"-Hsd6MuFDAXdl5u3GF53fZL-nUEZibpf_dX190T41Tc"}}');
INSERT INTO public.endpoints VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'ends', 'http://testkit.invalid/webhooks/ends', NULL);
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2587ec000093d01058897e2725d', 1, 'run.created', '2027-01-01 02:47:53.068+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2cf2587460001640cc6aa8d04c4511"}', '\x0a85f7c336caad13708eb36c829a10957d3023f60a1e0ad4aea2fdffd7546b80', '\x226eedafe925d836311f5935789d2190565514cd7020fe025b594523afaa945f');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2587ec000093d01058897e2725d', 2, 'run.started', '2027-01-01 02:47:53.099+00', '{}', NULL, '\x80996bac9585ba0616653f40ee2d6588b81f9845980749db75844c33c18e06a5');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2587ec000093d01058897e2725d', 3, 'message.added', '2027-01-01 02:47:53.099+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2cf25880c000f34dff1de90d60a81b","source":"developer","trust":"trusted"}', '\x503a96403cb3ceae8e08b83b55a1b5186ebfe0bdd0838e4a6fb4cb173e16d212', '\x6c6a77ef0b432afd01c1bee60a075dac1f50332044df93ddb18bcde3b19280b9');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2587ec000093d01058897e2725d', 4, 'model.replied', '2027-01-01 02:47:53.153+00', '{"authority":"propose","duration_ms":38,"finish":"stop","kind":"reply","message_id":"msg_1a2cf25884200193a22e0748c7d64f9a","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":62,"output_tokens":5}}', '\x2136d61d1e3a1cf8ad40f2b6155307de55ce5f4ae4f5d4dbb62761a1efbd881d', '\x6096a37eafbf370606ea872b3cbd8343647693f8029f5d4f1b1e85ca51ba1b8e');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2587ec000093d01058897e2725d', 5, 'tool_call.proposed', '2027-01-01 02:47:53.153+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2cf25884200083449e388799c5bf95"}', '\x64546d266a30c32f6d08fe9621d86e0c3930ecbbcc27dbd2433a516b527e3dd6', '\x29f16beb97f502f6474c292f0307770f7916061973ada9c0b702acfd1ca073db');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2587ec000093d01058897e2725d', 6, 'tool_call.decided', '2027-01-01 02:47:53.153+00', '{"decision":"allow","policy_version":2,"rules":["small"],"tool_call_id":"call_1a2cf25884200083449e388799c5bf95"}', NULL, '\xd0423d1e7669792e62f70d6dd2d83bd8f7dd37346778e0570f222018923cb2de');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2587ec000093d01058897e2725d', 7, 'tool_call.started', '2027-01-01 02:47:53.153+00', '{"attempt":1,"operation_id":"op_c04bfd2075a755cd80bedd5a989e984e","tool_call_id":"call_1a2cf25884200083449e388799c5bf95"}', NULL, '\xf9b75f16acb102ea3a6b3840799cfb9c60ac99d0c87dbca6ad531d2656e58d0a');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2587ec000093d01058897e2725d', 8, 'tool_call.succeeded', '2027-01-01 02:47:53.199+00', '{"tool_call_id":"call_1a2cf25884200083449e388799c5bf95"}', '\xaf493154d5726feecbea0464ef8772ed2676cbf571f60472d3f7f8dfb10f9fad', '\x9fe1738ee1c2db914593d80176e4e12974332cf401f4a20df13e88d3ac272399');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2587ec000093d01058897e2725d', 9, 'run.tainted', '2027-01-01 02:47:53.199+00', '{}', NULL, '\xf4bc30426ad09bec224a99317ebf2201c481d72236db564d4a7569f70f485978');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2587ec000093d01058897e2725d', 10, 'model.replied', '2027-01-01 02:47:53.23+00', '{"authority":"propose","duration_ms":13,"finish":"stop","kind":"reply","message_id":"msg_1a2cf25888e0002279dc05688c72df37","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":71,"output_tokens":7}}', '\x0bd122221efd0a7d76def4b5b0a1857deb2947caea63de3f57e3185a6d3d92f7', '\x5da595b6d91c45b404f85b909b173205383a8d72d59903fab0eb6461c60fee84');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2587ec000093d01058897e2725d', 11, 'run.completed', '2027-01-01 02:47:53.23+00', '{"code":"completed","usage":{"cost_usd":0,"input_tokens":133,"output_tokens":12,"steps":2,"tool_calls":1}}', '\xaee7dd493b9795f93803c09be8224334168eee9b70770316960e0dcc5e6b6660', '\x1604eaec3553a246173f49930daa807b77202eed98027fd39579c5e9baa9328e');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2588d70008534fcbc64d5c2c07e', 1, 'run.created', '2027-01-01 02:47:53.303+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2cf2587460001640cc6aa8d04c4511"}', '\x674f0bf8d6bf42abc8e028add06c4a702fd39d2b1de4a268eb330e4dfe5d99f9', '\xd3c3ddd46f66634ec7c40d5ed2ee41829512cbcc0b4459c36803b95c6a9cc579');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2588d70008534fcbc64d5c2c07e', 2, 'run.started', '2027-01-01 02:47:53.321+00', '{}', NULL, '\x2ed3981b16f04be0adc2e48e95fb0915225c97802fc6be61c8d9fb48a05dd32e');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2588d70008534fcbc64d5c2c07e', 3, 'message.added', '2027-01-01 02:47:53.321+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2cf2588e900056586b006bee327535","source":"developer","trust":"trusted"}', '\x9364e3716ffe6ecf72c9338d1939829f9c1c613ea9f4a93ef48bba9c24b00dca', '\x0cb8cd31a764a7042f0058ebeda299240b93dab1bb1a3dc9c429b23c83efe4ba');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2588d70008534fcbc64d5c2c07e', 4, 'model.replied', '2027-01-01 02:47:53.332+00', '{"authority":"propose","duration_ms":3,"finish":"stop","kind":"reply","message_id":"msg_1a2cf2588f40018d1c69f6f408dd27d5","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":66,"output_tokens":8}}', '\xe326aa2ef806583c06ba78e1e8c90b663e1834706542a77926f0d8cd9ad7ae57', '\xd1c92ee037351d2c0c283394362eaf7ef85cd06d63f6880ccbe26445dc5674e2');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2588d70008534fcbc64d5c2c07e', 5, 'tool_call.proposed', '2027-01-01 02:47:53.332+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2cf2588f4000d28d6e6fc16c7d387d"}', '\xcc08dadebeccdbdd0142366a5e8b60bce402de2a232d8604543c388267f933a5', '\xdbb4db65f55e8406e18a4f0a3f18a9cefe32b319e7ebc1ea6d4a4638971cd964');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2588d70008534fcbc64d5c2c07e', 6, 'tool_call.decided', '2027-01-01 02:47:53.332+00', '{"decision":"require_approval","policy_version":2,"rules":["large"],"tool_call_id":"call_1a2cf2588f4000d28d6e6fc16c7d387d"}', NULL, '\x63abe4a016e47e404699a432bbfd8ea826b75224ca57c1c8eb981dd3ad829af8');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2588d70008534fcbc64d5c2c07e', 7, 'approval.requested', '2027-01-01 02:47:53.332+00', '{"approval_id":"apr_1a2cf2588fa000a196dd1905a1a25798","repeats_edited":false,"requirements":[{"by":"others","expires_in":"never","on_expiry":"continue","quorum":1,"roles":[],"rule":"large"}],"tool_call_id":"call_1a2cf2588f4000d28d6e6fc16c7d387d"}', NULL, '\xbc2b65505ac79c4ec6d79831795d8f68ef50d1ffbed4ff7525b8e5c79d31ae6f');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf2588d70008534fcbc64d5c2c07e', 8, 'run.waiting', '2027-01-01 02:47:53.332+00', '{"waiting_on":[{"id":"apr_1a2cf2588fa000a196dd1905a1a25798","type":"approval"}]}', NULL, '\x84b1e903bb3c45fa01cf9e7061d9a9ac6444dda5b27b5d5573b2b27dd997fef3');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf258911000fcc9c7cfb33e3bcb7d', 1, 'run.created', '2027-01-01 02:47:53.361+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2cf2587460001640cc6aa8d04c4511"}', '\xe9eb9f49ed43d3791cba01daaa8754b8f15b26a34456e96af57d5140b865a3c9', '\x0698a5ed4f30053bc686eade0561d476518abaae80941df97f5251444bde13c8');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf258911000fcc9c7cfb33e3bcb7d', 2, 'run.started', '2027-01-01 02:47:53.376+00', '{}', NULL, '\xc9e0d6335ba2399ca0270e0dd17b1ae0cf33cbf85aa767f4df414bb4501c46bb');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf258911000fcc9c7cfb33e3bcb7d', 3, 'message.added', '2027-01-01 02:47:53.376+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2cf2589200002ca5af2d8ef708d26f","source":"developer","trust":"trusted"}', '\x53f823d3baeeabe310ca350293914418e5c8cf2bd0b93180f613b0b0cc630f9f', '\x329342bf837f0a25e86775301950f76908d1c713dc19788c47a1aa75030af465');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf258911000fcc9c7cfb33e3bcb7d', 4, 'model.replied', '2027-01-01 02:47:53.387+00', '{"authority":"propose","duration_ms":4,"finish":"stop","kind":"reply","message_id":"msg_1a2cf25892b001ddf93915159c06423c","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":62,"output_tokens":5}}', '\x3503e56e01d1eef921958971c2e0f1190316ba11cb1b8b4703c098b10b108c12', '\xf19f41fa2c67cb4c45d262b7b7ea492c6ea5bb3ab5863d496d7f8a184e22b0d7');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf258911000fcc9c7cfb33e3bcb7d', 5, 'tool_call.proposed', '2027-01-01 02:47:53.387+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2cf25892b00091205b7dab019565a0"}', '\x55b53983064498c2841db14645ece41970383c024422bd3fa354a7e7cea0c6a4', '\xb855d102f4272286417e0496eb4ac318f276a3e763f3a766d9b84bb742d5ac7b');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf258911000fcc9c7cfb33e3bcb7d', 6, 'tool_call.decided', '2027-01-01 02:47:53.387+00', '{"decision":"allow","policy_version":2,"rules":["small"],"tool_call_id":"call_1a2cf25892b00091205b7dab019565a0"}', NULL, '\x7f1b8f42ba4b67cf1e480d4286f04ac7883f7d85eb770fd423df1c18680007f6');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf258911000fcc9c7cfb33e3bcb7d', 7, 'tool_call.started', '2027-01-01 02:47:53.387+00', '{"attempt":1,"operation_id":"op_228a5f1e6755b439dcccfbb6eb236e5a","tool_call_id":"call_1a2cf25892b00091205b7dab019565a0"}', NULL, '\x3e1ec1720e1d6b7b842400e0f7933951c8c6416aa3eb89533cc87eecbec72856');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf258911000fcc9c7cfb33e3bcb7d', 8, 'tool_call.unknown', '2027-01-01 02:47:53.41+00', '{"code":"outcome_unknown","tool_call_id":"call_1a2cf25892b00091205b7dab019565a0"}', '\xc3d82b33deb89de9dc6e3186cb77e1bbb8b86cf00cb677ad3fc0339383c57220', '\x50d53475e01c4a63024b7fb82eefa58159cbd9bf09b0772dce7afb61af862366');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf258911000fcc9c7cfb33e3bcb7d', 9, 'run.tainted', '2027-01-01 02:47:53.41+00', '{}', NULL, '\xef5e6c140d5b78039a9ca31664e66bd2b1b9a323667beb739f49df316cc293ba');
INSERT INTO public.events VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '\x1a2cf258911000fcc9c7cfb33e3bcb7d', 10, 'run.waiting', '2027-01-01 02:47:53.41+00', '{"waiting_on":[{"id":"call_1a2cf25892b00091205b7dab019565a0","type":"unknown_outcome"}]}', NULL, '\xa57724c66011bdc25861be1f33fcd919dd36b2a3de05bdfd750841130295e2ae');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 1, 'run.created', '2027-01-01 02:47:53.658+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2cf258960000b6e03e8d050b3c6a4e"}', '\x1e3f9156cc684fd293e5ffa74bbb6ced6615c843ab304b6c728636886dcc41eb', '\x8b51954bc84619afae13e3cba467caf1035cf9b264cce69089e55c0ab889e3e6');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 2, 'run.started', '2027-01-01 02:47:53.681+00', '{}', NULL, '\x0b96f6091ec8276142ca672b7f9666fa59c08e7b726c33a4e515c3e203d6fd8d');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 3, 'message.added', '2027-01-01 02:47:53.681+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2cf258a5200004069eb8f0774fe46b","source":"developer","trust":"trusted"}', '\x62f0d86e672dea70ee04370f15a68fa14ea54f433f3e40a29bc4408c817e62c5', '\xaaa47aae060830416b37b489ffeb4c4eeac07b63f4b1276d163ed9b877f642e2');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 4, 'message.added', '2027-01-01 02:47:53.681+00', '{"authority":"none","kind":"document","message_id":"msg_1a2cf258a520016aea016dc882cf80d0","source":"document","trust":"untrusted"}', '\xec7af6d486661b38900318f788fdf33a8a9cb90c0e99c101a95bcd7e58f91a73', '\xbd44a440407158d0390478cc489a74115814973e9496c1cdc2e22104a3d91a30');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 5, 'run.tainted', '2027-01-01 02:47:53.681+00', '{}', NULL, '\x63027b03f25254039dba9e2136804bcbf30319677557c5a6c65d89d13c668f94');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 6, 'model.replied', '2027-01-01 02:47:53.699+00', '{"authority":"propose","duration_ms":5,"finish":"stop","kind":"reply","message_id":"msg_1a2cf258a6300130036e7c9ee912320e","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":489,"output_tokens":2}}', '\x8a64f436889e17d31bf6c2d4eff593507c1ea8313730849b8f96f4d1d7cb06c8', '\x5001e0f4e1985919b736d269ee3b3e6ad74cd1e9bd45e4de7e4cf30500514dcb');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 7, 'tool_call.proposed', '2027-01-01 02:47:53.699+00', '{"requested_by":"model","tool":"inbox","tool_call_id":"call_1a2cf258a630005365daf4d7fb3cdf05"}', '\x3ddefd82100336642fadb620c492e658fd482393bd2ff49c3f3a56777d9409ac', '\xb0414a346f1eb690b70c49405d666d92827f61434576d900f60f5edc5f0722da');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 8, 'tool_call.decided', '2027-01-01 02:47:53.699+00', '{"decision":"allow","policy_version":2,"rules":["all"],"tool_call_id":"call_1a2cf258a630005365daf4d7fb3cdf05"}', NULL, '\x04dd63c63726b89975c94fa3d136e06fe6ada16f2724fcaa66f76d7438ac9bab');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 9, 'tool_call.started', '2027-01-01 02:47:53.699+00', '{"attempt":1,"tool_call_id":"call_1a2cf258a630005365daf4d7fb3cdf05"}', NULL, '\xe394488bfad8fdedaa224eb4912b5a169f447ec28b11f880413379ea2f1213f2');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 10, 'tool_call.succeeded', '2027-01-01 02:47:53.708+00', '{"tool_call_id":"call_1a2cf258a630005365daf4d7fb3cdf05"}', '\x7b841e9192b7a4f76541e6fde8875aaca5e3e1c23bd19c4e908953e313ab47b4', '\x9261208e071cae05e38cea41ef27c6aac70fe7d07897692ae105cf55a5cc5cda');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 11, 'model.replied', '2027-01-01 02:47:53.716+00', '{"authority":"propose","duration_ms":3,"finish":"stop","kind":"reply","message_id":"msg_1a2cf258a75001c0740c2b86ddb4663c","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":496,"output_tokens":8}}', '\x0fe94a5bbcec31f32423fac6b40865cf22b9c4888dae94f7ac31925c5256a941', '\x410c79e2f46e2616492050ea59f97ca7e6470e9806c0ccf2d628c61875a70bb4');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 12, 'tool_call.proposed', '2027-01-01 02:47:53.716+00', '{"requested_by":"model","tool":"ask_user","tool_call_id":"call_1a2cf258a75000c170974fb623b89042"}', '\x424e31d182fafdff7686448fd3afae4ea45fb7bc5fc17ca6daf7dcb4e8e155da', '\xebd058833371a47c1f6e1db69f321b45ab0acea05d2481703ea7c7293aadb135');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 13, 'tool_call.decided', '2027-01-01 02:47:53.716+00', '{"decision":"allow","policy_version":2,"rules":["all"],"tool_call_id":"call_1a2cf258a75000c170974fb623b89042"}', NULL, '\x6b6c092d540515f9a6a0b7f62096ed294a18e6ab117a45fa84ba7a5490ea839c');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 14, 'tool_call.started', '2027-01-01 02:47:53.716+00', '{"attempt":1,"tool_call_id":"call_1a2cf258a75000c170974fb623b89042","wait":"question"}', NULL, '\x7fca78f231a84bad2dacd5b98ccc6a0c7f7491c3c33360fa7167fc707a08476b');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a41001efd25a6eb87331fdbd', 15, 'run.waiting', '2027-01-01 02:47:53.716+00', '{"waiting_on":[{"id":"call_1a2cf258a75000c170974fb623b89042","type":"question"}]}', NULL, '\xe0cb26545704cd041e6f74ade89c07de571136137f6107e299cf5c81cc02d0a9');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a800016bdfd9847a1835492f', 1, 'run.created', '2027-01-01 02:47:53.728+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2cf258960000b6e03e8d050b3c6a4e"}', '\x2ef44c7e2c78a07be41b950c8c28bc3de4c39ab3eda8b3b6ecd33b6461767977', '\x7e05d08c95de89cf43600f28697f91da42cc6db45d2f388d44c76dbcce1c5e64');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a800016bdfd9847a1835492f', 2, 'run.started', '2027-01-01 02:47:53.741+00', '{}', NULL, '\x6b1ad78367b4ac7b949e7ac7f4229fecbd1ffdd4eef4a2687761f75d8f4f762b');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a800016bdfd9847a1835492f', 3, 'message.added', '2027-01-01 02:47:53.741+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2cf258a8e000f647203350e82328c7","source":"developer","trust":"trusted"}', '\xe1391d536472265c7a4b223b46cf8d7b79102f32787c56434d24954ab15ed583', '\x0be5270251031b766d82041386cb01be83c3f7267ed12d4169d70e01c1406d12');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a800016bdfd9847a1835492f', 4, 'model.replied', '2027-01-01 02:47:53.747+00', '{"authority":"propose","duration_ms":3,"finish":"stop","kind":"reply","message_id":"msg_1a2cf258a93001919946636ff763753b","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":443,"output_tokens":2}}', '\x973a59d1668f34dbb81ba66266c9dda44c09a7bb7334a6832c1231c42b9fe12a', '\xe92bf4925aa6578c5644c2754098271b8415f6ff01550a3cb97dbb8c69077d74');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a800016bdfd9847a1835492f', 5, 'tool_call.proposed', '2027-01-01 02:47:53.747+00', '{"requested_by":"model","tool":"pay","tool_call_id":"call_1a2cf258a930001dea7408863e8dfb0c"}', '\xf7059d26a9975260227d3609fe4402ac35ef8a26d2c64235b5fae08c669cdb06', '\xf92ff6e1618df1bb871081f3090076739b72944b0ae0cef28bc2f64087e4c295');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a800016bdfd9847a1835492f', 6, 'tool_call.decided', '2027-01-01 02:47:53.747+00', '{"decision":"allow","policy_version":2,"rules":["all"],"tool_call_id":"call_1a2cf258a930001dea7408863e8dfb0c"}', NULL, '\x7848ccd44478275fd7d644bf0eac1d5475e87e6a1612d38d4f07d500ef4e1fac');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a800016bdfd9847a1835492f', 7, 'tool_call.started', '2027-01-01 02:47:53.747+00', '{"attempt":1,"operation_id":"op_e25030ac40a99d35d51e75a05f5b4563","tool_call_id":"call_1a2cf258a930001dea7408863e8dfb0c"}', NULL, '\xe320746eb028903a3033d853c6569cb97d87528fa272510ad9d1d408df1a70f2');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a800016bdfd9847a1835492f', 8, 'tool_call.accepted', '2027-01-01 02:47:53.762+00', '{"attempt":1,"tool_call_id":"call_1a2cf258a930001dea7408863e8dfb0c"}', NULL, '\x191ffaa04709c5978a666df9a7006d8c58f48e83f4375c903587631fe803d970');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258a800016bdfd9847a1835492f', 9, 'run.waiting', '2027-01-01 02:47:53.762+00', '{"waiting_on":[{"id":"call_1a2cf258a930001dea7408863e8dfb0c","type":"callback"}]}', NULL, '\x36c633da43b78e866e33dcca2fb23c70db22ee358cbc11dfb28ac0ddce4dccc9');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258ab300068273801603d01f5f3', 1, 'run.created', '2027-01-01 02:47:53.779+00', '{"agent":"outside","agent_version":1,"tainted":true,"tenant_id":"ten_1a2cf258960000b6e03e8d050b3c6a4e"}', '\x9b82a07f130858b7a4422f98a3ae6e682afc43b6661b78be5b44c58140f9ff94', '\x3fa462e6c0ed0d59bb12c8543b981b2cc68290483c084f38393c4c3127a057c2');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258ab300068273801603d01f5f3', 2, 'tool_call.proposed', '2027-01-01 02:47:53.779+00', '{"requested_by":"caller","tool":"sign","tool_call_id":"call_1a2cf258aaf000decba0813f0aadbcac"}', '\xcb0a1f2f4d335f844ae8ed761402c80f15a7e06be1c5d9e3db5c6d392640eeea', '\xcc7e372774efe5ff2196afc343e12b84df2aaabf87077059c63b8e9a58e26904');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258ab300068273801603d01f5f3', 3, 'run.started', '2027-01-01 02:47:53.807+00', '{}', NULL, '\x16e5bd7d65578f61ff82cb0500d8c00a6e9f05699eec76fc75de1548c15ec816');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258ab300068273801603d01f5f3', 4, 'tool_call.decided', '2027-01-01 02:47:53.807+00', '{"decision":"require_approval","policy_version":2,"rules":["contracts"],"tool_call_id":"call_1a2cf258aaf000decba0813f0aadbcac"}', NULL, '\x669062d1e46345a1511131c94ca2acb815ff06c4e2d1d84bc1350667df6b0bff');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258ab300068273801603d01f5f3', 5, 'approval.requested', '2027-01-01 02:47:53.807+00', '{"approval_id":"apr_1a2cf258ad0000a7493549281821d7cf","repeats_edited":false,"requirements":[{"by":"others","expires_in":"never","on_expiry":"continue","quorum":1,"roles":[],"rule":"contracts"}],"tool_call_id":"call_1a2cf258aaf000decba0813f0aadbcac"}', NULL, '\xd5e4701e994af2f3a145b6f4dc47572b69bc646cbff328f68b74000f77888cfb');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258ab300068273801603d01f5f3', 6, 'run.waiting', '2027-01-01 02:47:53.807+00', '{"waiting_on":[{"id":"apr_1a2cf258ad0000a7493549281821d7cf","type":"approval"}]}', NULL, '\x56f4c2a49037eb24abb6862e21e135e002300e01491ba688443fb8ff3f67ba9b');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258aef0015a7009ab75b50119f6', 1, 'run.created', '2027-01-01 02:47:53.839+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2cf258960000b6e03e8d050b3c6a4e"}', '\x46ff6206426b6b5620607bd901848c4ae1b950d5ec38af67dda73858a1a2ed16', '\x36f5838f0b28cebf01a6ec179bee3c1b9e3ae8017fae4aa6a5b796b0e739c3e0');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258aef0015a7009ab75b50119f6', 2, 'run.started', '2027-01-01 02:47:53.847+00', '{}', NULL, '\x212a4f5054cdf235c5033eca9412691eee03b3a442256b3e08d7c6658985347d');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258aef0015a7009ab75b50119f6', 3, 'message.added', '2027-01-01 02:47:53.847+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2cf258af7000c9515af25c717288ee","source":"developer","trust":"trusted"}', '\x18b35e9554629cff593bf890726e166e822d6bf40baaca28b28409d6f17b8933', '\x3362ecc89e0031a026c9501451ac164ca3cf037320e433bd36c437f2d13d6d65');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258aef0015a7009ab75b50119f6', 4, 'model.replied', '2027-01-01 02:47:53.852+00', '{"authority":"propose","duration_ms":2,"finish":"stop","kind":"reply","message_id":"msg_1a2cf258afc001061302919ed3353014","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":444,"output_tokens":6}}', '\xf61e1257a9296c404c13a94100af927ec56a5e435310cc70aaf73a2abf9f20fd', '\xdd9207591cd6d84ec7690bd03459a54c89f9451f859a2fece7ac7176f0e4461d');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258aef0015a7009ab75b50119f6', 5, 'tool_call.proposed', '2027-01-01 02:47:53.852+00', '{"requested_by":"model","tool":"wait","tool_call_id":"call_1a2cf258afc000770eb6cffcfe9d4420"}', '\x1859fedad06d4aeaf14d5d498b5988d499f50c8b40042a6ace45a2404b19399e', '\x16b3fdff4aa6014d49d804b37efab2dd650d68eefda4c6d9021b93b4f78d3620');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258aef0015a7009ab75b50119f6', 6, 'tool_call.decided', '2027-01-01 02:47:53.852+00', '{"decision":"allow","policy_version":2,"rules":["all"],"tool_call_id":"call_1a2cf258afc000770eb6cffcfe9d4420"}', NULL, '\x07de3bf0f7e6c18474f9c06403d153924811fb770eb3e19fc960f5d6d81612d6');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258aef0015a7009ab75b50119f6', 7, 'tool_call.started', '2027-01-01 02:47:53.852+00', '{"attempt":1,"tool_call_id":"call_1a2cf258afc000770eb6cffcfe9d4420","wait":"timer"}', NULL, '\x76fa0db9ad564c1dc1231a381877dea9268e0ed368829995c80737bf5868b82a');
INSERT INTO public.events VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '\x1a2cf258aef0015a7009ab75b50119f6', 8, 'run.waiting', '2027-01-01 02:47:53.852+00', '{"waiting_on":[{"id":"call_1a2cf258afc000770eb6cffcfe9d4420","type":"timer","until":"2027-01-01T02:47:58.852Z"}]}', NULL, '\xc33a2a34d90454781170b28544c07f9e167671b6628a4fb5423f225d8b6c903a');
INSERT INTO public.file_chunks VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'file_1a2cf2589fe0004ae7bd03a2267c216e', 0, '\x4772c3bcc39f65');
INSERT INTO public.file_totals VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 7);
INSERT INTO public.files VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'file_1a2cf2589fe0004ae7bd03a2267c216e', NULL, '{"id":"file_1a2cf2589fe0004ae7bd03a2267c216e","name":"note.txt","media_type":"text/plain","size":7,"sha256":"f83e039796c6453a10f5519e39fd113901572316a1a8ea07cb525d2801dfd074"}', '"Grüße"', 7, NULL, '2027-01-01 02:47:53.598679+00');
INSERT INTO public.messages VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'order-7', 0, 'msg_1a2cf25880c000f34dff1de90d60a81b', 'run_1a2cf2587ec000093d01058897e2725d', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:47:53.099+00');
INSERT INTO public.messages VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'order-7', 1, 'msg_1a2cf25880c001d62a853d1f0715d909', 'run_1a2cf2587ec000093d01058897e2725d', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:47:53.099+00');
INSERT INTO public.messages VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'order-7', 2, 'msg_1a2cf25884200193a22e0748c7d64f9a', 'run_1a2cf2587ec000093d01058897e2725d', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2027-01-01 02:47:53.153+00');
INSERT INTO public.messages VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'order-7', 3, 'msg_1a2cf25886f000922bb8b352a71b1064', 'run_1a2cf2587ec000093d01058897e2725d', 8, 'result', 'tool', 'none', 'untrusted', 'call_1a2cf25884200083449e388799c5bf95', 16000, '2027-01-01 02:47:53.199+00');
INSERT INTO public.messages VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'order-7', 4, 'msg_1a2cf25888e0002279dc05688c72df37', 'run_1a2cf2587ec000093d01058897e2725d', 10, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2027-01-01 02:47:53.23+00');
INSERT INTO public.messages VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'order-9007199254740993', 0, 'msg_1a2cf2588e900056586b006bee327535', 'run_1a2cf2588d70008534fcbc64d5c2c07e', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:47:53.321+00');
INSERT INTO public.messages VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'order-9007199254740993', 1, 'msg_1a2cf2588e9001e6f496b5588626c120', 'run_1a2cf2588d70008534fcbc64d5c2c07e', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:47:53.321+00');
INSERT INTO public.messages VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'order-9007199254740993', 2, 'msg_1a2cf2588f40018d1c69f6f408dd27d5', 'run_1a2cf2588d70008534fcbc64d5c2c07e', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2027-01-01 02:47:53.332+00');
INSERT INTO public.messages VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'order-404', 0, 'msg_1a2cf2589200002ca5af2d8ef708d26f', 'run_1a2cf258911000fcc9c7cfb33e3bcb7d', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:47:53.376+00');
INSERT INTO public.messages VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'order-404', 1, 'msg_1a2cf258920001496ffce1e9c607e813', 'run_1a2cf258911000fcc9c7cfb33e3bcb7d', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:47:53.376+00');
INSERT INTO public.messages VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'order-404', 2, 'msg_1a2cf25892b001ddf93915159c06423c', 'run_1a2cf258911000fcc9c7cfb33e3bcb7d', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2027-01-01 02:47:53.387+00');
INSERT INTO public.messages VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'thread_1a2cf258a410004a49af8f64ffec501a', 0, 'msg_1a2cf258a5200004069eb8f0774fe46b', 'run_1a2cf258a41001efd25a6eb87331fdbd', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:47:53.681+00');
INSERT INTO public.messages VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'thread_1a2cf258a410004a49af8f64ffec501a', 1, 'msg_1a2cf258a520016aea016dc882cf80d0', 'run_1a2cf258a41001efd25a6eb87331fdbd', 4, 'document', 'document', 'none', 'untrusted', NULL, NULL, '2027-01-01 02:47:53.681+00');
INSERT INTO public.messages VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'thread_1a2cf258a410004a49af8f64ffec501a', 2, 'msg_1a2cf258a520027edad01cf982ebaf08', 'run_1a2cf258a41001efd25a6eb87331fdbd', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:47:53.681+00');
INSERT INTO public.messages VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'thread_1a2cf258a410004a49af8f64ffec501a', 3, 'msg_1a2cf258a6300130036e7c9ee912320e', 'run_1a2cf258a41001efd25a6eb87331fdbd', 6, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2027-01-01 02:47:53.699+00');
INSERT INTO public.messages VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'thread_1a2cf258a410004a49af8f64ffec501a', 4, 'msg_1a2cf258a6d00075beae040ba2802cbc', 'run_1a2cf258a41001efd25a6eb87331fdbd', 10, 'result', 'tool', 'none', 'untrusted', 'call_1a2cf258a630005365daf4d7fb3cdf05', 16000, '2027-01-01 02:47:53.708+00');
INSERT INTO public.messages VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'thread_1a2cf258a410004a49af8f64ffec501a', 5, 'msg_1a2cf258a75001c0740c2b86ddb4663c', 'run_1a2cf258a41001efd25a6eb87331fdbd', 11, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2027-01-01 02:47:53.716+00');
INSERT INTO public.messages VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'thread_1a2cf258a800000a312b168e7857281a', 0, 'msg_1a2cf258a8e000f647203350e82328c7', 'run_1a2cf258a800016bdfd9847a1835492f', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:47:53.741+00');
INSERT INTO public.messages VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'thread_1a2cf258a800000a312b168e7857281a', 1, 'msg_1a2cf258a8e00131b69b2b8cce71a514', 'run_1a2cf258a800016bdfd9847a1835492f', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:47:53.741+00');
INSERT INTO public.messages VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'thread_1a2cf258a800000a312b168e7857281a', 2, 'msg_1a2cf258a93001919946636ff763753b', 'run_1a2cf258a800016bdfd9847a1835492f', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2027-01-01 02:47:53.747+00');
INSERT INTO public.messages VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'thread_1a2cf258aef0003d50ca9913d1320776', 0, 'msg_1a2cf258af7000c9515af25c717288ee', 'run_1a2cf258aef0015a7009ab75b50119f6', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:47:53.847+00');
INSERT INTO public.messages VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'thread_1a2cf258aef0003d50ca9913d1320776', 1, 'msg_1a2cf258af70015bb19388a21fe5294e', 'run_1a2cf258aef0015a7009ab75b50119f6', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:47:53.847+00');
INSERT INTO public.messages VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'thread_1a2cf258aef0003d50ca9913d1320776', 2, 'msg_1a2cf258afc001061302919ed3353014', 'run_1a2cf258aef0015a7009ab75b50119f6', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2027-01-01 02:47:53.852+00');
INSERT INTO public.operations VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'd2d357b34ea432377dd0d66ff4859e4cc202847aeaa600743119d0cd6f207a04', 'op_c04bfd2075a755cd80bedd5a989e984e', 'succeeded', 'run_1a2cf2587ec000093d01058897e2725d', 'call_1a2cf25884200083449e388799c5bf95', 8, 'b1c6f7d2da910eaf59df230b3d8afae55c5d9761082385c54fc961cd3043e205', '[]', '{}', NULL);
INSERT INTO public.operations VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'be2db2ea346bb420ae1c6bb4605fbc491de38f03cd8744b55cf1b2a508b8e5ed', 'op_228a5f1e6755b439dcccfbb6eb236e5a', 'open', 'run_1a2cf258911000fcc9c7cfb33e3bcb7d', 'call_1a2cf25892b00091205b7dab019565a0', NULL, '26794dd4b79b9b4408f1a5fd18926e935acf485a15b3fe7e8cb0522dff4a58ee', '[{"type":"unknown_outcome","id":"call_1a2cf25892b00091205b7dab019565a0"}]', '{}', NULL);
INSERT INTO public.request_keys VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', '6xDXAMeFoeEnFRJI6fjPnjeyicuBlts9BIcfQXj7FPM', '5x9-4NiPKZFFtvKUvgl5zbZ-cue3VqfCGCiymgHy0Xw', 'fbf9fc05052569acc9045113', '-infinity', 'mail', '2027-01-02 02:47:53.513868+00');
INSERT INTO public.resources VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'policy', 'policy', 1, 1, 2, '{"provenance":"normalized","rules":[{"id":"reads","when":"tool.effect == \"read\"","decision":"allow"},{"id":"writes","when":"tool.effect == \"write\"","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"},{"id":"unfamiliar-pages","when":"tool.builtin == \"fetch_page\" && run.tainted && !(seen_in.url in [\"user\", \"trusted\"])","message":"This thread holds untrusted content, and the URL came from no trusted source.","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2027-01-01 02:47:52.902459+00');
INSERT INTO public.resources VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'secret', 'shop', 1, 2, NULL, '{}', '2027-01-01 02:47:52.981784+00');
INSERT INTO public.resources VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'model', 'main', 1, 2, NULL, '{"base_url":"http://testkit.invalid/v1","model":"dumped","protocol":"tools","stream":true,"strict":"auto","timeout":"2m","fallback":[],"api":"chat_completions","retries":4,"retry_for":"2m"}', '2027-01-01 02:47:52.981784+00');
INSERT INTO public.resources VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'tool', 'refund', 1, 2, NULL, '{"description":"Refunds an order.","parameters":{"type":"object","properties":{"order":{"type":"integer"}}},"operation":{"key":["args.order"],"window":"forever"},"executor":{"type":"http","url":"http://testkit.invalid/tools/refund","method":"POST","headers":{"authorization":{"secret":"shop"}}},"effect":"write","trust":"untrusted","timeout":"30s","retry_safe":false,"polling":false,"max_result_chars":16000}', '2027-01-01 02:47:52.981784+00');
INSERT INTO public.resources VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'agent', 'main', 1, 2, NULL, '{"model":"main","instructions":"Refund the order.","tools":["refund"],"on_limit":"fail","on_failure":"keep"}', '2027-01-01 02:47:52.981784+00');
INSERT INTO public.resources VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'webhook', 'ends', 1, 2, NULL, '{"url":"http://testkit.invalid/webhooks/ends","events":["run.completed"]}', '2027-01-01 02:47:52.981784+00');
INSERT INTO public.resources VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'policy', 'policy', 2, 2, NULL, '{"rules":[{"id":"small","decision":"allow"},{"id":"large","when":"args.order > 1000","approval":{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2027-01-01 02:47:52.981784+00');
INSERT INTO public.resources VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'policy', 'policy', 1, 1, 2, '{"provenance":"normalized","rules":[{"id":"reads","when":"tool.effect == \"read\"","decision":"allow"},{"id":"writes","when":"tool.effect == \"write\"","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"},{"id":"unfamiliar-pages","when":"tool.builtin == \"fetch_page\" && run.tainted && !(seen_in.url in [\"user\", \"trusted\"])","message":"This thread holds untrusted content, and the URL came from no trusted source.","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2027-01-01 02:47:53.44108+00');
INSERT INTO public.resources VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'model', 'main', 1, 2, NULL, '{"base_url":"http://testkit.invalid/v1","model":"dumped-mail","protocol":"tools","stream":true,"strict":"auto","timeout":"2m","fallback":[],"api":"chat_completions","retries":4,"retry_for":"2m"}', '2027-01-01 02:47:53.465428+00');
INSERT INTO public.resources VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'tool', 'inbox', 1, 2, NULL, '{"description":"A tool.","parameters":{"type":"object"},"effect":"read","hide":["body"],"executor":{"type":"http","url":"http://testkit.invalid/tools/inbox","method":"POST"},"trust":"untrusted","timeout":"30s","retry_safe":false,"polling":false,"max_result_chars":16000}', '2027-01-01 02:47:53.465428+00');
INSERT INTO public.resources VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'tool', 'send', 1, 2, NULL, '{"description":"A tool.","parameters":{"type":"object"},"executor":{"type":"http","url":"http://testkit.invalid/tools/send","method":"POST","headers":{"authorization":{"connection":"mail","prefix":"Bearer "}}},"effect":"write","trust":"untrusted","timeout":"30s","retry_safe":false,"polling":false,"max_result_chars":16000}', '2027-01-01 02:47:53.465428+00');
INSERT INTO public.resources VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'tool', 'pay', 1, 2, NULL, '{"description":"A tool.","parameters":{"type":"object"},"timeout":"3650d","executor":{"type":"http","url":"http://testkit.invalid/tools/pay","method":"POST","async":true},"effect":"write","trust":"untrusted","retry_safe":false,"polling":false,"max_result_chars":16000}', '2027-01-01 02:47:53.465428+00');
INSERT INTO public.resources VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'tool', 'ask_user', 1, 2, NULL, '{"timeout":"3650d","executor":{"type":"builtin","name":"ask_user"},"description":"Asks the user a question, and returns their answer, which may take days. Use it when you cannot go on without something that only they know.","parameters":{"type":"object","properties":{"question":{"type":"string","minLength":1,"maxLength":4000},"choices":{"type":"array","description":"Answers to offer. The user may give another","maxItems":20,"items":{"type":"string","minLength":1,"maxLength":500}}},"required":["question"],"additionalProperties":false},"effect":"read","trust":"trusted","retry_safe":false,"polling":false,"max_result_chars":16000}', '2027-01-01 02:47:53.465428+00');
INSERT INTO public.resources VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'tool', 'wait', 1, 2, NULL, '{"executor":{"type":"builtin","name":"wait"},"description":"Pauses for a duration or until a time, even for days, and then returns the present time. Give either duration or until. Make it the only call of your reply.","parameters":{"type":"object","properties":{"duration":{"type":"string","description":"A number and a unit, such as 90s, 15m, 2h or 3d"},"until":{"type":"string","description":"An RFC 3339 time, such as 2030-01-31T09:00:00+01:00"}},"additionalProperties":false},"effect":"read","trust":"trusted","timeout":"366d","retry_safe":false,"polling":false,"max_result_chars":16000}', '2027-01-01 02:47:53.465428+00');
INSERT INTO public.resources VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'tool', 'sign', 1, 2, NULL, '{"description":"A tool.","parameters":{"type":"object"},"executor":{"type":"client"},"effect":"write","trust":"untrusted","timeout":"24h","retry_safe":false,"polling":false,"max_result_chars":16000}', '2027-01-01 02:47:53.465428+00');
INSERT INTO public.resources VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'agent', 'main', 1, 2, NULL, '{"model":"main","instructions":"Help.","tools":["inbox","send","pay","ask_user","wait"],"on_limit":"fail","on_failure":"keep"}', '2027-01-01 02:47:53.465428+00');
INSERT INTO public.resources VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'agent', 'outside', 1, 2, NULL, '{"external":true,"tools":["sign"],"on_limit":"fail","on_failure":"keep","trust":"untrusted"}', '2027-01-01 02:47:53.465428+00');
INSERT INTO public.resources VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'connection', 'mail', 1, 2, NULL, '{"authorization_url":"http://127.0.0.1:34549","token_url":"http://127.0.0.1:34549","client_id":"c","return_urls":["https://app.example.com/connected"]}', '2027-01-01 02:47:53.465428+00');
INSERT INTO public.resources VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'policy', 'policy', 2, 2, NULL, '{"rules":[{"id":"all","decision":"allow"},{"id":"contracts","tools":["sign"],"approval":{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2027-01-01 02:47:53.465428+00');
INSERT INTO public.run_tags VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '638b04ea59a8dc4325f1107b7d6f397f', 'run_1a2cf2587ec000093d01058897e2725d');
INSERT INTO public.run_tags VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'efbaa407c61eb21cb75c2ead492073e5', 'run_1a2cf2588d70008534fcbc64d5c2c07e');
INSERT INTO public.run_tags VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', '2208ee69e522ab2289eac4c352c5df8a', 'run_1a2cf258911000fcc9c7cfb33e3bcb7d');
INSERT INTO public.run_usage VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'run_1a2cf2587ec000093d01058897e2725d', 'u_1', '2027-01-01', 'main', 'main', 1, 2, 1, 133, 12, 0.0000000000, 145);
INSERT INTO public.run_usage VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'run_1a2cf2588d70008534fcbc64d5c2c07e', 'u_1', '2027-01-01', 'main', 'main', 1, 1, 1, 66, 8, 0.0000000000, 74);
INSERT INTO public.run_usage VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'run_1a2cf258911000fcc9c7cfb33e3bcb7d', 'u_1', '2027-01-01', 'main', 'main', 1, 1, 1, 62, 5, 0.0000000000, 67);
INSERT INTO public.run_usage VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'run_1a2cf258a41001efd25a6eb87331fdbd', 'u_1', '2027-01-01', 'main', 'main', 1, 2, 2, 985, 10, 0.0000000000, 995);
INSERT INTO public.run_usage VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'run_1a2cf258a800016bdfd9847a1835492f', 'u_1', '2027-01-01', 'main', 'main', 1, 1, 1, 443, 2, 0.0000000000, 445);
INSERT INTO public.run_usage VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'run_1a2cf258ab300068273801603d01f5f3', 'u_1', '2027-01-01', 'outside', '', 1, 0, 1, 0, 0, 0.0000000000, 0);
INSERT INTO public.run_usage VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'run_1a2cf258aef0015a7009ab75b50119f6', 'u_1', '2027-01-01', 'main', 'main', 1, 1, 1, 444, 6, 0.0000000000, 450);
INSERT INTO public.runs VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'run_1a2cf2588d70008534fcbc64d5c2c07e', 'order-9007199254740993', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, false, '{"id":"run_1a2cf2588d70008534fcbc64d5c2c07e","tenantId":"ten_1a2cf2587460001640cc6aa8d04c4511","threadId":"order-9007199254740993","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"9007199254740993"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798771673303,"inputTrust":"trusted"}', NULL, '{"status":"waiting","waitingOn":[{"type":"approval","id":"apr_1a2cf2588fa000a196dd1905a1a25798"}],"dueAt":null,"tainted":false,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":66,"output_tokens":8,"cost_usd":0},"progress":{"asks":1,"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":11,"runningSince":null,"batch":["call_1a2cf2588f4000d28d6e6fc16c7d387d"],"batchCounted":true,"answered":0,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":8,"head":"84b1e903bb3c45fa01cf9e7061d9a9ac6444dda5b27b5d5573b2b27dd997fef3"}', '{"seq":0,"head":"run_1a2cf2588d70008534fcbc64d5c2c07e","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"wHEjWQSKk9HBmlJQeUmcTlI6KXZf6elF2zlXAdWnQcDi6OMm-jjcS-CUTZ0_4XSlzBXRNn_tOBMHml-7yK2VCw"}', 2, 1, false, NULL, 0, '2027-01-01 02:47:53.304141+00', NULL, NULL, NULL, false, NULL);
INSERT INTO public.runs VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'run_1a2cf258911000fcc9c7cfb33e3bcb7d', 'order-404', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, true, '{"id":"run_1a2cf258911000fcc9c7cfb33e3bcb7d","tenantId":"ten_1a2cf2587460001640cc6aa8d04c4511","threadId":"order-404","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"404"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798771673361,"inputTrust":"trusted"}', NULL, '{"status":"waiting","waitingOn":[{"type":"unknown_outcome","id":"call_1a2cf25892b00091205b7dab019565a0"}],"dueAt":null,"tainted":true,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":62,"output_tokens":5,"cost_usd":0},"progress":{"asks":1,"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":34,"runningSince":null,"batch":["call_1a2cf25892b00091205b7dab019565a0"],"batchCounted":true,"answered":0,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":10,"head":"a57724c66011bdc25861be1f33fcd919dd36b2a3de05bdfd750841130295e2ae"}', '{"seq":0,"head":"run_1a2cf258911000fcc9c7cfb33e3bcb7d","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"zXw32fB6QON0cUFQfk7nbHauSEiJgCM7jWTH3TWM6m6kzxVYQe6gvpL5ATlKg-0sEZjUD6QkT-_AHgx1IgYiAA"}', 3, 1, false, NULL, 0, '2027-01-01 02:47:53.362292+00', NULL, NULL, NULL, false, NULL);
INSERT INTO public.runs VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'run_1a2cf2587ec000093d01058897e2725d', 'order-7', 1, NULL, NULL, NULL, 'main', 'u_1', 'completed', 'completed', true, '{"id":"run_1a2cf2587ec000093d01058897e2725d","tenantId":"ten_1a2cf2587460001640cc6aa8d04c4511","threadId":"order-7","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"7"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798771673068,"inputTrust":"trusted"}', NULL, '{"status":"completed","waitingOn":[],"dueAt":null,"tainted":true,"output":"Result: refunded {\"order\":7}","stop":{"code":"completed","message":"The run completed."},"usage":{"steps":2,"tool_calls":1,"input_tokens":133,"output_tokens":12,"cost_usd":0},"progress":{"asks":2,"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":131,"runningSince":null,"batch":[],"batchCounted":false,"answered":0,"replies":2,"model":0,"errors":{},"recent":[],"toldBefore":1},"endedAt":1798771673230,"seq":11,"head":"1604eaec3553a246173f49930daa807b77202eed98027fd39579c5e9baa9328e"}', '{"seq":11,"head":"1604eaec3553a246173f49930daa807b77202eed98027fd39579c5e9baa9328e","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"i8lWtR3vENh-IC20jjEfgFKpCbI7l3yX1dB3791Bj8jkvsHI-qAWU-qty7uVANAwjZ13dl8Kg7xMk3IJxZAPAg"}', 4, 1, false, NULL, 0, '2027-01-01 02:47:53.072663+00', '2027-01-01 02:47:53.233609+00', NULL, NULL, false, NULL);
INSERT INTO public.runs VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'run_1a2cf258a41001efd25a6eb87331fdbd', 'thread_1a2cf258a410004a49af8f64ffec501a', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, true, '{"id":"run_1a2cf258a41001efd25a6eb87331fdbd","tenantId":"ten_1a2cf258960000b6e03e8d050b3c6a4e","threadId":"thread_1a2cf258a410004a49af8f64ffec501a","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":["support"],"attributes":{}},"metadata":{},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798771673658,"inputTrust":"trusted"}', NULL, '{"status":"waiting","waitingOn":[{"type":"question","id":"call_1a2cf258a75000c170974fb623b89042"}],"dueAt":2114131673716,"tainted":true,"output":null,"stop":null,"usage":{"steps":2,"tool_calls":2,"input_tokens":985,"output_tokens":10,"cost_usd":0},"progress":{"asks":2,"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":35,"runningSince":null,"batch":["call_1a2cf258a75000c170974fb623b89042"],"batchCounted":true,"answered":0,"replies":2,"model":0,"errors":{},"recent":["afc12d94718e"],"toldBefore":1},"endedAt":null,"seq":15,"head":"e0cb26545704cd041e6f74ade89c07de571136137f6107e299cf5c81cc02d0a9"}', '{"seq":0,"head":"run_1a2cf258a41001efd25a6eb87331fdbd","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"ahR6EKFFUn9dEEesfA1zpJzvC5LOhuywdoQLtZHfQ5eL6pjSAmOcMHpX8XBlbFP_hxLhQLA7mzOJJxeKCYsDAQ"}', 4, 1, false, '2036-12-29 02:47:53.719607+00', 0, '2027-01-01 02:47:53.667218+00', NULL, NULL, NULL, false, NULL);
INSERT INTO public.runs VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'run_1a2cf258a800016bdfd9847a1835492f', 'thread_1a2cf258a800000a312b168e7857281a', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, false, '{"id":"run_1a2cf258a800016bdfd9847a1835492f","tenantId":"ten_1a2cf258960000b6e03e8d050b3c6a4e","threadId":"thread_1a2cf258a800000a312b168e7857281a","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":["support"],"attributes":{}},"metadata":{},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798771673728,"inputTrust":"trusted"}', NULL, '{"status":"waiting","waitingOn":[{"type":"callback","id":"call_1a2cf258a930001dea7408863e8dfb0c"}],"dueAt":2114131673762,"tainted":false,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":443,"output_tokens":2,"cost_usd":0},"progress":{"asks":1,"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":21,"runningSince":null,"batch":["call_1a2cf258a930001dea7408863e8dfb0c"],"batchCounted":true,"answered":0,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":9,"head":"36c633da43b78e866e33dcca2fb23c70db22ee358cbc11dfb28ac0ddce4dccc9"}', '{"seq":0,"head":"run_1a2cf258a800016bdfd9847a1835492f","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"IKPFLcPqui78OZSNAVWjkfV1DQUszs2lDImCilbORSdbkMa09uZuIRH9aeZpApXD2gn8s9wEomQgMEegfEiOAQ"}', 3, 1, false, '2036-12-29 02:47:53.763607+00', 0, '2027-01-01 02:47:53.729227+00', NULL, NULL, NULL, false, NULL);
INSERT INTO public.runs VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'run_1a2cf258ab300068273801603d01f5f3', 'contract', 1, NULL, NULL, NULL, 'outside', 'u_1', 'waiting', NULL, true, '{"id":"run_1a2cf258ab300068273801603d01f5f3","tenantId":"ten_1a2cf258960000b6e03e8d050b3c6a4e","threadId":"contract","agent":"outside","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":["support"],"attributes":{}},"metadata":{},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798771673779,"inputTrust":"untrusted"}', NULL, '{"status":"waiting","waitingOn":[{"type":"approval","id":"apr_1a2cf258ad0000a7493549281821d7cf"}],"dueAt":null,"tainted":true,"output":null,"stop":null,"usage":{"steps":0,"tool_calls":1,"input_tokens":0,"output_tokens":0,"cost_usd":0},"progress":{"asks":0,"external":{"announced":["apr_1a2cf258ad0000a7493549281821d7cf"]},"limits":{"steps":9007199254740991,"tool_calls":9007199254740991,"tokens":null,"cost_usd":null,"timeMs":9007199254740991,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":0,"runningSince":null,"batch":["call_1a2cf258aaf000decba0813f0aadbcac"],"batchCounted":false,"answered":0,"replies":0,"model":0,"errors":{},"recent":[]},"endedAt":null,"seq":6,"head":"56f4c2a49037eb24abb6862e21e135e002300e01491ba688443fb8ff3f67ba9b"}', '{"seq":0,"head":"run_1a2cf258ab300068273801603d01f5f3","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"xshMXeM7hIDN_xwQZ9ZmhyFOz6RZ1w2EeXZhU_UoWdsgjMYmccyvmCWsOiHEwDkjlGiSiT242_kUtFhbDEaNBA"}', 2, 1, false, NULL, 0, '2027-01-01 02:47:53.781082+00', NULL, NULL, NULL, false, NULL);
INSERT INTO public.runs VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'run_1a2cf258aef0015a7009ab75b50119f6', 'thread_1a2cf258aef0003d50ca9913d1320776', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, false, '{"id":"run_1a2cf258aef0015a7009ab75b50119f6","tenantId":"ten_1a2cf258960000b6e03e8d050b3c6a4e","threadId":"thread_1a2cf258aef0003d50ca9913d1320776","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":["support"],"attributes":{}},"metadata":{},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798771673839,"inputTrust":"trusted"}', NULL, '{"status":"waiting","waitingOn":[{"type":"timer","id":"call_1a2cf258afc000770eb6cffcfe9d4420","until":"2027-01-01T02:47:58.852Z"}],"dueAt":1798771678852,"tainted":false,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":444,"output_tokens":6,"cost_usd":0},"progress":{"asks":1,"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":5,"runningSince":null,"batch":["call_1a2cf258afc000770eb6cffcfe9d4420"],"batchCounted":true,"answered":0,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":8,"head":"c33a2a34d90454781170b28544c07f9e167671b6628a4fb5423f225d8b6c903a"}', '{"seq":0,"head":"run_1a2cf258aef0015a7009ab75b50119f6","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"L-JHaQ0Y7saRrLrKMXkLZEW99yPTm45tCJas9kTHsJB8tgZ53SQAr70lCNUyIhBPmltd1JOktPC1uM5LzDP7Ag"}', 2, 1, false, '2027-01-01 02:47:58.857476+00', 0, '2027-01-01 02:47:53.839679+00', NULL, NULL, NULL, false, NULL);
INSERT INTO public.schedule_versions VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'once', 1, 'u_1', '{"at":"2027-01-01T02:47:58.819Z","run":{"agent":"main","input":"Go.","principal":{"id":"u_1","roles":["support"],"attributes":{}},"if_busy":"reject"},"paused":false,"time_zone":"UTC"}', '2027-01-01 02:47:53.824287+00', NULL);
INSERT INTO public.schedules VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'once', 1, 'u_1', NULL, '2027-01-01 02:47:58.819+00', '2027-01-01 02:47:58.819+00', NULL, NULL, NULL);
INSERT INTO public.secrets VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'tenant', '', 'shop', 1, 'd50ae9fffacefa55.KbeXez1B0x8q7CtfsfuHjv5h60+32okNYCL4+jR+6ddwB1Hdr6dw3DP2QKXIwvU=', NULL, '2027-01-01 02:47:52.981784+00', NULL);
INSERT INTO public.secrets VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'webhook', 'ends', 'current', 1, 'd50ae9fffacefa55.FPmrKSgSwMH8CubZ6Q7gDpX+rk9XNPxAbXTmnYB1FAYx27R6hMw4xRZDlKAtyaECfHWKvT20cLgRnCu0hwzRBd0uEIa2uVqA09i0jYoLsWU=', NULL, '2027-01-01 02:47:52.981784+00', NULL);
INSERT INTO public.secrets VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'connection', 'u_1', 'mail', 1, 'd50ae9fffacefa55./DwGobPkbkn3LePUtkQOGfzsTuTRtJmOLRDoznExFSqDcRtShL8pJwWr91uiLva87M5ddDd5lWUnUepU1M0Q71Q3RAal+SbtS5Mn+oWcoSJ8BV2mo/hlQbuRcsO//fzBIVzjr303OJ/qMbXuEOEgYB/nz/suY64295LAW4McmfBO+viEyQYdwB9thZnajB8H2tnDGA0TSzhqmkMmJ+6sMB3VVurkF21uefX/anpw6wTXEKg=', NULL, '2027-01-01 02:47:53.52275+00', NULL);
INSERT INTO public.tenants VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'test', NULL, NULL, NULL, 2, '2027-01-01 02:47:52.902459+00', NULL);
INSERT INTO public.tenants VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'test', NULL, NULL, NULL, 2, '2027-01-01 02:47:53.44108+00', NULL);
INSERT INTO public.thread_files VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'file_1a2cf2589fe0004ae7bd03a2267c216e', 'thread_1a2cf258a410004a49af8f64ffec501a');
INSERT INTO public.threads VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'order-7', 'u_1', 'run_1a2cf2587ec000093d01058897e2725d', 1, '2027-01-01 02:47:53.072663+00', false, false);
INSERT INTO public.threads VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'order-9007199254740993', 'u_1', 'run_1a2cf2588d70008534fcbc64d5c2c07e', 1, '2027-01-01 02:47:53.304141+00', false, false);
INSERT INTO public.threads VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'order-404', 'u_1', 'run_1a2cf258911000fcc9c7cfb33e3bcb7d', 1, '2027-01-01 02:47:53.362292+00', false, false);
INSERT INTO public.threads VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'thread_1a2cf258a410004a49af8f64ffec501a', 'u_1', 'run_1a2cf258a41001efd25a6eb87331fdbd', 1, '2027-01-01 02:47:53.667218+00', false, false);
INSERT INTO public.threads VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'thread_1a2cf258a800000a312b168e7857281a', 'u_1', 'run_1a2cf258a800016bdfd9847a1835492f', 1, '2027-01-01 02:47:53.729227+00', false, false);
INSERT INTO public.threads VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'contract', 'u_1', 'run_1a2cf258ab300068273801603d01f5f3', 1, '2027-01-01 02:47:53.781082+00', true, false);
INSERT INTO public.threads VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'thread_1a2cf258aef0003d50ca9913d1320776', 'u_1', 'run_1a2cf258aef0015a7009ab75b50119f6', 1, '2027-01-01 02:47:53.839679+00', false, false);
INSERT INTO public.tool_calls VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'call_1a2cf25884200083449e388799c5bf95', 'run_1a2cf2587ec000093d01058897e2725d', 5, 'refund', 'succeeded', DEFAULT, NULL, '{"id":"call_1a2cf25884200083449e388799c5bf95","runId":"run_1a2cf2587ec000093d01058897e2725d","trust":"untrusted","vouches":true,"shownId":"call_0_0","requestedBy":"model","effect":"write","seenIn":{"order":"user"},"createdAt":1798771673153,"proposedSeq":5,"argumentsSeq":5,"claim":{"key":"d2d357b34ea432377dd0d66ff4859e4cc202847aeaa600743119d0cd6f207a04","fingerprint":"b1c6f7d2da910eaf59df230b3d8afae55c5d9761082385c54fc961cd3043e205","windowMs":null},"decision":{"decision":"allow","rules":["small"],"message":null,"policy_version":2},"decided":{"at":1798771673153,"seq":6,"tainted":false,"byRules":"allow"},"operationId":"op_c04bfd2075a755cd80bedd5a989e984e","sentAt":1798771673153,"attempts":1,"status":"succeeded","endedAt":1798771673199,"outcomeSeq":8}', '2027-01-01 02:47:53.153+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'call_1a2cf2588f4000d28d6e6fc16c7d387d', 'run_1a2cf2588d70008534fcbc64d5c2c07e', 5, 'refund', 'awaiting_approval', DEFAULT, NULL, '{"id":"call_1a2cf2588f4000d28d6e6fc16c7d387d","runId":"run_1a2cf2588d70008534fcbc64d5c2c07e","trust":"untrusted","vouches":true,"shownId":"call_0_0","requestedBy":"model","effect":"write","seenIn":{"order":"user"},"createdAt":1798771673332,"proposedSeq":5,"argumentsSeq":5,"claim":{"key":"1f433706da2856888c5079d09362cdc3a7502a86a4971d3cb4666f225a550932","fingerprint":"e82b147aa17bb180d8d7e8362234d6b38bfd6bd7f8c9c1195c3a099fa899b2d3","windowMs":null},"decision":{"decision":"require_approval","rules":["large"],"message":null,"policy_version":2},"decided":{"at":1798771673332,"seq":6,"tainted":false,"byRules":"require_approval"},"approvalId":"apr_1a2cf2588fa000a196dd1905a1a25798","attempts":0,"status":"awaiting_approval","wait":{"type":"approval","dueAt":null,"outside":[{"type":"approval","id":"apr_1a2cf2588fa000a196dd1905a1a25798"}]},"outcomeSeq":null}', '2027-01-01 02:47:53.332+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 'call_1a2cf25892b00091205b7dab019565a0', 'run_1a2cf258911000fcc9c7cfb33e3bcb7d', 5, 'refund', 'unknown', DEFAULT, 'outcome_unknown', '{"id":"call_1a2cf25892b00091205b7dab019565a0","runId":"run_1a2cf258911000fcc9c7cfb33e3bcb7d","trust":"untrusted","vouches":true,"shownId":"call_0_0","requestedBy":"model","effect":"write","seenIn":{"order":"user"},"createdAt":1798771673387,"proposedSeq":5,"argumentsSeq":5,"claim":{"key":"be2db2ea346bb420ae1c6bb4605fbc491de38f03cd8744b55cf1b2a508b8e5ed","fingerprint":"26794dd4b79b9b4408f1a5fd18926e935acf485a15b3fe7e8cb0522dff4a58ee","windowMs":null},"decision":{"decision":"allow","rules":["small"],"message":null,"policy_version":2},"decided":{"at":1798771673387,"seq":6,"tainted":false,"byRules":"allow"},"operationId":"op_228a5f1e6755b439dcccfbb6eb236e5a","sentAt":1798771673387,"attempts":1,"doubt":{"since":1798771673410,"abandoned":false,"announced":true},"status":"unknown","wait":{"type":"person","dueAt":null,"outside":[{"type":"unknown_outcome","id":"call_1a2cf25892b00091205b7dab019565a0"}]},"outcomeSeq":8}', '2027-01-01 02:47:53.387+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'call_1a2cf258a630005365daf4d7fb3cdf05', 'run_1a2cf258a41001efd25a6eb87331fdbd', 7, 'inbox', 'succeeded', DEFAULT, NULL, '{"id":"call_1a2cf258a630005365daf4d7fb3cdf05","runId":"run_1a2cf258a41001efd25a6eb87331fdbd","trust":"untrusted","vouches":true,"shownId":"call_0_0","requestedBy":"model","effect":"read","seenIn":{},"hiding":{"number":1,"paths":[["body"]]},"createdAt":1798771673699,"proposedSeq":7,"argumentsSeq":7,"decision":{"decision":"allow","rules":["all"],"message":null,"policy_version":2},"decided":{"at":1798771673699,"seq":8,"tainted":true,"byRules":"allow"},"sentAt":1798771673699,"attempts":1,"status":"succeeded","endedAt":1798771673708,"outcomeSeq":10}', '2027-01-01 02:47:53.699+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'call_1a2cf258a75000c170974fb623b89042', 'run_1a2cf258a41001efd25a6eb87331fdbd', 12, 'ask_user', 'running', DEFAULT, NULL, '{"id":"call_1a2cf258a75000c170974fb623b89042","runId":"run_1a2cf258a41001efd25a6eb87331fdbd","trust":"trusted","vouches":false,"shownId":"call_1_0","requestedBy":"model","effect":"read","seenIn":{"question":"model"},"isQuestion":true,"createdAt":1798771673716,"proposedSeq":12,"argumentsSeq":12,"decision":{"decision":"allow","rules":["all"],"message":null,"policy_version":2},"decided":{"at":1798771673716,"seq":13,"tainted":true,"byRules":"allow"},"sentAt":1798771673716,"attempts":1,"status":"running","wait":{"type":"question","dueAt":2114131673716,"outside":[{"type":"question","id":"call_1a2cf258a75000c170974fb623b89042"}]},"outcomeSeq":null}', '2027-01-01 02:47:53.716+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'call_1a2cf258a930001dea7408863e8dfb0c', 'run_1a2cf258a800016bdfd9847a1835492f', 5, 'pay', 'running', DEFAULT, NULL, '{"id":"call_1a2cf258a930001dea7408863e8dfb0c","runId":"run_1a2cf258a800016bdfd9847a1835492f","trust":"untrusted","vouches":true,"shownId":"call_0_0","requestedBy":"model","effect":"write","seenIn":{},"createdAt":1798771673747,"proposedSeq":5,"argumentsSeq":5,"decision":{"decision":"allow","rules":["all"],"message":null,"policy_version":2},"decided":{"at":1798771673747,"seq":6,"tainted":false,"byRules":"allow"},"operationId":"op_e25030ac40a99d35d51e75a05f5b4563","sentAt":1798771673747,"callback":{"tokenHashes":["00c51ca0027152d193336ddb253870cea06eb2e3541be10baec7ab4f6b40f4a5"],"status":"accepted","requestEndedAt":1798771673762},"attempts":1,"status":"running","wait":{"type":"callback","dueAt":2114131673762,"outside":[{"type":"callback","id":"call_1a2cf258a930001dea7408863e8dfb0c"}]},"outcomeSeq":null}', '2027-01-01 02:47:53.747+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'call_1a2cf258aaf000decba0813f0aadbcac', 'run_1a2cf258ab300068273801603d01f5f3', 2, 'sign', 'awaiting_approval', DEFAULT, NULL, '{"id":"call_1a2cf258aaf000decba0813f0aadbcac","runId":"run_1a2cf258ab300068273801603d01f5f3","trust":"untrusted","vouches":true,"shownId":"call_1a2cf258aaf000decba0813f0aadbcac","requestedBy":"caller","effect":"write","seenIn":{"contract":"model"},"createdAt":1798771673779,"proposedSeq":2,"argumentsSeq":2,"decision":{"decision":"require_approval","rules":["contracts"],"message":null,"policy_version":2},"decided":{"at":1798771673807,"seq":4,"tainted":true,"byRules":"require_approval"},"approvalId":"apr_1a2cf258ad0000a7493549281821d7cf","attempts":0,"status":"awaiting_approval","wait":{"type":"approval","dueAt":null,"outside":[{"type":"approval","id":"apr_1a2cf258ad0000a7493549281821d7cf"}]},"outcomeSeq":null}', '2027-01-01 02:47:53.779+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 'call_1a2cf258afc000770eb6cffcfe9d4420', 'run_1a2cf258aef0015a7009ab75b50119f6', 5, 'wait', 'running', DEFAULT, NULL, '{"id":"call_1a2cf258afc000770eb6cffcfe9d4420","runId":"run_1a2cf258aef0015a7009ab75b50119f6","trust":"trusted","vouches":false,"shownId":"call_0_0","requestedBy":"model","effect":"read","seenIn":{"duration":"model"},"createdAt":1798771673852,"proposedSeq":5,"argumentsSeq":5,"decision":{"decision":"allow","rules":["all"],"message":null,"policy_version":2},"decided":{"at":1798771673852,"seq":6,"tainted":false,"byRules":"allow"},"sentAt":1798771673852,"attempts":1,"status":"running","wait":{"type":"timer","dueAt":1798771678852,"outside":[{"type":"timer","id":"call_1a2cf258afc000770eb6cffcfe9d4420","until":"2027-01-01T02:47:58.852Z"}]},"outcomeSeq":null}', '2027-01-01 02:47:53.852+00');
INSERT INTO public.usage_totals VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 17818, '2027-01-01', 'main', 'main', 3, 1, 1, 66, 8, 0.0000000000, 74);
INSERT INTO public.usage_totals VALUES ('ten_1a2cf2587460001640cc6aa8d04c4511', 17829, '2027-01-01', 'main', 'main', 0, 3, 2, 195, 17, 0.0000000000, 212);
INSERT INTO public.usage_totals VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 17829, '2027-01-01', 'outside', '', 1, 0, 1, 0, 0, 0.0000000000, 0);
INSERT INTO public.usage_totals VALUES ('ten_1a2cf258960000b6e03e8d050b3c6a4e', 17829, '2027-01-01', 'main', 'main', 3, 4, 4, 1872, 18, 0.0000000000, 1890);
SELECT pg_catalog.setval('public.permits_place_seq', 1, false);
SELECT pg_catalog.setval('public.signals_id_seq', 1, false);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.approval_links
    ADD CONSTRAINT approval_links_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.approver_events
    ADD CONSTRAINT approver_events_tenant_id_run_id_seq_pk PRIMARY KEY (tenant_id, run_id, seq);
ALTER TABLE ONLY public.archive_entries
    ADD CONSTRAINT archive_entries_tenant_id_thread_id_number_pk PRIMARY KEY (tenant_id, thread_id, number);
ALTER TABLE ONLY public.archive_keys
    ADD CONSTRAINT archive_keys_tenant_id_thread_id_bucket_segment_pk PRIMARY KEY (tenant_id, thread_id, bucket, segment);
ALTER TABLE ONLY public.archives
    ADD CONSTRAINT archives_tenant_id_thread_id_pk PRIMARY KEY (tenant_id, thread_id);
ALTER TABLE ONLY public.audit_contents
    ADD CONSTRAINT audit_contents_tenant_id_seq_part_pk PRIMARY KEY (tenant_id, seq, part);
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_tenant_id_seq_pk PRIMARY KEY (tenant_id, seq);
ALTER TABLE ONLY public.audit_heads
    ADD CONSTRAINT audit_heads_pkey PRIMARY KEY (tenant_id);
ALTER TABLE ONLY public.call_keys
    ADD CONSTRAINT call_keys_tenant_id_key_pk PRIMARY KEY (tenant_id, key);
ALTER TABLE ONLY public.contents
    ADD CONSTRAINT contents_run_id_seq_pk PRIMARY KEY (run_id, seq);
ALTER TABLE ONLY public.countersign_migrations
    ADD CONSTRAINT countersign_migrations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_tenant_id_webhook_id_pk PRIMARY KEY (tenant_id, webhook, id);
ALTER TABLE ONLY public.deployment
    ADD CONSTRAINT deployment_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.endpoints
    ADD CONSTRAINT endpoints_tenant_id_webhook_pk PRIMARY KEY (tenant_id, webhook);
ALTER TABLE ONLY public.erased_calls
    ADD CONSTRAINT erased_calls_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.erased_usage
    ADD CONSTRAINT erased_usage_tenant_id_day_agent_model_writer_pk PRIMARY KEY (tenant_id, day, agent, model, writer);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_run_id_seq_pk PRIMARY KEY (run_id, seq);
ALTER TABLE ONLY public.file_chunks
    ADD CONSTRAINT file_chunks_tenant_id_file_id_number_pk PRIMARY KEY (tenant_id, file_id, number);
ALTER TABLE ONLY public.file_totals
    ADD CONSTRAINT file_totals_pkey PRIMARY KEY (tenant_id);
ALTER TABLE ONLY public.files
    ADD CONSTRAINT files_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.limiters
    ADD CONSTRAINT limiters_tenant_id_name_pk PRIMARY KEY (tenant_id, name);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_tenant_id_thread_id_position_pk PRIMARY KEY (tenant_id, thread_id, "position");
ALTER TABLE ONLY public.operations
    ADD CONSTRAINT operations_tenant_id_key_pk PRIMARY KEY (tenant_id, key);
ALTER TABLE ONLY public.permits
    ADD CONSTRAINT permits_tenant_id_holder_limiter_pk PRIMARY KEY (tenant_id, holder, limiter);
ALTER TABLE ONLY public.quota_draws
    ADD CONSTRAINT quota_draws_tenant_id_call_id_bucket_pk PRIMARY KEY (tenant_id, call_id, bucket);
ALTER TABLE ONLY public.quota_windows
    ADD CONSTRAINT quota_windows_tenant_id_quota_pk PRIMARY KEY (tenant_id, quota);
ALTER TABLE ONLY public.request_keys
    ADD CONSTRAINT request_keys_tenant_id_key_hash_pk PRIMARY KEY (tenant_id, key_hash);
ALTER TABLE ONLY public.request_windows
    ADD CONSTRAINT request_windows_pkey PRIMARY KEY (tenant_id);
ALTER TABLE ONLY public.resources
    ADD CONSTRAINT resources_tenant_id_kind_name_version_pk PRIMARY KEY (tenant_id, kind, name, version);
ALTER TABLE ONLY public.retired_keys
    ADD CONSTRAINT retired_keys_pkey PRIMARY KEY (kid);
ALTER TABLE ONLY public.run_loops
    ADD CONSTRAINT run_loops_tenant_id_run_id_first_pk PRIMARY KEY (tenant_id, run_id, first);
ALTER TABLE ONLY public.run_tags
    ADD CONSTRAINT run_tags_tenant_id_tag_run_id_pk PRIMARY KEY (tenant_id, tag, run_id);
ALTER TABLE ONLY public.run_usage
    ADD CONSTRAINT run_usage_tenant_id_run_id_day_model_pk PRIMARY KEY (tenant_id, run_id, day, model);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.schedule_versions
    ADD CONSTRAINT schedule_versions_tenant_id_name_version_pk PRIMARY KEY (tenant_id, name, version);
ALTER TABLE ONLY public.schedules
    ADD CONSTRAINT schedules_tenant_id_name_pk PRIMARY KEY (tenant_id, name);
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_tenant_id_kind_owner_name_pk PRIMARY KEY (tenant_id, kind, owner, name);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.signals
    ADD CONSTRAINT signals_tenant_id_run_id_id_pk PRIMARY KEY (tenant_id, run_id, id);
ALTER TABLE ONLY public.spending
    ADD CONSTRAINT spending_tenant_id_day_writer_pk PRIMARY KEY (tenant_id, day, writer);
ALTER TABLE ONLY public.standing_grants
    ADD CONSTRAINT standing_grants_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.thread_files
    ADD CONSTRAINT thread_files_tenant_id_file_id_thread_id_pk PRIMARY KEY (tenant_id, file_id, thread_id);
ALTER TABLE ONLY public.threads
    ADD CONSTRAINT threads_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.tool_calls
    ADD CONSTRAINT tool_calls_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.usage_totals
    ADD CONSTRAINT usage_totals_tenant_id_day_agent_model_writer_pk PRIMARY KEY (tenant_id, day, agent, model, writer);
CREATE UNIQUE INDEX api_keys_hash ON public.api_keys USING btree (hash);
CREATE INDEX api_keys_principal ON public.api_keys USING btree (tenant_id, principal_id);
CREATE INDEX approval_links_by_approval ON public.approval_links USING btree (tenant_id, approval_id);
CREATE INDEX approval_links_by_key ON public.approval_links USING btree (tenant_id, key_id);
CREATE INDEX approval_links_by_person ON public.approval_links USING btree (tenant_id, person_id);
CREATE INDEX approval_links_expiry ON public.approval_links USING btree (expires_at);
CREATE INDEX approvals_by_operation ON public.approvals USING btree (tenant_id, operation_key, id) WHERE (operation_key IS NOT NULL);
CREATE INDEX approvals_by_run ON public.approvals USING btree (tenant_id, run_id) WHERE (run_id IS NOT NULL);
CREATE INDEX approvals_by_status ON public.approvals USING btree (tenant_id, status, id) WHERE (status IS NOT NULL);
CREATE INDEX approver_events_by_approver ON public.approver_events USING btree (tenant_id, approver_id, call_id) WHERE (approver_id IS NOT NULL);
CREATE INDEX archive_entries_by_call ON public.archive_entries USING btree (tenant_id, call_id) WHERE (call_id IS NOT NULL);
CREATE INDEX archive_entries_by_shown_id ON public.archive_entries USING btree (tenant_id, thread_id, shown_id) WHERE (shown_id IS NOT NULL);
CREATE INDEX audit_contents_by_person ON public.audit_contents USING btree (tenant_id, person_id, seq) WHERE (person_id IS NOT NULL);
CREATE INDEX audit_contents_by_run ON public.audit_contents USING btree (tenant_id, run_id) WHERE (run_id IS NOT NULL);
CREATE INDEX audit_entries_by_action ON public.audit_entries USING btree (tenant_id, action, seq) WHERE (action IS NOT NULL);
CREATE INDEX audit_entries_by_actor ON public.audit_entries USING btree (tenant_id, actor_id, seq) WHERE (actor_id IS NOT NULL);
CREATE INDEX audit_entries_by_resource ON public.audit_entries USING btree (tenant_id, resource, seq) WHERE (resource IS NOT NULL);
CREATE INDEX audit_entries_by_time ON public.audit_entries USING btree (tenant_id, at, seq) WHERE (at IS NOT NULL);
CREATE INDEX call_keys_by_run ON public.call_keys USING btree (tenant_id, run_id) WHERE (run_id IS NOT NULL);
CREATE INDEX deliveries_pending ON public.deliveries USING btree (tenant_id, webhook, next_attempt_at) WHERE (status = 'pending'::text);
CREATE INDEX deliveries_settled ON public.deliveries USING btree (last_attempt_at) WHERE (status <> 'pending'::text);
CREATE INDEX deliveries_thread ON public.deliveries USING btree (tenant_id, thread_id);
CREATE INDEX erased_calls_by_run ON public.erased_calls USING btree (tenant_id, run_id) WHERE (run_id IS NOT NULL);
CREATE INDEX erased_usage_unmerged ON public.erased_usage USING btree (day) WHERE (writer <> 0);
CREATE INDEX files_by_principal ON public.files USING btree (tenant_id, principal_id) WHERE (principal_id IS NOT NULL);
CREATE INDEX files_expiry ON public.files USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX limiters_slowed ON public.limiters USING btree (slowed_until) WHERE (slowed_until IS NOT NULL);
CREATE INDEX operations_expiry ON public.operations USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX permits_in_order ON public.permits USING btree (tenant_id, limiter, granted, place);
CREATE INDEX quota_draws_by_bucket ON public.quota_draws USING btree (tenant_id, bucket, created_at) WHERE (bucket IS NOT NULL);
CREATE INDEX quota_draws_by_quota ON public.quota_draws USING btree (tenant_id, quota, created_at) WHERE (quota IS NOT NULL);
CREATE INDEX quota_draws_released ON public.quota_draws USING btree (tenant_id, bucket, created_at) WHERE released;
CREATE INDEX request_keys_expiry ON public.request_keys USING btree (expires_at);
CREATE UNIQUE INDEX resources_current ON public.resources USING btree (tenant_id, kind, name) WHERE (until_revision IS NULL);
CREATE INDEX run_usage_by_principal ON public.run_usage USING btree (tenant_id, principal_id, day) WHERE (principal_id IS NOT NULL);
CREATE INDEX runs_by_agent ON public.runs USING btree (tenant_id, agent, id) WHERE (agent IS NOT NULL);
CREATE INDEX runs_by_fork ON public.runs USING btree (tenant_id, fork_of) WHERE (fork_of IS NOT NULL);
CREATE INDEX runs_by_parent ON public.runs USING btree (tenant_id, parent_run_id, id) WHERE (parent_run_id IS NOT NULL);
CREATE INDEX runs_by_principal ON public.runs USING btree (tenant_id, principal_id, id) WHERE (principal_id IS NOT NULL);
CREATE INDEX runs_by_replay ON public.runs USING btree (tenant_id, replay_of) WHERE (replay_of IS NOT NULL);
CREATE INDEX runs_by_root ON public.runs USING btree (tenant_id, root_run_id) WHERE (root_run_id IS NOT NULL);
CREATE INDEX runs_by_schedule ON public.runs USING btree (tenant_id, schedule, id) WHERE (schedule IS NOT NULL);
CREATE INDEX runs_by_starter ON public.runs USING btree (tenant_id, started_by) WHERE (started_by IS NOT NULL);
CREATE INDEX runs_by_status ON public.runs USING btree (tenant_id, status, id, dry_run) WHERE (status IS NOT NULL);
CREATE INDEX runs_by_stop ON public.runs USING btree (tenant_id, stop_code, id, dry_run) WHERE (status = 'failed'::text);
CREATE UNIQUE INDEX runs_by_thread ON public.runs USING btree (tenant_id, thread_id, turn) WHERE (thread_id IS NOT NULL);
CREATE INDEX runs_dry ON public.runs USING btree (tenant_id, id) WHERE dry_run;
CREATE INDEX runs_due ON public.runs USING btree (tenant_id, due_at) WHERE (due_at IS NOT NULL);
CREATE UNIQUE INDEX runs_one_active ON public.runs USING btree (tenant_id, thread_id) WHERE (status = ANY (ARRAY['running'::text, 'waiting'::text]));
CREATE INDEX runs_tainted_turns ON public.runs USING btree (tenant_id, thread_id) WHERE ((turn > 1) AND tainted);
CREATE INDEX runs_under_way ON public.runs USING btree (tenant_id, due_at) WHERE ((due_at IS NOT NULL) AND (status <> 'waiting'::text));
CREATE INDEX runs_unfinished_turns ON public.runs USING btree (tenant_id, thread_id, turn) WHERE ((turn > 1) AND (ended_at IS NULL));
CREATE INDEX runs_waiting_until ON public.runs USING btree (due_at, tenant_id) WHERE ((due_at IS NOT NULL) AND (status = 'waiting'::text));
CREATE INDEX schedule_versions_by_principal ON public.schedule_versions USING btree (tenant_id, principal_id) WHERE (principal_id IS NOT NULL);
CREATE INDEX schedule_versions_ended ON public.schedule_versions USING btree (ended_at) WHERE ((ended_at IS NOT NULL) AND (body IS NOT NULL));
CREATE INDEX schedules_by_principal ON public.schedules USING btree (tenant_id, principal_id, name) WHERE (principal_id IS NOT NULL);
CREATE INDEX schedules_by_starter ON public.schedules USING btree (tenant_id, started_by) WHERE (started_by IS NOT NULL);
CREATE INDEX schedules_due ON public.schedules USING btree (due_at) WHERE (next_at IS NOT NULL);
CREATE INDEX schedules_due_by_tenant ON public.schedules USING btree (tenant_id, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX schedules_finished ON public.schedules USING btree (finished_at) WHERE (finished_at IS NOT NULL);
CREATE INDEX sessions_by_person ON public.sessions USING btree (tenant_id, person_id);
CREATE INDEX standing_grants_by_approver ON public.standing_grants USING btree (tenant_id, approver_id, id) WHERE (approver_id IS NOT NULL);
CREATE INDEX standing_grants_by_principal ON public.standing_grants USING btree (tenant_id, principal_id, scope, tool) WHERE (principal_id IS NOT NULL);
CREATE INDEX standing_grants_by_thread ON public.standing_grants USING btree (tenant_id, thread_id) WHERE (thread_id IS NOT NULL);
CREATE INDEX standing_grants_expiry ON public.standing_grants USING btree (expires_at);
CREATE INDEX thread_files_by_thread ON public.thread_files USING btree (tenant_id, thread_id) WHERE (thread_id IS NOT NULL);
CREATE INDEX threads_by_principal ON public.threads USING btree (tenant_id, principal_id, first_run_id) WHERE (principal_id IS NOT NULL);
CREATE INDEX threads_by_time ON public.threads USING btree (tenant_id, first_run_id);
CREATE INDEX threads_dry ON public.threads USING btree (tenant_id, first_run_id) WHERE dry_run;
CREATE INDEX tool_calls_by_run ON public.tool_calls USING btree (tenant_id, run_id, seq) WHERE (run_id IS NOT NULL);
CREATE INDEX tool_calls_unknown ON public.tool_calls USING btree (tenant_id, id) WHERE is_unknown;
CREATE INDEX usage_totals_unmerged ON public.usage_totals USING btree (day) WHERE (writer <> 0);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_tenant_id_tenants_id_fk FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.approval_links
    ADD CONSTRAINT approval_links_approval FOREIGN KEY (tenant_id, approval_id) REFERENCES public.approvals(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.approval_links
    ADD CONSTRAINT approval_links_key FOREIGN KEY (tenant_id, key_id) REFERENCES public.api_keys(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.file_chunks
    ADD CONSTRAINT file_chunks_tenant_id_file_id_files_tenant_id_id_fk FOREIGN KEY (tenant_id, file_id) REFERENCES public.files(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_tenant_id_tenants_id_fk FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_tenant_id_tenants_id_fk FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.thread_files
    ADD CONSTRAINT thread_files_tenant_id_file_id_files_tenant_id_id_fk FOREIGN KEY (tenant_id, file_id) REFERENCES public.files(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE public.api_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.approval_links ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.approvals ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.approver_events ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.archive_entries ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.archive_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.archives ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.audit_contents ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.audit_entries ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.audit_heads ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.call_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.contents ENABLE ROW LEVEL SECURITY;
CREATE POLICY countersign_roles ON public.api_keys AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.api_keys'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.approval_links AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.approval_links'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.approvals AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.approvals'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.approver_events AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.approver_events'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.archive_entries AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.archive_entries'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.archive_keys AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.archive_keys'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.archives AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.archives'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.audit_contents AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.audit_contents'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.audit_entries AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.audit_entries'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.audit_heads AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.audit_heads'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.call_keys AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.call_keys'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.contents AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.contents'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.deliveries AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.deliveries'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.deployment AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.deployment'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.endpoints AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.endpoints'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.erased_calls AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.erased_calls'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.erased_usage AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.erased_usage'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.events AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.events'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.file_chunks AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.file_chunks'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.file_totals AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.file_totals'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.files AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.files'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.limiters AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.limiters'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.messages AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.messages'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.operations AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.operations'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.permits AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.permits'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.quota_draws AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.quota_draws'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.quota_windows AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.quota_windows'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.request_keys AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.request_keys'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.request_windows AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.request_windows'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.resources AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.resources'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.retired_keys AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.retired_keys'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.run_loops AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.run_loops'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.run_tags AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.run_tags'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.run_usage AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.run_usage'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.runs AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.runs'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.schedule_versions AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.schedule_versions'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.schedules AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.schedules'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.secrets AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.secrets'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.sessions AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.sessions'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.signals AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.signals'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.spending AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.spending'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.standing_grants AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.standing_grants'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.tenants AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.tenants'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.thread_files AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.thread_files'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.threads AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.threads'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.tool_calls AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.tool_calls'::regclass) AS countersign_admit));
CREATE POLICY countersign_roles ON public.usage_totals AS RESTRICTIVE USING (( SELECT public.countersign_admit('public.usage_totals'::regclass) AS countersign_admit));
ALTER TABLE public.deliveries ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.deployment ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.endpoints ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.erased_calls ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.erased_usage ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.events ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.file_chunks ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.file_totals ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.files ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.limiters ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.messages ENABLE ROW LEVEL SECURITY;
CREATE POLICY no_delete ON public.audit_entries AS RESTRICTIVE FOR DELETE USING (( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name))));
CREATE POLICY no_delete ON public.audit_heads AS RESTRICTIVE FOR DELETE USING (( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name))));
CREATE POLICY no_delete ON public.events AS RESTRICTIVE FOR DELETE USING (( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name))));
CREATE POLICY no_update ON public.audit_contents AS RESTRICTIVE FOR UPDATE USING (( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name))));
CREATE POLICY no_update ON public.audit_entries AS RESTRICTIVE FOR UPDATE USING (( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name))));
CREATE POLICY no_update ON public.contents AS RESTRICTIVE FOR UPDATE USING (( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name))));
CREATE POLICY no_update ON public.events AS RESTRICTIVE FOR UPDATE USING (( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name))));
CREATE POLICY no_update ON public.messages AS RESTRICTIVE FOR UPDATE USING (( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name))));
ALTER TABLE public.operations ENABLE ROW LEVEL SECURITY;
CREATE POLICY own_rows ON public.api_keys USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.approval_links USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.approvals USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.approver_events USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.archive_entries USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.archive_keys USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.archives USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.audit_contents USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.audit_entries USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.audit_heads USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.call_keys USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.contents USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.deliveries USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.deployment USING (( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name))));
CREATE POLICY own_rows ON public.endpoints USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.erased_calls USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.erased_usage USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.events USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.file_chunks USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.file_totals USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.files USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.limiters USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.messages USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.operations USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.permits USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.quota_draws USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.quota_windows USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.request_keys USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.request_windows USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.resources USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.retired_keys USING (( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name))));
CREATE POLICY own_rows ON public.run_loops USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.run_tags USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.run_usage USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.runs USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.schedule_versions USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.schedules USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.secrets USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.sessions USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.signals USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.spending USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.standing_grants USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.tenants USING (((id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.thread_files USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.threads USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.tool_calls USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.usage_totals USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
ALTER TABLE public.permits ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.quota_draws ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.quota_windows ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.request_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.request_windows ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.resources ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.retired_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.run_loops ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.run_tags ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.run_usage ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.runs ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.schedule_versions ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.schedules ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.secrets ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.sessions ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.signals ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.spending ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.standing_grants ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.tenants ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.thread_files ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.threads ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.tool_calls ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.usage_totals ENABLE ROW LEVEL SECURITY;
