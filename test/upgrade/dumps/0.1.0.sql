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
INSERT INTO public.api_keys VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'key_1a2b156091f0001d86dffe7efd9ad2', 'ZG7V84gRbVV3pWwEXwPw_wYCjoEcj9Ej7_qXYcQ7pd0', 'initial', '{runs:read,runs:write,approvals:decide,config:read,config:write,keys:write}', NULL, NULL, NULL, '2026-12-26 07:52:15.375763+00');
INSERT INTO public.approvals VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'apr_1a2b1560a530004ed789dee6460608', 'run_1a2b1560a3a000b4e9aa1dc2a4b17a', 'pending', '{""}', '{"id":"apr_1a2b1560a530004ed789dee6460608","callId":"call_1a2b1560a4e000d69da235f1ac5182","tool":"refund","arguments":{"order":9007199254740993},"seenIn":{"order":"user"},"revision":1,"requirements":[{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue","rule":"large"}],"message":null,"repeatsEdited":false,"status":"pending","votes":[],"createdAt":1798271535694,"expiresAt":null,"resolvedAt":null}', '2026-12-26 07:52:15.696487+00');
INSERT INTO public.contents VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b15609a4000b1c6a16acd6447d6', 1, 'ff8038475893b97b29b8a2d7a34289da', '{"text":"7","thread_id":"order-7","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"7"}}');
INSERT INTO public.contents VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b15609a4000b1c6a16acd6447d6', 3, '4e3bb39ee2af6596d52e6096084c316a', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b15609a4000b1c6a16acd6447d6', 4, '03c6a86fdcc3e495f8074713ee9ca44f', '{"text":"","calls":["call_1a2b15609d8000b3294ac4325885f4"]}');
INSERT INTO public.contents VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b15609a4000b1c6a16acd6447d6', 5, '7f7cc91e3da23345749443379edf53d9', '{"tool":"refund","proposed":"{\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b15609a4000b1c6a16acd6447d6', 8, '373f29b6c785ae9da049dddf54927ef3', '{"result":"refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b15609a4000b1c6a16acd6447d6', 10, '38c6b30233a0f8993777a71ce2009bdd', '{"text":"Result: refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b15609a4000b1c6a16acd6447d6', 11, '40129434d3a1986e06b8463f2362f187', '{"message":"The run completed.","output":"Result: refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a3a000b4e9aa1dc2a4b17a', 1, 'c52775067c7d155077fa85d1a410615e', '{"text":"9007199254740993","thread_id":"order-9007199254740993","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"9007199254740993"}}');
INSERT INTO public.contents VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a3a000b4e9aa1dc2a4b17a', 3, 'e61c2a122b869d605b74bb13a7c6428f', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a3a000b4e9aa1dc2a4b17a', 4, 'ef223821c6b20e1f8748f34a2c354a2d', '{"text":"","calls":["call_1a2b1560a4e000d69da235f1ac5182"]}');
INSERT INTO public.contents VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a3a000b4e9aa1dc2a4b17a', 5, '40a7435106654233ae7ccbcaa577fc28', '{"tool":"refund","proposed":"{\"order\":9007199254740993}"}');
INSERT INTO public.contents VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a6d000a0c97729e6f47e48', 1, '6237a9fd993af9d12961096badbf53ac', '{"text":"404","thread_id":"order-404","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"404"}}');
INSERT INTO public.contents VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a6d000a0c97729e6f47e48', 3, '99b13370ae973cbb65a959c54d5fbdf6', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a6d000a0c97729e6f47e48', 4, '3a4c6df00e434e68d09d359f52cdf772', '{"text":"","calls":["call_1a2b1560a7900050163775c49b48e3"]}');
INSERT INTO public.contents VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a6d000a0c97729e6f47e48', 5, 'eff40a9b9bf640b96ad33c68bb49d40b', '{"tool":"refund","proposed":"{\"order\":404}"}');
INSERT INTO public.contents VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a6d000a0c97729e6f47e48', 8, 'a6fce968f0922a1c1bbef72ced522a57', '{"error":{"class":"execution","code":"outcome_unknown","message":"It is not known whether this call took effect, so do not repeat it. the connection broke (other side closed)"}}');
INSERT INTO public.countersign_migrations VALUES ('0000_initial', '22909e39c33f1266953474fde4347fb4557c496f81ddafa54c4b37e4b2bdafb7', '2026-12-26 07:52:14.835734+00');
INSERT INTO public.deliveries VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'evt_1a2b1560a0b000dbbeddb71daeba30', 'ends', 'run.completed', 'order-7', '{"id":"evt_1a2b1560a0b000dbbeddb71daeba30","type":"run.completed","timestamp":"2026-12-26T07:52:15.627Z","tenant_id":"ten_1a2b15608ef0005d2d4965d74d1bcd","data":{"id":"run_1a2b15609a4000b1c6a16acd6447d6","thread_id":"order-7","parent_run_id":null,"rollback_of":null,"fork_of":null,"agent":"main","agent_version":1,"principal":{"id":"u_1","roles":[],"attributes":{}},"status":"completed","waiting_on":[],"output":"Result: refunded {\"order\":7}","stop":{"code":"completed","message":"The run completed."},"usage":{"steps":2,"tool_calls":1,"input_tokens":133,"output_tokens":12,"cost_usd":0},"metadata":{"order":"7"},"created_at":"2026-12-26T07:52:15.524Z","ended_at":"2026-12-26T07:52:15.617Z"}}', 'succeeded', 1, '2026-12-26 07:52:15.675568+00', '2026-12-26 07:52:15.675568+00', 204, NULL, '2026-12-26 07:52:15.621691+00');
INSERT INTO public.endpoints VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'ends', 'http://testkit.invalid/webhooks/ends', NULL);
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b15609a4000b1c6a16acd6447d6', 1, 'run.created', '2026-12-26 07:52:15.524+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2b15608ef0005d2d4965d74d1bcd"}', '662724ef2b3ffd9ec8d26593a0a31c19634a587b29fb6d42396e9372d62f60e9', '231b3f382a9c06423ca4c33c185e835d564bd564b088b9ba58433f04df982c35');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b15609a4000b1c6a16acd6447d6', 2, 'run.started', '2026-12-26 07:52:15.542+00', '{}', NULL, 'a8e81d9684cf51e1952d9c0ef3d1a0726ad41662b7e39cbd0c0c03cefc6761a8');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b15609a4000b1c6a16acd6447d6', 3, 'message.added', '2026-12-26 07:52:15.542+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2b15609b60000470ffe3a541e48a","source":"developer","trust":"trusted"}', 'bf768f629dd3fb68261dee91a3b44aa41863fa8ce66f2e086b0cf6cbd69b586f', '9abf0b00c18a06d572cc54e4ff2e6a16f503f51853dec858f30b56c25db2f8c9');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b15609a4000b1c6a16acd6447d6', 4, 'model.replied', '2026-12-26 07:52:15.576+00', '{"authority":"propose","duration_ms":24,"finish":"stop","kind":"reply","message_id":"msg_1a2b15609d80011007d9cb0bef6842","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":62,"output_tokens":5}}', '8740c26cf1a61d683ef55412fa6fe7e117f236ee004851cb62a90ec7a97fefff', '48780295c7bb8700988a3197e6bad5012ec571e86576690176cfd28d7f8228ac');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b15609a4000b1c6a16acd6447d6', 5, 'tool_call.proposed', '2026-12-26 07:52:15.576+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2b15609d8000b3294ac4325885f4"}', '2ed2ee1231b6f56085de4cfaab95e339c2cea0f487b92c53d2a4cdfe103a3014', '51aebead6ddfb6bd90c4dfd122b4c0c54bdf017a70c9ef65222950fc88d4d3c8');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b15609a4000b1c6a16acd6447d6', 6, 'tool_call.decided', '2026-12-26 07:52:15.576+00', '{"decision":"allow","policy_version":2,"rules":["small"],"tool_call_id":"call_1a2b15609d8000b3294ac4325885f4"}', NULL, '639f2b6d060aa499dec4a4590861f32fe85c339cdf14f948b779e5c4bad362b7');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b15609a4000b1c6a16acd6447d6', 7, 'tool_call.started', '2026-12-26 07:52:15.576+00', '{"attempt":1,"operation_id":"op_1a2b15609e40007227d6e80a0f82e9","tool_call_id":"call_1a2b15609d8000b3294ac4325885f4"}', NULL, '00b551b28feced932456813f1524db6082e6f8c9ab65fe39effa772c7fd17dba');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b15609a4000b1c6a16acd6447d6', 8, 'tool_call.succeeded', '2026-12-26 07:52:15.6+00', '{"tool_call_id":"call_1a2b15609d8000b3294ac4325885f4"}', '3e70f4a36341d507a28e1545de9ff357ba2429aacfbb84c17a50141888842364', '597e54f175ed001326c717f22c09b3d286a2f5fb25ef8097f520765dac28db93');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b15609a4000b1c6a16acd6447d6', 9, 'run.tainted', '2026-12-26 07:52:15.6+00', '{}', NULL, '6c5d8bf8b91b0ffb13bfa72991edc9587bdf31f089edf1d3aa20689c1597f54d');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b15609a4000b1c6a16acd6447d6', 10, 'model.replied', '2026-12-26 07:52:15.617+00', '{"authority":"propose","duration_ms":7,"finish":"stop","kind":"reply","message_id":"msg_1a2b1560a010007d37b65ecfb37b24","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":71,"output_tokens":7}}', 'f9af04cf87db1ee214ef2f7bb438ad79e69cf2faa400ccd69456575fc5c7a24b', 'cc4e625f325797679e6a4a3a10e6e32dd04a8a5402ab5ae0459e5c9e8fd6dcb8');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b15609a4000b1c6a16acd6447d6', 11, 'run.completed', '2026-12-26 07:52:15.617+00', '{"code":"completed","usage":{"cost_usd":0,"input_tokens":133,"output_tokens":12,"steps":2,"tool_calls":1}}', '24b979591ab22db5936d98e39cfaf13f5690ad069f5a5833ba83a7ea72680e79', 'e9fe6dcc9d81cf6f3c96d91aecfb315397804f7e8e26f49fa7c61ef5f0ec4cb2');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a3a000b4e9aa1dc2a4b17a', 1, 'run.created', '2026-12-26 07:52:15.673+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2b15608ef0005d2d4965d74d1bcd"}', '249d2f144b53d15ae928e5980d2046faf5309e207576f634838fb91b40bb3fef', 'cf19bf729ab4c0e3ac6aa5dc809336eb52dd764662fc07b24c237e1ba79993b2');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a3a000b4e9aa1dc2a4b17a', 2, 'run.started', '2026-12-26 07:52:15.686+00', '{}', NULL, 'e2d46144d5b1adf011c4561ea54dae23670bdf6694fe8f20764929cb75d1cc91');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a3a000b4e9aa1dc2a4b17a', 3, 'message.added', '2026-12-26 07:52:15.686+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2b1560a46000b314298830dedde6","source":"developer","trust":"trusted"}', 'a284befb52d7be36a80b27492052aee5bd4aa13b1a415eb7c0fd6cd26b2542bb', '2712fa152a499a47ca42ec059927eebd570f002f1c03adb8edf036e865ac3088');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a3a000b4e9aa1dc2a4b17a', 4, 'model.replied', '2026-12-26 07:52:15.694+00', '{"authority":"propose","duration_ms":3,"finish":"stop","kind":"reply","message_id":"msg_1a2b1560a4e00195c69ccbbe43693c","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":66,"output_tokens":8}}', 'a34f08ea7ded78c094fe77596da3f47e73b17dfa6545137d83f8b10cfacf8b3a', '76137e20d0920551890a614098791b28ebb57922140f3c47af525a67c78ff67d');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a3a000b4e9aa1dc2a4b17a', 5, 'tool_call.proposed', '2026-12-26 07:52:15.694+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2b1560a4e000d69da235f1ac5182"}', '3099a4b3939008b06cb4c4f04659d769a17bbdb4c6dc6946176eadf11342d640', 'e5951f4a788150b34faf4f1eb6555d55525de29731642eaeb27f6c516ea2784a');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a3a000b4e9aa1dc2a4b17a', 6, 'tool_call.decided', '2026-12-26 07:52:15.694+00', '{"decision":"require_approval","policy_version":2,"rules":["large"],"tool_call_id":"call_1a2b1560a4e000d69da235f1ac5182"}', NULL, 'adb10e40857e182495caf911d2ecf2051eb205e8a3d7cfbafe9a87fdb2b84f43');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a3a000b4e9aa1dc2a4b17a', 7, 'approval.requested', '2026-12-26 07:52:15.694+00', '{"approval_id":"apr_1a2b1560a530004ed789dee6460608","repeats_edited":false,"requirements":[{"by":"others","expires_in":"never","on_expiry":"continue","quorum":1,"roles":[],"rule":"large"}],"tool_call_id":"call_1a2b1560a4e000d69da235f1ac5182"}', NULL, '392c90b4cab258fba97d63b27549c4d825eb143247af4ea0d04dfa36197b10ab');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a3a000b4e9aa1dc2a4b17a', 8, 'run.waiting', '2026-12-26 07:52:15.694+00', '{"waiting_on":[{"id":"apr_1a2b1560a530004ed789dee6460608","type":"approval"}]}', NULL, '282b136626fcf4a5422cfdcca96825fbce642b310893c73b1cda722cc191aaa9');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a6d000a0c97729e6f47e48', 1, 'run.created', '2026-12-26 07:52:15.725+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2b15608ef0005d2d4965d74d1bcd"}', '5cc5d43a280827b1f4c0006aeeaffda5813fc6d9b6923f714156704dc68c8278', '96fd1b028d2615a24ba12b9a970cc5feb9e29f49ddf1702abeec9268da4b7582');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a6d000a0c97729e6f47e48', 2, 'run.started', '2026-12-26 07:52:15.731+00', '{}', NULL, 'b264e01308241acb5ad7f31535988e1f8184b7d639625f05f6b0bc3c6dcd72f7');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a6d000a0c97729e6f47e48', 3, 'message.added', '2026-12-26 07:52:15.731+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2b1560a730009eec87f37bf026ba","source":"developer","trust":"trusted"}', 'd40f91424631736e889ca630dbf49a9fddba6639e6bf1ae69cd87f982a9b6081', '774ee6e8d39819bb8c20d3b2c00402f308a9589d3a8c22c77be06644b42408f4');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a6d000a0c97729e6f47e48', 4, 'model.replied', '2026-12-26 07:52:15.737+00', '{"authority":"propose","duration_ms":2,"finish":"stop","kind":"reply","message_id":"msg_1a2b1560a790016d9ae6d53e875cf8","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":62,"output_tokens":5}}', 'dd616fb0a56abd7de06c55a14103af5e5cc0783d914aac926d2ab169c2dff539', '0ac15fca0c4f454238d1ae87bec635b5f8cfa02f230d3804dc279b8ac42bd9b3');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a6d000a0c97729e6f47e48', 5, 'tool_call.proposed', '2026-12-26 07:52:15.737+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2b1560a7900050163775c49b48e3"}', '1d773d1886865c21ce38bf1c3d6a5c1c930a5b59050373211fb48e85965164eb', '97e2c475d586fec0a53fea43698e6c4bff8b85c315292f039025f269e63aa391');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a6d000a0c97729e6f47e48', 6, 'tool_call.decided', '2026-12-26 07:52:15.737+00', '{"decision":"allow","policy_version":2,"rules":["small"],"tool_call_id":"call_1a2b1560a7900050163775c49b48e3"}', NULL, 'da8d6ec0bdf76adb6dbb29bc0525abc061829d55c321c13a85a3c67a0555b3cc');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a6d000a0c97729e6f47e48', 7, 'tool_call.started', '2026-12-26 07:52:15.737+00', '{"attempt":1,"operation_id":"op_1a2b1560a7c0003a9a030faaa72c3c","tool_call_id":"call_1a2b1560a7900050163775c49b48e3"}', NULL, 'f84eba6eff3d8c7170982b915b9407d31c82ffcd2b4d494170191c5e306372f8');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a6d000a0c97729e6f47e48', 8, 'tool_call.unknown', '2026-12-26 07:52:15.748+00', '{"code":"outcome_unknown","tool_call_id":"call_1a2b1560a7900050163775c49b48e3"}', '5deb4100cae715b39875250ccfa4ef788f356f23149fd96d9bbfd20939d266aa', 'baf9053ce19a0b88b5e688340244cd7d6dfc1c872916570b815224a8ad201d12');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a6d000a0c97729e6f47e48', 9, 'run.tainted', '2026-12-26 07:52:15.748+00', '{}', NULL, '9a015eea6bb10d67fba72ca4fe2be9748909b763343fea808694a6319cf7f09d');
INSERT INTO public.events VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a6d000a0c97729e6f47e48', 10, 'run.waiting', '2026-12-26 07:52:15.748+00', '{"waiting_on":[{"id":"call_1a2b1560a7900050163775c49b48e3","type":"unknown_outcome"}]}', NULL, 'e031d9cc683abd5abc57e94431b56c6c53c3b4945b8c5d14b620ad2b4b4a76da');
INSERT INTO public.messages VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'order-7', 0, 'msg_1a2b15609b60000470ffe3a541e48a', 'run_1a2b15609a4000b1c6a16acd6447d6', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-26 07:52:15.542+00');
INSERT INTO public.messages VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'order-7', 1, 'msg_1a2b15609b6001b0fa773e95a579dd', 'run_1a2b15609a4000b1c6a16acd6447d6', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-26 07:52:15.542+00');
INSERT INTO public.messages VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'order-7', 2, 'msg_1a2b15609d80011007d9cb0bef6842', 'run_1a2b15609a4000b1c6a16acd6447d6', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-26 07:52:15.576+00');
INSERT INTO public.messages VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'order-7', 3, 'msg_1a2b15609f1000896be473a8019ad2', 'run_1a2b15609a4000b1c6a16acd6447d6', 8, 'result', 'tool', 'none', 'untrusted', 'call_1a2b15609d8000b3294ac4325885f4', 16000, '2026-12-26 07:52:15.6+00');
INSERT INTO public.messages VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'order-7', 4, 'msg_1a2b1560a010007d37b65ecfb37b24', 'run_1a2b15609a4000b1c6a16acd6447d6', 10, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-26 07:52:15.617+00');
INSERT INTO public.messages VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'order-9007199254740993', 0, 'msg_1a2b1560a46000b314298830dedde6', 'run_1a2b1560a3a000b4e9aa1dc2a4b17a', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-26 07:52:15.686+00');
INSERT INTO public.messages VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'order-9007199254740993', 1, 'msg_1a2b1560a46001a44c3ac145e94724', 'run_1a2b1560a3a000b4e9aa1dc2a4b17a', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-26 07:52:15.686+00');
INSERT INTO public.messages VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'order-9007199254740993', 2, 'msg_1a2b1560a4e00195c69ccbbe43693c', 'run_1a2b1560a3a000b4e9aa1dc2a4b17a', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-26 07:52:15.694+00');
INSERT INTO public.messages VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'order-404', 0, 'msg_1a2b1560a730009eec87f37bf026ba', 'run_1a2b1560a6d000a0c97729e6f47e48', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-26 07:52:15.731+00');
INSERT INTO public.messages VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'order-404', 1, 'msg_1a2b1560a73001b339ad580b58b367', 'run_1a2b1560a6d000a0c97729e6f47e48', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-26 07:52:15.731+00');
INSERT INTO public.messages VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'order-404', 2, 'msg_1a2b1560a790016d9ae6d53e875cf8', 'run_1a2b1560a6d000a0c97729e6f47e48', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-26 07:52:15.737+00');
INSERT INTO public.operations VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', '38e00e5bbf32906f1891f4f3b97dce69394d5ce01ab0406605dfa24d383bb9c9', 'op_1a2b15609e40007227d6e80a0f82e9', 'succeeded', 'run_1a2b15609a4000b1c6a16acd6447d6', 'call_1a2b15609d8000b3294ac4325885f4', 8, 'dd8ec2437c4dd084851e816e351c025702db083b971f23ce94669529ba9fb832', '[]', '{}', NULL);
INSERT INTO public.operations VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'ac3aa8e1dd83fd821912ce93318ea4cf5953ab484fdf2312278bbf39e2c954e1', 'op_1a2b1560a7c0003a9a030faaa72c3c', 'open', 'run_1a2b1560a6d000a0c97729e6f47e48', 'call_1a2b1560a7900050163775c49b48e3', NULL, 'c2eab9d5d922def2fee40e88af7dc592291094ca9dffed2fcab99b66e6f3a4c0', '[{"type":"unknown_outcome","id":"call_1a2b1560a7900050163775c49b48e3"}]', '{}', NULL);
INSERT INTO public.resources VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'policy', 'policy', 1, 1, 2, '{"rules":[{"id":"reads","when":"tool.effect == \"read\"","decision":"allow"},{"id":"writes","when":"tool.effect == \"write\"","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"},{"id":"unfamiliar-pages","when":"tool.builtin == \"fetch_page\" && run.tainted && !(seen_in.url in [\"user\", \"trusted\"])","message":"This thread holds untrusted content, and the URL came from no trusted source.","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2026-12-26 07:52:15.375763+00');
INSERT INTO public.resources VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'secret', 'shop', 1, 2, NULL, '{}', '2026-12-26 07:52:15.454426+00');
INSERT INTO public.resources VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'model', 'main', 1, 2, NULL, '{"base_url":"http://testkit.invalid/v1","model":"dumped","api":"chat_completions","protocol":"tools","stream":true,"strict":"auto","timeout":"2m","retries":4,"fallback":[]}', '2026-12-26 07:52:15.454426+00');
INSERT INTO public.resources VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'tool', 'refund', 1, 2, NULL, '{"description":"Refunds an order.","parameters":{"type":"object","properties":{"order":{"type":"integer"}}},"operation":{"key":["args.order"],"window":"forever"},"executor":{"type":"http","url":"http://testkit.invalid/tools/refund","method":"POST","headers":{"authorization":{"secret":"shop"}}},"effect":"write","trust":"untrusted","timeout":"30s","retry_safe":false,"polling":false,"max_result_chars":16000}', '2026-12-26 07:52:15.454426+00');
INSERT INTO public.resources VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'agent', 'main', 1, 2, NULL, '{"model":"main","instructions":"Refund the order.","tools":["refund"],"on_limit":"fail","on_failure":"keep"}', '2026-12-26 07:52:15.454426+00');
INSERT INTO public.resources VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'webhook', 'ends', 1, 2, NULL, '{"url":"http://testkit.invalid/webhooks/ends","events":["run.completed"]}', '2026-12-26 07:52:15.454426+00');
INSERT INTO public.resources VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'policy', 'policy', 2, 2, NULL, '{"rules":[{"id":"small","decision":"allow"},{"id":"large","when":"args.order > 1000","approval":{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2026-12-26 07:52:15.454426+00');
INSERT INTO public.run_tags VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', '638b04ea59a8dc4325f1107b7d6f397f', 'run_1a2b15609a4000b1c6a16acd6447d6');
INSERT INTO public.run_tags VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'efbaa407c61eb21cb75c2ead492073e5', 'run_1a2b1560a3a000b4e9aa1dc2a4b17a');
INSERT INTO public.run_tags VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', '2208ee69e522ab2289eac4c352c5df8a', 'run_1a2b1560a6d000a0c97729e6f47e48');
INSERT INTO public.runs VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b15609a4000b1c6a16acd6447d6', 'order-7', 1, NULL, NULL, NULL, 'main', 'u_1', 'completed', 'completed', true, '{"id":"run_1a2b15609a4000b1c6a16acd6447d6","tenantId":"ten_1a2b15608ef0005d2d4965d74d1bcd","threadId":"order-7","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"7"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798271535524}', NULL, '{"status":"completed","waitingOn":[],"dueAt":null,"tainted":true,"output":"Result: refunded {\"order\":7}","stop":{"code":"completed","message":"The run completed."},"usage":{"steps":2,"tool_calls":1,"input_tokens":133,"output_tokens":12,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":75,"runningSince":null,"batch":[],"batchCounted":false,"answered":0,"asks":2,"replies":2,"model":0,"errors":{},"recent":[],"toldBefore":1},"endedAt":1798271535617,"seq":11,"head":"e9fe6dcc9d81cf6f3c96d91aecfb315397804f7e8e26f49fa7c61ef5f0ec4cb2"}', '{"seq":11,"head":"e9fe6dcc9d81cf6f3c96d91aecfb315397804f7e8e26f49fa7c61ef5f0ec4cb2","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"9mIIUp7ivbnGlOwxa7y-2DWt6QPF1179rfJT-p8eJ9s3htt6Yp0PJrPbYKhjQDdBwOAVoYSLW9jN75xsBMCZBw"}', 4, 1, false, NULL, 0, '2026-12-26 07:52:15.528625+00', '2026-12-26 07:52:15.621691+00');
INSERT INTO public.runs VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a3a000b4e9aa1dc2a4b17a', 'order-9007199254740993', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, false, '{"id":"run_1a2b1560a3a000b4e9aa1dc2a4b17a","tenantId":"ten_1a2b15608ef0005d2d4965d74d1bcd","threadId":"order-9007199254740993","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"9007199254740993"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798271535673}', NULL, '{"status":"waiting","waitingOn":[{"type":"approval","id":"apr_1a2b1560a530004ed789dee6460608"}],"dueAt":null,"tainted":false,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":66,"output_tokens":8,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":8,"runningSince":null,"batch":["call_1a2b1560a4e000d69da235f1ac5182"],"batchCounted":true,"answered":0,"asks":1,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":8,"head":"282b136626fcf4a5422cfdcca96825fbce642b310893c73b1cda722cc191aaa9"}', NULL, 2, 1, false, NULL, 0, '2026-12-26 07:52:15.67466+00', NULL);
INSERT INTO public.runs VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'run_1a2b1560a6d000a0c97729e6f47e48', 'order-404', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, true, '{"id":"run_1a2b1560a6d000a0c97729e6f47e48","tenantId":"ten_1a2b15608ef0005d2d4965d74d1bcd","threadId":"order-404","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"404"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798271535725}', NULL, '{"status":"waiting","waitingOn":[{"type":"unknown_outcome","id":"call_1a2b1560a7900050163775c49b48e3"}],"dueAt":null,"tainted":true,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":62,"output_tokens":5,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":17,"runningSince":null,"batch":["call_1a2b1560a7900050163775c49b48e3"],"batchCounted":true,"answered":0,"asks":1,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":10,"head":"e031d9cc683abd5abc57e94431b56c6c53c3b4945b8c5d14b620ad2b4b4a76da"}', NULL, 3, 1, false, NULL, 0, '2026-12-26 07:52:15.725977+00', NULL);
INSERT INTO public.secrets VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'tenant', '', 'shop', 1, 'd50ae9fffacefa55.lx2MuIV0SW6hA5iKVxKVoWDWYCSo7iIVhuNpbofoj/Zz35KVpoYfmSf74LrHDmA=', NULL, '2026-12-26 07:52:15.454426+00');
INSERT INTO public.secrets VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'webhook', 'ends', 'current', 1, 'd50ae9fffacefa55.jw5AjPFMAR+Kr3soQEN7vPglnA3M38XgUnS5/BUTwfwe/3LR1beA3kcG0Ntp7QgEop2ksfxRo+jQiSz9EBDpo5zKMKJd7jjbMsQ15e9467M=', NULL, '2026-12-26 07:52:15.454426+00');
INSERT INTO public.tenants VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'test', NULL, NULL, NULL, 2, '2026-12-26 07:52:15.375763+00');
INSERT INTO public.threads VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'order-7', 'u_1', 'run_1a2b15609a4000b1c6a16acd6447d6', 1, '2026-12-26 07:52:15.528625+00');
INSERT INTO public.threads VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'order-9007199254740993', 'u_1', 'run_1a2b1560a3a000b4e9aa1dc2a4b17a', 1, '2026-12-26 07:52:15.67466+00');
INSERT INTO public.threads VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'order-404', 'u_1', 'run_1a2b1560a6d000a0c97729e6f47e48', 1, '2026-12-26 07:52:15.725977+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'call_1a2b15609d8000b3294ac4325885f4', 'run_1a2b15609a4000b1c6a16acd6447d6', 5, 'refund', 'succeeded', DEFAULT, NULL, '{"id":"call_1a2b15609d8000b3294ac4325885f4","requestedBy":"model","runId":"run_1a2b15609a4000b1c6a16acd6447d6","shownId":"call_0_0","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"38e00e5bbf32906f1891f4f3b97dce69394d5ce01ab0406605dfa24d383bb9c9","fingerprint":"dd8ec2437c4dd084851e816e351c025702db083b971f23ce94669529ba9fb832","windowMs":null},"status":"succeeded","attempts":1,"createdAt":1798271535576,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":8,"decision":{"decision":"allow","rules":["small"],"message":null,"policy_version":2},"decided":{"at":1798271535576,"seq":6,"tainted":false,"byRules":"allow"},"operationId":"op_1a2b15609e40007227d6e80a0f82e9","sentAt":1798271535576,"endedAt":1798271535600}', '2026-12-26 07:52:15.576+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'call_1a2b1560a4e000d69da235f1ac5182', 'run_1a2b1560a3a000b4e9aa1dc2a4b17a', 5, 'refund', 'awaiting_approval', DEFAULT, NULL, '{"id":"call_1a2b1560a4e000d69da235f1ac5182","requestedBy":"model","runId":"run_1a2b1560a3a000b4e9aa1dc2a4b17a","shownId":"call_0_0","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"b6398c1eb8e54961e39f5e107ea117986a9cf877953cd2a67759606f559350d9","fingerprint":"ad4b3ab0e2980e03f0cab9e81c0762f368fe15e5b5e4fcbf56a3ccf8c749e5e6","windowMs":null},"status":"awaiting_approval","attempts":0,"createdAt":1798271535694,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":null,"wait":{"type":"approval","dueAt":null,"outside":[{"type":"approval","id":"apr_1a2b1560a530004ed789dee6460608"}]},"decision":{"decision":"require_approval","rules":["large"],"message":null,"policy_version":2},"decided":{"at":1798271535694,"seq":6,"tainted":false,"byRules":"require_approval"},"approvalId":"apr_1a2b1560a530004ed789dee6460608"}', '2026-12-26 07:52:15.694+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2b15608ef0005d2d4965d74d1bcd', 'call_1a2b1560a7900050163775c49b48e3', 'run_1a2b1560a6d000a0c97729e6f47e48', 5, 'refund', 'unknown', DEFAULT, 'outcome_unknown', '{"id":"call_1a2b1560a7900050163775c49b48e3","requestedBy":"model","runId":"run_1a2b1560a6d000a0c97729e6f47e48","shownId":"call_0_0","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"ac3aa8e1dd83fd821912ce93318ea4cf5953ab484fdf2312278bbf39e2c954e1","fingerprint":"c2eab9d5d922def2fee40e88af7dc592291094ca9dffed2fcab99b66e6f3a4c0","windowMs":null},"status":"unknown","attempts":1,"createdAt":1798271535737,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":8,"wait":{"type":"person","dueAt":null,"outside":[{"type":"unknown_outcome","id":"call_1a2b1560a7900050163775c49b48e3"}]},"decision":{"decision":"allow","rules":["small"],"message":null,"policy_version":2},"decided":{"at":1798271535737,"seq":6,"tainted":false,"byRules":"allow"},"operationId":"op_1a2b1560a7c0003a9a030faaa72c3c","sentAt":1798271535737,"doubt":{"since":1798271535748,"abandoned":false,"announced":true}}', '2026-12-26 07:52:15.737+00');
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
CREATE INDEX quota_draws_by_quota ON public.quota_draws USING btree (tenant_id, quota, created_at) WHERE (quota IS NOT NULL);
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
CREATE INDEX runs_under_way ON public.runs USING btree (tenant_id, due_at) WHERE ((due_at IS NOT NULL) AND (status <> 'waiting'::text));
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
CREATE POLICY own_rows ON public.quota_windows USING (((tenant_id = ( SELECT current_setting('countersign.tenant'::text, true) AS current_setting)) OR ( SELECT ((COALESCE(current_setting('countersign.tenant'::text, true), ''::text) = ''::text) AND (CURRENT_USER <> 'countersign_tenant'::name)))));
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
ALTER TABLE public.quota_windows ENABLE ROW LEVEL SECURITY;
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
