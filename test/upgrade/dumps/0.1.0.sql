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
INSERT INTO public.api_keys VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'key_1a2ada75d7e000527bd144bdb3594b', 'Pvd0xYcuRt8BQWPsTB6JHBbe8RhS6babMq9pHPAE2DA', 'initial', '{runs:read,runs:write,approvals:decide,config:read,config:write,keys:write}', NULL, NULL, NULL, '2026-12-25 14:42:36.503706+00');
INSERT INTO public.approvals VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'apr_1a2ada763800000bf5040f9f237709', 'run_1a2ada76304000f3abea2dde134775', 'pending', '{""}', '{"id":"apr_1a2ada763800000bf5040f9f237709","callId":"call_1a2ada763660007f44fae14978e9cb","tool":"refund","arguments":{"order":9007199254740993},"seenIn":{"order":"user"},"revision":1,"requirements":[{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue","rule":"large"}],"message":null,"repeatsEdited":false,"status":"pending","votes":[],"createdAt":1798209758054,"expiresAt":null,"resolvedAt":null}', '2026-12-25 14:42:38.070164+00');
INSERT INTO public.contents VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada75fab00094b03679acfbe4cf', 1, '4be988fbd8bfb95517fdb535b93f12ba', '{"text":"7","thread_id":"order-7","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"7"}}');
INSERT INTO public.contents VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada75fab00094b03679acfbe4cf', 3, '060cbd5effbce750a623a9647c627a49', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada75fab00094b03679acfbe4cf', 4, '1fc8a7d7ad1e6a7d55341f14ae7346f9', '{"text":"","calls":["call_1a2ada7611300058bd46c64650b3ec"]}');
INSERT INTO public.contents VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada75fab00094b03679acfbe4cf', 5, 'aff53c71fb16ff24f52090a918118c0b', '{"tool":"refund","proposed":"{\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada75fab00094b03679acfbe4cf', 8, '26ed35ee2a41001eb1b6928585d8cbd1', '{"result":"refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada75fab00094b03679acfbe4cf', 10, '98cb60293126e68f97413f57055df6ff', '{"text":"Result: refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada75fab00094b03679acfbe4cf', 11, '4b03d1ff06050db2339d2c87af352bfa', '{"message":"The run completed.","output":"Result: refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada76304000f3abea2dde134775', 1, '510ab6ef7a8576b00d8bb5a06b5993e1', '{"text":"9007199254740993","thread_id":"order-9007199254740993","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"9007199254740993"}}');
INSERT INTO public.contents VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada76304000f3abea2dde134775', 3, 'ff828660f25ff49a20c6a8de3c073703', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada76304000f3abea2dde134775', 4, '27094239d6320f93edd127e3dd17580c', '{"text":"","calls":["call_1a2ada763660007f44fae14978e9cb"]}');
INSERT INTO public.contents VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada76304000f3abea2dde134775', 5, '2c7f2526079b837e02614a96c6a12c57', '{"tool":"refund","proposed":"{\"order\":9007199254740993}"}');
INSERT INTO public.contents VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada763cf00083ba3bbdf5097adf', 1, 'daa661760def518984a78f2a69307451', '{"text":"404","thread_id":"order-404","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"404"}}');
INSERT INTO public.contents VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada763cf00083ba3bbdf5097adf', 3, '4db9a25b3328ba01f47e3c617e12cf27', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada763cf00083ba3bbdf5097adf', 4, '435a9446e0c36bb78c375314873cc598', '{"text":"","calls":["call_1a2ada7640400000595809161bf09a"]}');
INSERT INTO public.contents VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada763cf00083ba3bbdf5097adf', 5, '6040ad28a083c7654b02547ee9ea2d36', '{"tool":"refund","proposed":"{\"order\":404}"}');
INSERT INTO public.contents VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada763cf00083ba3bbdf5097adf', 8, 'e3a00e89025e7adcbd266d53c8d89f22', '{"error":{"class":"execution","code":"outcome_unknown","message":"It is not known whether this call took effect, so do not repeat it. the connection broke (other side closed)"}}');
INSERT INTO public.countersign_migrations VALUES ('0000_initial', 'd70800260ace4d94fbef3623ebacc95608aedb926404cdef9ba5336eae93bae1', '2026-12-25 14:42:35.386148+00');
INSERT INTO public.deliveries VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'evt_1a2ada76232000dd289889067d974a', 'ends', 'run.completed', 'order-7', '{"id":"evt_1a2ada76232000dd289889067d974a","type":"run.completed","timestamp":"2026-12-25T14:42:37.746Z","tenant_id":"ten_1a2ada75cec000c64c09e896fc4291","data":{"id":"run_1a2ada75fab00094b03679acfbe4cf","thread_id":"order-7","parent_run_id":null,"rollback_of":null,"fork_of":null,"agent":"main","agent_version":1,"principal":{"id":"u_1","roles":[],"attributes":{}},"status":"completed","waiting_on":[],"output":"Result: refunded {\"order\":7}","stop":{"code":"completed","message":"The run completed."},"usage":{"steps":2,"tool_calls":1,"input_tokens":133,"output_tokens":12,"cost_usd":0},"metadata":{"order":"7"},"created_at":"2026-12-25T14:42:37.098Z","ended_at":"2026-12-25T14:42:37.725Z"}}', 'succeeded', 1, '2026-12-25 14:42:37.907726+00', '2026-12-25 14:42:37.907726+00', 204, NULL, '2026-12-25 14:42:37.74047+00');
INSERT INTO public.endpoints VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'ends', 'http://testkit.invalid/webhooks/ends', NULL);
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada75fab00094b03679acfbe4cf', 1, 'run.created', '2026-12-25 14:42:37.098+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2ada75cec000c64c09e896fc4291"}', '75841ffecd55ecc463a87afcb6cf0b250c63f6098d248191b943dff44273a583', 'bc6c5c8df4046b4ee05408f96cb5d47ae555e97b65b2ed68f03a4d0e4b8b791f');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada75fab00094b03679acfbe4cf', 2, 'run.started', '2026-12-25 14:42:37.224+00', '{}', NULL, 'd3cb3eea5963e911f1ac916449a63e4bfa3084a019cc78b1d125e45b798a9fa6');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada75fab00094b03679acfbe4cf', 3, 'message.added', '2026-12-25 14:42:37.224+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2ada760290005ab232f2a93bf1cb","source":"developer","trust":"trusted"}', '32f0ae1d496f973ce2134abc3c1b5f275126a02f7f42aa45079fee25eea35908', 'a5f5a6834729634b4c61846843e85b2229afd6d354612fa281068d76c693c3a4');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada75fab00094b03679acfbe4cf', 4, 'model.replied', '2026-12-25 14:42:37.458+00', '{"authority":"propose","duration_ms":195,"finish":"stop","kind":"reply","message_id":"msg_1a2ada7611300118442690cb31a307","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":62,"output_tokens":5}}', '8c2d84d1cac292c204014257cb47db74aac929a8e1faaccb674a75bab260790f', 'b6bed7439b0cc5aaf9014314cdabfda4aa9d1980ccf70156d652c3547c475ace');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada75fab00094b03679acfbe4cf', 5, 'tool_call.proposed', '2026-12-25 14:42:37.458+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2ada7611300058bd46c64650b3ec"}', 'b98896e2c1a2cc1efde02add4e92eedca7d12150518c39b1a3dec543ddd4e86f', 'af8c5db40edcf1759e2baa4e0965ee32afc7089e21ec46b30b551220d6fad710');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada75fab00094b03679acfbe4cf', 6, 'tool_call.decided', '2026-12-25 14:42:37.458+00', '{"decision":"allow","policy_version":2,"rules":["small"],"tool_call_id":"call_1a2ada7611300058bd46c64650b3ec"}', NULL, 'b9ea467c458bf5dbbbcbc892b1d4efa85f74a2b1e9819a0a6c3960de1c62ac54');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada75fab00094b03679acfbe4cf', 7, 'tool_call.started', '2026-12-25 14:42:37.458+00', '{"attempt":1,"operation_id":"op_1a2ada76149000cbce466579e64a8c","tool_call_id":"call_1a2ada7611300058bd46c64650b3ec"}', NULL, 'e430fcd6c0bcd017589ca22220a7bfb679f2758465e0a86b76ab3f6b59623a63');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada75fab00094b03679acfbe4cf', 8, 'tool_call.succeeded', '2026-12-25 14:42:37.642+00', '{"tool_call_id":"call_1a2ada7611300058bd46c64650b3ec"}', '9f86ed80fbb37743683ab8b43cf255b822e9e83936d920e3c420ea701ea31cac', 'e5e05407711fad699830d295f4d6454b4ac3a3c93c0d3757394113c7c2b2a4c4');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada75fab00094b03679acfbe4cf', 9, 'run.tainted', '2026-12-25 14:42:37.642+00', '{}', NULL, '0d0bb73e7d4dd91b3043d654ef49f4a52c97c8c1427aa9fd5c6b1db6eee4f559');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada75fab00094b03679acfbe4cf', 10, 'model.replied', '2026-12-25 14:42:37.725+00', '{"authority":"propose","duration_ms":14,"finish":"stop","kind":"reply","message_id":"msg_1a2ada7621d00035ead825490472b9","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":71,"output_tokens":7}}', '0041d4343755751559e636138f9d100f32509fa4e9cc46d9270b9ab326c3da9d', '7cd9d49952c9468c7de5d656615163743708a1a41f969a16f0dac4fc4eb2374d');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada75fab00094b03679acfbe4cf', 11, 'run.completed', '2026-12-25 14:42:37.725+00', '{"code":"completed","usage":{"cost_usd":0,"input_tokens":133,"output_tokens":12,"steps":2,"tool_calls":1}}', '9093fe017c1bc525ae864822fb862ab93116807a9edb3e392c24d6bc0cc30e3b', '8fc8ba7e7c7f203524f249591646edfdaba87d57c3068f9d70b5c927ceb7a9fa');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada76304000f3abea2dde134775', 1, 'run.created', '2026-12-25 14:42:37.956+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2ada75cec000c64c09e896fc4291"}', 'e5990b81214c5e68c23befc7b7b64144ca43d28ffc6448afaf5864ec3536ec17', '8c00a108db8ee9d4f36f2fa37dc21602d9045afbd3f821a5cc09ccdf001d4ba1');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada76304000f3abea2dde134775', 2, 'run.started', '2026-12-25 14:42:38.023+00', '{}', NULL, 'dcbeea649e10251288f22a3f57655035552ab3da30c925fe18c4f9994cf64206');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada76304000f3abea2dde134775', 3, 'message.added', '2026-12-25 14:42:38.023+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2ada76347000fb75d2ee70e45052","source":"developer","trust":"trusted"}', '95cb5b3d1df822956c3cc9af12d9519c46f1600c283420159cd218e7da1014f0', 'f7430d57f71d1d2f3f6d157a49bad916e13c95e5746a44cc0216069dc6cad7ff');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada76304000f3abea2dde134775', 4, 'model.replied', '2026-12-25 14:42:38.054+00', '{"authority":"propose","duration_ms":11,"finish":"stop","kind":"reply","message_id":"msg_1a2ada76366001d2b9b3ff2b3051ba","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":66,"output_tokens":8}}', '0902600e77eca959373ce15632a80c37bb551c80c1b68c1e6e27220260d33f37', 'd2436efed1862ff1de4dec1fcf511a2c6039378a82dd457cbfe9239e6b8fbd6a');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada76304000f3abea2dde134775', 5, 'tool_call.proposed', '2026-12-25 14:42:38.054+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2ada763660007f44fae14978e9cb"}', 'becfcface4eef8416d0c0cdcf7523882f7fe6ed69e701e740be09f805f9a8b7f', 'ce13f1d586401e9f54e0519aa8293fc4b769db726889410470d994801264f929');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada76304000f3abea2dde134775', 6, 'tool_call.decided', '2026-12-25 14:42:38.054+00', '{"decision":"require_approval","policy_version":2,"rules":["large"],"tool_call_id":"call_1a2ada763660007f44fae14978e9cb"}', NULL, '14babfc8c971b7a1ced37eb16c03641071fee7c5dc6fd1b586848a5ff75cd71f');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada76304000f3abea2dde134775', 7, 'approval.requested', '2026-12-25 14:42:38.054+00', '{"approval_id":"apr_1a2ada763800000bf5040f9f237709","repeats_edited":false,"requirements":[{"by":"others","expires_in":"never","on_expiry":"continue","quorum":1,"roles":[],"rule":"large"}],"tool_call_id":"call_1a2ada763660007f44fae14978e9cb"}', NULL, '74a00e51bf81c6bbb5737bc7f177a251f23672a91dae83a609c419537829d827');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada76304000f3abea2dde134775', 8, 'run.waiting', '2026-12-25 14:42:38.054+00', '{"waiting_on":[{"id":"apr_1a2ada763800000bf5040f9f237709","type":"approval"}]}', NULL, 'd36b3b33bd86c597f19b3034849051e235e8bbadc1d2a2b10c35556959e9e2ae');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada763cf00083ba3bbdf5097adf', 1, 'run.created', '2026-12-25 14:42:38.159+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2ada75cec000c64c09e896fc4291"}', 'ffed0a107fc0172fa13191bd18e588e511199862e84c50804c21fe373d6e9da1', 'eb4577f7270058e2175fa9c559cb03a5075df2499bf919c2052423ff81401717');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada763cf00083ba3bbdf5097adf', 2, 'run.started', '2026-12-25 14:42:38.189+00', '{}', NULL, 'bb2c8a8954bf4c01bc11ec9e87385ba7efb07d136a46b31a7da7ebcbba84b81a');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada763cf00083ba3bbdf5097adf', 3, 'message.added', '2026-12-25 14:42:38.189+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2ada763ed00060db83993cb46b3b","source":"developer","trust":"trusted"}', '329a28687e7a4f1ec0062d4da39b54ea53928e8adfaf36e4d3ccd9f83c477cbf', '874a682c0fc71a77ab19d3d9f533359e905570228501b84eadd5e3c5a2db9e89');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada763cf00083ba3bbdf5097adf', 4, 'model.replied', '2026-12-25 14:42:38.211+00', '{"authority":"propose","duration_ms":9,"finish":"stop","kind":"reply","message_id":"msg_1a2ada76404001df2f9a019fe14943","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":62,"output_tokens":5}}', '2580e58c9c933240ed2540c6244419e746df9252f83992f62041edf7fecb7a8c', '86dcf0b0cef8c1715d6356996b1966daa3d3dcc831038a704ba57abcb88f367f');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada763cf00083ba3bbdf5097adf', 5, 'tool_call.proposed', '2026-12-25 14:42:38.211+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2ada7640400000595809161bf09a"}', '5c43335197415795b86ab22f339d55af0e6c1a864174edd56c03b8acdebadf26', '57aa4c1e1f34ec2298746ef6fbe08d1624f6b0387a7260874e298d7a36f49029');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada763cf00083ba3bbdf5097adf', 6, 'tool_call.decided', '2026-12-25 14:42:38.211+00', '{"decision":"allow","policy_version":2,"rules":["small"],"tool_call_id":"call_1a2ada7640400000595809161bf09a"}', NULL, '1ceae36f81dd2d2d4c826cddaa666a2112e465635fc2a6d9cdfd292719ef9f2f');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada763cf00083ba3bbdf5097adf', 7, 'tool_call.started', '2026-12-25 14:42:38.211+00', '{"attempt":1,"operation_id":"op_1a2ada7640700068695b08eb3bdb7c","tool_call_id":"call_1a2ada7640400000595809161bf09a"}', NULL, 'e8764a60d99a7649094d28e53ba25fb5e249bf1e24b143ddbbe41779ac3ea4b5');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada763cf00083ba3bbdf5097adf', 8, 'tool_call.unknown', '2026-12-25 14:42:38.237+00', '{"code":"outcome_unknown","tool_call_id":"call_1a2ada7640400000595809161bf09a"}', '883304bf92866cbb9635d59cd6b286fceba15779d2c387a0038464e32e77e9d1', '716eddd12f84d40270b1504f073068d5e758d46bd278a3b7f2d9298fbb71cf38');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada763cf00083ba3bbdf5097adf', 9, 'run.tainted', '2026-12-25 14:42:38.237+00', '{}', NULL, '8854c7e92b0347c3e6bf1733ad98e726129194ce1740479e160937976e141d98');
INSERT INTO public.events VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada763cf00083ba3bbdf5097adf', 10, 'run.waiting', '2026-12-25 14:42:38.237+00', '{"waiting_on":[{"id":"call_1a2ada7640400000595809161bf09a","type":"unknown_outcome"}]}', NULL, '62306edbd599cbe5825b976e70f02ae77f84cd8a4667d5ff549896d00bfbdd34');
INSERT INTO public.messages VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'order-7', 0, 'msg_1a2ada760290005ab232f2a93bf1cb', 'run_1a2ada75fab00094b03679acfbe4cf', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-25 14:42:37.224+00');
INSERT INTO public.messages VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'order-7', 1, 'msg_1a2ada76029001a2584d3e41f33824', 'run_1a2ada75fab00094b03679acfbe4cf', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-25 14:42:37.224+00');
INSERT INTO public.messages VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'order-7', 2, 'msg_1a2ada7611300118442690cb31a307', 'run_1a2ada75fab00094b03679acfbe4cf', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-25 14:42:37.458+00');
INSERT INTO public.messages VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'order-7', 3, 'msg_1a2ada761cb0009ebf32ed9259232c', 'run_1a2ada75fab00094b03679acfbe4cf', 8, 'result', 'tool', 'none', 'untrusted', 'call_1a2ada7611300058bd46c64650b3ec', 16000, '2026-12-25 14:42:37.642+00');
INSERT INTO public.messages VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'order-7', 4, 'msg_1a2ada7621d00035ead825490472b9', 'run_1a2ada75fab00094b03679acfbe4cf', 10, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-25 14:42:37.725+00');
INSERT INTO public.messages VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'order-9007199254740993', 0, 'msg_1a2ada76347000fb75d2ee70e45052', 'run_1a2ada76304000f3abea2dde134775', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-25 14:42:38.023+00');
INSERT INTO public.messages VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'order-9007199254740993', 1, 'msg_1a2ada763470015e3b9315aafd48b9', 'run_1a2ada76304000f3abea2dde134775', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-25 14:42:38.023+00');
INSERT INTO public.messages VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'order-9007199254740993', 2, 'msg_1a2ada76366001d2b9b3ff2b3051ba', 'run_1a2ada76304000f3abea2dde134775', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-25 14:42:38.054+00');
INSERT INTO public.messages VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'order-404', 0, 'msg_1a2ada763ed00060db83993cb46b3b', 'run_1a2ada763cf00083ba3bbdf5097adf', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-25 14:42:38.189+00');
INSERT INTO public.messages VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'order-404', 1, 'msg_1a2ada763ed001509b9b9cbb4bd691', 'run_1a2ada763cf00083ba3bbdf5097adf', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-25 14:42:38.189+00');
INSERT INTO public.messages VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'order-404', 2, 'msg_1a2ada76404001df2f9a019fe14943', 'run_1a2ada763cf00083ba3bbdf5097adf', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-25 14:42:38.211+00');
INSERT INTO public.operations VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'fc807b9ace0d594905a582f7059150e537abf0cca25021f701b32a2c463d91c0', 'op_1a2ada76149000cbce466579e64a8c', 'succeeded', 'run_1a2ada75fab00094b03679acfbe4cf', 'call_1a2ada7611300058bd46c64650b3ec', 8, '4f8dbef598c8f3cdb7e9bc3a1a8d1f1651fabd7788f9d6f2e720e49785f5eff1', '[]', '{}', NULL);
INSERT INTO public.operations VALUES ('ten_1a2ada75cec000c64c09e896fc4291', '26a694c3293b1e7e9e97f015e51ae056de3d09d4b1c884ab43c4e2b999acd781', 'op_1a2ada7640700068695b08eb3bdb7c', 'open', 'run_1a2ada763cf00083ba3bbdf5097adf', 'call_1a2ada7640400000595809161bf09a', NULL, 'ad04f6074357f4311239e8a0a68c59408c2cc5c2c30ae91487af679bb8e7fe7a', '[{"type":"unknown_outcome","id":"call_1a2ada7640400000595809161bf09a"}]', '{}', NULL);
INSERT INTO public.resources VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'policy', 'policy', 1, 1, 2, '{"rules":[{"id":"reads","when":"tool.effect == \"read\"","decision":"allow"},{"id":"writes","when":"tool.effect == \"write\"","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"},{"id":"unfamiliar-pages","when":"tool.builtin == \"fetch_page\" && run.tainted && !(seen_in.url in [\"user\", \"trusted\"])","message":"This thread holds untrusted content, and the URL came from no trusted source.","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2026-12-25 14:42:36.503706+00');
INSERT INTO public.resources VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'secret', 'shop', 1, 2, NULL, '{}', '2026-12-25 14:42:36.726974+00');
INSERT INTO public.resources VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'model', 'main', 1, 2, NULL, '{"base_url":"http://testkit.invalid/v1","model":"dumped","api":"chat_completions","protocol":"tools","stream":true,"strict":"auto","timeout":"2m","retries":4,"fallback":[]}', '2026-12-25 14:42:36.726974+00');
INSERT INTO public.resources VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'tool', 'refund', 1, 2, NULL, '{"description":"Refunds an order.","parameters":{"type":"object","properties":{"order":{"type":"integer"}}},"operation":{"key":["args.order"],"window":"forever"},"executor":{"type":"http","url":"http://testkit.invalid/tools/refund","method":"POST","headers":{"authorization":{"secret":"shop"}}},"effect":"write","trust":"untrusted","timeout":"30s","retry_safe":false,"polling":false,"max_result_chars":16000}', '2026-12-25 14:42:36.726974+00');
INSERT INTO public.resources VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'agent', 'main', 1, 2, NULL, '{"model":"main","instructions":"Refund the order.","tools":["refund"],"on_limit":"fail","on_failure":"keep"}', '2026-12-25 14:42:36.726974+00');
INSERT INTO public.resources VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'webhook', 'ends', 1, 2, NULL, '{"url":"http://testkit.invalid/webhooks/ends","events":["run.completed"]}', '2026-12-25 14:42:36.726974+00');
INSERT INTO public.resources VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'policy', 'policy', 2, 2, NULL, '{"rules":[{"id":"small","decision":"allow"},{"id":"large","when":"args.order > 1000","approval":{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2026-12-25 14:42:36.726974+00');
INSERT INTO public.run_tags VALUES ('ten_1a2ada75cec000c64c09e896fc4291', '638b04ea59a8dc4325f1107b7d6f397f', 'run_1a2ada75fab00094b03679acfbe4cf');
INSERT INTO public.run_tags VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'efbaa407c61eb21cb75c2ead492073e5', 'run_1a2ada76304000f3abea2dde134775');
INSERT INTO public.run_tags VALUES ('ten_1a2ada75cec000c64c09e896fc4291', '2208ee69e522ab2289eac4c352c5df8a', 'run_1a2ada763cf00083ba3bbdf5097adf');
INSERT INTO public.runs VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada75fab00094b03679acfbe4cf', 'order-7', 1, NULL, NULL, NULL, 'main', 'u_1', 'completed', 'completed', true, '{"id":"run_1a2ada75fab00094b03679acfbe4cf","tenantId":"ten_1a2ada75cec000c64c09e896fc4291","threadId":"order-7","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"7"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798209757098}', NULL, '{"status":"completed","waitingOn":[],"dueAt":null,"tainted":true,"output":"Result: refunded {\"order\":7}","stop":{"code":"completed","message":"The run completed."},"usage":{"steps":2,"tool_calls":1,"input_tokens":133,"output_tokens":12,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":501,"runningSince":null,"batch":[],"batchCounted":false,"answered":0,"asks":2,"replies":2,"model":0,"errors":{},"recent":[],"toldBefore":1},"endedAt":1798209757725,"seq":11,"head":"8fc8ba7e7c7f203524f249591646edfdaba87d57c3068f9d70b5c927ceb7a9fa"}', '{"seq":11,"head":"8fc8ba7e7c7f203524f249591646edfdaba87d57c3068f9d70b5c927ceb7a9fa","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"tKIe9pdglqAtMU4iDF8hbHHvblwyJ4uA50CQFRJg1SK63sbFb3SKDzN7jsxpwVaLQq64sny5UyDWDAfjlEjRDQ"}', 4, 1, false, NULL, 0, '2026-12-25 14:42:37.12819+00', '2026-12-25 14:42:37.74047+00');
INSERT INTO public.runs VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada76304000f3abea2dde134775', 'order-9007199254740993', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, false, '{"id":"run_1a2ada76304000f3abea2dde134775","tenantId":"ten_1a2ada75cec000c64c09e896fc4291","threadId":"order-9007199254740993","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"9007199254740993"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798209757956}', NULL, '{"status":"waiting","waitingOn":[{"type":"approval","id":"apr_1a2ada763800000bf5040f9f237709"}],"dueAt":null,"tainted":false,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":66,"output_tokens":8,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":31,"runningSince":null,"batch":["call_1a2ada763660007f44fae14978e9cb"],"batchCounted":true,"answered":0,"asks":1,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":8,"head":"d36b3b33bd86c597f19b3034849051e235e8bbadc1d2a2b10c35556959e9e2ae"}', NULL, 2, 1, false, NULL, 0, '2026-12-25 14:42:37.958166+00', NULL);
INSERT INTO public.runs VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'run_1a2ada763cf00083ba3bbdf5097adf', 'order-404', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, true, '{"id":"run_1a2ada763cf00083ba3bbdf5097adf","tenantId":"ten_1a2ada75cec000c64c09e896fc4291","threadId":"order-404","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"404"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798209758159}', NULL, '{"status":"waiting","waitingOn":[{"type":"unknown_outcome","id":"call_1a2ada7640400000595809161bf09a"}],"dueAt":null,"tainted":true,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":62,"output_tokens":5,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":48,"runningSince":null,"batch":["call_1a2ada7640400000595809161bf09a"],"batchCounted":true,"answered":0,"asks":1,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":10,"head":"62306edbd599cbe5825b976e70f02ae77f84cd8a4667d5ff549896d00bfbdd34"}', NULL, 3, 1, false, NULL, 0, '2026-12-25 14:42:38.166337+00', NULL);
INSERT INTO public.secrets VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'tenant', '', 'shop', 1, 'd50ae9fffacefa55.rOSST4YnkHzdePpU1AIvAoiUD8xxlN6wBYKZbWobCfOmQQCelpXHCyKC3vNYNMo=', NULL, '2026-12-25 14:42:36.726974+00');
INSERT INTO public.secrets VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'webhook', 'ends', 'current', 1, 'd50ae9fffacefa55.moXp/PezjcARQZhOUfXhmWq8wNgpdQ9OLq91gsdfsfTGf480R+1baCiAg9zVxMPDw8wOiAONPSRhVXxMRTV6emT1CyLYwS4FpJ/NOnudz6A=', NULL, '2026-12-25 14:42:36.726974+00');
INSERT INTO public.tenants VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'test', NULL, NULL, NULL, 2, '2026-12-25 14:42:36.503706+00');
INSERT INTO public.threads VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'order-7', 'u_1', 'run_1a2ada75fab00094b03679acfbe4cf', 1, '2026-12-25 14:42:37.12819+00');
INSERT INTO public.threads VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'order-9007199254740993', 'u_1', 'run_1a2ada76304000f3abea2dde134775', 1, '2026-12-25 14:42:37.958166+00');
INSERT INTO public.threads VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'order-404', 'u_1', 'run_1a2ada763cf00083ba3bbdf5097adf', 1, '2026-12-25 14:42:38.166337+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'call_1a2ada7611300058bd46c64650b3ec', 'run_1a2ada75fab00094b03679acfbe4cf', 5, 'refund', 'succeeded', DEFAULT, NULL, '{"id":"call_1a2ada7611300058bd46c64650b3ec","shownId":"call_0_0","requestedBy":"model","runId":"run_1a2ada75fab00094b03679acfbe4cf","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"fc807b9ace0d594905a582f7059150e537abf0cca25021f701b32a2c463d91c0","fingerprint":"4f8dbef598c8f3cdb7e9bc3a1a8d1f1651fabd7788f9d6f2e720e49785f5eff1","windowMs":null},"status":"succeeded","attempts":1,"createdAt":1798209757458,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":8,"decision":{"decision":"allow","rules":["small"],"message":null,"policy_version":2},"decided":{"at":1798209757458,"seq":6,"tainted":false,"byRules":"allow"},"operationId":"op_1a2ada76149000cbce466579e64a8c","sentAt":1798209757458,"endedAt":1798209757642}', '2026-12-25 14:42:37.458+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'call_1a2ada763660007f44fae14978e9cb', 'run_1a2ada76304000f3abea2dde134775', 5, 'refund', 'awaiting_approval', DEFAULT, NULL, '{"id":"call_1a2ada763660007f44fae14978e9cb","shownId":"call_0_0","requestedBy":"model","runId":"run_1a2ada76304000f3abea2dde134775","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"b053249e3030557951da40cbecd9f3cccdedff11881bf30d89a741d6d96566b1","fingerprint":"9e0b996839d2a558a2983b6e770eaa80d179c79d818d8da5c1dd3745963c8f91","windowMs":null},"status":"awaiting_approval","attempts":0,"createdAt":1798209758054,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":null,"decision":{"decision":"require_approval","rules":["large"],"message":null,"policy_version":2},"decided":{"at":1798209758054,"seq":6,"tainted":false,"byRules":"require_approval"},"approvalId":"apr_1a2ada763800000bf5040f9f237709","wait":{"type":"approval","dueAt":null,"outside":[{"type":"approval","id":"apr_1a2ada763800000bf5040f9f237709"}]}}', '2026-12-25 14:42:38.054+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2ada75cec000c64c09e896fc4291', 'call_1a2ada7640400000595809161bf09a', 'run_1a2ada763cf00083ba3bbdf5097adf', 5, 'refund', 'unknown', DEFAULT, 'outcome_unknown', '{"id":"call_1a2ada7640400000595809161bf09a","shownId":"call_0_0","requestedBy":"model","runId":"run_1a2ada763cf00083ba3bbdf5097adf","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"26a694c3293b1e7e9e97f015e51ae056de3d09d4b1c884ab43c4e2b999acd781","fingerprint":"ad04f6074357f4311239e8a0a68c59408c2cc5c2c30ae91487af679bb8e7fe7a","windowMs":null},"status":"unknown","attempts":1,"createdAt":1798209758211,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":8,"decision":{"decision":"allow","rules":["small"],"message":null,"policy_version":2},"decided":{"at":1798209758211,"seq":6,"tainted":false,"byRules":"allow"},"wait":{"type":"person","dueAt":null,"outside":[{"type":"unknown_outcome","id":"call_1a2ada7640400000595809161bf09a"}]},"operationId":"op_1a2ada7640700068695b08eb3bdb7c","sentAt":1798209758211,"doubt":{"since":1798209758237,"abandoned":false,"announced":true}}', '2026-12-25 14:42:38.211+00');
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
CREATE INDEX approvals_by_run ON public.approvals USING btree (tenant_id, run_id);
CREATE INDEX approvals_by_status ON public.approvals USING btree (tenant_id, status, id);
CREATE INDEX deliveries_pending ON public.deliveries USING btree (tenant_id, webhook, next_attempt_at) WHERE (status = 'pending'::text);
CREATE INDEX deliveries_settled ON public.deliveries USING btree (last_attempt_at) WHERE (status <> 'pending'::text);
CREATE INDEX deliveries_thread ON public.deliveries USING btree (tenant_id, thread_id);
CREATE INDEX operations_expiry ON public.operations USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX quota_draws_by_bucket ON public.quota_draws USING btree (tenant_id, bucket, created_at);
CREATE INDEX quota_draws_expiry ON public.quota_draws USING btree (expires_at);
CREATE INDEX request_keys_expiry ON public.request_keys USING btree (expires_at);
CREATE UNIQUE INDEX resources_current ON public.resources USING btree (tenant_id, kind, name) WHERE (until_revision IS NULL);
CREATE INDEX runs_by_agent ON public.runs USING btree (tenant_id, agent, id);
CREATE INDEX runs_by_fork ON public.runs USING btree (tenant_id, fork_of) WHERE (fork_of IS NOT NULL);
CREATE INDEX runs_by_parent ON public.runs USING btree (tenant_id, parent_run_id, id) WHERE (parent_run_id IS NOT NULL);
CREATE INDEX runs_by_principal ON public.runs USING btree (tenant_id, principal_id, id);
CREATE INDEX runs_by_root ON public.runs USING btree (tenant_id, root_run_id) WHERE (root_run_id IS NOT NULL);
CREATE INDEX runs_by_status ON public.runs USING btree (tenant_id, status, id);
CREATE INDEX runs_by_stop ON public.runs USING btree (tenant_id, stop_code, id) WHERE (status = 'failed'::text);
CREATE UNIQUE INDEX runs_by_thread ON public.runs USING btree (tenant_id, thread_id, turn);
CREATE INDEX runs_due ON public.runs USING btree (tenant_id, due_at) WHERE (due_at IS NOT NULL);
CREATE UNIQUE INDEX runs_one_active ON public.runs USING btree (tenant_id, thread_id) WHERE (status = ANY (ARRAY['running'::text, 'waiting'::text]));
CREATE INDEX threads_by_principal ON public.threads USING btree (tenant_id, principal_id, first_run_id);
CREATE INDEX threads_by_time ON public.threads USING btree (tenant_id, first_run_id);
CREATE INDEX tool_calls_by_run ON public.tool_calls USING btree (tenant_id, run_id, seq);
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
