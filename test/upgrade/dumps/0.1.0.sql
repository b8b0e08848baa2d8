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
INSERT INTO public.api_keys VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'key_1a2b13907e000053622b389831ad3c', 'a6PmIxaW0YiIVDsaUAIpPnSuXCcCsM8N7Xbvbsb6OLg', 'initial', '{runs:read,runs:write,approvals:decide,config:read,config:write,keys:write}', NULL, NULL, NULL, '2026-12-26 07:20:34.513091+00');
INSERT INTO public.approvals VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'apr_1a2b13909600000551a2bc2e3abf82', 'run_1a2b1390942000f1bd0456214a04ff', 'pending', '{""}', '{"id":"apr_1a2b13909600000551a2bc2e3abf82","callId":"call_1a2b1390959000456b48dbf5160686","tool":"refund","arguments":{"order":9007199254740993},"seenIn":{"order":"user"},"revision":1,"requirements":[{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue","rule":"large"}],"message":null,"repeatsEdited":false,"status":"pending","votes":[],"createdAt":1798269634904,"expiresAt":null,"resolvedAt":null}', '2026-12-26 07:20:34.908048+00');
INSERT INTO public.contents VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b139086900090363c9a49e59bfa', 1, '21546eeb7ab339b3840878a21c90865e', '{"text":"7","thread_id":"order-7","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"7"}}');
INSERT INTO public.contents VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b139086900090363c9a49e59bfa', 3, '811cd36c606c0a650a15baf7d8a3439c', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b139086900090363c9a49e59bfa', 4, 'f5b1848111f7cc8d903bd16548566be2', '{"text":"","calls":["call_1a2b13908c4000ce683038cbc8d1e8"]}');
INSERT INTO public.contents VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b139086900090363c9a49e59bfa', 5, '04a00d8a8e0242192316c571ef48a18d', '{"tool":"refund","proposed":"{\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b139086900090363c9a49e59bfa', 8, '18ba5ba0de99b5f2ae1909827477999e', '{"result":"refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b139086900090363c9a49e59bfa', 10, '7621d3f9cc50dd5093305f1ba15c4c37', '{"text":"Result: refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b139086900090363c9a49e59bfa', 11, '8d60418f89000f15f4de6c0bdad0a9fa', '{"message":"The run completed.","output":"Result: refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390942000f1bd0456214a04ff', 1, '3cbe3615d37a2134a79a00299672f923', '{"text":"9007199254740993","thread_id":"order-9007199254740993","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"9007199254740993"}}');
INSERT INTO public.contents VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390942000f1bd0456214a04ff', 3, '5f64c5f11f210a57eeb8a8cd74f0d80a', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390942000f1bd0456214a04ff', 4, 'a65fd3717343651140c0d4cc9ba0a122', '{"text":"","calls":["call_1a2b1390959000456b48dbf5160686"]}');
INSERT INTO public.contents VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390942000f1bd0456214a04ff', 5, '5ae54aea560938ae4d79bfaa05d9461b', '{"tool":"refund","proposed":"{\"order\":9007199254740993}"}');
INSERT INTO public.contents VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390976000acf8bab851849e1c', 1, '882b56966c64cc271ebbb57a68c9ff49', '{"text":"404","thread_id":"order-404","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"404"}}');
INSERT INTO public.contents VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390976000acf8bab851849e1c', 3, 'adde8a58b254b6c60422c0f9b5f6f1be', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390976000acf8bab851849e1c', 4, '7cc8c79bf21d2a63e94c548c5262d292', '{"text":"","calls":["call_1a2b13909830006f953121e2be22c3"]}');
INSERT INTO public.contents VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390976000acf8bab851849e1c', 5, '8be710a33ae438ffc1e715048bf56593', '{"tool":"refund","proposed":"{\"order\":404}"}');
INSERT INTO public.contents VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390976000acf8bab851849e1c', 8, '6a42d8bf0abf870f60c7710a34d90938', '{"error":{"class":"execution","code":"outcome_unknown","message":"It is not known whether this call took effect, so do not repeat it. the connection broke (other side closed)"}}');
INSERT INTO public.countersign_migrations VALUES ('0000_initial', 'd30ae560ec900db6e22d901a7b88b65d2c7c571bec88e4addc1c98a27bb92515', '2026-12-26 07:20:34.043687+00');
INSERT INTO public.deliveries VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'evt_1a2b13909100003a51b259817d15d2', 'ends', 'run.completed', 'order-7', '{"id":"evt_1a2b13909100003a51b259817d15d2","type":"run.completed","timestamp":"2026-12-26T07:20:34.832Z","tenant_id":"ten_1a2b13907a7000f6db4c67bbb33cb1","data":{"id":"run_1a2b139086900090363c9a49e59bfa","thread_id":"order-7","parent_run_id":null,"rollback_of":null,"fork_of":null,"agent":"main","agent_version":1,"principal":{"id":"u_1","roles":[],"attributes":{}},"status":"completed","waiting_on":[],"output":"Result: refunded {\"order\":7}","stop":{"code":"completed","message":"The run completed."},"usage":{"steps":2,"tool_calls":1,"input_tokens":133,"output_tokens":12,"cost_usd":0},"metadata":{"order":"7"},"created_at":"2026-12-26T07:20:34.664Z","ended_at":"2026-12-26T07:20:34.825Z"}}', 'succeeded', 1, '2026-12-26 07:20:34.87345+00', '2026-12-26 07:20:34.87345+00', 204, NULL, '2026-12-26 07:20:34.828524+00');
INSERT INTO public.endpoints VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'ends', 'http://testkit.invalid/webhooks/ends', NULL);
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b139086900090363c9a49e59bfa', 1, 'run.created', '2026-12-26 07:20:34.664+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2b13907a7000f6db4c67bbb33cb1"}', '2b55a04beff938322bbd196999945a0a9798dac7d47d4e9a84f0dfaff3942a79', 'deafac86431c0e2c5937f4d67cf9f335e55ce5e8c8a3204782bd9f92075da358');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b139086900090363c9a49e59bfa', 2, 'run.started', '2026-12-26 07:20:34.693+00', '{}', NULL, 'f14233f97049178b3bd677d4626e82b01210094ec43afec6de968cee8dbfb2fc');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b139086900090363c9a49e59bfa', 3, 'message.added', '2026-12-26 07:20:34.693+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2b13908860006dd08dbc7fd479de","source":"developer","trust":"trusted"}', '777687ee6988bfffe31e185e8e254f2a2491263db1c99e63430598b5076a9091', '42a75342cc2cbb1de77bafa77ad986046777a9d5534e5e9e6b69fb5bfde5b90b');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b139086900090363c9a49e59bfa', 4, 'model.replied', '2026-12-26 07:20:34.755+00', '{"authority":"propose","duration_ms":47,"finish":"stop","kind":"reply","message_id":"msg_1a2b13908c4001ff412ce93fa75660","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":62,"output_tokens":5}}', '796a25087334da27e66b329cf24d0afb8d78065244438bb852a5abe0ffe95524', '2800e8d0ea000c630ef3fc09e5d60facad5a49f4ba5b42af91cc957fec57370b');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b139086900090363c9a49e59bfa', 5, 'tool_call.proposed', '2026-12-26 07:20:34.755+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2b13908c4000ce683038cbc8d1e8"}', 'aaf90c234bbc68a82fcf261a65099c73e51337792d018876e721b9052b967626', 'd84359de32521b24ae46a5def2a18e5876ba0a5641474d9f8002f266a1b21b4d');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b139086900090363c9a49e59bfa', 6, 'tool_call.decided', '2026-12-26 07:20:34.755+00', '{"decision":"allow","policy_version":2,"rules":["small"],"tool_call_id":"call_1a2b13908c4000ce683038cbc8d1e8"}', NULL, '5873dd75735fad95fb13e00b577aa710fab9a55281bc8bbf166c90082415c7f3');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b139086900090363c9a49e59bfa', 7, 'tool_call.started', '2026-12-26 07:20:34.755+00', '{"attempt":1,"operation_id":"op_1a2b13908d2000af44f855e4e85712","tool_call_id":"call_1a2b13908c4000ce683038cbc8d1e8"}', NULL, '1df207b1bedba3e407ede51aaf837ddf56d7d662a9fb1e4daf43ee9d18a7dd7a');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b139086900090363c9a49e59bfa', 8, 'tool_call.succeeded', '2026-12-26 07:20:34.786+00', '{"tool_call_id":"call_1a2b13908c4000ce683038cbc8d1e8"}', '7a844c0e665b28fd48af7e4201b43fd9cbe70c5e94e6e03bc9350ceafc41112f', '9ec60af68fd320b8f24f326595ed59c4ab9dff44b9bf21102941dfd9dc76cbad');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b139086900090363c9a49e59bfa', 9, 'run.tainted', '2026-12-26 07:20:34.786+00', '{}', NULL, '65f1122c81ebcd241f5e7e58c6ee06159730828f40b59cfcc276f3b065330e45');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b139086900090363c9a49e59bfa', 10, 'model.replied', '2026-12-26 07:20:34.825+00', '{"authority":"propose","duration_ms":30,"finish":"stop","kind":"reply","message_id":"msg_1a2b139090a000233beaaa9d96f1e2","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":71,"output_tokens":7}}', '7000a5d04d0bfdb1e37cfdbc4d89eee39ffc73b2bfdaf37619f0a6ad69bbd45f', '1bd8791837d04a75d3f96c2b947dd3d4bb0f81cecd51f493906be02677522e3c');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b139086900090363c9a49e59bfa', 11, 'run.completed', '2026-12-26 07:20:34.825+00', '{"code":"completed","usage":{"cost_usd":0,"input_tokens":133,"output_tokens":12,"steps":2,"tool_calls":1}}', 'c4aa70073b5150d102f47b5095ce84e5ed6ae7409f74acc8dd4401aa4340e9ad', '58e6ea6a84280acdf742d56f576b46ac1401943023b0e9d47c6fed31c7779ffb');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390942000f1bd0456214a04ff', 1, 'run.created', '2026-12-26 07:20:34.882+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2b13907a7000f6db4c67bbb33cb1"}', '728386f7f801a1bd294ff486e5c17283875345aef92c12503fa752dd680ed358', '57cb405abfb9f8963a17a43e6ac0f1c4ce41fd92d749d97903d2409dcec6fa13');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390942000f1bd0456214a04ff', 2, 'run.started', '2026-12-26 07:20:34.893+00', '{}', NULL, 'fca7ca349347d8bebac2aa63842d8cb9fb73d7de6972b8fd7ce541e3b7ab1a05');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390942000f1bd0456214a04ff', 3, 'message.added', '2026-12-26 07:20:34.893+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2b139094d0006818d0bf0bfd7e34","source":"developer","trust":"trusted"}', '5f3f344ec6a79f7313b0224e7563fc78f1a37c9fef3ec7f8bf377fdc97d9ee48', 'b481f0eaa9aec45baf2445ed87d74f6088c5019e86ec4f63743180c73a219eb3');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390942000f1bd0456214a04ff', 4, 'model.replied', '2026-12-26 07:20:34.904+00', '{"authority":"propose","duration_ms":4,"finish":"stop","kind":"reply","message_id":"msg_1a2b1390959001a283a45f151629f3","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":66,"output_tokens":8}}', '7ce52a9497ba87ba467416c58e75160608b8451b7c8507ae7c06c0b1e87705b2', 'b1b1d0a4cac1745c3fedf8a90969c7da41e9056698926cb9f3a86746858b11b0');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390942000f1bd0456214a04ff', 5, 'tool_call.proposed', '2026-12-26 07:20:34.904+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2b1390959000456b48dbf5160686"}', '8b194620d2fe89d76089f3a3775bbf565db8ed8a5547f7b5e19eedd7d2724c87', '282f969bed937f0a6a7b11a581e6c3413bbe228f7619bc3c60c1d148367e1f5e');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390942000f1bd0456214a04ff', 6, 'tool_call.decided', '2026-12-26 07:20:34.904+00', '{"decision":"require_approval","policy_version":2,"rules":["large"],"tool_call_id":"call_1a2b1390959000456b48dbf5160686"}', NULL, 'e79e401e18ffc8f2669d4ba44d8a4448f37869e348846ffb1dd4ef95fe574f7b');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390942000f1bd0456214a04ff', 7, 'approval.requested', '2026-12-26 07:20:34.904+00', '{"approval_id":"apr_1a2b13909600000551a2bc2e3abf82","repeats_edited":false,"requirements":[{"by":"others","expires_in":"never","on_expiry":"continue","quorum":1,"roles":[],"rule":"large"}],"tool_call_id":"call_1a2b1390959000456b48dbf5160686"}', NULL, '04e1522991497a6f8d9b160912bdd22eb56285e3388aecf5731add598383f152');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390942000f1bd0456214a04ff', 8, 'run.waiting', '2026-12-26 07:20:34.904+00', '{"waiting_on":[{"id":"apr_1a2b13909600000551a2bc2e3abf82","type":"approval"}]}', NULL, 'b174b417ffa377ca25c82dcedef9a48c0a4d5a9327578cd8cf39c04c52d9c4ab');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390976000acf8bab851849e1c', 1, 'run.created', '2026-12-26 07:20:34.934+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2b13907a7000f6db4c67bbb33cb1"}', '341590ec139fcbb39c52dbbdccc44322e573a21cd1296479704814a36b62c974', 'ba99169e2cb15934e068432ae48dc70a3b67d6fe3f6b315fe6867568cda8d59b');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390976000acf8bab851849e1c', 2, 'run.started', '2026-12-26 07:20:34.941+00', '{}', NULL, '4a29802405cc5e1551446c348890db8de57fff2cfd9224e2abe06a7553c686bf');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390976000acf8bab851849e1c', 3, 'message.added', '2026-12-26 07:20:34.941+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2b139097d000b985fcc93ac5025b","source":"developer","trust":"trusted"}', '5309576a74694ab3d6b3e666149b1a41c5c9146fbdd43daf05212a87380196e8', 'bf23581cf2958a584a14a4378f93e822331f2e7b0a052742c75ba8672a32de34');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390976000acf8bab851849e1c', 4, 'model.replied', '2026-12-26 07:20:34.946+00', '{"authority":"propose","duration_ms":2,"finish":"stop","kind":"reply","message_id":"msg_1a2b1390983001769eea509b72b552","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":62,"output_tokens":5}}', '6da9eca883f28a7ad21b183249b49401359cbb49e39d3504012c874633ab6517', '65f828173f43ce66d686029310c67e7520be28c60cdeff4069f94d1aa5b6e556');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390976000acf8bab851849e1c', 5, 'tool_call.proposed', '2026-12-26 07:20:34.946+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2b13909830006f953121e2be22c3"}', '701402648acab17200744bbf602a7bd4ea29fca6efd73912cc3a3a431a5c4d4e', '6c70188b4eaa52e6a22a974264044b5ac6de1a4957df5d847a122bd34f2ff7eb');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390976000acf8bab851849e1c', 6, 'tool_call.decided', '2026-12-26 07:20:34.946+00', '{"decision":"allow","policy_version":2,"rules":["small"],"tool_call_id":"call_1a2b13909830006f953121e2be22c3"}', NULL, 'a85a440061517cbaf985f9a7cf9acd8d6d2500f8ddc8f5a94d6cfbae42f558e3');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390976000acf8bab851849e1c', 7, 'tool_call.started', '2026-12-26 07:20:34.946+00', '{"attempt":1,"operation_id":"op_1a2b1390986000874a91f2ff2b05d1","tool_call_id":"call_1a2b13909830006f953121e2be22c3"}', NULL, '76099757c71210511c928fd331830ab8c80de187b34868c81137080e242cd1fb');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390976000acf8bab851849e1c', 8, 'tool_call.unknown', '2026-12-26 07:20:34.958+00', '{"code":"outcome_unknown","tool_call_id":"call_1a2b13909830006f953121e2be22c3"}', 'cd6fa99691b20d39f9c9587b74b556c5ce6b2331fc9f44d72a04d91facbb7a51', 'd3093c5b6b77cfb467c2ca3e45e054baa8c0d283f1b39740193535ae7d247060');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390976000acf8bab851849e1c', 9, 'run.tainted', '2026-12-26 07:20:34.958+00', '{}', NULL, '0a9bd3265b2b89d2512e382bc86681dacb8463809d7117b80d7884423cd2701c');
INSERT INTO public.events VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390976000acf8bab851849e1c', 10, 'run.waiting', '2026-12-26 07:20:34.958+00', '{"waiting_on":[{"id":"call_1a2b13909830006f953121e2be22c3","type":"unknown_outcome"}]}', NULL, 'ce3df183a682b4edba037f4f2751f7fd2044a7d31168ab566c6fff95488c3df8');
INSERT INTO public.messages VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'order-7', 0, 'msg_1a2b13908860006dd08dbc7fd479de', 'run_1a2b139086900090363c9a49e59bfa', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-26 07:20:34.693+00');
INSERT INTO public.messages VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'order-7', 1, 'msg_1a2b13908860015222d82dd876164e', 'run_1a2b139086900090363c9a49e59bfa', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-26 07:20:34.693+00');
INSERT INTO public.messages VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'order-7', 2, 'msg_1a2b13908c4001ff412ce93fa75660', 'run_1a2b139086900090363c9a49e59bfa', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-26 07:20:34.755+00');
INSERT INTO public.messages VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'order-7', 3, 'msg_1a2b13908e300080261acb558ab218', 'run_1a2b139086900090363c9a49e59bfa', 8, 'result', 'tool', 'none', 'untrusted', 'call_1a2b13908c4000ce683038cbc8d1e8', 16000, '2026-12-26 07:20:34.786+00');
INSERT INTO public.messages VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'order-7', 4, 'msg_1a2b139090a000233beaaa9d96f1e2', 'run_1a2b139086900090363c9a49e59bfa', 10, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-26 07:20:34.825+00');
INSERT INTO public.messages VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'order-9007199254740993', 0, 'msg_1a2b139094d0006818d0bf0bfd7e34', 'run_1a2b1390942000f1bd0456214a04ff', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-26 07:20:34.893+00');
INSERT INTO public.messages VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'order-9007199254740993', 1, 'msg_1a2b139094d0016855e521f2b79ebd', 'run_1a2b1390942000f1bd0456214a04ff', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-26 07:20:34.893+00');
INSERT INTO public.messages VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'order-9007199254740993', 2, 'msg_1a2b1390959001a283a45f151629f3', 'run_1a2b1390942000f1bd0456214a04ff', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-26 07:20:34.904+00');
INSERT INTO public.messages VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'order-404', 0, 'msg_1a2b139097d000b985fcc93ac5025b', 'run_1a2b1390976000acf8bab851849e1c', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-26 07:20:34.941+00');
INSERT INTO public.messages VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'order-404', 1, 'msg_1a2b139097d00169a6d87cb91732ce', 'run_1a2b1390976000acf8bab851849e1c', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-26 07:20:34.941+00');
INSERT INTO public.messages VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'order-404', 2, 'msg_1a2b1390983001769eea509b72b552', 'run_1a2b1390976000acf8bab851849e1c', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-26 07:20:34.946+00');
INSERT INTO public.operations VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'fefd38837b79a5ae034b0d433ec7a68a3e9a4998dadb6893c24f55dbb73b2c60', 'op_1a2b13908d2000af44f855e4e85712', 'succeeded', 'run_1a2b139086900090363c9a49e59bfa', 'call_1a2b13908c4000ce683038cbc8d1e8', 8, '512e3bfbf37fbac70dddf2da6da4bb92efb6cf79eb40c44f334de5ec882bc46f', '[]', '{}', NULL);
INSERT INTO public.operations VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', '3961cc497aabb567231e5d63d38cf5ddb28eb097961d75357e8b64eb884298d3', 'op_1a2b1390986000874a91f2ff2b05d1', 'open', 'run_1a2b1390976000acf8bab851849e1c', 'call_1a2b13909830006f953121e2be22c3', NULL, '3d54eb35fec0d6ba7ac120ceb5d9aa41bae66462343cab13e59365fc5d9b7bf6', '[{"type":"unknown_outcome","id":"call_1a2b13909830006f953121e2be22c3"}]', '{}', NULL);
INSERT INTO public.resources VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'policy', 'policy', 1, 1, 2, '{"rules":[{"id":"reads","when":"tool.effect == \"read\"","decision":"allow"},{"id":"writes","when":"tool.effect == \"write\"","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"},{"id":"unfamiliar-pages","when":"tool.builtin == \"fetch_page\" && run.tainted && !(seen_in.url in [\"user\", \"trusted\"])","message":"This thread holds untrusted content, and the URL came from no trusted source.","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2026-12-26 07:20:34.513091+00');
INSERT INTO public.resources VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'secret', 'shop', 1, 2, NULL, '{}', '2026-12-26 07:20:34.58508+00');
INSERT INTO public.resources VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'model', 'main', 1, 2, NULL, '{"base_url":"http://testkit.invalid/v1","model":"dumped","api":"chat_completions","protocol":"tools","stream":true,"strict":"auto","timeout":"2m","retries":4,"fallback":[]}', '2026-12-26 07:20:34.58508+00');
INSERT INTO public.resources VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'tool', 'refund', 1, 2, NULL, '{"description":"Refunds an order.","parameters":{"type":"object","properties":{"order":{"type":"integer"}}},"operation":{"key":["args.order"],"window":"forever"},"executor":{"type":"http","url":"http://testkit.invalid/tools/refund","method":"POST","headers":{"authorization":{"secret":"shop"}}},"effect":"write","trust":"untrusted","timeout":"30s","retry_safe":false,"polling":false,"max_result_chars":16000}', '2026-12-26 07:20:34.58508+00');
INSERT INTO public.resources VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'agent', 'main', 1, 2, NULL, '{"model":"main","instructions":"Refund the order.","tools":["refund"],"on_limit":"fail","on_failure":"keep"}', '2026-12-26 07:20:34.58508+00');
INSERT INTO public.resources VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'webhook', 'ends', 1, 2, NULL, '{"url":"http://testkit.invalid/webhooks/ends","events":["run.completed"]}', '2026-12-26 07:20:34.58508+00');
INSERT INTO public.resources VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'policy', 'policy', 2, 2, NULL, '{"rules":[{"id":"small","decision":"allow"},{"id":"large","when":"args.order > 1000","approval":{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2026-12-26 07:20:34.58508+00');
INSERT INTO public.run_tags VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', '638b04ea59a8dc4325f1107b7d6f397f', 'run_1a2b139086900090363c9a49e59bfa');
INSERT INTO public.run_tags VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'efbaa407c61eb21cb75c2ead492073e5', 'run_1a2b1390942000f1bd0456214a04ff');
INSERT INTO public.run_tags VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', '2208ee69e522ab2289eac4c352c5df8a', 'run_1a2b1390976000acf8bab851849e1c');
INSERT INTO public.runs VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b139086900090363c9a49e59bfa', 'order-7', 1, NULL, NULL, NULL, 'main', 'u_1', 'completed', 'completed', true, '{"id":"run_1a2b139086900090363c9a49e59bfa","tenantId":"ten_1a2b13907a7000f6db4c67bbb33cb1","threadId":"order-7","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"7"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798269634664}', NULL, '{"status":"completed","waitingOn":[],"dueAt":null,"tainted":true,"output":"Result: refunded {\"order\":7}","stop":{"code":"completed","message":"The run completed."},"usage":{"steps":2,"tool_calls":1,"input_tokens":133,"output_tokens":12,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":132,"runningSince":null,"batch":[],"batchCounted":false,"answered":0,"asks":2,"replies":2,"model":0,"errors":{},"recent":[],"toldBefore":1},"endedAt":1798269634825,"seq":11,"head":"58e6ea6a84280acdf742d56f576b46ac1401943023b0e9d47c6fed31c7779ffb"}', '{"seq":11,"head":"58e6ea6a84280acdf742d56f576b46ac1401943023b0e9d47c6fed31c7779ffb","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"tzv8XWhbM3fCuHuRnRYdpcybFLptGEjQEnWRa1bJskehBxU80nabIXxh4YQBghUZxM8nTzHZCbJQMU_iziRxAQ"}', 4, 1, false, NULL, 0, '2026-12-26 07:20:34.671571+00', '2026-12-26 07:20:34.828524+00');
INSERT INTO public.runs VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390942000f1bd0456214a04ff', 'order-9007199254740993', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, false, '{"id":"run_1a2b1390942000f1bd0456214a04ff","tenantId":"ten_1a2b13907a7000f6db4c67bbb33cb1","threadId":"order-9007199254740993","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"9007199254740993"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798269634882}', NULL, '{"status":"waiting","waitingOn":[{"type":"approval","id":"apr_1a2b13909600000551a2bc2e3abf82"}],"dueAt":null,"tainted":false,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":66,"output_tokens":8,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":11,"runningSince":null,"batch":["call_1a2b1390959000456b48dbf5160686"],"batchCounted":true,"answered":0,"asks":1,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":8,"head":"b174b417ffa377ca25c82dcedef9a48c0a4d5a9327578cd8cf39c04c52d9c4ab"}', NULL, 2, 1, false, NULL, 0, '2026-12-26 07:20:34.883841+00', NULL);
INSERT INTO public.runs VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'run_1a2b1390976000acf8bab851849e1c', 'order-404', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, true, '{"id":"run_1a2b1390976000acf8bab851849e1c","tenantId":"ten_1a2b13907a7000f6db4c67bbb33cb1","threadId":"order-404","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"404"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798269634934}', NULL, '{"status":"waiting","waitingOn":[{"type":"unknown_outcome","id":"call_1a2b13909830006f953121e2be22c3"}],"dueAt":null,"tainted":true,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":62,"output_tokens":5,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":17,"runningSince":null,"batch":["call_1a2b13909830006f953121e2be22c3"],"batchCounted":true,"answered":0,"asks":1,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":10,"head":"ce3df183a682b4edba037f4f2751f7fd2044a7d31168ab566c6fff95488c3df8"}', NULL, 3, 1, false, NULL, 0, '2026-12-26 07:20:34.934857+00', NULL);
INSERT INTO public.secrets VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'tenant', '', 'shop', 1, 'd50ae9fffacefa55.kIQvOevAlSm0bb3D6LHOdR9aslXIni/jqYY/iEjgbAezei+SORcYLU6m6cbpEfA=', NULL, '2026-12-26 07:20:34.58508+00');
INSERT INTO public.secrets VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'webhook', 'ends', 'current', 1, 'd50ae9fffacefa55.EvEz7uor72Ttr5QHRgi9Joc8Qzz4rpibzcc0eOA4pWbTn9uEAsH/53NzatkE2tyQ9zIdDdGgvnSIDLSiLziEvpAO2Etew8BtOwkyBOWsDDk=', NULL, '2026-12-26 07:20:34.58508+00');
INSERT INTO public.tenants VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'test', NULL, NULL, NULL, 2, '2026-12-26 07:20:34.513091+00');
INSERT INTO public.threads VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'order-7', 'u_1', 'run_1a2b139086900090363c9a49e59bfa', 1, '2026-12-26 07:20:34.671571+00');
INSERT INTO public.threads VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'order-9007199254740993', 'u_1', 'run_1a2b1390942000f1bd0456214a04ff', 1, '2026-12-26 07:20:34.883841+00');
INSERT INTO public.threads VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'order-404', 'u_1', 'run_1a2b1390976000acf8bab851849e1c', 1, '2026-12-26 07:20:34.934857+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'call_1a2b13908c4000ce683038cbc8d1e8', 'run_1a2b139086900090363c9a49e59bfa', 5, 'refund', 'succeeded', DEFAULT, NULL, '{"id":"call_1a2b13908c4000ce683038cbc8d1e8","requestedBy":"model","runId":"run_1a2b139086900090363c9a49e59bfa","shownId":"call_0_0","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"fefd38837b79a5ae034b0d433ec7a68a3e9a4998dadb6893c24f55dbb73b2c60","fingerprint":"512e3bfbf37fbac70dddf2da6da4bb92efb6cf79eb40c44f334de5ec882bc46f","windowMs":null},"status":"succeeded","attempts":1,"createdAt":1798269634755,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":8,"decision":{"decision":"allow","rules":["small"],"message":null,"policy_version":2},"decided":{"at":1798269634755,"seq":6,"tainted":false,"byRules":"allow"},"operationId":"op_1a2b13908d2000af44f855e4e85712","sentAt":1798269634755,"endedAt":1798269634786}', '2026-12-26 07:20:34.755+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'call_1a2b1390959000456b48dbf5160686', 'run_1a2b1390942000f1bd0456214a04ff', 5, 'refund', 'awaiting_approval', DEFAULT, NULL, '{"id":"call_1a2b1390959000456b48dbf5160686","requestedBy":"model","runId":"run_1a2b1390942000f1bd0456214a04ff","shownId":"call_0_0","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"9c2db3c3a014da87922181b22ab9f2123e398a7f7f0736312385c0950607a66d","fingerprint":"2837b1bc1f21047e1c27a6adaf195ae1700c140c0fa4a6872b746eabfbc78834","windowMs":null},"status":"awaiting_approval","attempts":0,"createdAt":1798269634904,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":null,"wait":{"type":"approval","dueAt":null,"outside":[{"type":"approval","id":"apr_1a2b13909600000551a2bc2e3abf82"}]},"decision":{"decision":"require_approval","rules":["large"],"message":null,"policy_version":2},"decided":{"at":1798269634904,"seq":6,"tainted":false,"byRules":"require_approval"},"approvalId":"apr_1a2b13909600000551a2bc2e3abf82"}', '2026-12-26 07:20:34.904+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2b13907a7000f6db4c67bbb33cb1', 'call_1a2b13909830006f953121e2be22c3', 'run_1a2b1390976000acf8bab851849e1c', 5, 'refund', 'unknown', DEFAULT, 'outcome_unknown', '{"id":"call_1a2b13909830006f953121e2be22c3","requestedBy":"model","runId":"run_1a2b1390976000acf8bab851849e1c","shownId":"call_0_0","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"3961cc497aabb567231e5d63d38cf5ddb28eb097961d75357e8b64eb884298d3","fingerprint":"3d54eb35fec0d6ba7ac120ceb5d9aa41bae66462343cab13e59365fc5d9b7bf6","windowMs":null},"status":"unknown","attempts":1,"createdAt":1798269634946,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":8,"wait":{"type":"person","dueAt":null,"outside":[{"type":"unknown_outcome","id":"call_1a2b13909830006f953121e2be22c3"}]},"decision":{"decision":"allow","rules":["small"],"message":null,"policy_version":2},"decided":{"at":1798269634946,"seq":6,"tainted":false,"byRules":"allow"},"operationId":"op_1a2b1390986000874a91f2ff2b05d1","sentAt":1798269634946,"doubt":{"since":1798269634958,"abandoned":false,"announced":true}}', '2026-12-26 07:20:34.946+00');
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
