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
INSERT INTO public.api_keys VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'key_1a2cf17282200062b4738cfaa9d61626', 'R5HCipvpuLhe2qzeDb_ItJn3rRtpRP5Xn8OfiOT-STk', 'initial', '{runs:read,runs:write,approvals:decide,approvals:confirm,config:read,config:write,keys:write}', NULL, NULL, NULL, '2027-01-01 02:32:10.864028+00');
INSERT INTO public.api_keys VALUES ('ten_1a2cf172af900054f983f830a511a370', 'key_1a2cf172afb0004378c14f8484373e6e', 'ayWwcLrJ-rh5WJrgiaJGVR5N0LRBQaK79Or2DfUh9D8', 'initial', '{runs:read,runs:write,approvals:decide,approvals:confirm,config:read,config:write,keys:write}', NULL, NULL, NULL, '2027-01-01 02:32:11.76935+00');
INSERT INTO public.approvals VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'apr_1a2cf172a900008adfe807c646f76f64', 'run_1a2cf172a40000f2ef81fd78d77eb770', 'pending', '{""}', '{"id":"apr_1a2cf172a900008adfe807c646f76f64","callId":"call_1a2cf172a7e0009161480a74ceeafb63","tool":"refund","arguments":{"order":9007199254740993},"seenIn":{"order":"user"},"sources":[{"path":"order","message_id":"msg_1a2cf172a66001086c9236a3f4864894","passage":{"before":"","match":"9007199254740993","after":""}}],"revision":1,"requirements":[{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue","rule":"large"}],"message":null,"repeatsEdited":false,"status":"pending","votes":[],"createdAt":1798770731646,"expiresAt":null,"resolvedAt":null}', '2027-01-01 02:32:11.649282+00', '05478e2ad80d904ccfae1eca2d486601719dfcc6355f7e5369fda0c37c320f70', NULL);
INSERT INTO public.approvals VALUES ('ten_1a2cf172af900054f983f830a511a370', 'apr_1a2cf172cb3000b24352bbf9fefe65bb', 'run_1a2cf172c8f00070e3a18a7023c026e0', 'pending', '{""}', '{"id":"apr_1a2cf172cb3000b24352bbf9fefe65bb","callId":"call_1a2cf172c8b000d1d77db97aad6c2c14","tool":"sign","arguments":{"contract":7},"seenIn":{"contract":"model"},"revision":1,"requirements":[{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue","rule":"contracts"}],"message":null,"repeatsEdited":false,"status":"pending","votes":[],"createdAt":1798770732211,"expiresAt":null,"resolvedAt":null}', '2027-01-01 02:32:12.213638+00', NULL, NULL);
INSERT INTO public.audit_contents VALUES ('ten_1a2cf172af900054f983f830a511a370', 15, 'details', 'b9afc3f691a7f55a03f09db5dc0ef327', '{"principal":{"id":"u_1"}}', 'u_1', NULL);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 1, 'tenant.created', '2027-01-01 02:32:11.066+00', '{"actor":{"id":"admin","type":"admin"},"details":{"limits":{},"name":"test"},"resource":"tenant"}', '27d84ad7df00c6aeb010731441c20102f47356fd0267930993679f27ed8c3b95', 'tenant', 'admin', NULL);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 2, 'policy.created', '2027-01-01 02:32:11.066+00', '{"actor":{"id":"admin","type":"admin"},"details":{"previous_version":null,"revision":1,"version":1},"resource":"policy"}', '35b622fb3fc3ddffe84ee85bc717ca3f6ba532c0c7bc7b8c6add2880d3c058e5', 'policy', 'admin', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 3, 'key.created', '2027-01-01 02:32:11.066+00', '{"actor":{"id":"admin","type":"admin"},"details":{"expires_at":null,"name":"initial","scopes":["runs:read","runs:write","approvals:decide","approvals:confirm","config:read","config:write","keys:write"]},"resource":"key/key_1a2cf17282200062b4738cfaa9d61626"}', '726658609393f1c1a1fee5fc703cc83cfd2b2c740614adef1a2163323ceb3f05', 'key/key_1a2cf17282200062b4738cfaa9d61626', 'admin', NULL);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 4, 'secret.created', '2027-01-01 02:32:11.233+00', '{"actor":{"id":"key_1a2cf17282200062b4738cfaa9d61626","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"secret/shop"}', 'daa8bf621c5f971405a5cb6429fc73f20535233fc45fbee267dee7febc1eed87', 'secret/shop', 'key_1a2cf17282200062b4738cfaa9d61626', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 5, 'model.created', '2027-01-01 02:32:11.233+00', '{"actor":{"id":"key_1a2cf17282200062b4738cfaa9d61626","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"model/main"}', '418aa6e48b7edf9a62866843f69d173ef63ce3955236f1e98e24e95eb740f494', 'model/main', 'key_1a2cf17282200062b4738cfaa9d61626', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 6, 'tool.created', '2027-01-01 02:32:11.233+00', '{"actor":{"id":"key_1a2cf17282200062b4738cfaa9d61626","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"tool/refund"}', '05d4ad5b91c3df365349c66f6444e79a11246cb42fcb8a3bd7eb69a47c0a35e8', 'tool/refund', 'key_1a2cf17282200062b4738cfaa9d61626', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 7, 'agent.created', '2027-01-01 02:32:11.233+00', '{"actor":{"id":"key_1a2cf17282200062b4738cfaa9d61626","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"agent/main"}', '4daf10544114749b4cecc9361619e63216ca874226c0ff5f1dd11e339f6480fc', 'agent/main', 'key_1a2cf17282200062b4738cfaa9d61626', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 8, 'webhook.created', '2027-01-01 02:32:11.233+00', '{"actor":{"id":"key_1a2cf17282200062b4738cfaa9d61626","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"webhook/ends"}', '32c0bb74e5d18d53a78f289dead9fbf058375439b1fd0af1743751d85f4d23fe', 'webhook/ends', 'key_1a2cf17282200062b4738cfaa9d61626', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 9, 'policy.updated', '2027-01-01 02:32:11.233+00', '{"actor":{"id":"key_1a2cf17282200062b4738cfaa9d61626","name":"initial","type":"key"},"details":{"previous_version":1,"revision":2,"version":2},"resource":"policy"}', '1d23206ff1c63c43b964c87393fa82ed5ca9897262d171667efb21ccca9c52e1', 'policy', 'key_1a2cf17282200062b4738cfaa9d61626', 2);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf172af900054f983f830a511a370', 1, 'tenant.created', '2027-01-01 02:32:11.773+00', '{"actor":{"id":"admin","type":"admin"},"details":{"limits":{},"name":"test"},"resource":"tenant"}', '9730ad1bb75173792989c78fd36cb46074fa0e1eaa5ae9af690c2b76e7888f98', 'tenant', 'admin', NULL);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf172af900054f983f830a511a370', 2, 'policy.created', '2027-01-01 02:32:11.773+00', '{"actor":{"id":"admin","type":"admin"},"details":{"previous_version":null,"revision":1,"version":1},"resource":"policy"}', '7a77adf76f8aa4b47f4150b3674a37d0019a945483ab9ae0a8e52dd67eb48541', 'policy', 'admin', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf172af900054f983f830a511a370', 3, 'key.created', '2027-01-01 02:32:11.773+00', '{"actor":{"id":"admin","type":"admin"},"details":{"expires_at":null,"name":"initial","scopes":["runs:read","runs:write","approvals:decide","approvals:confirm","config:read","config:write","keys:write"]},"resource":"key/key_1a2cf172afb0004378c14f8484373e6e"}', '02078c926a5472b041deee97e87d7911e834b5f99c93a5e802c467791ad0207e', 'key/key_1a2cf172afb0004378c14f8484373e6e', 'admin', NULL);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf172af900054f983f830a511a370', 4, 'model.created', '2027-01-01 02:32:11.813+00', '{"actor":{"id":"key_1a2cf172afb0004378c14f8484373e6e","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"model/main"}', '446e76233a27eeeafe15444f73e36f31b1d4ef880f24fd045533a1b0338d431e', 'model/main', 'key_1a2cf172afb0004378c14f8484373e6e', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf172af900054f983f830a511a370', 5, 'tool.created', '2027-01-01 02:32:11.813+00', '{"actor":{"id":"key_1a2cf172afb0004378c14f8484373e6e","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"tool/inbox"}', '0b8c4b0691db4c091674496c7610bbf9a1bc5261a3d28aca8991c6143f2c84c9', 'tool/inbox', 'key_1a2cf172afb0004378c14f8484373e6e', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf172af900054f983f830a511a370', 6, 'tool.created', '2027-01-01 02:32:11.813+00', '{"actor":{"id":"key_1a2cf172afb0004378c14f8484373e6e","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"tool/send"}', '7504828dbab4a39992bee024f463377e6bbd9d608908e66cf2be33c2eda3b61e', 'tool/send', 'key_1a2cf172afb0004378c14f8484373e6e', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf172af900054f983f830a511a370', 7, 'tool.created', '2027-01-01 02:32:11.813+00', '{"actor":{"id":"key_1a2cf172afb0004378c14f8484373e6e","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"tool/pay"}', '5712284a664d55bc70150856c085a060b708f14a70a75611c879cbdbd045d819', 'tool/pay', 'key_1a2cf172afb0004378c14f8484373e6e', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf172af900054f983f830a511a370', 8, 'tool.created', '2027-01-01 02:32:11.813+00', '{"actor":{"id":"key_1a2cf172afb0004378c14f8484373e6e","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"tool/ask_user"}', 'bf2b57696b5575423adebed510567d05e96ebbc3ba4430239f87d593fe2d1815', 'tool/ask_user', 'key_1a2cf172afb0004378c14f8484373e6e', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf172af900054f983f830a511a370', 9, 'tool.created', '2027-01-01 02:32:11.813+00', '{"actor":{"id":"key_1a2cf172afb0004378c14f8484373e6e","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"tool/wait"}', '428391378d1fa854ce559a6fd2d70df8af87589f5d10066e82b43abb9179cd64', 'tool/wait', 'key_1a2cf172afb0004378c14f8484373e6e', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf172af900054f983f830a511a370', 10, 'tool.created', '2027-01-01 02:32:11.813+00', '{"actor":{"id":"key_1a2cf172afb0004378c14f8484373e6e","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"tool/sign"}', '6ff4daa50841240e5cafacfe002c831f8a7655403b85c44f244fbf1002cf6cc3', 'tool/sign', 'key_1a2cf172afb0004378c14f8484373e6e', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf172af900054f983f830a511a370', 11, 'agent.created', '2027-01-01 02:32:11.813+00', '{"actor":{"id":"key_1a2cf172afb0004378c14f8484373e6e","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"agent/main"}', '6e6465a729e8de2fcf9c471b15a4d21fb52fd93d2b1fd418f45f6363af85b82b', 'agent/main', 'key_1a2cf172afb0004378c14f8484373e6e', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf172af900054f983f830a511a370', 12, 'agent.created', '2027-01-01 02:32:11.813+00', '{"actor":{"id":"key_1a2cf172afb0004378c14f8484373e6e","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"agent/outside"}', 'ab938d4e87eb84ef7caaf1b1ea74283f3ab25ab58fe8de86ef87f895b91f06c0', 'agent/outside', 'key_1a2cf172afb0004378c14f8484373e6e', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf172af900054f983f830a511a370', 13, 'connection.created', '2027-01-01 02:32:11.813+00', '{"actor":{"id":"key_1a2cf172afb0004378c14f8484373e6e","name":"initial","type":"key"},"details":{"previous_version":null,"revision":2,"version":1},"resource":"connection/mail"}', 'a96088ba00ea4ca8d090baf6ae0b2f0ca90ebd2c5d80b9edd0817102b83feb52', 'connection/mail', 'key_1a2cf172afb0004378c14f8484373e6e', 1);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf172af900054f983f830a511a370', 14, 'policy.updated', '2027-01-01 02:32:11.813+00', '{"actor":{"id":"key_1a2cf172afb0004378c14f8484373e6e","name":"initial","type":"key"},"details":{"previous_version":1,"revision":2,"version":2},"resource":"policy"}', '2fd08a7208acf4c4cf720cced70c69bda008149010034919e18482f9b605cff2', 'policy', 'key_1a2cf172afb0004378c14f8484373e6e', 2);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf172af900054f983f830a511a370', 15, 'connection.connected', '2027-01-01 02:32:11.898+00', '{"actor":{"id":"key_1a2cf172afb0004378c14f8484373e6e","name":"initial","type":"key"},"details":{},"digests":{"details":"44f8ac474a23170b67630bf3ee9cd023a0f8b85d568130a1eb22af1aabf21432"},"resource":"connection/mail"}', '298000e31153f3cd97c2d44fbb4ea4134fa0d54f29450b7f03067651ab33457b', 'connection/mail', 'key_1a2cf172afb0004378c14f8484373e6e', NULL);
INSERT INTO public.audit_entries VALUES ('ten_1a2cf172af900054f983f830a511a370', 16, 'schedule.created', '2027-01-01 02:32:12.27+00', '{"actor":{"id":"key_1a2cf172afb0004378c14f8484373e6e","name":"initial","type":"key"},"details":{"previous_version":null,"version":1},"resource":"schedule/once"}', 'cf46f40a122e52133b79668452766105fdc67e0c0e8cc91e34a179739ff2f1e2', 'schedule/once', 'key_1a2cf172afb0004378c14f8484373e6e', 1);
INSERT INTO public.audit_heads VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 9, '1d23206ff1c63c43b964c87393fa82ed5ca9897262d171667efb21ccca9c52e1', '2027-01-01 02:32:11.233+00', '{"seq":9,"head":"1d23206ff1c63c43b964c87393fa82ed5ca9897262d171667efb21ccca9c52e1","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"owIvE9Ci0UWdyRXjGvuPPLQ7KzttHK0x8RZ7cai1PIbsl4VhIaUfrS3DnIP1kLxdyy4VcGqXz_VHlDELoII7CQ"}');
INSERT INTO public.audit_heads VALUES ('ten_1a2cf172af900054f983f830a511a370', 16, 'cf46f40a122e52133b79668452766105fdc67e0c0e8cc91e34a179739ff2f1e2', '2027-01-01 02:32:12.27+00', '{"seq":16,"head":"cf46f40a122e52133b79668452766105fdc67e0c0e8cc91e34a179739ff2f1e2","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"ff0sW4JoDuAts4RhnOAv-eVl8PQ3qFyaxxHreB4EdZSQ0UNC0ISrUhcOn-bLf5alxHhoTjdNipj9ju02cgagAw"}');
INSERT INTO public.call_keys VALUES ('ten_1a2cf172af900054f983f830a511a370', '583c170d1ac1edc34c01085409a91f6917404cc925f5181afa9c805baa711851', 'run_1a2cf172c8f00070e3a18a7023c026e0', 'call_1a2cf172c8b000d1d77db97aad6c2c14', false, NULL);
INSERT INTO public.contents VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf1728fe000134448d8246b9f3fc9', 1, '\x172a1cc16f79a3ce8104d699a24f2df5', '{"text":"7","thread_id":"order-7","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"7"}}');
INSERT INTO public.contents VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf1728fe000134448d8246b9f3fc9', 3, '\x02c23fb2d06b7bf325676b4c96939c46', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf1728fe000134448d8246b9f3fc9', 4, '\xaad44e1b7638a64714b73e15dfffe315', '{"text":"","calls":["call_1a2cf1729730003937140700db0ede32"]}');
INSERT INTO public.contents VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf1728fe000134448d8246b9f3fc9', 5, '\x84b91b86e51472ce26a5b2a4917ec25f', '{"tool":"refund","proposed":"{\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf1728fe000134448d8246b9f3fc9', 8, '\x64d81b7806adf9102e3a51a8b9a9eeb1', '{"result":"refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf1728fe000134448d8246b9f3fc9', 10, '\x02f08048ff46cd9cc5764371174ca81e', '{"text":"Result: refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf1728fe000134448d8246b9f3fc9', 11, '\xc165bc05d21994cbc18b86202f959726', '{"message":"The run completed.","output":"Result: refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172a40000f2ef81fd78d77eb770', 1, '\x26ec4a20c7baef777b88d6347fc2604f', '{"text":"9007199254740993","thread_id":"order-9007199254740993","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"9007199254740993"}}');
INSERT INTO public.contents VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172a40000f2ef81fd78d77eb770', 3, '\x5cc97f2c3db8f67e620660b383f7d38d', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172a40000f2ef81fd78d77eb770', 4, '\xd26fccd788f935716a38840d8a6eb2bb', '{"text":"","calls":["call_1a2cf172a7e0009161480a74ceeafb63"]}');
INSERT INTO public.contents VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172a40000f2ef81fd78d77eb770', 5, '\x1a2ff3917bbc8871d0013aac8ebab8a2', '{"tool":"refund","proposed":"{\"order\":9007199254740993}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172ab600005a499a0d5264a1c3d', 1, '\xd5cbd257e95d9ec17f5b2b6d08220424', '{"text":"404","thread_id":"order-404","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"404"}}');
INSERT INTO public.contents VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172ab600005a499a0d5264a1c3d', 3, '\x4a5bcf118d9a9e55da120a196bc4aa13', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172ab600005a499a0d5264a1c3d', 4, '\x4e47b69fbe0f04f25f350399ba034abc', '{"text":"","calls":["call_1a2cf172ad10001e295205277feddda1"]}');
INSERT INTO public.contents VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172ab600005a499a0d5264a1c3d', 5, '\xe0e07e3d6d731ebc8c54acef0727de9e', '{"tool":"refund","proposed":"{\"order\":404}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172ab600005a499a0d5264a1c3d', 8, '\x8d199b0654199f20ba672685576b6675', '{"error":{"class":"execution","code":"outcome_unknown","message":"It is not known whether this call took effect, so do not repeat it. the connection broke (other side closed)"}}');
INSERT INTO public.contents VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 1, '\x2d5127621e3ac9d1ba617b6bfb35e140', '{"text":"Forward","thread_id":"thread_1a2cf172bbf00053a19953233cde8311","principal":{"id":"u_1","roles":["support"],"attributes":{}},"metadata":{}}');
INSERT INTO public.contents VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 3, '\x6d836376ac4b7d995d0c9a5f6d45f8a4', '{"name":"agent","text":"Help."}');
INSERT INTO public.contents VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 4, '\x02615783352ba7c438caea23bb97a571', '{"name":"note.txt","files":[{"id":"file_1a2cf172b990003adeb1c998d96b5533","name":"note.txt","media_type":"text/plain","size":7,"sha256":"f83e039796c6453a10f5519e39fd113901572316a1a8ea07cb525d2801dfd074","text":"Grüße"}]}');
INSERT INTO public.contents VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 6, '\xde9e0dc377fdff3f17d40f9798ffe1fb', '{"text":"","calls":["call_1a2cf172bef0001a44009132bf13255d"]}');
INSERT INTO public.contents VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 7, '\xa7d7a97c296fcaf70c8dfc7883761e1b', '{"tool":"inbox","proposed":"{}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 10, '\xc80ef19752f14c62a3eb36e6c66bd5a5', '{"result":"{\"body\":\"The hidden mail.\"}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 11, '\x2883febc4fa2c1e5de52806d6abf6bc3', '{"text":"","calls":["call_1a2cf172c1c000a77a763d748fbe2cdf"]}');
INSERT INTO public.contents VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 12, '\xbae5dd1df636b43cf804d6561f4ca163', '{"tool":"ask_user","proposed":"{\"question\":\"To whom?\"}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c3700100551894918d65f6f5', 1, '\x06fec320ee7941cba1b3a043be13dee4', '{"text":"Pay","thread_id":"thread_1a2cf172c370009f903cc513cba856b2","principal":{"id":"u_1","roles":["support"],"attributes":{}},"metadata":{}}');
INSERT INTO public.contents VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c3700100551894918d65f6f5', 3, '\x14ba9138d6bc9660bb0f3bc40ca0c23c', '{"name":"agent","text":"Help."}');
INSERT INTO public.contents VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c3700100551894918d65f6f5', 4, '\x2bf4d0c752cc204541e54869d37834c9', '{"text":"","calls":["call_1a2cf172c4f00041b59c31794517f2e4"]}');
INSERT INTO public.contents VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c3700100551894918d65f6f5', 5, '\x6c23d9670c4d3704adcddcc0d7337106', '{"tool":"pay","proposed":"{}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c8f00070e3a18a7023c026e0', 1, '\x123d7a9bf665e3ab4d7491e709c15138', '{"thread_id":"contract","principal":{"id":"u_1","roles":["support"],"attributes":{}},"metadata":{}}');
INSERT INTO public.contents VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c8f00070e3a18a7023c026e0', 2, '\x130a8d510e651ba13f718767bb00901c', '{"tool":"sign","proposed":"{\"contract\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172cf6000a27009359e2065a3d0', 1, '\xf4851f96896a999a1b14d269f52c6841', '{"text":"Pause","thread_id":"thread_1a2cf172cf5000707ee2e0c4b0a6cbde","principal":{"id":"u_1","roles":["support"],"attributes":{}},"metadata":{}}');
INSERT INTO public.contents VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172cf6000a27009359e2065a3d0', 3, '\x044f0255ebfb3964b7bd97abf97c19e7', '{"name":"agent","text":"Help."}');
INSERT INTO public.contents VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172cf6000a27009359e2065a3d0', 4, '\x6eb7d79dc2f19b33c900480372eda928', '{"text":"","calls":["call_1a2cf172d1c0005345d7a59be3a2fb53"]}');
INSERT INTO public.contents VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172cf6000a27009359e2065a3d0', 5, '\x8a9e99e3054695af842a20ff009b3186', '{"tool":"wait","proposed":"{\"duration\":\"5s\"}"}');
INSERT INTO public.countersign_migrations VALUES ('0000_initial', '22909e39c33f1266953474fde4347fb4557c496f81ddafa54c4b37e4b2bdafb7', '2027-01-01 02:32:09.274761+00');
INSERT INTO public.countersign_migrations VALUES ('0001_deployment_and_operation_keys', '47e6de7f3c46d2cc817f6577d2ef894d29cbd7a120b204b60c5aa703a119489f', '2027-01-01 02:32:09.274761+00');
INSERT INTO public.countersign_migrations VALUES ('0002_backfill_operation_keys_and_copies', '534f835ed50b13001eae8e34659255e66ab843a294802d395e8b8a31e776ffdf', '2027-01-01 02:32:09.274761+00');
INSERT INTO public.countersign_migrations VALUES ('0003_pacing_and_archives', 'ca69186d13ba3390204cc90ace0848b31e903af9bcbbe9f0b666a993e8031851', '2027-01-01 02:32:09.274761+00');
INSERT INTO public.countersign_migrations VALUES ('0004_external_agents', '3ea6a20c3c0808d8ce899042cf750558a6c3af3117a6e7d6cd99608874459729', '2027-01-01 02:32:09.274761+00');
INSERT INTO public.countersign_migrations VALUES ('0005_audit_log', '0b600ba374df0c233b3388c9b20f1a5e2fb4a7281f1ba9f80c5d9cd7d2dca55b', '2027-01-01 02:32:09.274761+00');
INSERT INTO public.countersign_migrations VALUES ('0006_reports', 'dba3fe3a2aac18ea81fdba7823be2f4c45e8c92a3d106938e8239bf864743334', '2027-01-01 02:32:09.274761+00');
INSERT INTO public.countersign_migrations VALUES ('0007_backfill_reports', '350f7c705f7a8b0817f9d707e12d94e8a3bed1834e93f3015e145fb38e57e038', '2027-01-01 02:32:09.274761+00');
INSERT INTO public.countersign_migrations VALUES ('0008_people', '9c05f4a00bb1bcaaa828e45493d28bf246fe5f0adf534104c9a0c4fb7f0a0139', '2027-01-01 02:32:09.274761+00');
INSERT INTO public.countersign_migrations VALUES ('0009_connections', '18b3090f71f08553de034e48f3dd1e2504a434cec36368c115bac75880db1f9f', '2027-01-01 02:32:09.274761+00');
INSERT INTO public.countersign_migrations VALUES ('0010_standing_grants', '19e24e80252c3dccf9dae26df73852b2a4f4a71d73f5d4f46fd92a81d1602a1a', '2027-01-01 02:32:09.274761+00');
INSERT INTO public.countersign_migrations VALUES ('0011_schedules', 'bb5fcc560780b70842afd3eef685bf305cae9266e09e923c841c8fe2a7480bc0', '2027-01-01 02:32:09.274761+00');
INSERT INTO public.countersign_migrations VALUES ('0012_files', '25c583ebd03cb97438b02cd97eee70ee13b0e3048c18e44d1caf11440585f452', '2027-01-01 02:32:09.274761+00');
INSERT INTO public.countersign_migrations VALUES ('0013_usage', '184b9fcb3bd8a78ed9cc51594450cd27f475f16048880a1ff5af8ac061002ae9', '2027-01-01 02:32:09.274761+00');
INSERT INTO public.countersign_migrations VALUES ('0014_backfill_usage', 'f42efa1d81bbf157e898dc9af8e0b1e27878474183ab29df7db5e50cf016268a', '2027-01-01 02:32:09.274761+00');
INSERT INTO public.countersign_migrations VALUES ('0015_dry_runs', '5b0cac13b501e25c7b5c800ec2d99f8e629c2b1a05d093ec30e929f59740be05', '2027-01-01 02:32:09.274761+00');
INSERT INTO public.countersign_migrations VALUES ('0016_packed_chains', 'ee2ea740d57d7cdd6094fb1bbab40e3637bc3317edb01e2866bfea6b1dac793c', '2027-01-01 02:32:09.274761+00');
INSERT INTO public.deliveries VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'evt_1a2cf1729fc0000b6716ef676ca68162', 'ends', 'run.completed', 'order-7', '{"id":"evt_1a2cf1729fc0000b6716ef676ca68162","type":"run.completed","timestamp":"2027-01-01T02:32:11.516Z","tenant_id":"ten_1a2cf17276d0008bd5f9827dd1810093","data":{"id":"run_1a2cf1728fe000134448d8246b9f3fc9","thread_id":"order-7","parent_run_id":null,"rollback_of":null,"fork_of":null,"schedule":null,"agent":"main","agent_version":1,"external":false,"dry_run":false,"principal":{"id":"u_1","roles":[],"attributes":{}},"status":"completed","waiting_on":[],"output":"Result: refunded {\"order\":7}","stop":{"code":"completed","message":"The run completed."},"usage":{"steps":2,"tool_calls":1,"input_tokens":133,"output_tokens":12,"cost_usd":0},"metadata":{"order":"7"},"created_at":"2027-01-01T02:32:11.262Z","ended_at":"2027-01-01T02:32:11.491Z"}}', 'succeeded', 1, '2027-01-01 02:32:11.57266+00', '2027-01-01 02:32:11.57266+00', 204, NULL, '2027-01-01 02:32:11.498133+00');
INSERT INTO public.deployment VALUES ('master_keys', '{"d50ae9fffacefa55":{"state":"in_use","x":"-Hsd6MuFDAXdl5u3GF53fZL-nUEZibpf_dX190T41Tc"}}');
INSERT INTO public.endpoints VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'ends', 'http://testkit.invalid/webhooks/ends', NULL);
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf1728fe000134448d8246b9f3fc9', 1, 'run.created', '2027-01-01 02:32:11.262+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2cf17276d0008bd5f9827dd1810093"}', '\x4f5706e36654adaa2065e2f342ffdf8d7a0ca0cc9705fb370637b91168940acf', '\x6f5b6afe563ae8235996bc34f69e2e6a4884e2f63ca01c32d339db7d644efeb9');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf1728fe000134448d8246b9f3fc9', 2, 'run.started', '2027-01-01 02:32:11.327+00', '{}', NULL, '\x41ee0795537c049781b462d13015d3aa97be343eb1318026bdafd6378080cbe9');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf1728fe000134448d8246b9f3fc9', 3, 'message.added', '2027-01-01 02:32:11.327+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2cf17294000090b7c7dab006e62dc0","source":"developer","trust":"trusted"}', '\xadda828171a5beb9cf54abce85d3c0bbcb746c07db435d802af44103b54e52c4', '\x74f1b91a345bf52c7babcfb36b5348504ee07daf3be2162bb008bd6c2d8e3d85');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf1728fe000134448d8246b9f3fc9', 4, 'model.replied', '2027-01-01 02:32:11.378+00', '{"authority":"propose","duration_ms":38,"finish":"stop","kind":"reply","message_id":"msg_1a2cf172973001e19a16dab92286177d","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":62,"output_tokens":5}}', '\x487ee3b8b453b41af16f17a43b8a7dca5399066b6afacb7072d29d0c9bba0a07', '\x36d9cea435cac9485db1982a97e1bdb36663df1920f98aa05c27a631013c85c9');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf1728fe000134448d8246b9f3fc9', 5, 'tool_call.proposed', '2027-01-01 02:32:11.378+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2cf1729730003937140700db0ede32"}', '\x239bcffbde644aab8c7bc16e7212170086c86c42c018f1931e3ddcf918dd533e', '\x40049bd58b08088a72cb3e7f6559f9a1c6b62e248f8797f75f4515219a769998');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf1728fe000134448d8246b9f3fc9', 6, 'tool_call.decided', '2027-01-01 02:32:11.378+00', '{"decision":"allow","policy_version":2,"rules":["small"],"tool_call_id":"call_1a2cf1729730003937140700db0ede32"}', NULL, '\x1516f1426985290d4a82a9dd67d841df7f3410cb7bfa76d3e3a1ecc5e324481a');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf1728fe000134448d8246b9f3fc9', 7, 'tool_call.started', '2027-01-01 02:32:11.378+00', '{"attempt":1,"operation_id":"op_85229eec90ad2880ab0af00d1a4e3029","tool_call_id":"call_1a2cf1729730003937140700db0ede32"}', NULL, '\x3f02f2b0c9f89ce7053632c48c286e94e92d230165579b73cdf43dd3cc9edef5');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf1728fe000134448d8246b9f3fc9', 8, 'tool_call.succeeded', '2027-01-01 02:32:11.444+00', '{"tool_call_id":"call_1a2cf1729730003937140700db0ede32"}', '\xdfd533dd7b22b36d248954b69a0c6f8f727a656f77aadd2140b9b844be763ec1', '\x2627313f1a9570f265b7dede88f16c2cd30d385f2d1c10816d7c487e1368a6e4');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf1728fe000134448d8246b9f3fc9', 9, 'run.tainted', '2027-01-01 02:32:11.444+00', '{}', NULL, '\x6d039c685b8bf4b5c368c8f156b5f82cfb3b9234dd428a771deaf1b72a0d1491');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf1728fe000134448d8246b9f3fc9', 10, 'model.replied', '2027-01-01 02:32:11.491+00', '{"authority":"propose","duration_ms":17,"finish":"stop","kind":"reply","message_id":"msg_1a2cf1729e30005b99f843eeb26d5be3","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":71,"output_tokens":7}}', '\xd03c7609ed7e849cf8e6836026a7c8c02d436cc77c124309a4f46f9db9a4a8d9', '\x8e726684c386e76a38a5113ccaf4a3d4d9c90c8d3c2f00d71542333aecfabcc7');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf1728fe000134448d8246b9f3fc9', 11, 'run.completed', '2027-01-01 02:32:11.491+00', '{"code":"completed","usage":{"cost_usd":0,"input_tokens":133,"output_tokens":12,"steps":2,"tool_calls":1}}', '\xbd62378ec532d3e100d07c9fb99571556074f5cc65f51314640ce0e70ad23568', '\xc809a3ad693ae84320b7a0b92e9afd45453d5dcf01764446c86b8054ee1496c6');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172a40000f2ef81fd78d77eb770', 1, 'run.created', '2027-01-01 02:32:11.584+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2cf17276d0008bd5f9827dd1810093"}', '\xea412ec301a28dc4930ea8b7498038bd121079601d066df5f8601dbf4ef3d987', '\xa0182fb92686bd02f41473d723ed53f372e0e7aec179c4b1ec5d03f8857ef41a');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172a40000f2ef81fd78d77eb770', 2, 'run.started', '2027-01-01 02:32:11.622+00', '{}', NULL, '\xf84810d8b8f6d36a88e54d20d65e3766eb514e0f6d22b7629af7201938c10b93');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172a40000f2ef81fd78d77eb770', 3, 'message.added', '2027-01-01 02:32:11.622+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2cf172a660007f92647e65ab57778a","source":"developer","trust":"trusted"}', '\xc02f371587ae2683592721be1e6024f1dd2b4e559d62c47370e3ff31c167f11d', '\xf4dc707eb19ff2ecc711ba3f7ee5d59795db17b47aed13001e33715c2b7616e5');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172a40000f2ef81fd78d77eb770', 4, 'model.replied', '2027-01-01 02:32:11.646+00', '{"authority":"propose","duration_ms":3,"finish":"stop","kind":"reply","message_id":"msg_1a2cf172a7e0014d502b4d602df26e47","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":66,"output_tokens":8}}', '\xd8b11b6add1c31075a5629c2fb6685d29ea55920af85875de4fe1da87f52e481', '\x42fb7f4b0e9af9cc70a79222ee04ae77ff18e2e8db746b920880bf3f653c7b73');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172a40000f2ef81fd78d77eb770', 5, 'tool_call.proposed', '2027-01-01 02:32:11.646+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2cf172a7e0009161480a74ceeafb63"}', '\x7360d7849197a899c39f5680b01b8bb11e1ac260b46dcdd3d12c03c071931f01', '\xa1dd7684407fa78b984ff4120c415470426f488d9f238de2d9644ab4976afa2b');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172a40000f2ef81fd78d77eb770', 6, 'tool_call.decided', '2027-01-01 02:32:11.646+00', '{"decision":"require_approval","policy_version":2,"rules":["large"],"tool_call_id":"call_1a2cf172a7e0009161480a74ceeafb63"}', NULL, '\x2f940e8de9d743d7051af268fe13901a1affa286ba1691dd1f038aec02a3f922');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172a40000f2ef81fd78d77eb770', 7, 'approval.requested', '2027-01-01 02:32:11.646+00', '{"approval_id":"apr_1a2cf172a900008adfe807c646f76f64","repeats_edited":false,"requirements":[{"by":"others","expires_in":"never","on_expiry":"continue","quorum":1,"roles":[],"rule":"large"}],"tool_call_id":"call_1a2cf172a7e0009161480a74ceeafb63"}', NULL, '\xaabcf14e4402c7882c61bb39552719c60d40316142e00fa61c1aac4df0b4ab3d');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172a40000f2ef81fd78d77eb770', 8, 'run.waiting', '2027-01-01 02:32:11.646+00', '{"waiting_on":[{"id":"apr_1a2cf172a900008adfe807c646f76f64","type":"approval"}]}', NULL, '\x964de11c5c87c8845e0a12f8c2002b0d5a5a5cacb8a8639ad2526e3c093293a3');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172ab600005a499a0d5264a1c3d', 1, 'run.created', '2027-01-01 02:32:11.702+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2cf17276d0008bd5f9827dd1810093"}', '\xd7f3856af2b7b075cc38286102d35f44a4ff02f1f24b9479aa204287ee549d77', '\xbce80c065002b21cd59b11bd344f6b3134b82cbcd39968fefbdc6ed977e801d2');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172ab600005a499a0d5264a1c3d', 2, 'run.started', '2027-01-01 02:32:11.719+00', '{}', NULL, '\x321a379e6e71ed5ed70d4c62b518b5667d13fcd3d78ab768267c63e3a7f6d97b');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172ab600005a499a0d5264a1c3d', 3, 'message.added', '2027-01-01 02:32:11.719+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2cf172ac800034842e9f8070c1519d","source":"developer","trust":"trusted"}', '\x5541957bb87afae511a0dd78633f676a0eb43bda76cb79bba66cf0adff09697b', '\x732b7baf968af18a8c9850230d98be8dbd87363cee627e4943f91ccf7c0ca90c');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172ab600005a499a0d5264a1c3d', 4, 'model.replied', '2027-01-01 02:32:11.729+00', '{"authority":"propose","duration_ms":3,"finish":"stop","kind":"reply","message_id":"msg_1a2cf172ad10011329e8a7a37ed4258d","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":62,"output_tokens":5}}', '\x6060b087ba47eac82cfbfbf533c19ea05f86846c96fe8833e62f960540b28350', '\x1b00d02e6b17140670f3286f91a74338a676b0145008cff440822e4e6c1debc0');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172ab600005a499a0d5264a1c3d', 5, 'tool_call.proposed', '2027-01-01 02:32:11.729+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2cf172ad10001e295205277feddda1"}', '\x5ee15ef61a49864d67b4463c666233da6f33dc29714863c7ff2476fbb4031d1f', '\xfa34740194f3b79833d856b0319beb4d85b63814ec901a699a50055a93d68530');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172ab600005a499a0d5264a1c3d', 6, 'tool_call.decided', '2027-01-01 02:32:11.729+00', '{"decision":"allow","policy_version":2,"rules":["small"],"tool_call_id":"call_1a2cf172ad10001e295205277feddda1"}', NULL, '\x6175e958c065ca4123a8095d46872c3c44b99117e5fd018856d84fb5f32ec1f4');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172ab600005a499a0d5264a1c3d', 7, 'tool_call.started', '2027-01-01 02:32:11.729+00', '{"attempt":1,"operation_id":"op_3ddae20efd4eb49453a89b0feee41a45","tool_call_id":"call_1a2cf172ad10001e295205277feddda1"}', NULL, '\x3c986d35a739d94596942ccea93bac514ba2ea6606dd26855bd04eaa81f3e965');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172ab600005a499a0d5264a1c3d', 8, 'tool_call.unknown', '2027-01-01 02:32:11.744+00', '{"code":"outcome_unknown","tool_call_id":"call_1a2cf172ad10001e295205277feddda1"}', '\x478b222e2b411b1e0cf9eee8327c85dacde1aff7900255b0d471099ebb4d70d2', '\x92aa24cebd6cdc90fde84d9260b4f8be6ae371b7d95cad9d4a5ad88cc4c04f9d');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172ab600005a499a0d5264a1c3d', 9, 'run.tainted', '2027-01-01 02:32:11.744+00', '{}', NULL, '\xd3c93610556947252d81ca23846c6611ef1f238aa652e9b1589dcd0576d1cd73');
INSERT INTO public.events VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '\x1a2cf172ab600005a499a0d5264a1c3d', 10, 'run.waiting', '2027-01-01 02:32:11.744+00', '{"waiting_on":[{"id":"call_1a2cf172ad10001e295205277feddda1","type":"unknown_outcome"}]}', NULL, '\xbbf4b78cbd64e51cca4dea7268b66eaeaa2069feca7afe183c78b02674ddc752');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 1, 'run.created', '2027-01-01 02:32:11.962+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2cf172af900054f983f830a511a370"}', '\xe46e3da56d9a5e252e026dc80a4f8a01f038df83c9dbfdd6b7d01fea3a4db01c', '\x5a79d7bfd70fe76299b9aba5638ae8cf902fa4126fe665b0dd42a7e624b98a38');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 2, 'run.started', '2027-01-01 02:32:11.99+00', '{}', NULL, '\x26cac04fa1385ac977401a2ec1d62f5debf5464dbc5120ff88ffe36bc8114ea8');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 3, 'message.added', '2027-01-01 02:32:11.99+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2cf172bd600028fe6cc153be98976b","source":"developer","trust":"trusted"}', '\xae342d550b43c2d326487e584a761327f314723fa3b4d6291c5bf9c8a16430e5', '\xd4e515b7ad2433d205ee506d1f0f6646c0e4e2bf00e1c7d2384f75ab9399bc20');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 4, 'message.added', '2027-01-01 02:32:11.99+00', '{"authority":"none","kind":"document","message_id":"msg_1a2cf172bd60013b6be665fded7be065","source":"document","trust":"untrusted"}', '\x9b9a483e1dd2ae188f3f33fbb2df03705ca1200b16a0d3d4ddeec21526eab460', '\xa803d54dd107c25342faa1b248c17838f444d83ffb8b521440716b3f0ed60444');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 5, 'run.tainted', '2027-01-01 02:32:11.99+00', '{}', NULL, '\x44835b3733904f7a56637c004367cc19d991689a54a32c3fb3a1164a9062c6e3');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 6, 'model.replied', '2027-01-01 02:32:12.015+00', '{"authority":"propose","duration_ms":5,"finish":"stop","kind":"reply","message_id":"msg_1a2cf172bef001811b8d4c35fe2541d6","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":489,"output_tokens":2}}', '\x5f548787b6832d5ec0317c6ee484634f6e293c62dff5beea7aaf53ab8493c325', '\xf74e5be04c69ea74d84051799e0b44ea33687495d119782af3eae6d52977ce09');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 7, 'tool_call.proposed', '2027-01-01 02:32:12.015+00', '{"requested_by":"model","tool":"inbox","tool_call_id":"call_1a2cf172bef0001a44009132bf13255d"}', '\xb26c180362f0e0d1dfd3f9ef2e40cfc1df0c3dd85bcd4af97ef26c5f88ad151d', '\x145dc4fb648ce2bc9ede224213f1b03b46b608aaac1a08166b12f31bee0d155d');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 8, 'tool_call.decided', '2027-01-01 02:32:12.015+00', '{"decision":"allow","policy_version":2,"rules":["all"],"tool_call_id":"call_1a2cf172bef0001a44009132bf13255d"}', NULL, '\x4101c39c5dc9aad9d5fd5ba8d9abc8918c8fd0e15c306763e2fdfadc15e6107c');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 9, 'tool_call.started', '2027-01-01 02:32:12.015+00', '{"attempt":1,"tool_call_id":"call_1a2cf172bef0001a44009132bf13255d"}', NULL, '\x234dc7e7369e8d6529df20fda863bef2953ddd36ec124f062ec9db8411a53ab7');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 10, 'tool_call.succeeded', '2027-01-01 02:32:12.042+00', '{"tool_call_id":"call_1a2cf172bef0001a44009132bf13255d"}', '\x6e9f0a57a921af6bf73e1c26229ec62130b71e7ae94ff53a74d112c580623330', '\xd693da02930b108051afad00e874a1e70d5053827ac1e1f80e130fb3b380ef7b');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 11, 'model.replied', '2027-01-01 02:32:12.06+00', '{"authority":"propose","duration_ms":4,"finish":"stop","kind":"reply","message_id":"msg_1a2cf172c1c00193b3eddd567ac9555c","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":496,"output_tokens":8}}', '\x42f37108dfbc8adc2bbd25bde8a5c53192f19f6615657c43789bb328b1782b4c', '\xab106762e41d204db490dc3bcd507fcdbc03818299d5ccb0ec62fa8c2dbb2d4f');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 12, 'tool_call.proposed', '2027-01-01 02:32:12.06+00', '{"requested_by":"model","tool":"ask_user","tool_call_id":"call_1a2cf172c1c000a77a763d748fbe2cdf"}', '\xbe2dcd031dafc4e8d5bbdab07987b8039118b7a30900ec05c64535bb8a696080', '\x914fe0401f2f2150ce949958bf951e9fed1065b069012d7f9e95723aa6da85da');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 13, 'tool_call.decided', '2027-01-01 02:32:12.06+00', '{"decision":"allow","policy_version":2,"rules":["all"],"tool_call_id":"call_1a2cf172c1c000a77a763d748fbe2cdf"}', NULL, '\x4da4d7ccc91903459a74f9485d64a143a0b188b305ad9bc5cf45f9a775e5e761');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 14, 'tool_call.started', '2027-01-01 02:32:12.06+00', '{"attempt":1,"tool_call_id":"call_1a2cf172c1c000a77a763d748fbe2cdf","wait":"question"}', NULL, '\xd9a560063bf799c005c13575e8c7aae0426557813508893c849a47e7f17900c2');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172bbf0016a6077c1bbaced7084', 15, 'run.waiting', '2027-01-01 02:32:12.06+00', '{"waiting_on":[{"id":"call_1a2cf172c1c000a77a763d748fbe2cdf","type":"question"}]}', NULL, '\x7dd41fa2176405e6c6d35349cd809cf500398f5370f2dde918859d47dc771463');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c3700100551894918d65f6f5', 1, 'run.created', '2027-01-01 02:32:12.087+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2cf172af900054f983f830a511a370"}', '\x30c6475ffd94a0b571bf4d533ad066ef866b81a94e7905a9544c3e2c32e68d15', '\x4155feeff7067cdd1a5d0419e8f4fbf01959e915437a15483980a67afc35ab1f');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c3700100551894918d65f6f5', 2, 'run.started', '2027-01-01 02:32:12.096+00', '{}', NULL, '\x173998288e4516e9122d0446fa5dc1b70712d25e3d0b93fe1ab4bba96b2ae974');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c3700100551894918d65f6f5', 3, 'message.added', '2027-01-01 02:32:12.096+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2cf172c41000423cd60c8052fff774","source":"developer","trust":"trusted"}', '\xbd130cb35961e696d1ce923e26f892fa77bf6090535070237b3b4e883cf5ff43', '\x14c3f6ed519627ad101a440341b7e51ff55a4fdbf7a2a44014a65c346fff8b83');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c3700100551894918d65f6f5', 4, 'model.replied', '2027-01-01 02:32:12.111+00', '{"authority":"propose","duration_ms":9,"finish":"stop","kind":"reply","message_id":"msg_1a2cf172c4f001cbf105e39a7c5654fe","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":443,"output_tokens":2}}', '\xd4e7995e98902c4b22eb244cad481dbd9bfa61916133e0a32bd243c05e6db8ef', '\x156085923ed4dfc5646fa09fada3d4a20f44784ae824a57a5dd0975f7db1b15e');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c3700100551894918d65f6f5', 5, 'tool_call.proposed', '2027-01-01 02:32:12.111+00', '{"requested_by":"model","tool":"pay","tool_call_id":"call_1a2cf172c4f00041b59c31794517f2e4"}', '\xab220f60038bc0378416d406271d3c005f8fc3b30eb07e4de3688ef657b19778', '\x49949080a4d0ab9e0677451459a64bd977882290450e43ebeac2e90d30b83748');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c3700100551894918d65f6f5', 6, 'tool_call.decided', '2027-01-01 02:32:12.111+00', '{"decision":"allow","policy_version":2,"rules":["all"],"tool_call_id":"call_1a2cf172c4f00041b59c31794517f2e4"}', NULL, '\xdc01ae81879f57d7af0ec77d97af8965183b7aca67e5273402c8fb19cae651c1');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c3700100551894918d65f6f5', 7, 'tool_call.started', '2027-01-01 02:32:12.111+00', '{"attempt":1,"operation_id":"op_f4a4ec66fed10f390cd3cb8194cc1377","tool_call_id":"call_1a2cf172c4f00041b59c31794517f2e4"}', NULL, '\xcb7f5b19e83c73ab92bbb1d4f2b312e973ea6c7fdb67f3625708b8f14d3a4574');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c3700100551894918d65f6f5', 8, 'tool_call.accepted', '2027-01-01 02:32:12.151+00', '{"attempt":1,"tool_call_id":"call_1a2cf172c4f00041b59c31794517f2e4"}', NULL, '\xbbdd161677cf7843e5a49063c1826e6e5fa1e621d6867585f5d3d18c706f6165');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c3700100551894918d65f6f5', 9, 'run.waiting', '2027-01-01 02:32:12.151+00', '{"waiting_on":[{"id":"call_1a2cf172c4f00041b59c31794517f2e4","type":"callback"}]}', NULL, '\x5eeb5506102a481c420ee14ddf71bd85d78f66a4f7eeabbdf4f045197087d9ad');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c8f00070e3a18a7023c026e0', 1, 'run.created', '2027-01-01 02:32:12.175+00', '{"agent":"outside","agent_version":1,"tainted":true,"tenant_id":"ten_1a2cf172af900054f983f830a511a370"}', '\xa6d5b6c755eb68ade98d119f86db38ff9da9723cc5a4fe821d2cfaa7d3e7bea5', '\x99538985925b2d9b45b2def21369cf62734ec10140b6448f8166bab4876a2483');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c8f00070e3a18a7023c026e0', 2, 'tool_call.proposed', '2027-01-01 02:32:12.176+00', '{"requested_by":"caller","tool":"sign","tool_call_id":"call_1a2cf172c8b000d1d77db97aad6c2c14"}', '\x5f88fc0e83e92091c598c41765bdd581339b889527cfe9133d3a089b6423d933', '\xca5cbf7abc576c444b211170348c6f47abf0f191ab7b1db212b1f48de934ab2f');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c8f00070e3a18a7023c026e0', 3, 'run.started', '2027-01-01 02:32:12.211+00', '{}', NULL, '\x4e5b569a3a228a6004b4f7ed7af5d3035579a15db59fcabd956630066d526498');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c8f00070e3a18a7023c026e0', 4, 'tool_call.decided', '2027-01-01 02:32:12.211+00', '{"decision":"require_approval","policy_version":2,"rules":["contracts"],"tool_call_id":"call_1a2cf172c8b000d1d77db97aad6c2c14"}', NULL, '\xfacd5a99e86b2a93697737c1d65fc1a774a55486cbd54dbccce6ad7494f9f5a9');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c8f00070e3a18a7023c026e0', 5, 'approval.requested', '2027-01-01 02:32:12.211+00', '{"approval_id":"apr_1a2cf172cb3000b24352bbf9fefe65bb","repeats_edited":false,"requirements":[{"by":"others","expires_in":"never","on_expiry":"continue","quorum":1,"roles":[],"rule":"contracts"}],"tool_call_id":"call_1a2cf172c8b000d1d77db97aad6c2c14"}', NULL, '\x94c2afb7d3e8ac4a4c817cb79d2e49021dc2672c347ef463b81240a6b427fdb6');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172c8f00070e3a18a7023c026e0', 6, 'run.waiting', '2027-01-01 02:32:12.211+00', '{"waiting_on":[{"id":"apr_1a2cf172cb3000b24352bbf9fefe65bb","type":"approval"}]}', NULL, '\xa1aed78cb5971de073a9b270a5e67533cdaacfd8259b6ced6aab6321444f625f');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172cf6000a27009359e2065a3d0', 1, 'run.created', '2027-01-01 02:32:12.277+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2cf172af900054f983f830a511a370"}', '\x27809bcc0d93758dc594c4e32714584abe979ee817c485e05dcbb9f0dfc1a638', '\x32c8de346425ce0841e685ecb8aa2324aa4b6f7da261efee04e3024a1a8dd167');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172cf6000a27009359e2065a3d0', 2, 'run.started', '2027-01-01 02:32:12.297+00', '{}', NULL, '\x77a4d7769af8c14dc065555d157ce7d0f1b0a8156f9c4ea8a0e69ad5811bfe14');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172cf6000a27009359e2065a3d0', 3, 'message.added', '2027-01-01 02:32:12.297+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2cf172d09000689323c4cc0fe97779","source":"developer","trust":"trusted"}', '\x21243c676b0b195a3bd07d1360ebbb4b2316ae3dfa6bebca981375702cf185b1', '\xb4b4c528ef2a592f6917881b6e02450a1afb2d7e8366a21cc3fdf93466a8830a');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172cf6000a27009359e2065a3d0', 4, 'model.replied', '2027-01-01 02:32:12.316+00', '{"authority":"propose","duration_ms":5,"finish":"stop","kind":"reply","message_id":"msg_1a2cf172d1c00149c279e1d1df1064b7","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":444,"output_tokens":6}}', '\x101779f782b209e590670cb718bf6c21dee1efe63beffea6bdaa12fd84532d41', '\xc8b83b9e43548c5d61ff89979d13ff7398f8728c87065c38c7565b581ad7cf19');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172cf6000a27009359e2065a3d0', 5, 'tool_call.proposed', '2027-01-01 02:32:12.316+00', '{"requested_by":"model","tool":"wait","tool_call_id":"call_1a2cf172d1c0005345d7a59be3a2fb53"}', '\x94e532e6750e4a367780dbc492cff76b8d9e330c82ce636b9235e29d16c757aa', '\xe90ea9512e5a9a09e1d66b3f91354df14494acad6bf2c2db172152b9c579798a');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172cf6000a27009359e2065a3d0', 6, 'tool_call.decided', '2027-01-01 02:32:12.316+00', '{"decision":"allow","policy_version":2,"rules":["all"],"tool_call_id":"call_1a2cf172d1c0005345d7a59be3a2fb53"}', NULL, '\x09eca25766536687c8303d1e1024a65ef329131774030243239410d1494d2401');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172cf6000a27009359e2065a3d0', 7, 'tool_call.started', '2027-01-01 02:32:12.316+00', '{"attempt":1,"tool_call_id":"call_1a2cf172d1c0005345d7a59be3a2fb53","wait":"timer"}', NULL, '\xbbf9b8e78d29a20a8d0a85d5e6d3fb05dac56eae534dfa3f0b063904f54581d0');
INSERT INTO public.events VALUES ('ten_1a2cf172af900054f983f830a511a370', '\x1a2cf172cf6000a27009359e2065a3d0', 8, 'run.waiting', '2027-01-01 02:32:12.316+00', '{"waiting_on":[{"id":"call_1a2cf172d1c0005345d7a59be3a2fb53","type":"timer","until":"2027-01-01T02:32:17.316Z"}]}', NULL, '\x79dc61fb29701352e1e33b2ee284986cb8c64d65af0cc90754d016a9e585823b');
INSERT INTO public.file_chunks VALUES ('ten_1a2cf172af900054f983f830a511a370', 'file_1a2cf172b990003adeb1c998d96b5533', 0, '\x4772c3bcc39f65');
INSERT INTO public.file_totals VALUES ('ten_1a2cf172af900054f983f830a511a370', 7);
INSERT INTO public.files VALUES ('ten_1a2cf172af900054f983f830a511a370', 'file_1a2cf172b990003adeb1c998d96b5533', NULL, '{"id":"file_1a2cf172b990003adeb1c998d96b5533","name":"note.txt","media_type":"text/plain","size":7,"sha256":"f83e039796c6453a10f5519e39fd113901572316a1a8ea07cb525d2801dfd074"}', '"Grüße"', 7, NULL, '2027-01-01 02:32:11.930911+00');
INSERT INTO public.messages VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'order-7', 0, 'msg_1a2cf17294000090b7c7dab006e62dc0', 'run_1a2cf1728fe000134448d8246b9f3fc9', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:32:11.327+00');
INSERT INTO public.messages VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'order-7', 1, 'msg_1a2cf1729400015ef1a91ebe0d13993c', 'run_1a2cf1728fe000134448d8246b9f3fc9', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:32:11.327+00');
INSERT INTO public.messages VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'order-7', 2, 'msg_1a2cf172973001e19a16dab92286177d', 'run_1a2cf1728fe000134448d8246b9f3fc9', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2027-01-01 02:32:11.378+00');
INSERT INTO public.messages VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'order-7', 3, 'msg_1a2cf1729b900060bfb235dc9b7742d3', 'run_1a2cf1728fe000134448d8246b9f3fc9', 8, 'result', 'tool', 'none', 'untrusted', 'call_1a2cf1729730003937140700db0ede32', 16000, '2027-01-01 02:32:11.444+00');
INSERT INTO public.messages VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'order-7', 4, 'msg_1a2cf1729e30005b99f843eeb26d5be3', 'run_1a2cf1728fe000134448d8246b9f3fc9', 10, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2027-01-01 02:32:11.491+00');
INSERT INTO public.messages VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'order-9007199254740993', 0, 'msg_1a2cf172a660007f92647e65ab57778a', 'run_1a2cf172a40000f2ef81fd78d77eb770', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:32:11.622+00');
INSERT INTO public.messages VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'order-9007199254740993', 1, 'msg_1a2cf172a66001086c9236a3f4864894', 'run_1a2cf172a40000f2ef81fd78d77eb770', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:32:11.622+00');
INSERT INTO public.messages VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'order-9007199254740993', 2, 'msg_1a2cf172a7e0014d502b4d602df26e47', 'run_1a2cf172a40000f2ef81fd78d77eb770', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2027-01-01 02:32:11.646+00');
INSERT INTO public.messages VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'order-404', 0, 'msg_1a2cf172ac800034842e9f8070c1519d', 'run_1a2cf172ab600005a499a0d5264a1c3d', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:32:11.719+00');
INSERT INTO public.messages VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'order-404', 1, 'msg_1a2cf172ac8001ff63718e8397fbf779', 'run_1a2cf172ab600005a499a0d5264a1c3d', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:32:11.719+00');
INSERT INTO public.messages VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'order-404', 2, 'msg_1a2cf172ad10011329e8a7a37ed4258d', 'run_1a2cf172ab600005a499a0d5264a1c3d', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2027-01-01 02:32:11.729+00');
INSERT INTO public.messages VALUES ('ten_1a2cf172af900054f983f830a511a370', 'thread_1a2cf172bbf00053a19953233cde8311', 0, 'msg_1a2cf172bd600028fe6cc153be98976b', 'run_1a2cf172bbf0016a6077c1bbaced7084', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:32:11.99+00');
INSERT INTO public.messages VALUES ('ten_1a2cf172af900054f983f830a511a370', 'thread_1a2cf172bbf00053a19953233cde8311', 1, 'msg_1a2cf172bd60013b6be665fded7be065', 'run_1a2cf172bbf0016a6077c1bbaced7084', 4, 'document', 'document', 'none', 'untrusted', NULL, NULL, '2027-01-01 02:32:11.99+00');
INSERT INTO public.messages VALUES ('ten_1a2cf172af900054f983f830a511a370', 'thread_1a2cf172bbf00053a19953233cde8311', 2, 'msg_1a2cf172bd60021e1b303cd8276cc484', 'run_1a2cf172bbf0016a6077c1bbaced7084', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:32:11.99+00');
INSERT INTO public.messages VALUES ('ten_1a2cf172af900054f983f830a511a370', 'thread_1a2cf172bbf00053a19953233cde8311', 3, 'msg_1a2cf172bef001811b8d4c35fe2541d6', 'run_1a2cf172bbf0016a6077c1bbaced7084', 6, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2027-01-01 02:32:12.015+00');
INSERT INTO public.messages VALUES ('ten_1a2cf172af900054f983f830a511a370', 'thread_1a2cf172bbf00053a19953233cde8311', 4, 'msg_1a2cf172c0b0001d2906412a906fbde2', 'run_1a2cf172bbf0016a6077c1bbaced7084', 10, 'result', 'tool', 'none', 'untrusted', 'call_1a2cf172bef0001a44009132bf13255d', 16000, '2027-01-01 02:32:12.042+00');
INSERT INTO public.messages VALUES ('ten_1a2cf172af900054f983f830a511a370', 'thread_1a2cf172bbf00053a19953233cde8311', 5, 'msg_1a2cf172c1c00193b3eddd567ac9555c', 'run_1a2cf172bbf0016a6077c1bbaced7084', 11, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2027-01-01 02:32:12.06+00');
INSERT INTO public.messages VALUES ('ten_1a2cf172af900054f983f830a511a370', 'thread_1a2cf172c370009f903cc513cba856b2', 0, 'msg_1a2cf172c41000423cd60c8052fff774', 'run_1a2cf172c3700100551894918d65f6f5', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:32:12.096+00');
INSERT INTO public.messages VALUES ('ten_1a2cf172af900054f983f830a511a370', 'thread_1a2cf172c370009f903cc513cba856b2', 1, 'msg_1a2cf172c4100191595d39ce185ef26a', 'run_1a2cf172c3700100551894918d65f6f5', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:32:12.096+00');
INSERT INTO public.messages VALUES ('ten_1a2cf172af900054f983f830a511a370', 'thread_1a2cf172c370009f903cc513cba856b2', 2, 'msg_1a2cf172c4f001cbf105e39a7c5654fe', 'run_1a2cf172c3700100551894918d65f6f5', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2027-01-01 02:32:12.111+00');
INSERT INTO public.messages VALUES ('ten_1a2cf172af900054f983f830a511a370', 'thread_1a2cf172cf5000707ee2e0c4b0a6cbde', 0, 'msg_1a2cf172d09000689323c4cc0fe97779', 'run_1a2cf172cf6000a27009359e2065a3d0', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:32:12.297+00');
INSERT INTO public.messages VALUES ('ten_1a2cf172af900054f983f830a511a370', 'thread_1a2cf172cf5000707ee2e0c4b0a6cbde', 1, 'msg_1a2cf172d090014675b019e6ae6c0e11', 'run_1a2cf172cf6000a27009359e2065a3d0', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2027-01-01 02:32:12.297+00');
INSERT INTO public.messages VALUES ('ten_1a2cf172af900054f983f830a511a370', 'thread_1a2cf172cf5000707ee2e0c4b0a6cbde', 2, 'msg_1a2cf172d1c00149c279e1d1df1064b7', 'run_1a2cf172cf6000a27009359e2065a3d0', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2027-01-01 02:32:12.316+00');
INSERT INTO public.operations VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'fce497b4e03f917b77a3a80adf3d816a0ce753908d42c5780b4856c66cfc62d5', 'op_85229eec90ad2880ab0af00d1a4e3029', 'succeeded', 'run_1a2cf1728fe000134448d8246b9f3fc9', 'call_1a2cf1729730003937140700db0ede32', 8, 'cb1d4432df2f0b72954a67f58a5d56679622f0f02e26fe9674c511ae17e7c245', '[]', '{}', NULL);
INSERT INTO public.operations VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '99e1527344593365dcd597dbeb6e8165db795bf290bb63ee8fb3338aafa15e01', 'op_3ddae20efd4eb49453a89b0feee41a45', 'open', 'run_1a2cf172ab600005a499a0d5264a1c3d', 'call_1a2cf172ad10001e295205277feddda1', NULL, 'ecbdb46f4b6ee8b0cddf135bd30f4ad779c5ddae1259dd3fad519368755258ca', '[{"type":"unknown_outcome","id":"call_1a2cf172ad10001e295205277feddda1"}]', '{}', NULL);
INSERT INTO public.request_keys VALUES ('ten_1a2cf172af900054f983f830a511a370', 'b2Ziux9CQkap719ZTNeoC62QWay2C2Ct0M979TIntKQ', '6Zj46ridDdzMetQD115Jm2uLmhwP6J0kfmYi-zZw8-o', 'e04789c1320589e0e71dc6fd', '-infinity', 'mail', '2027-01-02 02:32:11.870566+00');
INSERT INTO public.resources VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'policy', 'policy', 1, 1, 2, '{"provenance":"normalized","rules":[{"id":"reads","when":"tool.effect == \"read\"","decision":"allow"},{"id":"writes","when":"tool.effect == \"write\"","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"},{"id":"unfamiliar-pages","when":"tool.builtin == \"fetch_page\" && run.tainted && !(seen_in.url in [\"user\", \"trusted\"])","message":"This thread holds untrusted content, and the URL came from no trusted source.","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2027-01-01 02:32:10.864028+00');
INSERT INTO public.resources VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'secret', 'shop', 1, 2, NULL, '{}', '2027-01-01 02:32:11.145179+00');
INSERT INTO public.resources VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'model', 'main', 1, 2, NULL, '{"base_url":"http://testkit.invalid/v1","model":"dumped","protocol":"tools","stream":true,"strict":"auto","timeout":"2m","fallback":[],"api":"chat_completions","retries":4,"retry_for":"2m"}', '2027-01-01 02:32:11.145179+00');
INSERT INTO public.resources VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'tool', 'refund', 1, 2, NULL, '{"description":"Refunds an order.","parameters":{"type":"object","properties":{"order":{"type":"integer"}}},"operation":{"key":["args.order"],"window":"forever"},"executor":{"type":"http","url":"http://testkit.invalid/tools/refund","method":"POST","headers":{"authorization":{"secret":"shop"}}},"effect":"write","trust":"untrusted","timeout":"30s","retry_safe":false,"polling":false,"max_result_chars":16000}', '2027-01-01 02:32:11.145179+00');
INSERT INTO public.resources VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'agent', 'main', 1, 2, NULL, '{"model":"main","instructions":"Refund the order.","tools":["refund"],"on_limit":"fail","on_failure":"keep"}', '2027-01-01 02:32:11.145179+00');
INSERT INTO public.resources VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'webhook', 'ends', 1, 2, NULL, '{"url":"http://testkit.invalid/webhooks/ends","events":["run.completed"]}', '2027-01-01 02:32:11.145179+00');
INSERT INTO public.resources VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'policy', 'policy', 2, 2, NULL, '{"rules":[{"id":"small","decision":"allow"},{"id":"large","when":"args.order > 1000","approval":{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2027-01-01 02:32:11.145179+00');
INSERT INTO public.resources VALUES ('ten_1a2cf172af900054f983f830a511a370', 'policy', 'policy', 1, 1, 2, '{"provenance":"normalized","rules":[{"id":"reads","when":"tool.effect == \"read\"","decision":"allow"},{"id":"writes","when":"tool.effect == \"write\"","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"},{"id":"unfamiliar-pages","when":"tool.builtin == \"fetch_page\" && run.tainted && !(seen_in.url in [\"user\", \"trusted\"])","message":"This thread holds untrusted content, and the URL came from no trusted source.","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2027-01-01 02:32:11.76935+00');
INSERT INTO public.resources VALUES ('ten_1a2cf172af900054f983f830a511a370', 'model', 'main', 1, 2, NULL, '{"base_url":"http://testkit.invalid/v1","model":"dumped-mail","protocol":"tools","stream":true,"strict":"auto","timeout":"2m","fallback":[],"api":"chat_completions","retries":4,"retry_for":"2m"}', '2027-01-01 02:32:11.786501+00');
INSERT INTO public.resources VALUES ('ten_1a2cf172af900054f983f830a511a370', 'tool', 'inbox', 1, 2, NULL, '{"description":"A tool.","parameters":{"type":"object"},"effect":"read","hide":["body"],"executor":{"type":"http","url":"http://testkit.invalid/tools/inbox","method":"POST"},"trust":"untrusted","timeout":"30s","retry_safe":false,"polling":false,"max_result_chars":16000}', '2027-01-01 02:32:11.786501+00');
INSERT INTO public.resources VALUES ('ten_1a2cf172af900054f983f830a511a370', 'tool', 'send', 1, 2, NULL, '{"description":"A tool.","parameters":{"type":"object"},"executor":{"type":"http","url":"http://testkit.invalid/tools/send","method":"POST","headers":{"authorization":{"connection":"mail","prefix":"Bearer "}}},"effect":"write","trust":"untrusted","timeout":"30s","retry_safe":false,"polling":false,"max_result_chars":16000}', '2027-01-01 02:32:11.786501+00');
INSERT INTO public.resources VALUES ('ten_1a2cf172af900054f983f830a511a370', 'tool', 'pay', 1, 2, NULL, '{"description":"A tool.","parameters":{"type":"object"},"timeout":"3650d","executor":{"type":"http","url":"http://testkit.invalid/tools/pay","method":"POST","async":true},"effect":"write","trust":"untrusted","retry_safe":false,"polling":false,"max_result_chars":16000}', '2027-01-01 02:32:11.786501+00');
INSERT INTO public.resources VALUES ('ten_1a2cf172af900054f983f830a511a370', 'tool', 'ask_user', 1, 2, NULL, '{"timeout":"3650d","executor":{"type":"builtin","name":"ask_user"},"description":"Asks the user a question, and returns their answer, which may take days. Use it when you cannot go on without something that only they know.","parameters":{"type":"object","properties":{"question":{"type":"string","minLength":1,"maxLength":4000},"choices":{"type":"array","description":"Answers to offer. The user may give another","maxItems":20,"items":{"type":"string","minLength":1,"maxLength":500}}},"required":["question"],"additionalProperties":false},"effect":"read","trust":"trusted","retry_safe":false,"polling":false,"max_result_chars":16000}', '2027-01-01 02:32:11.786501+00');
INSERT INTO public.resources VALUES ('ten_1a2cf172af900054f983f830a511a370', 'tool', 'wait', 1, 2, NULL, '{"executor":{"type":"builtin","name":"wait"},"description":"Pauses for a duration or until a time, even for days, and then returns the present time. Give either duration or until. Make it the only call of your reply.","parameters":{"type":"object","properties":{"duration":{"type":"string","description":"A number and a unit, such as 90s, 15m, 2h or 3d"},"until":{"type":"string","description":"An RFC 3339 time, such as 2030-01-31T09:00:00+01:00"}},"additionalProperties":false},"effect":"read","trust":"trusted","timeout":"366d","retry_safe":false,"polling":false,"max_result_chars":16000}', '2027-01-01 02:32:11.786501+00');
INSERT INTO public.resources VALUES ('ten_1a2cf172af900054f983f830a511a370', 'tool', 'sign', 1, 2, NULL, '{"description":"A tool.","parameters":{"type":"object"},"executor":{"type":"client"},"effect":"write","trust":"untrusted","timeout":"24h","retry_safe":false,"polling":false,"max_result_chars":16000}', '2027-01-01 02:32:11.786501+00');
INSERT INTO public.resources VALUES ('ten_1a2cf172af900054f983f830a511a370', 'agent', 'main', 1, 2, NULL, '{"model":"main","instructions":"Help.","tools":["inbox","send","pay","ask_user","wait"],"on_limit":"fail","on_failure":"keep"}', '2027-01-01 02:32:11.786501+00');
INSERT INTO public.resources VALUES ('ten_1a2cf172af900054f983f830a511a370', 'agent', 'outside', 1, 2, NULL, '{"external":true,"tools":["sign"],"on_limit":"fail","on_failure":"keep","trust":"untrusted"}', '2027-01-01 02:32:11.786501+00');
INSERT INTO public.resources VALUES ('ten_1a2cf172af900054f983f830a511a370', 'connection', 'mail', 1, 2, NULL, '{"authorization_url":"http://127.0.0.1:33281","token_url":"http://127.0.0.1:33281","client_id":"c","return_urls":["https://app.example.com/connected"]}', '2027-01-01 02:32:11.786501+00');
INSERT INTO public.resources VALUES ('ten_1a2cf172af900054f983f830a511a370', 'policy', 'policy', 2, 2, NULL, '{"rules":[{"id":"all","decision":"allow"},{"id":"contracts","tools":["sign"],"approval":{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2027-01-01 02:32:11.786501+00');
INSERT INTO public.run_tags VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '638b04ea59a8dc4325f1107b7d6f397f', 'run_1a2cf1728fe000134448d8246b9f3fc9');
INSERT INTO public.run_tags VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'efbaa407c61eb21cb75c2ead492073e5', 'run_1a2cf172a40000f2ef81fd78d77eb770');
INSERT INTO public.run_tags VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', '2208ee69e522ab2289eac4c352c5df8a', 'run_1a2cf172ab600005a499a0d5264a1c3d');
INSERT INTO public.run_usage VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'run_1a2cf1728fe000134448d8246b9f3fc9', 'u_1', '2027-01-01', 'main', 'main', 1, 2, 1, 133, 12, 0.0000000000, 145);
INSERT INTO public.run_usage VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'run_1a2cf172a40000f2ef81fd78d77eb770', 'u_1', '2027-01-01', 'main', 'main', 1, 1, 1, 66, 8, 0.0000000000, 74);
INSERT INTO public.run_usage VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'run_1a2cf172ab600005a499a0d5264a1c3d', 'u_1', '2027-01-01', 'main', 'main', 1, 1, 1, 62, 5, 0.0000000000, 67);
INSERT INTO public.run_usage VALUES ('ten_1a2cf172af900054f983f830a511a370', 'run_1a2cf172bbf0016a6077c1bbaced7084', 'u_1', '2027-01-01', 'main', 'main', 1, 2, 2, 985, 10, 0.0000000000, 995);
INSERT INTO public.run_usage VALUES ('ten_1a2cf172af900054f983f830a511a370', 'run_1a2cf172c3700100551894918d65f6f5', 'u_1', '2027-01-01', 'main', 'main', 1, 1, 1, 443, 2, 0.0000000000, 445);
INSERT INTO public.run_usage VALUES ('ten_1a2cf172af900054f983f830a511a370', 'run_1a2cf172c8f00070e3a18a7023c026e0', 'u_1', '2027-01-01', 'outside', '', 1, 0, 1, 0, 0, 0.0000000000, 0);
INSERT INTO public.run_usage VALUES ('ten_1a2cf172af900054f983f830a511a370', 'run_1a2cf172cf6000a27009359e2065a3d0', 'u_1', '2027-01-01', 'main', 'main', 1, 1, 1, 444, 6, 0.0000000000, 450);
INSERT INTO public.runs VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'run_1a2cf172ab600005a499a0d5264a1c3d', 'order-404', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, true, '{"id":"run_1a2cf172ab600005a499a0d5264a1c3d","tenantId":"ten_1a2cf17276d0008bd5f9827dd1810093","threadId":"order-404","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"404"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798770731702,"inputTrust":"trusted"}', NULL, '{"status":"waiting","waitingOn":[{"type":"unknown_outcome","id":"call_1a2cf172ad10001e295205277feddda1"}],"dueAt":null,"tainted":true,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":62,"output_tokens":5,"cost_usd":0},"progress":{"asks":1,"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":25,"runningSince":null,"batch":["call_1a2cf172ad10001e295205277feddda1"],"batchCounted":true,"answered":0,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":10,"head":"bbf4b78cbd64e51cca4dea7268b66eaeaa2069feca7afe183c78b02674ddc752"}', '{"seq":0,"head":"run_1a2cf172ab600005a499a0d5264a1c3d","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"wxpD2TIy8fP-CBseLHoIYfXaDPo_MGTU3fb8Tgbpp1DcopmzG1IKUlROJQxPvgedCZZ33L5Fh5Gy82YekbtmAg"}', 3, 1, false, NULL, 0, '2027-01-01 02:32:11.703139+00', NULL, NULL, NULL, false, NULL);
INSERT INTO public.runs VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'run_1a2cf1728fe000134448d8246b9f3fc9', 'order-7', 1, NULL, NULL, NULL, 'main', 'u_1', 'completed', 'completed', true, '{"id":"run_1a2cf1728fe000134448d8246b9f3fc9","tenantId":"ten_1a2cf17276d0008bd5f9827dd1810093","threadId":"order-7","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"7"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798770731262,"inputTrust":"trusted"}', NULL, '{"status":"completed","waitingOn":[],"dueAt":null,"tainted":true,"output":"Result: refunded {\"order\":7}","stop":{"code":"completed","message":"The run completed."},"usage":{"steps":2,"tool_calls":1,"input_tokens":133,"output_tokens":12,"cost_usd":0},"progress":{"asks":2,"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":164,"runningSince":null,"batch":[],"batchCounted":false,"answered":0,"replies":2,"model":0,"errors":{},"recent":[],"toldBefore":1},"endedAt":1798770731491,"seq":11,"head":"c809a3ad693ae84320b7a0b92e9afd45453d5dcf01764446c86b8054ee1496c6"}', '{"seq":11,"head":"c809a3ad693ae84320b7a0b92e9afd45453d5dcf01764446c86b8054ee1496c6","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"uVvP9ABUoKtv7uRPVRBifZcm3cEogcIvWfhTO1j4pRSMP_nAZUK4dQ1fmSYqlR1wvFDZbSSXqzb4oFy1bR03BA"}', 4, 1, false, NULL, 0, '2027-01-01 02:32:11.269012+00', '2027-01-01 02:32:11.498133+00', NULL, NULL, false, NULL);
INSERT INTO public.runs VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'run_1a2cf172a40000f2ef81fd78d77eb770', 'order-9007199254740993', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, false, '{"id":"run_1a2cf172a40000f2ef81fd78d77eb770","tenantId":"ten_1a2cf17276d0008bd5f9827dd1810093","threadId":"order-9007199254740993","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"9007199254740993"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798770731584,"inputTrust":"trusted"}', NULL, '{"status":"waiting","waitingOn":[{"type":"approval","id":"apr_1a2cf172a900008adfe807c646f76f64"}],"dueAt":null,"tainted":false,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":66,"output_tokens":8,"cost_usd":0},"progress":{"asks":1,"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":24,"runningSince":null,"batch":["call_1a2cf172a7e0009161480a74ceeafb63"],"batchCounted":true,"answered":0,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":8,"head":"964de11c5c87c8845e0a12f8c2002b0d5a5a5cacb8a8639ad2526e3c093293a3"}', '{"seq":0,"head":"run_1a2cf172a40000f2ef81fd78d77eb770","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"7oI8KytzXng3TaIa-4CADyD3EIMtYlj-BMd_1EWUIEc-wCn7ZS-uxOxzIM9-N5GxcVrGyN0Tozk-76dPT678Dw"}', 2, 1, false, NULL, 0, '2027-01-01 02:32:11.586139+00', NULL, NULL, NULL, false, NULL);
INSERT INTO public.runs VALUES ('ten_1a2cf172af900054f983f830a511a370', 'run_1a2cf172c3700100551894918d65f6f5', 'thread_1a2cf172c370009f903cc513cba856b2', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, false, '{"id":"run_1a2cf172c3700100551894918d65f6f5","tenantId":"ten_1a2cf172af900054f983f830a511a370","threadId":"thread_1a2cf172c370009f903cc513cba856b2","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":["support"],"attributes":{}},"metadata":{},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798770732087,"inputTrust":"trusted"}', NULL, '{"status":"waiting","waitingOn":[{"type":"callback","id":"call_1a2cf172c4f00041b59c31794517f2e4"}],"dueAt":2114130732151,"tainted":false,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":443,"output_tokens":2,"cost_usd":0},"progress":{"asks":1,"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":55,"runningSince":null,"batch":["call_1a2cf172c4f00041b59c31794517f2e4"],"batchCounted":true,"answered":0,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":9,"head":"5eeb5506102a481c420ee14ddf71bd85d78f66a4f7eeabbdf4f045197087d9ad"}', '{"seq":0,"head":"run_1a2cf172c3700100551894918d65f6f5","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"2AnNnnyCtSvA_gjOsMbgViZMk_1i4EgN21GpVtLkwXld9tKSvjsJW4wX-9SB3fOkA8VeLzzmUIvklaluCrRFDg"}', 3, 1, false, '2036-12-29 02:32:12.152983+00', 0, '2027-01-01 02:32:12.088195+00', NULL, NULL, NULL, false, NULL);
INSERT INTO public.runs VALUES ('ten_1a2cf172af900054f983f830a511a370', 'run_1a2cf172bbf0016a6077c1bbaced7084', 'thread_1a2cf172bbf00053a19953233cde8311', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, true, '{"id":"run_1a2cf172bbf0016a6077c1bbaced7084","tenantId":"ten_1a2cf172af900054f983f830a511a370","threadId":"thread_1a2cf172bbf00053a19953233cde8311","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":["support"],"attributes":{}},"metadata":{},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798770731962,"inputTrust":"trusted"}', NULL, '{"status":"waiting","waitingOn":[{"type":"question","id":"call_1a2cf172c1c000a77a763d748fbe2cdf"}],"dueAt":2114130732060,"tainted":true,"output":null,"stop":null,"usage":{"steps":2,"tool_calls":2,"input_tokens":985,"output_tokens":10,"cost_usd":0},"progress":{"asks":2,"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":70,"runningSince":null,"batch":["call_1a2cf172c1c000a77a763d748fbe2cdf"],"batchCounted":true,"answered":0,"replies":2,"model":0,"errors":{},"recent":["afc12d94718e"],"toldBefore":1},"endedAt":null,"seq":15,"head":"7dd41fa2176405e6c6d35349cd809cf500398f5370f2dde918859d47dc771463"}', '{"seq":0,"head":"run_1a2cf172bbf0016a6077c1bbaced7084","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"D3CHHAwVxOuzPxZ045OGQZZfeOkA8b6vE6v3JArKfwngLqQBwE2XpEI2-Z0MDBWqirs4kd9wPqhpQdRn0RAZDQ"}', 4, 1, false, '2036-12-29 02:32:12.06756+00', 0, '2027-01-01 02:32:11.968854+00', NULL, NULL, NULL, false, NULL);
INSERT INTO public.runs VALUES ('ten_1a2cf172af900054f983f830a511a370', 'run_1a2cf172c8f00070e3a18a7023c026e0', 'contract', 1, NULL, NULL, NULL, 'outside', 'u_1', 'waiting', NULL, true, '{"id":"run_1a2cf172c8f00070e3a18a7023c026e0","tenantId":"ten_1a2cf172af900054f983f830a511a370","threadId":"contract","agent":"outside","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":["support"],"attributes":{}},"metadata":{},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798770732175,"inputTrust":"untrusted"}', NULL, '{"status":"waiting","waitingOn":[{"type":"approval","id":"apr_1a2cf172cb3000b24352bbf9fefe65bb"}],"dueAt":null,"tainted":true,"output":null,"stop":null,"usage":{"steps":0,"tool_calls":1,"input_tokens":0,"output_tokens":0,"cost_usd":0},"progress":{"asks":0,"external":{"announced":["apr_1a2cf172cb3000b24352bbf9fefe65bb"]},"limits":{"steps":9007199254740991,"tool_calls":9007199254740991,"tokens":null,"cost_usd":null,"timeMs":9007199254740991,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":0,"runningSince":null,"batch":["call_1a2cf172c8b000d1d77db97aad6c2c14"],"batchCounted":false,"answered":0,"replies":0,"model":0,"errors":{},"recent":[]},"endedAt":null,"seq":6,"head":"a1aed78cb5971de073a9b270a5e67533cdaacfd8259b6ced6aab6321444f625f"}', '{"seq":0,"head":"run_1a2cf172c8f00070e3a18a7023c026e0","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"b45UxSL3hAN94cda8ToerEbVSbYoDmQqaeUU9TyilUC3-XkUav4nd9Ula2tSrLEl371bJ54uMBZTj4AsBZnPBw"}', 2, 1, false, NULL, 0, '2027-01-01 02:32:12.177422+00', NULL, NULL, NULL, false, NULL);
INSERT INTO public.runs VALUES ('ten_1a2cf172af900054f983f830a511a370', 'run_1a2cf172cf6000a27009359e2065a3d0', 'thread_1a2cf172cf5000707ee2e0c4b0a6cbde', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, false, '{"id":"run_1a2cf172cf6000a27009359e2065a3d0","tenantId":"ten_1a2cf172af900054f983f830a511a370","threadId":"thread_1a2cf172cf5000707ee2e0c4b0a6cbde","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":["support"],"attributes":{}},"metadata":{},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798770732277,"inputTrust":"trusted"}', NULL, '{"status":"waiting","waitingOn":[{"type":"timer","id":"call_1a2cf172d1c0005345d7a59be3a2fb53","until":"2027-01-01T02:32:17.316Z"}],"dueAt":1798770737316,"tainted":false,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":444,"output_tokens":6,"cost_usd":0},"progress":{"asks":1,"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":19,"runningSince":null,"batch":["call_1a2cf172d1c0005345d7a59be3a2fb53"],"batchCounted":true,"answered":0,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":8,"head":"79dc61fb29701352e1e33b2ee284986cb8c64d65af0cc90754d016a9e585823b"}', '{"seq":0,"head":"run_1a2cf172cf6000a27009359e2065a3d0","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"zF4FcI04Zqqjg-_ykXTvRl4Zd8q9H5bqyEHEr6CeFR99escouF4i43VHSFTap9t_r95_Pld3NO_S01KgcNSHDA"}', 2, 1, false, '2027-01-01 02:32:17.323502+00', 0, '2027-01-01 02:32:12.278478+00', NULL, NULL, NULL, false, NULL);
INSERT INTO public.schedule_versions VALUES ('ten_1a2cf172af900054f983f830a511a370', 'once', 1, 'u_1', '{"at":"2027-01-01T02:32:17.239Z","run":{"agent":"main","input":"Go.","principal":{"id":"u_1","roles":["support"],"attributes":{}},"if_busy":"reject"},"paused":false,"time_zone":"UTC"}', '2027-01-01 02:32:12.251648+00', NULL);
INSERT INTO public.schedules VALUES ('ten_1a2cf172af900054f983f830a511a370', 'once', 1, 'u_1', NULL, '2027-01-01 02:32:17.239+00', '2027-01-01 02:32:17.239+00', NULL, NULL, NULL);
INSERT INTO public.secrets VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'tenant', '', 'shop', 1, 'd50ae9fffacefa55.+60sqOq+n0iPrR2t2YrmqyHYLXWOjp/y/WQ7ZoSRbkdwFBoIwZ/+LM0TnBYOIPE=', NULL, '2027-01-01 02:32:11.145179+00', NULL);
INSERT INTO public.secrets VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'webhook', 'ends', 'current', 1, 'd50ae9fffacefa55.4MBqT4mb0cOi4HM5VKY9duY7bBgcehQh6XoueZne832ua6dpFGAFRnCBJgceG5BvaxoK51sRGOG2pf33vwLKD33p6an04RzOXjFF3jN4n24=', NULL, '2027-01-01 02:32:11.145179+00', NULL);
INSERT INTO public.secrets VALUES ('ten_1a2cf172af900054f983f830a511a370', 'connection', 'u_1', 'mail', 1, 'd50ae9fffacefa55.Ynazkr07YU1nhy/tMNsD4jMJO2BzPfXUxxOML81dX0u62/f+W7TnBw+V//dyrXJVXouNwmuTiUovr1UKLfHFNvDYNN/oD8nVrzqcOUejqlFceqUs5AQ1fp8r+Ci0MTjxTZ8RAUvu+uok1fCsJQCtNXXN1jDpabjCJm7OGX9b+iKTM91i0RzUpcgpiFRgnV07kTBpViBTgdmDATJQPchpsTe1T08TzLU2/ff1Fs6s866lDf8=', NULL, '2027-01-01 02:32:11.892038+00', NULL);
INSERT INTO public.tenants VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'test', NULL, NULL, NULL, 2, '2027-01-01 02:32:10.864028+00', NULL);
INSERT INTO public.tenants VALUES ('ten_1a2cf172af900054f983f830a511a370', 'test', NULL, NULL, NULL, 2, '2027-01-01 02:32:11.76935+00', NULL);
INSERT INTO public.thread_files VALUES ('ten_1a2cf172af900054f983f830a511a370', 'file_1a2cf172b990003adeb1c998d96b5533', 'thread_1a2cf172bbf00053a19953233cde8311');
INSERT INTO public.threads VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'order-7', 'u_1', 'run_1a2cf1728fe000134448d8246b9f3fc9', 1, '2027-01-01 02:32:11.269012+00', false, false);
INSERT INTO public.threads VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'order-9007199254740993', 'u_1', 'run_1a2cf172a40000f2ef81fd78d77eb770', 1, '2027-01-01 02:32:11.586139+00', false, false);
INSERT INTO public.threads VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'order-404', 'u_1', 'run_1a2cf172ab600005a499a0d5264a1c3d', 1, '2027-01-01 02:32:11.703139+00', false, false);
INSERT INTO public.threads VALUES ('ten_1a2cf172af900054f983f830a511a370', 'thread_1a2cf172bbf00053a19953233cde8311', 'u_1', 'run_1a2cf172bbf0016a6077c1bbaced7084', 1, '2027-01-01 02:32:11.968854+00', false, false);
INSERT INTO public.threads VALUES ('ten_1a2cf172af900054f983f830a511a370', 'thread_1a2cf172c370009f903cc513cba856b2', 'u_1', 'run_1a2cf172c3700100551894918d65f6f5', 1, '2027-01-01 02:32:12.088195+00', false, false);
INSERT INTO public.threads VALUES ('ten_1a2cf172af900054f983f830a511a370', 'contract', 'u_1', 'run_1a2cf172c8f00070e3a18a7023c026e0', 1, '2027-01-01 02:32:12.177422+00', true, false);
INSERT INTO public.threads VALUES ('ten_1a2cf172af900054f983f830a511a370', 'thread_1a2cf172cf5000707ee2e0c4b0a6cbde', 'u_1', 'run_1a2cf172cf6000a27009359e2065a3d0', 1, '2027-01-01 02:32:12.278478+00', false, false);
INSERT INTO public.tool_calls VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'call_1a2cf1729730003937140700db0ede32', 'run_1a2cf1728fe000134448d8246b9f3fc9', 5, 'refund', 'succeeded', DEFAULT, NULL, '{"id":"call_1a2cf1729730003937140700db0ede32","runId":"run_1a2cf1728fe000134448d8246b9f3fc9","trust":"untrusted","vouches":true,"shownId":"call_0_0","requestedBy":"model","effect":"write","seenIn":{"order":"user"},"createdAt":1798770731378,"proposedSeq":5,"argumentsSeq":5,"claim":{"key":"fce497b4e03f917b77a3a80adf3d816a0ce753908d42c5780b4856c66cfc62d5","fingerprint":"cb1d4432df2f0b72954a67f58a5d56679622f0f02e26fe9674c511ae17e7c245","windowMs":null},"decision":{"decision":"allow","rules":["small"],"message":null,"policy_version":2},"decided":{"at":1798770731378,"seq":6,"tainted":false,"byRules":"allow"},"operationId":"op_85229eec90ad2880ab0af00d1a4e3029","sentAt":1798770731378,"attempts":1,"status":"succeeded","endedAt":1798770731444,"outcomeSeq":8}', '2027-01-01 02:32:11.378+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'call_1a2cf172a7e0009161480a74ceeafb63', 'run_1a2cf172a40000f2ef81fd78d77eb770', 5, 'refund', 'awaiting_approval', DEFAULT, NULL, '{"id":"call_1a2cf172a7e0009161480a74ceeafb63","runId":"run_1a2cf172a40000f2ef81fd78d77eb770","trust":"untrusted","vouches":true,"shownId":"call_0_0","requestedBy":"model","effect":"write","seenIn":{"order":"user"},"createdAt":1798770731646,"proposedSeq":5,"argumentsSeq":5,"claim":{"key":"05478e2ad80d904ccfae1eca2d486601719dfcc6355f7e5369fda0c37c320f70","fingerprint":"e90ed37c98dcd7259570f59f4f0e66f3a86ef80dcfc5ed81c1baaea78df9c52b","windowMs":null},"decision":{"decision":"require_approval","rules":["large"],"message":null,"policy_version":2},"decided":{"at":1798770731646,"seq":6,"tainted":false,"byRules":"require_approval"},"approvalId":"apr_1a2cf172a900008adfe807c646f76f64","attempts":0,"status":"awaiting_approval","wait":{"type":"approval","dueAt":null,"outside":[{"type":"approval","id":"apr_1a2cf172a900008adfe807c646f76f64"}]},"outcomeSeq":null}', '2027-01-01 02:32:11.646+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 'call_1a2cf172ad10001e295205277feddda1', 'run_1a2cf172ab600005a499a0d5264a1c3d', 5, 'refund', 'unknown', DEFAULT, 'outcome_unknown', '{"id":"call_1a2cf172ad10001e295205277feddda1","runId":"run_1a2cf172ab600005a499a0d5264a1c3d","trust":"untrusted","vouches":true,"shownId":"call_0_0","requestedBy":"model","effect":"write","seenIn":{"order":"user"},"createdAt":1798770731729,"proposedSeq":5,"argumentsSeq":5,"claim":{"key":"99e1527344593365dcd597dbeb6e8165db795bf290bb63ee8fb3338aafa15e01","fingerprint":"ecbdb46f4b6ee8b0cddf135bd30f4ad779c5ddae1259dd3fad519368755258ca","windowMs":null},"decision":{"decision":"allow","rules":["small"],"message":null,"policy_version":2},"decided":{"at":1798770731729,"seq":6,"tainted":false,"byRules":"allow"},"operationId":"op_3ddae20efd4eb49453a89b0feee41a45","sentAt":1798770731729,"attempts":1,"doubt":{"since":1798770731744,"abandoned":false,"announced":true},"status":"unknown","wait":{"type":"person","dueAt":null,"outside":[{"type":"unknown_outcome","id":"call_1a2cf172ad10001e295205277feddda1"}]},"outcomeSeq":8}', '2027-01-01 02:32:11.729+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2cf172af900054f983f830a511a370', 'call_1a2cf172bef0001a44009132bf13255d', 'run_1a2cf172bbf0016a6077c1bbaced7084', 7, 'inbox', 'succeeded', DEFAULT, NULL, '{"id":"call_1a2cf172bef0001a44009132bf13255d","runId":"run_1a2cf172bbf0016a6077c1bbaced7084","trust":"untrusted","vouches":true,"shownId":"call_0_0","requestedBy":"model","effect":"read","seenIn":{},"hiding":{"number":1,"paths":[["body"]]},"createdAt":1798770732015,"proposedSeq":7,"argumentsSeq":7,"decision":{"decision":"allow","rules":["all"],"message":null,"policy_version":2},"decided":{"at":1798770732015,"seq":8,"tainted":true,"byRules":"allow"},"sentAt":1798770732015,"attempts":1,"status":"succeeded","endedAt":1798770732042,"outcomeSeq":10}', '2027-01-01 02:32:12.015+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2cf172af900054f983f830a511a370', 'call_1a2cf172c1c000a77a763d748fbe2cdf', 'run_1a2cf172bbf0016a6077c1bbaced7084', 12, 'ask_user', 'running', DEFAULT, NULL, '{"id":"call_1a2cf172c1c000a77a763d748fbe2cdf","runId":"run_1a2cf172bbf0016a6077c1bbaced7084","trust":"trusted","vouches":false,"shownId":"call_1_0","requestedBy":"model","effect":"read","seenIn":{"question":"model"},"isQuestion":true,"createdAt":1798770732060,"proposedSeq":12,"argumentsSeq":12,"decision":{"decision":"allow","rules":["all"],"message":null,"policy_version":2},"decided":{"at":1798770732060,"seq":13,"tainted":true,"byRules":"allow"},"sentAt":1798770732060,"attempts":1,"status":"running","wait":{"type":"question","dueAt":2114130732060,"outside":[{"type":"question","id":"call_1a2cf172c1c000a77a763d748fbe2cdf"}]},"outcomeSeq":null}', '2027-01-01 02:32:12.06+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2cf172af900054f983f830a511a370', 'call_1a2cf172c4f00041b59c31794517f2e4', 'run_1a2cf172c3700100551894918d65f6f5', 5, 'pay', 'running', DEFAULT, NULL, '{"id":"call_1a2cf172c4f00041b59c31794517f2e4","runId":"run_1a2cf172c3700100551894918d65f6f5","trust":"untrusted","vouches":true,"shownId":"call_0_0","requestedBy":"model","effect":"write","seenIn":{},"createdAt":1798770732111,"proposedSeq":5,"argumentsSeq":5,"decision":{"decision":"allow","rules":["all"],"message":null,"policy_version":2},"decided":{"at":1798770732111,"seq":6,"tainted":false,"byRules":"allow"},"operationId":"op_f4a4ec66fed10f390cd3cb8194cc1377","sentAt":1798770732111,"callback":{"tokenHashes":["ae5037508ed3b4f4aba921706ca6768c342ae6f6d5bac19c06c417f87a4ce285"],"status":"accepted","requestEndedAt":1798770732151},"attempts":1,"status":"running","wait":{"type":"callback","dueAt":2114130732151,"outside":[{"type":"callback","id":"call_1a2cf172c4f00041b59c31794517f2e4"}]},"outcomeSeq":null}', '2027-01-01 02:32:12.111+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2cf172af900054f983f830a511a370', 'call_1a2cf172c8b000d1d77db97aad6c2c14', 'run_1a2cf172c8f00070e3a18a7023c026e0', 2, 'sign', 'awaiting_approval', DEFAULT, NULL, '{"id":"call_1a2cf172c8b000d1d77db97aad6c2c14","runId":"run_1a2cf172c8f00070e3a18a7023c026e0","trust":"untrusted","vouches":true,"shownId":"call_1a2cf172c8b000d1d77db97aad6c2c14","requestedBy":"caller","effect":"write","seenIn":{"contract":"model"},"createdAt":1798770732176,"proposedSeq":2,"argumentsSeq":2,"decision":{"decision":"require_approval","rules":["contracts"],"message":null,"policy_version":2},"decided":{"at":1798770732211,"seq":4,"tainted":true,"byRules":"require_approval"},"approvalId":"apr_1a2cf172cb3000b24352bbf9fefe65bb","attempts":0,"status":"awaiting_approval","wait":{"type":"approval","dueAt":null,"outside":[{"type":"approval","id":"apr_1a2cf172cb3000b24352bbf9fefe65bb"}]},"outcomeSeq":null}', '2027-01-01 02:32:12.176+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2cf172af900054f983f830a511a370', 'call_1a2cf172d1c0005345d7a59be3a2fb53', 'run_1a2cf172cf6000a27009359e2065a3d0', 5, 'wait', 'running', DEFAULT, NULL, '{"id":"call_1a2cf172d1c0005345d7a59be3a2fb53","runId":"run_1a2cf172cf6000a27009359e2065a3d0","trust":"trusted","vouches":false,"shownId":"call_0_0","requestedBy":"model","effect":"read","seenIn":{"duration":"model"},"createdAt":1798770732316,"proposedSeq":5,"argumentsSeq":5,"decision":{"decision":"allow","rules":["all"],"message":null,"policy_version":2},"decided":{"at":1798770732316,"seq":6,"tainted":false,"byRules":"allow"},"sentAt":1798770732316,"attempts":1,"status":"running","wait":{"type":"timer","dueAt":1798770737316,"outside":[{"type":"timer","id":"call_1a2cf172d1c0005345d7a59be3a2fb53","until":"2027-01-01T02:32:17.316Z"}]},"outcomeSeq":null}', '2027-01-01 02:32:12.316+00');
INSERT INTO public.usage_totals VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 25908, '2027-01-01', 'main', 'main', 1, 2, 1, 137, 15, 0.0000000000, 152);
INSERT INTO public.usage_totals VALUES ('ten_1a2cf17276d0008bd5f9827dd1810093', 25902, '2027-01-01', 'main', 'main', 2, 2, 2, 124, 10, 0.0000000000, 134);
INSERT INTO public.usage_totals VALUES ('ten_1a2cf172af900054f983f830a511a370', 25902, '2027-01-01', 'main', 'main', 1, 1, 1, 489, 2, 0.0000000000, 491);
INSERT INTO public.usage_totals VALUES ('ten_1a2cf172af900054f983f830a511a370', 25908, '2027-01-01', 'main', 'main', 1, 1, 1, 496, 8, 0.0000000000, 504);
INSERT INTO public.usage_totals VALUES ('ten_1a2cf172af900054f983f830a511a370', 25907, '2027-01-01', 'outside', '', 1, 0, 1, 0, 0, 0.0000000000, 0);
INSERT INTO public.usage_totals VALUES ('ten_1a2cf172af900054f983f830a511a370', 25907, '2027-01-01', 'main', 'main', 1, 2, 2, 887, 8, 0.0000000000, 895);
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
