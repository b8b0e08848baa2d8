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
CREATE TABLE public.approvals (
    tenant_id text NOT NULL,
    id text NOT NULL,
    run_id text NOT NULL,
    status text NOT NULL,
    roles text[] NOT NULL,
    state text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY public.approvals FORCE ROW LEVEL SECURITY;
CREATE TABLE public.contents (
    tenant_id text NOT NULL,
    run_id text NOT NULL,
    seq integer NOT NULL,
    salt text NOT NULL,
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
CREATE TABLE public.endpoints (
    tenant_id text NOT NULL,
    webhook text NOT NULL,
    url text NOT NULL,
    disabled_at timestamp with time zone
);
ALTER TABLE ONLY public.endpoints FORCE ROW LEVEL SECURITY;
CREATE TABLE public.events (
    tenant_id text NOT NULL,
    run_id text NOT NULL,
    seq integer NOT NULL,
    type text NOT NULL,
    at timestamp with time zone NOT NULL,
    data text NOT NULL,
    digest text,
    hash text NOT NULL
);
ALTER TABLE ONLY public.events FORCE ROW LEVEL SECURITY;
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
CREATE TABLE public.quota_draws (
    tenant_id text NOT NULL,
    call_id text NOT NULL,
    bucket text NOT NULL,
    amount numeric NOT NULL,
    released boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.quota_draws FORCE ROW LEVEL SECURITY;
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
CREATE TABLE public.run_tags (
    tenant_id text NOT NULL,
    tag text NOT NULL,
    run_id text NOT NULL
);
ALTER TABLE ONLY public.run_tags FORCE ROW LEVEL SECURITY;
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
    ended_at timestamp with time zone
);
ALTER TABLE ONLY public.runs FORCE ROW LEVEL SECURITY;
CREATE TABLE public.secrets (
    tenant_id text NOT NULL,
    kind text NOT NULL,
    owner text NOT NULL,
    name text NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    ciphertext text NOT NULL,
    expires_at timestamp with time zone,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY public.secrets FORCE ROW LEVEL SECURITY;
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
CREATE TABLE public.tenants (
    id text NOT NULL,
    name text NOT NULL,
    requests_per_minute integer,
    concurrent_runs integer,
    cost_usd_per_day double precision,
    config_revision integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY public.tenants FORCE ROW LEVEL SECURITY;
CREATE TABLE public.threads (
    tenant_id text NOT NULL,
    id text NOT NULL,
    principal_id text NOT NULL,
    first_run_id text NOT NULL,
    turns integer NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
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
INSERT INTO public.api_keys VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'key_1a2ae282f1e0008242470d3ec421b8', '0rnigZvmRICdhFn0bwfx1m2uTRG0kY9RUZJNylOVj-Y', 'initial', '{runs:read,runs:write,approvals:decide,config:read,config:write,keys:write}', NULL, NULL, NULL, '2026-12-25 17:03:18.790151+00');
INSERT INTO public.approvals VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'apr_1a2ae283108000918aaa35e343c934', 'run_1a2ae2830d800042523bfa9a59a8e7', 'pending', '{""}', '{"id":"apr_1a2ae283108000918aaa35e343c934","callId":"call_1a2ae2831000001ee9a3417ddc760d","tool":"refund","arguments":{"order":9007199254740993},"seenIn":{"order":"user"},"revision":1,"requirements":[{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue","rule":"large"}],"message":null,"repeatsEdited":false,"status":"pending","votes":[],"createdAt":1798218199296,"expiresAt":null,"resolvedAt":null}', '2026-12-25 17:03:19.300291+00');
INSERT INTO public.contents VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae282fbb000f3c1efa5c6471464', 1, '633702d17fa0ce6c7e3220eb0cac0a59', '{"text":"7","thread_id":"order-7","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"7"}}');
INSERT INTO public.contents VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae282fbb000f3c1efa5c6471464', 3, '7bd3f882618920b9d41f3b7ec71653df', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae282fbb000f3c1efa5c6471464', 4, '8b41328d6db96f90025090f7c966e37e', '{"text":"","calls":["call_1a2ae28304000077c2c40f2fb13010"]}');
INSERT INTO public.contents VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae282fbb000f3c1efa5c6471464', 5, '75f60909feb7abceace672de9fc52b21', '{"tool":"refund","proposed":"{\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae282fbb000f3c1efa5c6471464', 8, '888c35d897a74b3e2d8f24248a7681a3', '{"result":"refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae282fbb000f3c1efa5c6471464', 10, '64fe2bea01706767135657a48afaf727', '{"text":"Result: refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae282fbb000f3c1efa5c6471464', 11, 'fe8f219d847b9f6e890dfbc6aa626abd', '{"message":"The run completed.","output":"Result: refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae2830d800042523bfa9a59a8e7', 1, '02761c7dc1d840987144bf27fb253839', '{"text":"9007199254740993","thread_id":"order-9007199254740993","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"9007199254740993"}}');
INSERT INTO public.contents VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae2830d800042523bfa9a59a8e7', 3, '39e55b22996095b164546dabe8228262', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae2830d800042523bfa9a59a8e7', 4, 'aca3a698517095d2ee965eba8c40da95', '{"text":"","calls":["call_1a2ae2831000001ee9a3417ddc760d"]}');
INSERT INTO public.contents VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae2830d800042523bfa9a59a8e7', 5, '4c1d3a7b58741da27ced0cfebc67307b', '{"tool":"refund","proposed":"{\"order\":9007199254740993}"}');
INSERT INTO public.contents VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae283135000f6927a7e300b7bf3', 1, 'c3bf47d3ba5cddda70d8e19dc620073c', '{"text":"404","thread_id":"order-404","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"404"}}');
INSERT INTO public.contents VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae283135000f6927a7e300b7bf3', 3, '11e4939d10850d022ff55fdfdbceb133', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae283135000f6927a7e300b7bf3', 4, 'b145c68d9f4f09fd3bc37fc4832da6cb', '{"text":"","calls":["call_1a2ae283149000c1e1df8aeef6489c"]}');
INSERT INTO public.contents VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae283135000f6927a7e300b7bf3', 5, '1c3e2d624595a4b4dc2ab55940bc4625', '{"tool":"refund","proposed":"{\"order\":404}"}');
INSERT INTO public.contents VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae283135000f6927a7e300b7bf3', 8, '5850fff2ecc53aa14c20610075bd771a', '{"error":{"class":"execution","code":"outcome_unknown","message":"It is not known whether this call took effect, so do not repeat it. the connection broke (other side closed)"}}');
INSERT INTO public.countersign_migrations VALUES ('0000_initial', '7068e995d2fd251ff893575fcb0e62aa500b0287d144bf1120369aedcf0edb3b', '2026-12-25 17:03:18.041655+00');
INSERT INTO public.deliveries VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'evt_1a2ae283097000993ed4a49b4df3a7', 'ends', 'run.completed', 'order-7', '{"id":"evt_1a2ae283097000993ed4a49b4df3a7","type":"run.completed","timestamp":"2026-12-25T17:03:19.192Z","tenant_id":"ten_1a2ae282ed000086f4672f9a525db3","data":{"id":"run_1a2ae282fbb000f3c1efa5c6471464","thread_id":"order-7","parent_run_id":null,"rollback_of":null,"fork_of":null,"agent":"main","agent_version":1,"principal":{"id":"u_1","roles":[],"attributes":{}},"status":"completed","waiting_on":[],"output":"Result: refunded {\"order\":7}","stop":{"code":"completed","message":"The run completed."},"usage":{"steps":2,"tool_calls":1,"input_tokens":133,"output_tokens":12,"cost_usd":0},"metadata":{"order":"7"},"created_at":"2026-12-25T17:03:18.970Z","ended_at":"2026-12-25T17:03:19.180Z"}}', 'succeeded', 1, '2026-12-25 17:03:19.252715+00', '2026-12-25 17:03:19.252715+00', 204, NULL, '2026-12-25 17:03:19.184029+00');
INSERT INTO public.endpoints VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'ends', 'http://testkit.invalid/webhooks/ends', NULL);
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae282fbb000f3c1efa5c6471464', 1, 'run.created', '2026-12-25 17:03:18.97+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2ae282ed000086f4672f9a525db3"}', 'd71bff28ad9f0f6878fb70295bb26187965b1e3f2592fa20c9eac1d405d67036', '8fa3469ee4ab15c38739b1599262595c344c0f19a5b6c0c3733aa7b85b2d3e4a');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae282fbb000f3c1efa5c6471464', 2, 'run.started', '2026-12-25 17:03:19.012+00', '{}', NULL, '92d3563bb4bd05e3bf77d38771fd41d400c4f72e0b7758651ba16ea7380c0df2');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae282fbb000f3c1efa5c6471464', 3, 'message.added', '2026-12-25 17:03:19.012+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2ae282fe5000aae0136768e76d6c","source":"developer","trust":"trusted"}', '0b09aa50c549975060bcd68977e7b06e7e236b9d3d7488da2a12bb265da315b1', 'd0ce7f85c09e4911714c13d383bc8cf075306f4055eca62dd292e12e4ebb153d');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae282fbb000f3c1efa5c6471464', 4, 'model.replied', '2026-12-25 17:03:19.103+00', '{"authority":"propose","duration_ms":69,"finish":"stop","kind":"reply","message_id":"msg_1a2ae283040001642b0a51c9c60708","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":62,"output_tokens":5}}', '08869d1850df792ec1aa8d99c789cd15c89440acd157b0c10b83f487ad50e3b7', 'e58b42f95137ffaf60543b4667a509d532f7fa4d09f16d88f97291c1192355aa');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae282fbb000f3c1efa5c6471464', 5, 'tool_call.proposed', '2026-12-25 17:03:19.103+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2ae28304000077c2c40f2fb13010"}', 'ebd6fad4be8dd61f6306325b93b95b77702333df09344c597124bdf80f39cd30', '6ed86f6a997dff98609dab68e8e329454353ee735dd9df4107bc47c7d0f0a9bd');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae282fbb000f3c1efa5c6471464', 6, 'tool_call.decided', '2026-12-25 17:03:19.103+00', '{"decision":"allow","policy_version":2,"rules":["small"],"tool_call_id":"call_1a2ae28304000077c2c40f2fb13010"}', NULL, '5cad99e1ba368b24cb3e785da4f7f13e5813096442963a33d4de4b51e05e8c65');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae282fbb000f3c1efa5c6471464', 7, 'tool_call.started', '2026-12-25 17:03:19.103+00', '{"attempt":1,"operation_id":"op_1a2ae28305f000677d79489dd1ef34","tool_call_id":"call_1a2ae28304000077c2c40f2fb13010"}', NULL, 'bbe4ed109261addea750437c449ca671d7a5976dca1d3e87cfd8e66316d959cd');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae282fbb000f3c1efa5c6471464', 8, 'tool_call.succeeded', '2026-12-25 17:03:19.16+00', '{"tool_call_id":"call_1a2ae28304000077c2c40f2fb13010"}', '00e6ce89d52740caa03974706ea26d966b91d568235a36383375c6ad7276ce27', '41fd8ff37f254f7f8e7d66aed48fff559666852b5c4eed81f9d71fc21e943a8a');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae282fbb000f3c1efa5c6471464', 9, 'run.tainted', '2026-12-25 17:03:19.16+00', '{}', NULL, '46ebc75729cc96cd370975df8ea826287b446802f96e1ad2e329a43dd660d8a6');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae282fbb000f3c1efa5c6471464', 10, 'model.replied', '2026-12-25 17:03:19.18+00', '{"authority":"propose","duration_ms":7,"finish":"stop","kind":"reply","message_id":"msg_1a2ae28308d00043783b8fa4f389f5","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":71,"output_tokens":7}}', 'ae83b354c1d00524370c8565cd21e1c695eb0a6d465310a5f437b514d5f4e71a', '49285ccc38817a2a7756db7173e7718985c5ce829597d0a5892ba9f09557b2cb');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae282fbb000f3c1efa5c6471464', 11, 'run.completed', '2026-12-25 17:03:19.18+00', '{"code":"completed","usage":{"cost_usd":0,"input_tokens":133,"output_tokens":12,"steps":2,"tool_calls":1}}', '010799487eea2d1e2b1206280073788de251d90c56ca4e8f4cbf3b9bfeb7276d', '83c042ddce06d32c2577cbbcd5cc0c2bc2ac30ab059ce057e4d131f2a2ffea32');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae2830d800042523bfa9a59a8e7', 1, 'run.created', '2026-12-25 17:03:19.256+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2ae282ed000086f4672f9a525db3"}', '664e4eeabebb8eb188981cb69543bed53617ce07fd1c5dbb40c1520e32f7b2cd', '796b121617f7b961cc45c2fa9f05c1d384f21bb241ae6dc16f0b5d3452afbe4c');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae2830d800042523bfa9a59a8e7', 2, 'run.started', '2026-12-25 17:03:19.278+00', '{}', NULL, '08eaaa8dd0efc9afcd585a01d82cf362736acb7e8e6711d99da468894b0f4a7b');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae2830d800042523bfa9a59a8e7', 3, 'message.added', '2026-12-25 17:03:19.278+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2ae2830ee000733a738ff6864305","source":"developer","trust":"trusted"}', '2c2405bf7b39dec3458037aadf78a3bde40c2c80e78aad57f4cb050cdde3a90a', '5bb116750674a0d4d37a5aba76aaf5662574f0d3b55cf3b1f488344874bccec6');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae2830d800042523bfa9a59a8e7', 4, 'model.replied', '2026-12-25 17:03:19.296+00', '{"authority":"propose","duration_ms":5,"finish":"stop","kind":"reply","message_id":"msg_1a2ae283100001c439034ace715da5","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":66,"output_tokens":8}}', '63af9ed667c370523aa4fbbd755d57475618de05d1e9f0fd6ccb453a4f7a5e04', 'f7e48e32a2c4e6c69439e1a6b9ff9decd9ce60306b3253bfaff7b462020eb3f7');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae2830d800042523bfa9a59a8e7', 5, 'tool_call.proposed', '2026-12-25 17:03:19.296+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2ae2831000001ee9a3417ddc760d"}', 'f8afa043a1e98a9db64b4cedb5a96e93e5d80a3046aa3b8fc360b51a5b9e9a1f', 'e9b3a8bbfe92ee0d9a8c15cda5202c6b718e9958497d319bf2c19eb217931eca');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae2830d800042523bfa9a59a8e7', 6, 'tool_call.decided', '2026-12-25 17:03:19.296+00', '{"decision":"require_approval","policy_version":2,"rules":["large"],"tool_call_id":"call_1a2ae2831000001ee9a3417ddc760d"}', NULL, 'be20a3e4b5b05c75edc04ea8213350108c0d77f3ed3ccc5cbe73ce240b862884');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae2830d800042523bfa9a59a8e7', 7, 'approval.requested', '2026-12-25 17:03:19.296+00', '{"approval_id":"apr_1a2ae283108000918aaa35e343c934","repeats_edited":false,"requirements":[{"by":"others","expires_in":"never","on_expiry":"continue","quorum":1,"roles":[],"rule":"large"}],"tool_call_id":"call_1a2ae2831000001ee9a3417ddc760d"}', NULL, 'ae26bde3ef1c9a8563f0e472c3536ec2c74b452e0a31c428b8ff3b35c9effad9');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae2830d800042523bfa9a59a8e7', 8, 'run.waiting', '2026-12-25 17:03:19.296+00', '{"waiting_on":[{"id":"apr_1a2ae283108000918aaa35e343c934","type":"approval"}]}', NULL, '92b9c5c5b2c5287b802fe8944955e839bb659b683d88e1d07c3fd2aac45f2bc8');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae283135000f6927a7e300b7bf3', 1, 'run.created', '2026-12-25 17:03:19.349+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2ae282ed000086f4672f9a525db3"}', '7c9ed4208ec546816494d21b75f0434241c161fda48848b4a3c295c8fe6ce1c6', 'cb363b4fb58d1dc0e9a4f9d824d1c695b324b65c09761d11970a46adb94987fd');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae283135000f6927a7e300b7bf3', 2, 'run.started', '2026-12-25 17:03:19.359+00', '{}', NULL, 'b4f3b00ee6311299311a5a5c94eaba225b7ab0dde1fa72a3354f4f57abd6d5e2');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae283135000f6927a7e300b7bf3', 3, 'message.added', '2026-12-25 17:03:19.359+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2ae28313f00087bce01014c3149a","source":"developer","trust":"trusted"}', 'c086744a73c4142755278606748024c136538d3f17508ff5f97b9ca7017f209a', '9855c16e345bb9e81ee27152fef5a186d897a9de697d7cbb646488bf2f85c34a');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae283135000f6927a7e300b7bf3', 4, 'model.replied', '2026-12-25 17:03:19.369+00', '{"authority":"propose","duration_ms":5,"finish":"stop","kind":"reply","message_id":"msg_1a2ae2831490018fba30c01293fefe","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":62,"output_tokens":5}}', '0af8926daaf9f8199868c7dd7a1ffd2543dbb3d9526688e36722673d1b3f1d0f', 'd6e89f76cad40ffb072eada02eb0c80ce2e7946b3b0112930270158917da7111');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae283135000f6927a7e300b7bf3', 5, 'tool_call.proposed', '2026-12-25 17:03:19.369+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2ae283149000c1e1df8aeef6489c"}', '1aedb241ee6540807e5a178a24bd2903b3d5f0d7cb9fa188d844c781d286c5c1', '7341b2f353fe5134a10c80ad7a804d1bb65babed583e7fa7ebc92eef148075ed');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae283135000f6927a7e300b7bf3', 6, 'tool_call.decided', '2026-12-25 17:03:19.369+00', '{"decision":"allow","policy_version":2,"rules":["small"],"tool_call_id":"call_1a2ae283149000c1e1df8aeef6489c"}', NULL, 'dcd69e97deaf076c62edf90e586cff05f542ded2adac96b4a0e6e8683fc0bc3d');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae283135000f6927a7e300b7bf3', 7, 'tool_call.started', '2026-12-25 17:03:19.369+00', '{"attempt":1,"operation_id":"op_1a2ae28314f000121e7bad7b83cce5","tool_call_id":"call_1a2ae283149000c1e1df8aeef6489c"}', NULL, '40a653a69fa0841e4fdb58c3d868f5b21637e601fcaa618587f2e9db9e46b12e');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae283135000f6927a7e300b7bf3', 8, 'tool_call.unknown', '2026-12-25 17:03:19.394+00', '{"code":"outcome_unknown","tool_call_id":"call_1a2ae283149000c1e1df8aeef6489c"}', '8dbd4ab41fa7eb2325ac77498c2ab810d85bd111302c57df34d5073b2bec096f', '95439ce6da913476ca496ea5478c2c9d16dbaf4a2216909e2c9db18e52063088');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae283135000f6927a7e300b7bf3', 9, 'run.tainted', '2026-12-25 17:03:19.394+00', '{}', NULL, '41628be126e47e35af90d348f31c65baae093687a151618a62653f377e5d6c78');
INSERT INTO public.events VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae283135000f6927a7e300b7bf3', 10, 'run.waiting', '2026-12-25 17:03:19.394+00', '{"waiting_on":[{"id":"call_1a2ae283149000c1e1df8aeef6489c","type":"unknown_outcome"}]}', NULL, 'e6d7bc2d222b5d07312628d3b527840c5dba1707f08d72f896667b26fafee9f1');
INSERT INTO public.messages VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'order-7', 0, 'msg_1a2ae282fe5000aae0136768e76d6c', 'run_1a2ae282fbb000f3c1efa5c6471464', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-25 17:03:19.012+00');
INSERT INTO public.messages VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'order-7', 1, 'msg_1a2ae282fe6000a521b396c111fcfb', 'run_1a2ae282fbb000f3c1efa5c6471464', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-25 17:03:19.012+00');
INSERT INTO public.messages VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'order-7', 2, 'msg_1a2ae283040001642b0a51c9c60708', 'run_1a2ae282fbb000f3c1efa5c6471464', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-25 17:03:19.103+00');
INSERT INTO public.messages VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'order-7', 3, 'msg_1a2ae2830790001939d90c67cc19ee', 'run_1a2ae282fbb000f3c1efa5c6471464', 8, 'result', 'tool', 'none', 'untrusted', 'call_1a2ae28304000077c2c40f2fb13010', 16000, '2026-12-25 17:03:19.16+00');
INSERT INTO public.messages VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'order-7', 4, 'msg_1a2ae28308d00043783b8fa4f389f5', 'run_1a2ae282fbb000f3c1efa5c6471464', 10, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-25 17:03:19.18+00');
INSERT INTO public.messages VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'order-9007199254740993', 0, 'msg_1a2ae2830ee000733a738ff6864305', 'run_1a2ae2830d800042523bfa9a59a8e7', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-25 17:03:19.278+00');
INSERT INTO public.messages VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'order-9007199254740993', 1, 'msg_1a2ae2830ef000e362870df815d8cc', 'run_1a2ae2830d800042523bfa9a59a8e7', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-25 17:03:19.278+00');
INSERT INTO public.messages VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'order-9007199254740993', 2, 'msg_1a2ae283100001c439034ace715da5', 'run_1a2ae2830d800042523bfa9a59a8e7', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-25 17:03:19.296+00');
INSERT INTO public.messages VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'order-404', 0, 'msg_1a2ae28313f00087bce01014c3149a', 'run_1a2ae283135000f6927a7e300b7bf3', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-25 17:03:19.359+00');
INSERT INTO public.messages VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'order-404', 1, 'msg_1a2ae28313f0017a17d41ce332fad9', 'run_1a2ae283135000f6927a7e300b7bf3', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-25 17:03:19.359+00');
INSERT INTO public.messages VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'order-404', 2, 'msg_1a2ae2831490018fba30c01293fefe', 'run_1a2ae283135000f6927a7e300b7bf3', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-25 17:03:19.369+00');
INSERT INTO public.operations VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'afd1a66731384bed543c78dce2ccaa561b341ade97d0b4dfbc4f1b831d32055c', 'op_1a2ae28305f000677d79489dd1ef34', 'succeeded', 'run_1a2ae282fbb000f3c1efa5c6471464', 'call_1a2ae28304000077c2c40f2fb13010', 8, 'd1979e624fefba15003d5135f3568a0171fc5558d253e12f2d561af1274299dd', '[]', '{}', NULL);
INSERT INTO public.operations VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'c006798aaa47388cf981ab8513bbcc3afe74533df837878970ef8be5e0bccfe1', 'op_1a2ae28314f000121e7bad7b83cce5', 'open', 'run_1a2ae283135000f6927a7e300b7bf3', 'call_1a2ae283149000c1e1df8aeef6489c', NULL, 'ee1915aea431575bbcfe3f71c4aca91dcc1c8b6b4e2fbdc03698a9576abafebd', '[{"type":"unknown_outcome","id":"call_1a2ae283149000c1e1df8aeef6489c"}]', '{}', NULL);
INSERT INTO public.resources VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'policy', 'policy', 1, 1, 2, '{"rules":[{"id":"reads","when":"tool.effect == \"read\"","decision":"allow"},{"id":"writes","when":"tool.effect == \"write\"","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"},{"id":"unfamiliar-pages","when":"tool.builtin == \"fetch_page\" && run.tainted && !(seen_in.url in [\"user\", \"trusted\"])","message":"This thread holds untrusted content, and the URL came from no trusted source.","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2026-12-25 17:03:18.790151+00');
INSERT INTO public.resources VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'secret', 'shop', 1, 2, NULL, '{}', '2026-12-25 17:03:18.876418+00');
INSERT INTO public.resources VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'model', 'main', 1, 2, NULL, '{"base_url":"http://testkit.invalid/v1","model":"dumped","api":"chat_completions","protocol":"tools","stream":true,"strict":"auto","timeout":"2m","retries":4,"fallback":[]}', '2026-12-25 17:03:18.876418+00');
INSERT INTO public.resources VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'tool', 'refund', 1, 2, NULL, '{"description":"Refunds an order.","parameters":{"type":"object","properties":{"order":{"type":"integer"}}},"operation":{"key":["args.order"],"window":"forever"},"executor":{"type":"http","url":"http://testkit.invalid/tools/refund","method":"POST","headers":{"authorization":{"secret":"shop"}}},"effect":"write","trust":"untrusted","timeout":"30s","retry_safe":false,"polling":false,"max_result_chars":16000}', '2026-12-25 17:03:18.876418+00');
INSERT INTO public.resources VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'agent', 'main', 1, 2, NULL, '{"model":"main","instructions":"Refund the order.","tools":["refund"],"on_limit":"fail","on_failure":"keep"}', '2026-12-25 17:03:18.876418+00');
INSERT INTO public.resources VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'webhook', 'ends', 1, 2, NULL, '{"url":"http://testkit.invalid/webhooks/ends","events":["run.completed"]}', '2026-12-25 17:03:18.876418+00');
INSERT INTO public.resources VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'policy', 'policy', 2, 2, NULL, '{"rules":[{"id":"small","decision":"allow"},{"id":"large","when":"args.order > 1000","approval":{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2026-12-25 17:03:18.876418+00');
INSERT INTO public.run_tags VALUES ('ten_1a2ae282ed000086f4672f9a525db3', '638b04ea59a8dc4325f1107b7d6f397f', 'run_1a2ae282fbb000f3c1efa5c6471464');
INSERT INTO public.run_tags VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'efbaa407c61eb21cb75c2ead492073e5', 'run_1a2ae2830d800042523bfa9a59a8e7');
INSERT INTO public.run_tags VALUES ('ten_1a2ae282ed000086f4672f9a525db3', '2208ee69e522ab2289eac4c352c5df8a', 'run_1a2ae283135000f6927a7e300b7bf3');
INSERT INTO public.runs VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae282fbb000f3c1efa5c6471464', 'order-7', 1, NULL, NULL, NULL, 'main', 'u_1', 'completed', 'completed', true, '{"id":"run_1a2ae282fbb000f3c1efa5c6471464","tenantId":"ten_1a2ae282ed000086f4672f9a525db3","threadId":"order-7","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"7"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798218198970}', NULL, '{"status":"completed","waitingOn":[],"dueAt":null,"tainted":true,"output":"Result: refunded {\"order\":7}","stop":{"code":"completed","message":"The run completed."},"usage":{"steps":2,"tool_calls":1,"input_tokens":133,"output_tokens":12,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":168,"runningSince":null,"batch":[],"batchCounted":false,"answered":0,"asks":2,"replies":2,"model":0,"errors":{},"recent":[],"toldBefore":1},"endedAt":1798218199180,"seq":11,"head":"83c042ddce06d32c2577cbbcd5cc0c2bc2ac30ab059ce057e4d131f2a2ffea32"}', '{"seq":11,"head":"83c042ddce06d32c2577cbbcd5cc0c2bc2ac30ab059ce057e4d131f2a2ffea32","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"_tNM3JWEijJ3InWlUuUP3T31nIjGU3CWgB22R4r0kztlCGwa-63p1m4P4EZPNeqrs5X6ADu9f40MlGNO4DYzAw"}', 4, 1, false, NULL, 0, '2026-12-25 17:03:18.978758+00', '2026-12-25 17:03:19.184029+00');
INSERT INTO public.runs VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae2830d800042523bfa9a59a8e7', 'order-9007199254740993', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, false, '{"id":"run_1a2ae2830d800042523bfa9a59a8e7","tenantId":"ten_1a2ae282ed000086f4672f9a525db3","threadId":"order-9007199254740993","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"9007199254740993"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798218199256}', NULL, '{"status":"waiting","waitingOn":[{"type":"approval","id":"apr_1a2ae283108000918aaa35e343c934"}],"dueAt":null,"tainted":false,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":66,"output_tokens":8,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":18,"runningSince":null,"batch":["call_1a2ae2831000001ee9a3417ddc760d"],"batchCounted":true,"answered":0,"asks":1,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":8,"head":"92b9c5c5b2c5287b802fe8944955e839bb659b683d88e1d07c3fd2aac45f2bc8"}', NULL, 2, 1, false, NULL, 0, '2026-12-25 17:03:19.258023+00', NULL);
INSERT INTO public.runs VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'run_1a2ae283135000f6927a7e300b7bf3', 'order-404', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, true, '{"id":"run_1a2ae283135000f6927a7e300b7bf3","tenantId":"ten_1a2ae282ed000086f4672f9a525db3","threadId":"order-404","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"404"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798218199349}', NULL, '{"status":"waiting","waitingOn":[{"type":"unknown_outcome","id":"call_1a2ae283149000c1e1df8aeef6489c"}],"dueAt":null,"tainted":true,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":62,"output_tokens":5,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":35,"runningSince":null,"batch":["call_1a2ae283149000c1e1df8aeef6489c"],"batchCounted":true,"answered":0,"asks":1,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":10,"head":"e6d7bc2d222b5d07312628d3b527840c5dba1707f08d72f896667b26fafee9f1"}', NULL, 3, 1, false, NULL, 0, '2026-12-25 17:03:19.350518+00', NULL);
INSERT INTO public.secrets VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'tenant', '', 'shop', 1, 'd50ae9fffacefa55.2nUKpK474baPxeUhT1bJWGJrcZ6mo6SHVrxxu2MSu1HEbEKAP/ntNdvWWOeIoKI=', NULL, '2026-12-25 17:03:18.876418+00');
INSERT INTO public.secrets VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'webhook', 'ends', 'current', 1, 'd50ae9fffacefa55.g9sE+h4oswR1dE5pdYeGNL5DCzqXLn8PuJdd9rd7DfL31C4nzJBtDnEXZUG3LQt24Z3ogJ2aRyK0SLbObWansEuZU7s0SB3OFSmp9m8MvC8=', NULL, '2026-12-25 17:03:18.876418+00');
INSERT INTO public.tenants VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'test', NULL, NULL, NULL, 2, '2026-12-25 17:03:18.790151+00');
INSERT INTO public.threads VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'order-7', 'u_1', 'run_1a2ae282fbb000f3c1efa5c6471464', 1, '2026-12-25 17:03:18.978758+00');
INSERT INTO public.threads VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'order-9007199254740993', 'u_1', 'run_1a2ae2830d800042523bfa9a59a8e7', 1, '2026-12-25 17:03:19.258023+00');
INSERT INTO public.threads VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'order-404', 'u_1', 'run_1a2ae283135000f6927a7e300b7bf3', 1, '2026-12-25 17:03:19.350518+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'call_1a2ae28304000077c2c40f2fb13010', 'run_1a2ae282fbb000f3c1efa5c6471464', 5, 'refund', 'succeeded', DEFAULT, NULL, '{"id":"call_1a2ae28304000077c2c40f2fb13010","requestedBy":"model","runId":"run_1a2ae282fbb000f3c1efa5c6471464","shownId":"call_0_0","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"afd1a66731384bed543c78dce2ccaa561b341ade97d0b4dfbc4f1b831d32055c","fingerprint":"d1979e624fefba15003d5135f3568a0171fc5558d253e12f2d561af1274299dd","windowMs":null},"status":"succeeded","attempts":1,"createdAt":1798218199103,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":8,"decision":{"decision":"allow","rules":["small"],"message":null,"policy_version":2},"decided":{"at":1798218199103,"seq":6,"tainted":false,"byRules":"allow"},"operationId":"op_1a2ae28305f000677d79489dd1ef34","sentAt":1798218199103,"endedAt":1798218199160}', '2026-12-25 17:03:19.103+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'call_1a2ae2831000001ee9a3417ddc760d', 'run_1a2ae2830d800042523bfa9a59a8e7', 5, 'refund', 'awaiting_approval', DEFAULT, NULL, '{"id":"call_1a2ae2831000001ee9a3417ddc760d","requestedBy":"model","runId":"run_1a2ae2830d800042523bfa9a59a8e7","shownId":"call_0_0","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"831ad676342b5eb75eefceb3f7d4a0ccaa5c60c4649aecae61aeaddbad859606","fingerprint":"ec16e608b700f9fee64d31db7c928922ab7496f6d744cfe8dae31f7ac0dcdbff","windowMs":null},"status":"awaiting_approval","attempts":0,"createdAt":1798218199296,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":null,"wait":{"type":"approval","dueAt":null,"outside":[{"type":"approval","id":"apr_1a2ae283108000918aaa35e343c934"}]},"decision":{"decision":"require_approval","rules":["large"],"message":null,"policy_version":2},"decided":{"at":1798218199296,"seq":6,"tainted":false,"byRules":"require_approval"},"approvalId":"apr_1a2ae283108000918aaa35e343c934"}', '2026-12-25 17:03:19.296+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2ae282ed000086f4672f9a525db3', 'call_1a2ae283149000c1e1df8aeef6489c', 'run_1a2ae283135000f6927a7e300b7bf3', 5, 'refund', 'unknown', DEFAULT, 'outcome_unknown', '{"id":"call_1a2ae283149000c1e1df8aeef6489c","requestedBy":"model","runId":"run_1a2ae283135000f6927a7e300b7bf3","shownId":"call_0_0","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"c006798aaa47388cf981ab8513bbcc3afe74533df837878970ef8be5e0bccfe1","fingerprint":"ee1915aea431575bbcfe3f71c4aca91dcc1c8b6b4e2fbdc03698a9576abafebd","windowMs":null},"status":"unknown","attempts":1,"createdAt":1798218199369,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":8,"wait":{"type":"person","dueAt":null,"outside":[{"type":"unknown_outcome","id":"call_1a2ae283149000c1e1df8aeef6489c"}]},"decision":{"decision":"allow","rules":["small"],"message":null,"policy_version":2},"decided":{"at":1798218199369,"seq":6,"tainted":false,"byRules":"allow"},"operationId":"op_1a2ae28314f000121e7bad7b83cce5","sentAt":1798218199369,"doubt":{"since":1798218199394,"abandoned":false,"announced":true}}', '2026-12-25 17:03:19.369+00');
SELECT pg_catalog.setval('public.signals_id_seq', 1, false);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.contents
    ADD CONSTRAINT contents_tenant_id_run_id_seq_pk PRIMARY KEY (tenant_id, run_id, seq);
