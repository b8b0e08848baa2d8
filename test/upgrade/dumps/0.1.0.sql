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
    total numeric NOT NULL,
    released boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone NOT NULL,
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
INSERT INTO public.api_keys VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'key_1a2b12870c30008f3e370cd7344bf2', 'edR73q-pYSlRwuz6tgChPATvgI5GmRimKbsDUQWp6Jo', 'initial', '{runs:read,runs:write,approvals:decide,config:read,config:write,keys:write}', NULL, NULL, NULL, '2026-12-26 07:02:27.252338+00');
INSERT INTO public.approvals VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'apr_1a2b12872630001d5710a67833956b', 'run_1a2b128724e00031514ee8826356b2', 'pending', '{""}', '{"id":"apr_1a2b12872630001d5710a67833956b","callId":"call_1a2b128725c000ee4c2cf79fadd965","tool":"refund","arguments":{"order":9007199254740993},"seenIn":{"order":"user"},"revision":1,"requirements":[{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue","rule":"large"}],"message":null,"repeatsEdited":false,"status":"pending","votes":[],"createdAt":1798268547676,"expiresAt":null,"resolvedAt":null}', '2026-12-26 07:02:27.679077+00');
INSERT INTO public.contents VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128714f000579ad500d2640e32', 1, '0dbc24db24cd4ce03332972a917e8a21', '{"text":"7","thread_id":"order-7","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"7"}}');
INSERT INTO public.contents VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128714f000579ad500d2640e32', 3, 'd0dbe9f8eda8b40b650568b4c3b7e7bb', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128714f000579ad500d2640e32', 4, 'aa7caa3d7be76cbd0d5ba78b8cc00c58', '{"text":"","calls":["call_1a2b1287199000c11c140c38aaefd8"]}');
INSERT INTO public.contents VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128714f000579ad500d2640e32', 5, '0e35f610a8e7b66e183634a458956e79', '{"tool":"refund","proposed":"{\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128714f000579ad500d2640e32', 8, 'dbe816f7148554e3880c75ee09f3ee9d', '{"result":"refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128714f000579ad500d2640e32', 10, '274b67c5d640ead7c1c8e7ef1fd04fa8', '{"text":"Result: refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128714f000579ad500d2640e32', 11, '20125ebbeb2f474c3f01d7b0fefe0f57', '{"message":"The run completed.","output":"Result: refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128724e00031514ee8826356b2', 1, '3a41aaca958031d4845354fe9bebc26c', '{"text":"9007199254740993","thread_id":"order-9007199254740993","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"9007199254740993"}}');
INSERT INTO public.contents VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128724e00031514ee8826356b2', 3, 'd51634427363ce7b812537c01e5c4f21', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128724e00031514ee8826356b2', 4, 'c4e7a708a22fe40aaafde6de78bca8a4', '{"text":"","calls":["call_1a2b128725c000ee4c2cf79fadd965"]}');
INSERT INTO public.contents VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128724e00031514ee8826356b2', 5, '496ebb2d2bf478845aedbcd21a21a839', '{"tool":"refund","proposed":"{\"order\":9007199254740993}"}');
INSERT INTO public.contents VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128727f000a6db1aecc1d7e3ab', 1, 'd62eaf3c13893b075a9482c6c8dc1d44', '{"text":"404","thread_id":"order-404","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"404"}}');
INSERT INTO public.contents VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128727f000a6db1aecc1d7e3ab', 3, 'ebae3a51b3949d484cee8b633df91f84', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128727f000a6db1aecc1d7e3ab', 4, '74e3e6be0991b4574e4d3d462d3509ee', '{"text":"","calls":["call_1a2b1287290000622285f74d5f37a1"]}');
INSERT INTO public.contents VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128727f000a6db1aecc1d7e3ab', 5, '99743739a3c705360af5fa55f84179c6', '{"tool":"refund","proposed":"{\"order\":404}"}');
INSERT INTO public.contents VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128727f000a6db1aecc1d7e3ab', 8, 'b99c9881c7d97167ba242208192e688a', '{"error":{"class":"execution","code":"outcome_unknown","message":"It is not known whether this call took effect, so do not repeat it. the connection broke (other side closed)"}}');
INSERT INTO public.countersign_migrations VALUES ('0000_initial', '848e331277e4c6ac278ef57936adc88849f012a9a29ce5f81e4b0956b7277c01', '2026-12-26 07:02:26.726869+00');
INSERT INTO public.deliveries VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'evt_1a2b12871fb000771a485275e4a95e', 'ends', 'run.completed', 'order-7', '{"id":"evt_1a2b12871fb000771a485275e4a95e","type":"run.completed","timestamp":"2026-12-26T07:02:27.579Z","tenant_id":"ten_1a2b12870a3000a1a8ee978fc97227","data":{"id":"run_1a2b128714f000579ad500d2640e32","thread_id":"order-7","parent_run_id":null,"rollback_of":null,"fork_of":null,"agent":"main","agent_version":1,"principal":{"id":"u_1","roles":[],"attributes":{}},"status":"completed","waiting_on":[],"output":"Result: refunded {\"order\":7}","stop":{"code":"completed","message":"The run completed."},"usage":{"steps":2,"tool_calls":1,"input_tokens":133,"output_tokens":12,"cost_usd":0},"metadata":{"order":"7"},"created_at":"2026-12-26T07:02:27.406Z","ended_at":"2026-12-26T07:02:27.569Z"}}', 'succeeded', 1, '2026-12-26 07:02:27.656519+00', '2026-12-26 07:02:27.656519+00', 204, NULL, '2026-12-26 07:02:27.573117+00');
INSERT INTO public.endpoints VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'ends', 'http://testkit.invalid/webhooks/ends', NULL);
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128714f000579ad500d2640e32', 1, 'run.created', '2026-12-26 07:02:27.406+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2b12870a3000a1a8ee978fc97227"}', 'a236145751b79f4f2e013cda4d568bd82ef4b728dfaf6226143075a04483ae97', 'c61730afc2c1a4287a1cf27801ef38ca13db8dba855022b644763956a271cd30');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128714f000579ad500d2640e32', 2, 'run.started', '2026-12-26 07:02:27.433+00', '{}', NULL, '200a59583a86bc7a7e4e63541f4538a39823bc05172758fa225a797adf12b832');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128714f000579ad500d2640e32', 3, 'message.added', '2026-12-26 07:02:27.433+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2b128716a000a2712f83f6281b94","source":"developer","trust":"trusted"}', '8beb778fe18e9a22ffa064be9ada1e3385541a2f12783f7ed3ac6d47dcc0d30b', 'c6d47b53ccd5cb5acddf34de5a6838337f36fdd1cf63a21f294edea4cdd37bc3');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128714f000579ad500d2640e32', 4, 'model.replied', '2026-12-26 07:02:27.479+00', '{"authority":"propose","duration_ms":33,"finish":"stop","kind":"reply","message_id":"msg_1a2b128719900110ccdab5d2f15403","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":62,"output_tokens":5}}', 'd7631ae21a8859400b91ac59fd9a15292b387c61c399325af9b11b3cc36af239', 'ab408a56a3d6b0bb7e85bfb7ceba01ad2b90d0adbc97066de3fc1025cc119cd9');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128714f000579ad500d2640e32', 5, 'tool_call.proposed', '2026-12-26 07:02:27.479+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2b1287199000c11c140c38aaefd8"}', 'dc0b9b283e875a1c9d45ef9c11fddc8c79fadfc7fc74f6afe16e429bc35952fb', 'd444232f7b1ddd47e270b001de7afbcc6bb59d5874ae8b1433ff18c9c2773545');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128714f000579ad500d2640e32', 6, 'tool_call.decided', '2026-12-26 07:02:27.479+00', '{"decision":"allow","policy_version":2,"rules":["small"],"tool_call_id":"call_1a2b1287199000c11c140c38aaefd8"}', NULL, 'e1ade7b5e3691aaaf55d025900540c8042b7fc6539f7314406740fb261ee68f0');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128714f000579ad500d2640e32', 7, 'tool_call.started', '2026-12-26 07:02:27.479+00', '{"attempt":1,"operation_id":"op_1a2b12871ae00062a81268e68fa4c4","tool_call_id":"call_1a2b1287199000c11c140c38aaefd8"}', NULL, '4ec8a7633dbe122da9f978e73c561cf033962c80c447572e846e077b53357c81');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128714f000579ad500d2640e32', 8, 'tool_call.succeeded', '2026-12-26 07:02:27.54+00', '{"tool_call_id":"call_1a2b1287199000c11c140c38aaefd8"}', '32391328c93a62727f504aa2fbd9b166100dda0c9c2ba941f4d0e30302446ad2', 'c3c63156d73a70625e261450e7e870f17c50e1d337e52a00f95e53e1607f85de');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128714f000579ad500d2640e32', 9, 'run.tainted', '2026-12-26 07:02:27.54+00', '{}', NULL, '96ae3eba5cc0b1232cb890629a477abe4d7ae3c71123598187b04c36524b044f');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128714f000579ad500d2640e32', 10, 'model.replied', '2026-12-26 07:02:27.569+00', '{"authority":"propose","duration_ms":7,"finish":"stop","kind":"reply","message_id":"msg_1a2b12871f1000547b2d8bfaf8f863","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":71,"output_tokens":7}}', '1cb4744ba8158360697d82d66a08cb96f97c83b6a68900d2701bbe8b8385a64d', '24e72d532173e58584292cd288e9de51c17b99528a743287627fbafd19af0c49');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128714f000579ad500d2640e32', 11, 'run.completed', '2026-12-26 07:02:27.569+00', '{"code":"completed","usage":{"cost_usd":0,"input_tokens":133,"output_tokens":12,"steps":2,"tool_calls":1}}', 'd3e7453c30be102c7d1c0f11254a848a0fec12668fb6f1e04a311cd0538ff1f4', '8df51480b5efb772b089ba200285e68117a2092d086d2609b7b3b0a8dd718af6');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128724e00031514ee8826356b2', 1, 'run.created', '2026-12-26 07:02:27.662+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2b12870a3000a1a8ee978fc97227"}', '1eef5a34271b18b77010835ac83e0557a1265dbc91191745cbb3e4908b9d090a', '8694ed69ebd0ab45d20d42ede537edce3f4e1a415cf047982b06bf0f482e258c');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128724e00031514ee8826356b2', 2, 'run.started', '2026-12-26 07:02:27.669+00', '{}', NULL, 'b5976e2f1e5fdaf0b1f9cf799aeee27f4a561d5d1d6de25c666f61189088a7ae');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128724e00031514ee8826356b2', 3, 'message.added', '2026-12-26 07:02:27.669+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2b1287255000885eec53ce030e35","source":"developer","trust":"trusted"}', '928bbc920777f5efa395e1042105902ab3c0ffb77c9d5e03e1297bed20737b53', 'dfe25aab3d82ff168d6ba5380ea45bee6e31e1bccfc1225bcd4472828c961c81');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128724e00031514ee8826356b2', 4, 'model.replied', '2026-12-26 07:02:27.676+00', '{"authority":"propose","duration_ms":3,"finish":"stop","kind":"reply","message_id":"msg_1a2b128725c001ae16f24cf17592bb","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":66,"output_tokens":8}}', '699ba71f128975c5ac9d76c4c73621c5a6794f6b52473575119f0b515968c17a', 'd2c123b3909e7435193a0df204694b567d61d45ee698932a735544b58998fab4');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128724e00031514ee8826356b2', 5, 'tool_call.proposed', '2026-12-26 07:02:27.676+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2b128725c000ee4c2cf79fadd965"}', '444ce94ae19936c9726fdc7ba51886ce6da53eb8288a9bb34041b2c6f72f158e', 'aa0ebc231d8229de90c09e57fd530a364389a3f5c2fc91b4bdf8ac419a836342');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128724e00031514ee8826356b2', 6, 'tool_call.decided', '2026-12-26 07:02:27.676+00', '{"decision":"require_approval","policy_version":2,"rules":["large"],"tool_call_id":"call_1a2b128725c000ee4c2cf79fadd965"}', NULL, '00c5bd2e6d9cf7020ff4eee81d7f199ab5cddd3fb0fd36fbf3c2fe77170b55d1');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128724e00031514ee8826356b2', 7, 'approval.requested', '2026-12-26 07:02:27.676+00', '{"approval_id":"apr_1a2b12872630001d5710a67833956b","repeats_edited":false,"requirements":[{"by":"others","expires_in":"never","on_expiry":"continue","quorum":1,"roles":[],"rule":"large"}],"tool_call_id":"call_1a2b128725c000ee4c2cf79fadd965"}', NULL, 'c536f1115e74e992c2dce79fc8936556fdb376c605557567655c303e719d0fa9');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128724e00031514ee8826356b2', 8, 'run.waiting', '2026-12-26 07:02:27.676+00', '{"waiting_on":[{"id":"apr_1a2b12872630001d5710a67833956b","type":"approval"}]}', NULL, 'f5156cc1d35b9752f99b48a71d3f4034aeeda1fd3199db51cd610e98458b61dd');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128727f000a6db1aecc1d7e3ab', 1, 'run.created', '2026-12-26 07:02:27.71+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2b12870a3000a1a8ee978fc97227"}', '901992eb7fa4af2d80c592481f213556080c7ee4b394ee3ea7d040909aafc412', 'c7eb06541d02f55eab1dde9de17ac7789b9faeafccf959862feea24e45a34d98');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128727f000a6db1aecc1d7e3ab', 2, 'run.started', '2026-12-26 07:02:27.719+00', '{}', NULL, 'af776acb799e59d3aab44a87f117b8eb1c260fc8abcaf82dc3601c7c3d9756e9');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128727f000a6db1aecc1d7e3ab', 3, 'message.added', '2026-12-26 07:02:27.719+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2b12872870002727701a6b72a6a2","source":"developer","trust":"trusted"}', 'cbc6802c6ccceda66aab45bf4d4ed6325d797d2365d0fe557da447ef0da0a3c6', 'c942c21f68f17dc537ab1d69862782f9160101be7732df137df590798483bc1d');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128727f000a6db1aecc1d7e3ab', 4, 'model.replied', '2026-12-26 07:02:27.728+00', '{"authority":"propose","duration_ms":4,"finish":"stop","kind":"reply","message_id":"msg_1a2b12872900016862e0e24776bc82","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":62,"output_tokens":5}}', 'a03f0550d7521ad6a9b23dda12d4a46621ad7449a710c0487e43f9b7b80813ef', 'ffd13e49e779519c00992d36088923b45f5c6e1986964258c2fa8a905c8a0129');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128727f000a6db1aecc1d7e3ab', 5, 'tool_call.proposed', '2026-12-26 07:02:27.728+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2b1287290000622285f74d5f37a1"}', '2f3107d39a8c11cd3600c3f42d3ed4d911c69afe9c55737a256cabc5058c4be4', '38964074065a33eed4e81819779c4bc74ebd860c7d693c3f3f5a0a1b3835e668');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128727f000a6db1aecc1d7e3ab', 6, 'tool_call.decided', '2026-12-26 07:02:27.728+00', '{"decision":"allow","policy_version":2,"rules":["small"],"tool_call_id":"call_1a2b1287290000622285f74d5f37a1"}', NULL, '561e4401a31cbfd041846a596d1a5c01940b563042253794c488f4084c8d2417');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128727f000a6db1aecc1d7e3ab', 7, 'tool_call.started', '2026-12-26 07:02:27.728+00', '{"attempt":1,"operation_id":"op_1a2b1287296000d92e30bcba1a08d9","tool_call_id":"call_1a2b1287290000622285f74d5f37a1"}', NULL, 'b52368be09d387be016660a9ec26e453c79bf019bdbb5d2fce097c71b40c7170');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128727f000a6db1aecc1d7e3ab', 8, 'tool_call.unknown', '2026-12-26 07:02:27.749+00', '{"code":"outcome_unknown","tool_call_id":"call_1a2b1287290000622285f74d5f37a1"}', '5a9d1f8a8c823b4e69c48598eaf637671ad3e95210b1a8bb362f499a7fb92d54', '99556f6cc4b730e017df1f8339efcee094e41cc35454a8208e64832246bfec9c');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128727f000a6db1aecc1d7e3ab', 9, 'run.tainted', '2026-12-26 07:02:27.749+00', '{}', NULL, '1ec63a78cc681c700f000b08f950a8c5410fb904e1e879e8a36e711bc3152f34');
INSERT INTO public.events VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128727f000a6db1aecc1d7e3ab', 10, 'run.waiting', '2026-12-26 07:02:27.749+00', '{"waiting_on":[{"id":"call_1a2b1287290000622285f74d5f37a1","type":"unknown_outcome"}]}', NULL, 'b161df36f02f25066d65543cd2a3dc70dfc363d0b3b73c14b806a9f1b461715a');
INSERT INTO public.messages VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'order-7', 0, 'msg_1a2b128716a000a2712f83f6281b94', 'run_1a2b128714f000579ad500d2640e32', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-26 07:02:27.433+00');
INSERT INTO public.messages VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'order-7', 1, 'msg_1a2b128716a0011511a0f763b2817b', 'run_1a2b128714f000579ad500d2640e32', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-26 07:02:27.433+00');
INSERT INTO public.messages VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'order-7', 2, 'msg_1a2b128719900110ccdab5d2f15403', 'run_1a2b128714f000579ad500d2640e32', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-26 07:02:27.479+00');
INSERT INTO public.messages VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'order-7', 3, 'msg_1a2b12871d5000b7170ab00eaa48b3', 'run_1a2b128714f000579ad500d2640e32', 8, 'result', 'tool', 'none', 'untrusted', 'call_1a2b1287199000c11c140c38aaefd8', 16000, '2026-12-26 07:02:27.54+00');
INSERT INTO public.messages VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'order-7', 4, 'msg_1a2b12871f1000547b2d8bfaf8f863', 'run_1a2b128714f000579ad500d2640e32', 10, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-26 07:02:27.569+00');
INSERT INTO public.messages VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'order-9007199254740993', 0, 'msg_1a2b1287255000885eec53ce030e35', 'run_1a2b128724e00031514ee8826356b2', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-26 07:02:27.669+00');
INSERT INTO public.messages VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'order-9007199254740993', 1, 'msg_1a2b12872550010257a5360a810455', 'run_1a2b128724e00031514ee8826356b2', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-26 07:02:27.669+00');
INSERT INTO public.messages VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'order-9007199254740993', 2, 'msg_1a2b128725c001ae16f24cf17592bb', 'run_1a2b128724e00031514ee8826356b2', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-26 07:02:27.676+00');
INSERT INTO public.messages VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'order-404', 0, 'msg_1a2b12872870002727701a6b72a6a2', 'run_1a2b128727f000a6db1aecc1d7e3ab', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-26 07:02:27.719+00');
INSERT INTO public.messages VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'order-404', 1, 'msg_1a2b12872880001db4eb257b71648f', 'run_1a2b128727f000a6db1aecc1d7e3ab', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-26 07:02:27.719+00');
INSERT INTO public.messages VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'order-404', 2, 'msg_1a2b12872900016862e0e24776bc82', 'run_1a2b128727f000a6db1aecc1d7e3ab', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-26 07:02:27.728+00');
INSERT INTO public.operations VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', '24395a5ddd92b43e3c13cf04ca8985d44018a46b6433285a0408a399ebda9965', 'op_1a2b12871ae00062a81268e68fa4c4', 'succeeded', 'run_1a2b128714f000579ad500d2640e32', 'call_1a2b1287199000c11c140c38aaefd8', 8, 'eb1aa91752f14cb6ea67efad76702c81bd0e78a80d692c9603c6f8f251cf2bb7', '[]', '{}', NULL);
INSERT INTO public.operations VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', '1db11c66b18af3e39ca54481cb1de6976fa17d9c45e472e2759edad44270d67f', 'op_1a2b1287296000d92e30bcba1a08d9', 'open', 'run_1a2b128727f000a6db1aecc1d7e3ab', 'call_1a2b1287290000622285f74d5f37a1', NULL, '9a339b023337b0eb50aafe6b641378a4cc1337129808b8e725e5f99b96d1dacd', '[{"type":"unknown_outcome","id":"call_1a2b1287290000622285f74d5f37a1"}]', '{}', NULL);
INSERT INTO public.resources VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'policy', 'policy', 1, 1, 2, '{"rules":[{"id":"reads","when":"tool.effect == \"read\"","decision":"allow"},{"id":"writes","when":"tool.effect == \"write\"","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"},{"id":"unfamiliar-pages","when":"tool.builtin == \"fetch_page\" && run.tainted && !(seen_in.url in [\"user\", \"trusted\"])","message":"This thread holds untrusted content, and the URL came from no trusted source.","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2026-12-26 07:02:27.252338+00');
INSERT INTO public.resources VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'secret', 'shop', 1, 2, NULL, '{}', '2026-12-26 07:02:27.31787+00');
INSERT INTO public.resources VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'model', 'main', 1, 2, NULL, '{"base_url":"http://testkit.invalid/v1","model":"dumped","api":"chat_completions","protocol":"tools","stream":true,"strict":"auto","timeout":"2m","retries":4,"fallback":[]}', '2026-12-26 07:02:27.31787+00');
INSERT INTO public.resources VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'tool', 'refund', 1, 2, NULL, '{"description":"Refunds an order.","parameters":{"type":"object","properties":{"order":{"type":"integer"}}},"operation":{"key":["args.order"],"window":"forever"},"executor":{"type":"http","url":"http://testkit.invalid/tools/refund","method":"POST","headers":{"authorization":{"secret":"shop"}}},"effect":"write","trust":"untrusted","timeout":"30s","retry_safe":false,"polling":false,"max_result_chars":16000}', '2026-12-26 07:02:27.31787+00');
INSERT INTO public.resources VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'agent', 'main', 1, 2, NULL, '{"model":"main","instructions":"Refund the order.","tools":["refund"],"on_limit":"fail","on_failure":"keep"}', '2026-12-26 07:02:27.31787+00');
INSERT INTO public.resources VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'webhook', 'ends', 1, 2, NULL, '{"url":"http://testkit.invalid/webhooks/ends","events":["run.completed"]}', '2026-12-26 07:02:27.31787+00');
INSERT INTO public.resources VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'policy', 'policy', 2, 2, NULL, '{"rules":[{"id":"small","decision":"allow"},{"id":"large","when":"args.order > 1000","approval":{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2026-12-26 07:02:27.31787+00');
INSERT INTO public.run_tags VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', '638b04ea59a8dc4325f1107b7d6f397f', 'run_1a2b128714f000579ad500d2640e32');
INSERT INTO public.run_tags VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'efbaa407c61eb21cb75c2ead492073e5', 'run_1a2b128724e00031514ee8826356b2');
INSERT INTO public.run_tags VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', '2208ee69e522ab2289eac4c352c5df8a', 'run_1a2b128727f000a6db1aecc1d7e3ab');
INSERT INTO public.runs VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128714f000579ad500d2640e32', 'order-7', 1, NULL, NULL, NULL, 'main', 'u_1', 'completed', 'completed', true, '{"id":"run_1a2b128714f000579ad500d2640e32","tenantId":"ten_1a2b12870a3000a1a8ee978fc97227","threadId":"order-7","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"7"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798268547406}', NULL, '{"status":"completed","waitingOn":[],"dueAt":null,"tainted":true,"output":"Result: refunded {\"order\":7}","stop":{"code":"completed","message":"The run completed."},"usage":{"steps":2,"tool_calls":1,"input_tokens":133,"output_tokens":12,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":136,"runningSince":null,"batch":[],"batchCounted":false,"answered":0,"asks":2,"replies":2,"model":0,"errors":{},"recent":[],"toldBefore":1},"endedAt":1798268547569,"seq":11,"head":"8df51480b5efb772b089ba200285e68117a2092d086d2609b7b3b0a8dd718af6"}', '{"seq":11,"head":"8df51480b5efb772b089ba200285e68117a2092d086d2609b7b3b0a8dd718af6","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"byOYhsQXGa2VZ1SxoPS6Z-283WwcAIkNNKh7d5OY7IQt8Bmi1iKWkJ9GtRT37yyIiY-qZpL2se8LPNLFgqbTDA"}', 4, 1, false, NULL, 0, '2026-12-26 07:02:27.414411+00', '2026-12-26 07:02:27.573117+00');
INSERT INTO public.runs VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128724e00031514ee8826356b2', 'order-9007199254740993', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, false, '{"id":"run_1a2b128724e00031514ee8826356b2","tenantId":"ten_1a2b12870a3000a1a8ee978fc97227","threadId":"order-9007199254740993","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"9007199254740993"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798268547662}', NULL, '{"status":"waiting","waitingOn":[{"type":"approval","id":"apr_1a2b12872630001d5710a67833956b"}],"dueAt":null,"tainted":false,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":66,"output_tokens":8,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":7,"runningSince":null,"batch":["call_1a2b128725c000ee4c2cf79fadd965"],"batchCounted":true,"answered":0,"asks":1,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":8,"head":"f5156cc1d35b9752f99b48a71d3f4034aeeda1fd3199db51cd610e98458b61dd"}', NULL, 2, 1, false, NULL, 0, '2026-12-26 07:02:27.662944+00', NULL);
INSERT INTO public.runs VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'run_1a2b128727f000a6db1aecc1d7e3ab', 'order-404', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, true, '{"id":"run_1a2b128727f000a6db1aecc1d7e3ab","tenantId":"ten_1a2b12870a3000a1a8ee978fc97227","threadId":"order-404","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"404"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798268547710}', NULL, '{"status":"waiting","waitingOn":[{"type":"unknown_outcome","id":"call_1a2b1287290000622285f74d5f37a1"}],"dueAt":null,"tainted":true,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":62,"output_tokens":5,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":30,"runningSince":null,"batch":["call_1a2b1287290000622285f74d5f37a1"],"batchCounted":true,"answered":0,"asks":1,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":10,"head":"b161df36f02f25066d65543cd2a3dc70dfc363d0b3b73c14b806a9f1b461715a"}', NULL, 3, 1, false, NULL, 0, '2026-12-26 07:02:27.711572+00', NULL);
INSERT INTO public.secrets VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'tenant', '', 'shop', 1, 'd50ae9fffacefa55.dBhfaF8+cJnQB+GzoyBwj/uYSh2YXx7KIlKE5wjTMyyDandKRMFetyK5PT+g0A4=', NULL, '2026-12-26 07:02:27.31787+00');
INSERT INTO public.secrets VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'webhook', 'ends', 'current', 1, 'd50ae9fffacefa55.EhfV6W/0+SxQVpy5vxKBB0gR4ntl4gz8otTLyt9JVkRLORIu+jbEKlSnZhk1mfT5xDfMixr+AqGumu7a1geaDBGUifBVpdR2ZcKmVFbbHeU=', NULL, '2026-12-26 07:02:27.31787+00');
INSERT INTO public.tenants VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'test', NULL, NULL, NULL, 2, '2026-12-26 07:02:27.252338+00');
INSERT INTO public.threads VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'order-7', 'u_1', 'run_1a2b128714f000579ad500d2640e32', 1, '2026-12-26 07:02:27.414411+00');
INSERT INTO public.threads VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'order-9007199254740993', 'u_1', 'run_1a2b128724e00031514ee8826356b2', 1, '2026-12-26 07:02:27.662944+00');
INSERT INTO public.threads VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'order-404', 'u_1', 'run_1a2b128727f000a6db1aecc1d7e3ab', 1, '2026-12-26 07:02:27.711572+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'call_1a2b1287199000c11c140c38aaefd8', 'run_1a2b128714f000579ad500d2640e32', 5, 'refund', 'succeeded', DEFAULT, NULL, '{"id":"call_1a2b1287199000c11c140c38aaefd8","requestedBy":"model","runId":"run_1a2b128714f000579ad500d2640e32","shownId":"call_0_0","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"24395a5ddd92b43e3c13cf04ca8985d44018a46b6433285a0408a399ebda9965","fingerprint":"eb1aa91752f14cb6ea67efad76702c81bd0e78a80d692c9603c6f8f251cf2bb7","windowMs":null},"status":"succeeded","attempts":1,"createdAt":1798268547479,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":8,"decision":{"decision":"allow","rules":["small"],"message":null,"policy_version":2},"decided":{"at":1798268547479,"seq":6,"tainted":false,"byRules":"allow"},"operationId":"op_1a2b12871ae00062a81268e68fa4c4","sentAt":1798268547479,"endedAt":1798268547540}', '2026-12-26 07:02:27.479+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'call_1a2b128725c000ee4c2cf79fadd965', 'run_1a2b128724e00031514ee8826356b2', 5, 'refund', 'awaiting_approval', DEFAULT, NULL, '{"id":"call_1a2b128725c000ee4c2cf79fadd965","requestedBy":"model","runId":"run_1a2b128724e00031514ee8826356b2","shownId":"call_0_0","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"ef386f8a8215eb9dc3ca1992137a64d72d04bc6c037af7c9b428cc9eeb75976a","fingerprint":"13b798fcdb1722d43aacbcbf89b580f4375a160991c03c7b805ad14ac2732b20","windowMs":null},"status":"awaiting_approval","attempts":0,"createdAt":1798268547676,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":null,"wait":{"type":"approval","dueAt":null,"outside":[{"type":"approval","id":"apr_1a2b12872630001d5710a67833956b"}]},"decision":{"decision":"require_approval","rules":["large"],"message":null,"policy_version":2},"decided":{"at":1798268547676,"seq":6,"tainted":false,"byRules":"require_approval"},"approvalId":"apr_1a2b12872630001d5710a67833956b"}', '2026-12-26 07:02:27.676+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2b12870a3000a1a8ee978fc97227', 'call_1a2b1287290000622285f74d5f37a1', 'run_1a2b128727f000a6db1aecc1d7e3ab', 5, 'refund', 'unknown', DEFAULT, 'outcome_unknown', '{"id":"call_1a2b1287290000622285f74d5f37a1","requestedBy":"model","runId":"run_1a2b128727f000a6db1aecc1d7e3ab","shownId":"call_0_0","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"1db11c66b18af3e39ca54481cb1de6976fa17d9c45e472e2759edad44270d67f","fingerprint":"9a339b023337b0eb50aafe6b641378a4cc1337129808b8e725e5f99b96d1dacd","windowMs":null},"status":"unknown","attempts":1,"createdAt":1798268547728,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":8,"wait":{"type":"person","dueAt":null,"outside":[{"type":"unknown_outcome","id":"call_1a2b1287290000622285f74d5f37a1"}]},"decision":{"decision":"allow","rules":["small"],"message":null,"policy_version":2},"decided":{"at":1798268547728,"seq":6,"tainted":false,"byRules":"allow"},"operationId":"op_1a2b1287296000d92e30bcba1a08d9","sentAt":1798268547728,"doubt":{"since":1798268547749,"abandoned":false,"announced":true}}', '2026-12-26 07:02:27.728+00');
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
CREATE INDEX quota_draws_by_bucket ON public.quota_draws USING btree (tenant_id, bucket, created_at) WHERE (bucket IS NOT NULL);
CREATE INDEX quota_draws_expiry ON public.quota_draws USING btree (expires_at);
CREATE INDEX quota_draws_released ON public.quota_draws USING btree (tenant_id, bucket, created_at) WHERE released;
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
CREATE INDEX runs_under_way ON public.runs USING btree (tenant_id) WHERE ((due_at IS NOT NULL) AND (status <> 'waiting'::text));
CREATE INDEX runs_waiting_until ON public.runs USING btree (due_at, tenant_id) WHERE ((due_at IS NOT NULL) AND (status = 'waiting'::text));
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
