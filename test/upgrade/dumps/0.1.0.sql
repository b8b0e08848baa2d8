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
INSERT INTO public.api_keys VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'key_1a2aebd482500061f245285f008f8b', 'Syh64JJY2fPEHLiQYnaktBHMrTHVyijfnsu2EhygdM4', 'initial', '{runs:read,runs:write,approvals:decide,config:read,config:write,keys:write}', NULL, NULL, NULL, '2026-12-25 19:46:10.074026+00');
INSERT INTO public.approvals VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'apr_1a2aebd495c0005d9b2104e8b0b6e2', 'run_1a2aebd493c0006a78556e6eaa669b', 'pending', '{""}', '{"id":"apr_1a2aebd495c0005d9b2104e8b0b6e2","callId":"call_1a2aebd4952000d2860f3193a2d1dc","tool":"refund","arguments":{"order":9007199254740993},"seenIn":{"order":"user"},"revision":1,"requirements":[{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue","rule":"large"}],"message":null,"repeatsEdited":false,"status":"pending","votes":[],"createdAt":1798227970385,"expiresAt":null,"resolvedAt":null}', '2026-12-25 19:46:10.392864+00');
INSERT INTO public.contents VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd4890000ddea24564f5bf6cf', 1, 'a2221fa99ca22296ca5567b16a29f34a', '{"text":"7","thread_id":"order-7","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"7"}}');
INSERT INTO public.contents VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd4890000ddea24564f5bf6cf', 3, '71d342a68d0d6f4fa3e7716132fe4185', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd4890000ddea24564f5bf6cf', 4, '398a5ed365dd4ad2cb5043ff5296f1e2', '{"text":"","calls":["call_1a2aebd48dd00062dceb07c8eb2afc"]}');
INSERT INTO public.contents VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd4890000ddea24564f5bf6cf', 5, 'bfe1e7070f8587b3ae95ee5341d14200', '{"tool":"refund","proposed":"{\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd4890000ddea24564f5bf6cf', 8, '7f3526516cde153a113182f19a7f30fe', '{"result":"refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd4890000ddea24564f5bf6cf', 10, 'f1c7bbfd1314f3fc415deb2ae1291280', '{"text":"Result: refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd4890000ddea24564f5bf6cf', 11, '3acd2f8378c4e85279e538a6729b4864', '{"message":"The run completed.","output":"Result: refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd493c0006a78556e6eaa669b', 1, 'ae374b01090a5484fe5077b425ee9fbf', '{"text":"9007199254740993","thread_id":"order-9007199254740993","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"9007199254740993"}}');
INSERT INTO public.contents VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd493c0006a78556e6eaa669b', 3, '4450769be6fae388ac026ab12cc7948c', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd493c0006a78556e6eaa669b', 4, '13e15572257844de5a67d9eca24ea055', '{"text":"","calls":["call_1a2aebd4952000d2860f3193a2d1dc"]}');
INSERT INTO public.contents VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd493c0006a78556e6eaa669b', 5, '3d50b63435fcf24bd92f22c9bed0f290', '{"tool":"refund","proposed":"{\"order\":9007199254740993}"}');
INSERT INTO public.contents VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd496e000c69fb82dda5b88f4', 1, '530040fd4eec63847104988d360a80fc', '{"text":"404","thread_id":"order-404","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"404"}}');
INSERT INTO public.contents VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd496e000c69fb82dda5b88f4', 3, 'c828842eb24f2a66b983d7af4fb99d8e', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd496e000c69fb82dda5b88f4', 4, 'bedf4bbd87b8d7a7393516a7adab60d6', '{"text":"","calls":["call_1a2aebd4978000aeb2b1c2d4dcddd1"]}');
INSERT INTO public.contents VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd496e000c69fb82dda5b88f4', 5, 'd9aee85c743667f441ec8889d5d04afa', '{"tool":"refund","proposed":"{\"order\":404}"}');
INSERT INTO public.contents VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd496e000c69fb82dda5b88f4', 8, '133550995d5922d325a64015e8076be4', '{"error":{"class":"execution","code":"outcome_unknown","message":"It is not known whether this call took effect, so do not repeat it. the connection broke (other side closed)"}}');
INSERT INTO public.countersign_migrations VALUES ('0000_initial', '7d32decb84c1234be8f78467471511519d36f91bc3e767d313ba5ced82c0e5de', '2026-12-25 19:46:09.675578+00');
INSERT INTO public.deliveries VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'evt_1a2aebd49160009610b974ba992620', 'ends', 'run.completed', 'order-7', '{"id":"evt_1a2aebd49160009610b974ba992620","type":"run.completed","timestamp":"2026-12-25T19:46:10.326Z","tenant_id":"ten_1a2aebd4802000ee88a0fef51d7f0e","data":{"id":"run_1a2aebd4890000ddea24564f5bf6cf","thread_id":"order-7","parent_run_id":null,"rollback_of":null,"fork_of":null,"agent":"main","agent_version":1,"principal":{"id":"u_1","roles":[],"attributes":{}},"status":"completed","waiting_on":[],"output":"Result: refunded {\"order\":7}","stop":{"code":"completed","message":"The run completed."},"usage":{"steps":2,"tool_calls":1,"input_tokens":133,"output_tokens":12,"cost_usd":0},"metadata":{"order":"7"},"created_at":"2026-12-25T19:46:10.191Z","ended_at":"2026-12-25T19:46:10.317Z"}}', 'succeeded', 1, '2026-12-25 19:46:10.365636+00', '2026-12-25 19:46:10.365636+00', 204, NULL, '2026-12-25 19:46:10.321541+00');
INSERT INTO public.endpoints VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'ends', 'http://testkit.invalid/webhooks/ends', NULL);
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd4890000ddea24564f5bf6cf', 1, 'run.created', '2026-12-25 19:46:10.191+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2aebd4802000ee88a0fef51d7f0e"}', '97115aac2dd05264a8ac8bf4269358c870da610fb867d783e9d94a9c088df90c', '287d3b94d16ae218acdc7c97afcd2fc0a6c739fe4202d8a38d3229fe93fb068a');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd4890000ddea24564f5bf6cf', 2, 'run.started', '2026-12-25 19:46:10.214+00', '{}', NULL, 'fffb3e48246170c66354eaac7f911229eecf9eee780a9f6e99d2cca623585970');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd4890000ddea24564f5bf6cf', 3, 'message.added', '2026-12-25 19:46:10.214+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2aebd48a700096c530b01d19081d","source":"developer","trust":"trusted"}', '50c3890ab2bcde1b0ceab770806ded6e3187754572e0c4734851a1b81a459266', 'b49a13751226a81c618659cc0e5d5c086398b7c0d693b1ab2c2968f49687eb62');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd4890000ddea24564f5bf6cf', 4, 'model.replied', '2026-12-25 19:46:10.265+00', '{"authority":"propose","duration_ms":38,"finish":"stop","kind":"reply","message_id":"msg_1a2aebd48de000f48825ccb8f5e32a","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":62,"output_tokens":5}}', 'ecda7ec8ff8177702de631fb43e874c83c2550e89437906a29fd0dc972a02d89', '86442485d2cc953adccaf2b15d205713d6412bd37c45b2fdd403aaff7d4ea41d');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd4890000ddea24564f5bf6cf', 5, 'tool_call.proposed', '2026-12-25 19:46:10.265+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2aebd48dd00062dceb07c8eb2afc"}', '5f9c951a077dd530be440b762a743a53b18182f95d8adbf7a31327d2cd8fb4ca', '0a1357594d60d1faf76fbc1d4c08f46375eb887879636c87d93745e44d1ab428');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd4890000ddea24564f5bf6cf', 6, 'tool_call.decided', '2026-12-25 19:46:10.265+00', '{"decision":"allow","policy_version":2,"rules":["small"],"tool_call_id":"call_1a2aebd48dd00062dceb07c8eb2afc"}', NULL, '2845f5b54e2f47b87ed3d704e230157fb4df13ff4c4ab6f26ab5938a1d34bc06');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd4890000ddea24564f5bf6cf', 7, 'tool_call.started', '2026-12-25 19:46:10.265+00', '{"attempt":1,"operation_id":"op_1a2aebd48ed0006ea5bbedb7a6040d","tool_call_id":"call_1a2aebd48dd00062dceb07c8eb2afc"}', NULL, '908f696eaeba31e80a6f51c90c4d00cb713b86bc5fe26fad5a8aa238a4a66465');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd4890000ddea24564f5bf6cf', 8, 'tool_call.succeeded', '2026-12-25 19:46:10.297+00', '{"tool_call_id":"call_1a2aebd48dd00062dceb07c8eb2afc"}', 'd26df41b2e12153cf219e225f18c12c9bafd017133e80b874d45410a24d62e07', '0be24adfee0b495331d33535f03cd0f282941955c96757a2053cb0cb62c54540');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd4890000ddea24564f5bf6cf', 9, 'run.tainted', '2026-12-25 19:46:10.297+00', '{}', NULL, '22805e46dc122732dc16240a97da5c922cb1c1f2618d999be0514a655eb411b4');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd4890000ddea24564f5bf6cf', 10, 'model.replied', '2026-12-25 19:46:10.317+00', '{"authority":"propose","duration_ms":6,"finish":"stop","kind":"reply","message_id":"msg_1a2aebd490e00030a0736f00a84c68","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":71,"output_tokens":7}}', '62cb6b80d4f6981eaa419eaac6d0c259ce1ca769141af185f44d105c2ef38937', '3c576b6795838d23af82203db0cc7bd87913b2ad150729c6442879f77166b87a');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd4890000ddea24564f5bf6cf', 11, 'run.completed', '2026-12-25 19:46:10.317+00', '{"code":"completed","usage":{"cost_usd":0,"input_tokens":133,"output_tokens":12,"steps":2,"tool_calls":1}}', 'b173355a0a0d7fefa9c7787af4c437b86bd4dc1d8a6871789156aef56f23e454', 'd7ae3bb4b555eb9e91fc8715916c81cad157a274fb89094cdc2eb019cbdfda6d');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd493c0006a78556e6eaa669b', 1, 'run.created', '2026-12-25 19:46:10.364+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2aebd4802000ee88a0fef51d7f0e"}', '4465961017a1241c7cb217811b35e6edb4dd3af92b247f74e28e2a07af2a664c', '9d519390fe757ea2586125c9222d2d11de1ab0361b0119bd5da026ddd48b753b');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd493c0006a78556e6eaa669b', 2, 'run.started', '2026-12-25 19:46:10.374+00', '{}', NULL, 'c54ca52736b90a418519545e6c63d20d2901095181e4428fd62d267cd3ddd1f1');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd493c0006a78556e6eaa669b', 3, 'message.added', '2026-12-25 19:46:10.374+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2aebd4947000ab9a671bb8a81331","source":"developer","trust":"trusted"}', 'd59068251e56deb50cc017789ede1846f1ef2611681cca409aee5d2e12769c17', 'f999912533e693559b1894cbf25235e7608301be62aad932fa57680f81edf065');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd493c0006a78556e6eaa669b', 4, 'model.replied', '2026-12-25 19:46:10.385+00', '{"authority":"propose","duration_ms":3,"finish":"stop","kind":"reply","message_id":"msg_1a2aebd49520017c9ce52fa1919ecd","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":66,"output_tokens":8}}', '1b387eee53c05cc2f9863c8689f2fce4f06c1ea16c786a191a3538b94e67b915', 'f4fdef320d1e053570874fed24ae7f4176ac24b1a5af11904f1d3e5bd515c82c');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd493c0006a78556e6eaa669b', 5, 'tool_call.proposed', '2026-12-25 19:46:10.385+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2aebd4952000d2860f3193a2d1dc"}', 'fd0ad0c3644006f84826963cfe65d485fe312b542a6b96f84285dbdb9def99c4', '41ee48c416676338225bb30a19e4dd13a4cda17a57b1b6e1a3060f42216df98c');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd493c0006a78556e6eaa669b', 6, 'tool_call.decided', '2026-12-25 19:46:10.385+00', '{"decision":"require_approval","policy_version":2,"rules":["large"],"tool_call_id":"call_1a2aebd4952000d2860f3193a2d1dc"}', NULL, 'e0909800c8c41379e8cf0c8b5cfcbbd99c724600d17c349b6509b4967563dd82');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd493c0006a78556e6eaa669b', 7, 'approval.requested', '2026-12-25 19:46:10.385+00', '{"approval_id":"apr_1a2aebd495c0005d9b2104e8b0b6e2","repeats_edited":false,"requirements":[{"by":"others","expires_in":"never","on_expiry":"continue","quorum":1,"roles":[],"rule":"large"}],"tool_call_id":"call_1a2aebd4952000d2860f3193a2d1dc"}', NULL, '2ea2d7a4511d576614b2b5c6e1c489c7955cf63f0af37469bd99e9428cfea207');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd493c0006a78556e6eaa669b', 8, 'run.waiting', '2026-12-25 19:46:10.385+00', '{"waiting_on":[{"id":"apr_1a2aebd495c0005d9b2104e8b0b6e2","type":"approval"}]}', NULL, '93e729db4a8e4b8d63b802fa9113f7ea502d0d9f57b6c9aaba05373fd2acc669');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd496e000c69fb82dda5b88f4', 1, 'run.created', '2026-12-25 19:46:10.414+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2aebd4802000ee88a0fef51d7f0e"}', '21d240beed17567d63736d922b8dc22cea73b198e4a385669199500234c84f45', '295432b0f3f63a1939c95b51553e7f1704424703bd8a3b9b80fee00b01bf01c9');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd496e000c69fb82dda5b88f4', 2, 'run.started', '2026-12-25 19:46:10.419+00', '{}', NULL, '5e2029ab7a0d5a61bcbae78a4c31c811ab216f31dd22c2791194753f9f66c97b');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd496e000c69fb82dda5b88f4', 3, 'message.added', '2026-12-25 19:46:10.419+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2aebd4973000ba9406ac4b0d9917","source":"developer","trust":"trusted"}', 'df4001dcbab65aece799e418af2b7a94cd3cf2ca7660c394355bb1557d9aab78', 'd5b2e18e3685e378c83c780d5d6fa427df4bc8c763f8102c5fd40de9b0201a07');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd496e000c69fb82dda5b88f4', 4, 'model.replied', '2026-12-25 19:46:10.424+00', '{"authority":"propose","duration_ms":2,"finish":"stop","kind":"reply","message_id":"msg_1a2aebd4978001886dc94d5f303152","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":62,"output_tokens":5}}', '8d8546d3e3a704b2ab1b3991d8d8ed5ae2d8b4a862b516dbc05aba7fdf184b7c', '49cf7cca1c4561165c2544dfe7ea0b9a6012885c97cb38b3526d124b386263d5');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd496e000c69fb82dda5b88f4', 5, 'tool_call.proposed', '2026-12-25 19:46:10.424+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2aebd4978000aeb2b1c2d4dcddd1"}', '78aa10a7e64885dbef58d0fb4dfcb4f6a027d3f53c3dc322cef2642deb4592e9', 'dcfef6662948ff2c5b646b215859c1cf2442161e7cddbac476981595707e8640');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd496e000c69fb82dda5b88f4', 6, 'tool_call.decided', '2026-12-25 19:46:10.424+00', '{"decision":"allow","policy_version":2,"rules":["small"],"tool_call_id":"call_1a2aebd4978000aeb2b1c2d4dcddd1"}', NULL, '43bf2028e839185f091391d6f90a0ef7c1d195ff213b1eadb7fd24017d0ea300');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd496e000c69fb82dda5b88f4', 7, 'tool_call.started', '2026-12-25 19:46:10.424+00', '{"attempt":1,"operation_id":"op_1a2aebd497b00012e55f52e20d9920","tool_call_id":"call_1a2aebd4978000aeb2b1c2d4dcddd1"}', NULL, 'd4b21e87ab182413afdc76328c07c28ea503fc2b7d8e36308330dfd7dc607882');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd496e000c69fb82dda5b88f4', 8, 'tool_call.unknown', '2026-12-25 19:46:10.436+00', '{"code":"outcome_unknown","tool_call_id":"call_1a2aebd4978000aeb2b1c2d4dcddd1"}', '3dd40777cc8071ba7ab17c084901e9dfe70fbe3640e4147ad45bcf282ca74a3e', 'f2bcc2fe9a5fbee4f45161ece5b0bfe83bead7d4ac1286e032f65f0a763d8ce8');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd496e000c69fb82dda5b88f4', 9, 'run.tainted', '2026-12-25 19:46:10.436+00', '{}', NULL, 'bf44d241e29e4b5f46d39ad289eefe2be9bb1386de27ebf7d7e58a85bfe9dc33');
INSERT INTO public.events VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd496e000c69fb82dda5b88f4', 10, 'run.waiting', '2026-12-25 19:46:10.436+00', '{"waiting_on":[{"id":"call_1a2aebd4978000aeb2b1c2d4dcddd1","type":"unknown_outcome"}]}', NULL, '0bac608976b5b94979db7abb8fdaa8d6b6cde0e0b5911411db637e3200c42aba');
INSERT INTO public.messages VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'order-7', 0, 'msg_1a2aebd48a700096c530b01d19081d', 'run_1a2aebd4890000ddea24564f5bf6cf', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-25 19:46:10.214+00');
INSERT INTO public.messages VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'order-7', 1, 'msg_1a2aebd48a7001a49de9828c9b362b', 'run_1a2aebd4890000ddea24564f5bf6cf', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-25 19:46:10.214+00');
INSERT INTO public.messages VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'order-7', 2, 'msg_1a2aebd48de000f48825ccb8f5e32a', 'run_1a2aebd4890000ddea24564f5bf6cf', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-25 19:46:10.265+00');
INSERT INTO public.messages VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'order-7', 3, 'msg_1a2aebd48fa000e9d75198197d3bde', 'run_1a2aebd4890000ddea24564f5bf6cf', 8, 'result', 'tool', 'none', 'untrusted', 'call_1a2aebd48dd00062dceb07c8eb2afc', 16000, '2026-12-25 19:46:10.297+00');
INSERT INTO public.messages VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'order-7', 4, 'msg_1a2aebd490e00030a0736f00a84c68', 'run_1a2aebd4890000ddea24564f5bf6cf', 10, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-25 19:46:10.317+00');
INSERT INTO public.messages VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'order-9007199254740993', 0, 'msg_1a2aebd4947000ab9a671bb8a81331', 'run_1a2aebd493c0006a78556e6eaa669b', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-25 19:46:10.374+00');
INSERT INTO public.messages VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'order-9007199254740993', 1, 'msg_1a2aebd49470018f281515fc4dba10', 'run_1a2aebd493c0006a78556e6eaa669b', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-25 19:46:10.374+00');
INSERT INTO public.messages VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'order-9007199254740993', 2, 'msg_1a2aebd49520017c9ce52fa1919ecd', 'run_1a2aebd493c0006a78556e6eaa669b', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-25 19:46:10.385+00');
INSERT INTO public.messages VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'order-404', 0, 'msg_1a2aebd4973000ba9406ac4b0d9917', 'run_1a2aebd496e000c69fb82dda5b88f4', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-25 19:46:10.419+00');
INSERT INTO public.messages VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'order-404', 1, 'msg_1a2aebd4973001ab0a48a1bade89fb', 'run_1a2aebd496e000c69fb82dda5b88f4', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-25 19:46:10.419+00');
INSERT INTO public.messages VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'order-404', 2, 'msg_1a2aebd4978001886dc94d5f303152', 'run_1a2aebd496e000c69fb82dda5b88f4', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-25 19:46:10.424+00');
INSERT INTO public.operations VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', '199c804ef43a0a904522fb12bf245f03670c763ba7540cc33ba3c14be5b4c1d0', 'op_1a2aebd48ed0006ea5bbedb7a6040d', 'succeeded', 'run_1a2aebd4890000ddea24564f5bf6cf', 'call_1a2aebd48dd00062dceb07c8eb2afc', 8, '5cdb2cfeb9288118526c8464461c9c2701151f70d47f7cc60b8d121f32bd694e', '[]', '{}', NULL);
INSERT INTO public.operations VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'b5691f2c833334fe21e4effcc6bf1f42e7f6af45998b4063aa3d85651a7e51c6', 'op_1a2aebd497b00012e55f52e20d9920', 'open', 'run_1a2aebd496e000c69fb82dda5b88f4', 'call_1a2aebd4978000aeb2b1c2d4dcddd1', NULL, 'b054dc9193ab1361085b0a6bef64d3d08f15258bee33e90cfa7fdcba1fe39f46', '[{"type":"unknown_outcome","id":"call_1a2aebd4978000aeb2b1c2d4dcddd1"}]', '{}', NULL);
INSERT INTO public.resources VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'policy', 'policy', 1, 1, 2, '{"rules":[{"id":"reads","when":"tool.effect == \"read\"","decision":"allow"},{"id":"writes","when":"tool.effect == \"write\"","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"},{"id":"unfamiliar-pages","when":"tool.builtin == \"fetch_page\" && run.tainted && !(seen_in.url in [\"user\", \"trusted\"])","message":"This thread holds untrusted content, and the URL came from no trusted source.","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2026-12-25 19:46:10.074026+00');
INSERT INTO public.resources VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'secret', 'shop', 1, 2, NULL, '{}', '2026-12-25 19:46:10.12692+00');
INSERT INTO public.resources VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'model', 'main', 1, 2, NULL, '{"base_url":"http://testkit.invalid/v1","model":"dumped","api":"chat_completions","protocol":"tools","stream":true,"strict":"auto","timeout":"2m","retries":4,"fallback":[]}', '2026-12-25 19:46:10.12692+00');
INSERT INTO public.resources VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'tool', 'refund', 1, 2, NULL, '{"description":"Refunds an order.","parameters":{"type":"object","properties":{"order":{"type":"integer"}}},"operation":{"key":["args.order"],"window":"forever"},"executor":{"type":"http","url":"http://testkit.invalid/tools/refund","method":"POST","headers":{"authorization":{"secret":"shop"}}},"effect":"write","trust":"untrusted","timeout":"30s","retry_safe":false,"polling":false,"max_result_chars":16000}', '2026-12-25 19:46:10.12692+00');
INSERT INTO public.resources VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'agent', 'main', 1, 2, NULL, '{"model":"main","instructions":"Refund the order.","tools":["refund"],"on_limit":"fail","on_failure":"keep"}', '2026-12-25 19:46:10.12692+00');
INSERT INTO public.resources VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'webhook', 'ends', 1, 2, NULL, '{"url":"http://testkit.invalid/webhooks/ends","events":["run.completed"]}', '2026-12-25 19:46:10.12692+00');
INSERT INTO public.resources VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'policy', 'policy', 2, 2, NULL, '{"rules":[{"id":"small","decision":"allow"},{"id":"large","when":"args.order > 1000","approval":{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2026-12-25 19:46:10.12692+00');
INSERT INTO public.run_tags VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', '638b04ea59a8dc4325f1107b7d6f397f', 'run_1a2aebd4890000ddea24564f5bf6cf');
INSERT INTO public.run_tags VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'efbaa407c61eb21cb75c2ead492073e5', 'run_1a2aebd493c0006a78556e6eaa669b');
INSERT INTO public.run_tags VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', '2208ee69e522ab2289eac4c352c5df8a', 'run_1a2aebd496e000c69fb82dda5b88f4');
INSERT INTO public.runs VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd4890000ddea24564f5bf6cf', 'order-7', 1, NULL, NULL, NULL, 'main', 'u_1', 'completed', 'completed', true, '{"id":"run_1a2aebd4890000ddea24564f5bf6cf","tenantId":"ten_1a2aebd4802000ee88a0fef51d7f0e","threadId":"order-7","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"7"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798227970191}', NULL, '{"status":"completed","waitingOn":[],"dueAt":null,"tainted":true,"output":"Result: refunded {\"order\":7}","stop":{"code":"completed","message":"The run completed."},"usage":{"steps":2,"tool_calls":1,"input_tokens":133,"output_tokens":12,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":103,"runningSince":null,"batch":[],"batchCounted":false,"answered":0,"asks":2,"replies":2,"model":0,"errors":{},"recent":[],"toldBefore":1},"endedAt":1798227970317,"seq":11,"head":"d7ae3bb4b555eb9e91fc8715916c81cad157a274fb89094cdc2eb019cbdfda6d"}', '{"seq":11,"head":"d7ae3bb4b555eb9e91fc8715916c81cad157a274fb89094cdc2eb019cbdfda6d","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"wUXhq-YvkdFVjdnnTyp4wH4UpUHK76ApAZJ9QQx6y36OsBATlzo85rbfL6zVWRyngvZ_DuDy8DT3TYlGxFqHCg"}', 4, 1, false, NULL, 0, '2026-12-25 19:46:10.197818+00', '2026-12-25 19:46:10.321541+00');
INSERT INTO public.runs VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd493c0006a78556e6eaa669b', 'order-9007199254740993', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, false, '{"id":"run_1a2aebd493c0006a78556e6eaa669b","tenantId":"ten_1a2aebd4802000ee88a0fef51d7f0e","threadId":"order-9007199254740993","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"9007199254740993"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798227970364}', NULL, '{"status":"waiting","waitingOn":[{"type":"approval","id":"apr_1a2aebd495c0005d9b2104e8b0b6e2"}],"dueAt":null,"tainted":false,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":66,"output_tokens":8,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":11,"runningSince":null,"batch":["call_1a2aebd4952000d2860f3193a2d1dc"],"batchCounted":true,"answered":0,"asks":1,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":8,"head":"93e729db4a8e4b8d63b802fa9113f7ea502d0d9f57b6c9aaba05373fd2acc669"}', NULL, 2, 1, false, NULL, 0, '2026-12-25 19:46:10.36479+00', NULL);
INSERT INTO public.runs VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'run_1a2aebd496e000c69fb82dda5b88f4', 'order-404', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, true, '{"id":"run_1a2aebd496e000c69fb82dda5b88f4","tenantId":"ten_1a2aebd4802000ee88a0fef51d7f0e","threadId":"order-404","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"404"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798227970414}', NULL, '{"status":"waiting","waitingOn":[{"type":"unknown_outcome","id":"call_1a2aebd4978000aeb2b1c2d4dcddd1"}],"dueAt":null,"tainted":true,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":62,"output_tokens":5,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":17,"runningSince":null,"batch":["call_1a2aebd4978000aeb2b1c2d4dcddd1"],"batchCounted":true,"answered":0,"asks":1,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":10,"head":"0bac608976b5b94979db7abb8fdaa8d6b6cde0e0b5911411db637e3200c42aba"}', NULL, 3, 1, false, NULL, 0, '2026-12-25 19:46:10.414751+00', NULL);
INSERT INTO public.secrets VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'tenant', '', 'shop', 1, 'd50ae9fffacefa55.80oYjJxzPaHbXBhfYMBh9UBmiHexzzePFp/vLRWMR9hBuqj1zmxuZfAT6Csjgrg=', NULL, '2026-12-25 19:46:10.12692+00');
INSERT INTO public.secrets VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'webhook', 'ends', 'current', 1, 'd50ae9fffacefa55.TsXtL4lJ3g1X50b5vLHsNG+H0EYtiiZSGmSD3k63KvQ/cHgqMNRpvuW8O0sM7iX9qt2qFOgrVCkfsj4p6S6m/Moa9gwVyI4D9Y63Qe2Nx4o=', NULL, '2026-12-25 19:46:10.12692+00');
INSERT INTO public.tenants VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'test', NULL, NULL, NULL, 2, '2026-12-25 19:46:10.074026+00');
INSERT INTO public.threads VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'order-7', 'u_1', 'run_1a2aebd4890000ddea24564f5bf6cf', 1, '2026-12-25 19:46:10.197818+00');
INSERT INTO public.threads VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'order-9007199254740993', 'u_1', 'run_1a2aebd493c0006a78556e6eaa669b', 1, '2026-12-25 19:46:10.36479+00');
INSERT INTO public.threads VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'order-404', 'u_1', 'run_1a2aebd496e000c69fb82dda5b88f4', 1, '2026-12-25 19:46:10.414751+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'call_1a2aebd48dd00062dceb07c8eb2afc', 'run_1a2aebd4890000ddea24564f5bf6cf', 5, 'refund', 'succeeded', DEFAULT, NULL, '{"id":"call_1a2aebd48dd00062dceb07c8eb2afc","requestedBy":"model","runId":"run_1a2aebd4890000ddea24564f5bf6cf","shownId":"call_0_0","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"199c804ef43a0a904522fb12bf245f03670c763ba7540cc33ba3c14be5b4c1d0","fingerprint":"5cdb2cfeb9288118526c8464461c9c2701151f70d47f7cc60b8d121f32bd694e","windowMs":null},"status":"succeeded","attempts":1,"createdAt":1798227970265,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":8,"decision":{"decision":"allow","rules":["small"],"message":null,"policy_version":2},"decided":{"at":1798227970265,"seq":6,"tainted":false,"byRules":"allow"},"operationId":"op_1a2aebd48ed0006ea5bbedb7a6040d","sentAt":1798227970265,"endedAt":1798227970297}', '2026-12-25 19:46:10.265+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'call_1a2aebd4952000d2860f3193a2d1dc', 'run_1a2aebd493c0006a78556e6eaa669b', 5, 'refund', 'awaiting_approval', DEFAULT, NULL, '{"id":"call_1a2aebd4952000d2860f3193a2d1dc","requestedBy":"model","runId":"run_1a2aebd493c0006a78556e6eaa669b","shownId":"call_0_0","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"d26a6137a8e64775a4f46c907f92c3b2cf3462b9a0576084332171bbc0ce0bb7","fingerprint":"5808289ecf637b3ca5ef93e1785ff6568dfe3dc20afaa66ea1e2d803e82ae456","windowMs":null},"status":"awaiting_approval","attempts":0,"createdAt":1798227970385,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":null,"wait":{"type":"approval","dueAt":null,"outside":[{"type":"approval","id":"apr_1a2aebd495c0005d9b2104e8b0b6e2"}]},"decision":{"decision":"require_approval","rules":["large"],"message":null,"policy_version":2},"decided":{"at":1798227970385,"seq":6,"tainted":false,"byRules":"require_approval"},"approvalId":"apr_1a2aebd495c0005d9b2104e8b0b6e2"}', '2026-12-25 19:46:10.385+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2aebd4802000ee88a0fef51d7f0e', 'call_1a2aebd4978000aeb2b1c2d4dcddd1', 'run_1a2aebd496e000c69fb82dda5b88f4', 5, 'refund', 'unknown', DEFAULT, 'outcome_unknown', '{"id":"call_1a2aebd4978000aeb2b1c2d4dcddd1","requestedBy":"model","runId":"run_1a2aebd496e000c69fb82dda5b88f4","shownId":"call_0_0","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"b5691f2c833334fe21e4effcc6bf1f42e7f6af45998b4063aa3d85651a7e51c6","fingerprint":"b054dc9193ab1361085b0a6bef64d3d08f15258bee33e90cfa7fdcba1fe39f46","windowMs":null},"status":"unknown","attempts":1,"createdAt":1798227970424,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":8,"wait":{"type":"person","dueAt":null,"outside":[{"type":"unknown_outcome","id":"call_1a2aebd4978000aeb2b1c2d4dcddd1"}]},"decision":{"decision":"allow","rules":["small"],"message":null,"policy_version":2},"decided":{"at":1798227970424,"seq":6,"tainted":false,"byRules":"allow"},"operationId":"op_1a2aebd497b00012e55f52e20d9920","sentAt":1798227970424,"doubt":{"since":1798227970436,"abandoned":false,"announced":true}}', '2026-12-25 19:46:10.424+00');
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