ALTER TABLE ONLY public.countersign_migrations
    ADD CONSTRAINT countersign_migrations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_tenant_id_webhook_id_pk PRIMARY KEY (tenant_id, webhook, id);
ALTER TABLE ONLY public.endpoints
    ADD CONSTRAINT endpoints_tenant_id_webhook_pk PRIMARY KEY (tenant_id, webhook);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_tenant_id_run_id_seq_pk PRIMARY KEY (tenant_id, run_id, seq);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_tenant_id_thread_id_position_pk PRIMARY KEY (tenant_id, thread_id, "position");
ALTER TABLE ONLY public.operations
    ADD CONSTRAINT operations_tenant_id_key_pk PRIMARY KEY (tenant_id, key);
ALTER TABLE ONLY public.quota_draws
    ADD CONSTRAINT quota_draws_tenant_id_call_id_bucket_pk PRIMARY KEY (tenant_id, call_id, bucket);
ALTER TABLE ONLY public.request_keys
    ADD CONSTRAINT request_keys_tenant_id_key_hash_pk PRIMARY KEY (tenant_id, key_hash);
ALTER TABLE ONLY public.request_windows
    ADD CONSTRAINT request_windows_pkey PRIMARY KEY (tenant_id);
ALTER TABLE ONLY public.resources
    ADD CONSTRAINT resources_tenant_id_kind_name_version_pk PRIMARY KEY (tenant_id, kind, name, version);
ALTER TABLE ONLY public.retired_keys
    ADD CONSTRAINT retired_keys_pkey PRIMARY KEY (kid);
ALTER TABLE ONLY public.run_tags
    ADD CONSTRAINT run_tags_tenant_id_tag_run_id_pk PRIMARY KEY (tenant_id, tag, run_id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_tenant_id_kind_owner_name_pk PRIMARY KEY (tenant_id, kind, owner, name);
ALTER TABLE ONLY public.signals
    ADD CONSTRAINT signals_tenant_id_run_id_id_pk PRIMARY KEY (tenant_id, run_id, id);
ALTER TABLE ONLY public.spending
    ADD CONSTRAINT spending_tenant_id_day_writer_pk PRIMARY KEY (tenant_id, day, writer);
ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.threads
    ADD CONSTRAINT threads_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.tool_calls
    ADD CONSTRAINT tool_calls_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
CREATE UNIQUE INDEX api_keys_hash ON public.api_keys USING btree (hash);
CREATE INDEX api_keys_principal ON public.api_keys USING btree (tenant_id, principal_id);
CREATE INDEX approvals_by_run ON public.approvals USING btree (tenant_id, run_id) WHERE (run_id IS NOT NULL);
CREATE INDEX approvals_by_status ON public.approvals USING btree (tenant_id, status, id) WHERE (status IS NOT NULL);
CREATE INDEX deliveries_pending ON public.deliveries USING btree (tenant_id, webhook, next_attempt_at) WHERE (status = 'pending'::text);
CREATE INDEX deliveries_settled ON public.deliveries USING btree (last_attempt_at) WHERE (status <> 'pending'::text);
CREATE INDEX deliveries_thread ON public.deliveries USING btree (tenant_id, thread_id);
CREATE INDEX operations_expiry ON public.operations USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX quota_draws_by_bucket ON public.quota_draws USING btree (tenant_id, bucket, created_at);
CREATE INDEX quota_draws_expiry ON public.quota_draws USING btree (expires_at);
CREATE INDEX request_keys_expiry ON public.request_keys USING btree (expires_at);
CREATE UNIQUE INDEX resources_current ON public.resources USING btree (tenant_id, kind, name) WHERE (until_revision IS NULL);
CREATE INDEX runs_by_agent ON public.runs USING btree (tenant_id, agent, id) WHERE (agent IS NOT NULL);
CREATE INDEX runs_by_fork ON public.runs USING btree (tenant_id, fork_of) WHERE (fork_of IS NOT NULL);
CREATE INDEX runs_by_parent ON public.runs USING btree (tenant_id, parent_run_id, id) WHERE (parent_run_id IS NOT NULL);
CREATE INDEX runs_by_principal ON public.runs USING btree (tenant_id, principal_id, id) WHERE (principal_id IS NOT NULL);
CREATE INDEX runs_by_root ON public.runs USING btree (tenant_id, root_run_id) WHERE (root_run_id IS NOT NULL);
CREATE INDEX runs_by_status ON public.runs USING btree (tenant_id, status, id) WHERE (status IS NOT NULL);
CREATE INDEX runs_by_stop ON public.runs USING btree (tenant_id, stop_code, id) WHERE (status = 'failed'::text);
CREATE UNIQUE INDEX runs_by_thread ON public.runs USING btree (tenant_id, thread_id, turn) WHERE (thread_id IS NOT NULL);
CREATE INDEX runs_due ON public.runs USING btree (tenant_id, due_at) WHERE (due_at IS NOT NULL);
CREATE UNIQUE INDEX runs_one_active ON public.runs USING btree (tenant_id, thread_id) WHERE (status = ANY (ARRAY['running'::text, 'waiting'::text]));
CREATE INDEX threads_by_principal ON public.threads USING btree (tenant_id, principal_id, first_run_id) WHERE (principal_id IS NOT NULL);
CREATE INDEX threads_by_time ON public.threads USING btree (tenant_id, first_run_id);
CREATE INDEX tool_calls_by_run ON public.tool_calls USING btree (tenant_id, run_id, seq) WHERE (run_id IS NOT NULL);
CREATE INDEX tool_calls_unknown ON public.tool_calls USING btree (tenant_id, id) WHERE is_unknown;
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_tenant_id_tenants_id_fk FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_tenant_id_tenants_id_fk FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;
ALTER TABLE public.api_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.approvals ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.contents ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.deliveries ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.endpoints ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.events ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.messages ENABLE ROW LEVEL SECURITY;
CREATE POLICY no_delete ON public.events AS RESTRICTIVE FOR DELETE USING (( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name))));
CREATE POLICY no_update ON public.contents AS RESTRICTIVE FOR UPDATE USING (( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name))));
CREATE POLICY no_update ON public.events AS RESTRICTIVE FOR UPDATE USING (( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name))));
CREATE POLICY no_update ON public.messages AS RESTRICTIVE FOR UPDATE USING (( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name))));
ALTER TABLE public.operations ENABLE ROW LEVEL SECURITY;
CREATE POLICY own_rows ON public.api_keys USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.approvals USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.contents USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.deliveries USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.endpoints USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.events USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.messages USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.operations USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.quota_draws USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.request_keys USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.request_windows USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.resources USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.retired_keys USING (( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name))));
CREATE POLICY own_rows ON public.run_tags USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.runs USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.secrets USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.signals USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.spending USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.tenants USING (((id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.threads USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
CREATE POLICY own_rows ON public.tool_calls USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
ALTER TABLE public.quota_draws ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.request_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.request_windows ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.resources ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.retired_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.run_tags ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.runs ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.secrets ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.signals ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.spending ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.tenants ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.threads ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.tool_calls ENABLE ROW LEVEL SECURITY;
