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
INSERT INTO public.api_keys VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'key_1a2ae35e4c700001827cf15300253c', 'pfW4cgjImeG96vuFLIt-CBQcuUii9lJfYioZrbQw2To', 'initial', '{runs:read,runs:write,approvals:decide,config:read,config:write,keys:write}', NULL, NULL, NULL, '2026-12-25 17:18:17.266185+00');
INSERT INTO public.approvals VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'apr_1a2ae35e690000a3ecc470a5bb1c66', 'run_1a2ae35e663000cde06dfbd5fe1523', 'pending', '{""}', '{"id":"apr_1a2ae35e690000a3ecc470a5bb1c66","callId":"call_1a2ae35e68800070f9767582882a84","tool":"refund","arguments":{"order":9007199254740993},"seenIn":{"order":"user"},"revision":1,"requirements":[{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue","rule":"large"}],"message":null,"repeatsEdited":false,"status":"pending","votes":[],"createdAt":1798219097735,"expiresAt":null,"resolvedAt":null}', '2026-12-25 17:18:17.740007+00');
INSERT INTO public.contents VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e55f000b2758c4a69ed02ac', 1, '7eb3db6ab23593fda4514e89814dc872', '{"text":"7","thread_id":"order-7","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"7"}}');
INSERT INTO public.contents VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e55f000b2758c4a69ed02ac', 3, 'e38dfc70813ff9845b45bf8797ddb9b0', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e55f000b2758c4a69ed02ac', 4, '7efe032096f926aae29fd31586c24a06', '{"text":"","calls":["call_1a2ae35e5be000f2de3340d83f96bf"]}');
INSERT INTO public.contents VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e55f000b2758c4a69ed02ac', 5, '9446438d5061fb81325ffe40128e13f4', '{"tool":"refund","proposed":"{\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e55f000b2758c4a69ed02ac', 8, '1e77ea5e52a6b913a08d0fbee41d5ef5', '{"result":"refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e55f000b2758c4a69ed02ac', 10, 'e0cbfc460df08f0b5379b514d86be1dd', '{"text":"Result: refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e55f000b2758c4a69ed02ac', 11, '7a08564eb135eb43c46dc5eb5102e245', '{"message":"The run completed.","output":"Result: refunded {\"order\":7}"}');
INSERT INTO public.contents VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e663000cde06dfbd5fe1523', 1, '11aef902b5388e31d806a71987c632ac', '{"text":"9007199254740993","thread_id":"order-9007199254740993","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"9007199254740993"}}');
INSERT INTO public.contents VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e663000cde06dfbd5fe1523', 3, 'f097f27036f984de71b8111e2acb31d0', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e663000cde06dfbd5fe1523', 4, '84bc8155846e42826394dade3c4ea4ab', '{"text":"","calls":["call_1a2ae35e68800070f9767582882a84"]}');
INSERT INTO public.contents VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e663000cde06dfbd5fe1523', 5, '6b2cbff56c971b8a611d45adf1ddf2f5', '{"tool":"refund","proposed":"{\"order\":9007199254740993}"}');
INSERT INTO public.contents VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e6cf000522ab8fe293ff52b', 1, 'c9c365c0e23a2c7eed0220ca2279ca55', '{"text":"404","thread_id":"order-404","principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"404"}}');
INSERT INTO public.contents VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e6cf000522ab8fe293ff52b', 3, '1847dbfee14f16a42f97e2973268dcb0', '{"name":"agent","text":"Refund the order."}');
INSERT INTO public.contents VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e6cf000522ab8fe293ff52b', 4, '207c0ec0859174dc1dc14c99f139a7bb', '{"text":"","calls":["call_1a2ae35e6e9000e35706b386759390"]}');
INSERT INTO public.contents VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e6cf000522ab8fe293ff52b', 5, '91c27bcf2ffbe952bb0965430f5b6b78', '{"tool":"refund","proposed":"{\"order\":404}"}');
INSERT INTO public.contents VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e6cf000522ab8fe293ff52b', 8, '9174de8f68cdd3e69d9d61906695c268', '{"error":{"class":"execution","code":"outcome_unknown","message":"It is not known whether this call took effect, so do not repeat it. the connection broke (other side closed)"}}');
INSERT INTO public.countersign_migrations VALUES ('0000_initial', '7068e995d2fd251ff893575fcb0e62aa500b0287d144bf1120369aedcf0edb3b', '2026-12-25 17:18:16.63219+00');
INSERT INTO public.deliveries VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'evt_1a2ae35e6110004e51ec2184307827', 'ends', 'run.completed', 'order-7', '{"id":"evt_1a2ae35e6110004e51ec2184307827","type":"run.completed","timestamp":"2026-12-25T17:18:17.617Z","tenant_id":"ten_1a2ae35e488000e29ccafa54669eae","data":{"id":"run_1a2ae35e55f000b2758c4a69ed02ac","thread_id":"order-7","parent_run_id":null,"rollback_of":null,"fork_of":null,"agent":"main","agent_version":1,"principal":{"id":"u_1","roles":[],"attributes":{}},"status":"completed","waiting_on":[],"output":"Result: refunded {\"order\":7}","stop":{"code":"completed","message":"The run completed."},"usage":{"steps":2,"tool_calls":1,"input_tokens":133,"output_tokens":12,"cost_usd":0},"metadata":{"order":"7"},"created_at":"2026-12-25T17:18:17.439Z","ended_at":"2026-12-25T17:18:17.605Z"}}', 'succeeded', 1, '2026-12-25 17:18:17.686713+00', '2026-12-25 17:18:17.686713+00', 204, NULL, '2026-12-25 17:18:17.609897+00');
INSERT INTO public.endpoints VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'ends', 'http://testkit.invalid/webhooks/ends', NULL);
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e55f000b2758c4a69ed02ac', 1, 'run.created', '2026-12-25 17:18:17.439+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2ae35e488000e29ccafa54669eae"}', 'ae530515f042469ccdd36484745954177b39d36ba59e144c57baacc8c113796f', '05c320415a6ca2c480a4b9ea0b522f9c576971a1322c0096c3b269e60f9dd49e');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e55f000b2758c4a69ed02ac', 2, 'run.started', '2026-12-25 17:18:17.468+00', '{}', NULL, '0c101279835d7151af5d86d5d055f7734c592aa3b617de9d62f6365da6683d52');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e55f000b2758c4a69ed02ac', 3, 'message.added', '2026-12-25 17:18:17.468+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2ae35e57d0001552680d1226b0ad","source":"developer","trust":"trusted"}', '01872c3fddd9d001844e29c24e118942f4963875acc9bf56fc7fc81152a9d05e', 'd686031758bab4e9d4fafc03bae18e6b937721ed2e0375a0e7c95fb64b246432');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e55f000b2758c4a69ed02ac', 4, 'model.replied', '2026-12-25 17:18:17.533+00', '{"authority":"propose","duration_ms":47,"finish":"stop","kind":"reply","message_id":"msg_1a2ae35e5be001820aedb35788ffe0","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":62,"output_tokens":5}}', '69ed63efdb7ebb2e61d2c143cd1a70900bc439e799f4c3e13ab706e9e7073319', 'c71ad649387b2348d60c33d34b852ff437bf98e4a4e8b65d729c6223a436ee3e');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e55f000b2758c4a69ed02ac', 5, 'tool_call.proposed', '2026-12-25 17:18:17.533+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2ae35e5be000f2de3340d83f96bf"}', '079ad4a0f6339361dd4abae7852eaa7b2b6accf2d1537d0acacc2d005f4dc794', 'b51b486df6d2f17c66785536286f11ac7b4502d094fe9229509ca5b3005a2cb8');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e55f000b2758c4a69ed02ac', 6, 'tool_call.decided', '2026-12-25 17:18:17.533+00', '{"decision":"allow","policy_version":2,"rules":["small"],"tool_call_id":"call_1a2ae35e5be000f2de3340d83f96bf"}', NULL, '9dbd0a95fc9115e88d46147b4653875c4ea035d76c96f8854d2a97bdff658162');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e55f000b2758c4a69ed02ac', 7, 'tool_call.started', '2026-12-25 17:18:17.533+00', '{"attempt":1,"operation_id":"op_1a2ae35e5ce000381af229c654a538","tool_call_id":"call_1a2ae35e5be000f2de3340d83f96bf"}', NULL, '409ccd5b1324936924af52aac4e6e4c8e0046eac3d842b2a6fdf17a065ddfc3d');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e55f000b2758c4a69ed02ac', 8, 'tool_call.succeeded', '2026-12-25 17:18:17.582+00', '{"tool_call_id":"call_1a2ae35e5be000f2de3340d83f96bf"}', '348cae040f77b010cdf1144db10211d6318171ad95b9383017ffddc5265f86c1', 'def8542d38a0e1c622a8784490a2ccf3a99932e5518d8a623327210efe546d9f');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e55f000b2758c4a69ed02ac', 9, 'run.tainted', '2026-12-25 17:18:17.582+00', '{}', NULL, 'd60912b5c57822df6bc715fd3a20951e0b58d083e26f42e85f3dbdf1b57de2e4');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e55f000b2758c4a69ed02ac', 10, 'model.replied', '2026-12-25 17:18:17.605+00', '{"authority":"propose","duration_ms":8,"finish":"stop","kind":"reply","message_id":"msg_1a2ae35e6060000479ac6ced19c86d","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":71,"output_tokens":7}}', '580222c3862b5738a04373b68725c5c64a16f7e81a658035241ad506e093cd0a', '3f1f006d66f8d447a9e9e49902e575bb658cf695b76db09bcf9db64d7cb2d23d');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e55f000b2758c4a69ed02ac', 11, 'run.completed', '2026-12-25 17:18:17.605+00', '{"code":"completed","usage":{"cost_usd":0,"input_tokens":133,"output_tokens":12,"steps":2,"tool_calls":1}}', 'ffc9d024064f62ca2b41db99e471fd165527aa9273a56d8a9294b926bca6ad39', 'e4f003ec4a7c96d4334ccb76d4d54b552cbf6676122b87833225760e3daa7cf4');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e663000cde06dfbd5fe1523', 1, 'run.created', '2026-12-25 17:18:17.698+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2ae35e488000e29ccafa54669eae"}', 'a3c7080c97509763afcd52db70ac865acdd0c04706d75054942bd7c8eca9d6f2', '17fddf1a20bfb49c4a808347b7ea2bc56ffb1558dab276ecc6ee27d625d8dcb7');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e663000cde06dfbd5fe1523', 2, 'run.started', '2026-12-25 17:18:17.715+00', '{}', NULL, 'd8bb45feec9c9644d30ba4ce9dcf7727d7e6545f24b8e53a869bb23a97e4c8df');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e663000cde06dfbd5fe1523', 3, 'message.added', '2026-12-25 17:18:17.715+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2ae35e673000b578cb62c03bfc75","source":"developer","trust":"trusted"}', 'c32f476cafdd0e665d725d32ee707b32bbc2f7324db97c6002c34c15fc64ef88', '3a3ed705d12ac59c61dcec11532a39ff4ec1435c571a22613975d3cdf430280f');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e663000cde06dfbd5fe1523', 4, 'model.replied', '2026-12-25 17:18:17.735+00', '{"authority":"propose","duration_ms":6,"finish":"stop","kind":"reply","message_id":"msg_1a2ae35e688001273278138f2e1f22","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":66,"output_tokens":8}}', 'cc7fcef864de2f95a908b9f0bbcba7c15d8fb94399130fff404a61f0e5c15256', '3a9f85da776b331c7947ad1484d51f4ba3fb99eb0db1a68b45fb6f012dfa9348');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e663000cde06dfbd5fe1523', 5, 'tool_call.proposed', '2026-12-25 17:18:17.735+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2ae35e68800070f9767582882a84"}', '5dba584e23a8dd10b36b68ae103a7b1c339d3ff18c821df9ef1891ae602a6a26', '9655b12c58188e1dabb5d8fed5cda8bfe11c1478f82530544a4378009dabdf67');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e663000cde06dfbd5fe1523', 6, 'tool_call.decided', '2026-12-25 17:18:17.735+00', '{"decision":"require_approval","policy_version":2,"rules":["large"],"tool_call_id":"call_1a2ae35e68800070f9767582882a84"}', NULL, '4b814c4c80c1c83601497d49267edeed8e8b2bf6cc852bbf2a66ad5e37ef70b9');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e663000cde06dfbd5fe1523', 7, 'approval.requested', '2026-12-25 17:18:17.735+00', '{"approval_id":"apr_1a2ae35e690000a3ecc470a5bb1c66","repeats_edited":false,"requirements":[{"by":"others","expires_in":"never","on_expiry":"continue","quorum":1,"roles":[],"rule":"large"}],"tool_call_id":"call_1a2ae35e68800070f9767582882a84"}', NULL, 'd52ec83d90b4e1147ae67b8f1dff7dc2d5e9dbcc2cbc36dbea53d7fd1b9a9796');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e663000cde06dfbd5fe1523', 8, 'run.waiting', '2026-12-25 17:18:17.735+00', '{"waiting_on":[{"id":"apr_1a2ae35e690000a3ecc470a5bb1c66","type":"approval"}]}', NULL, '39645be147d43648a25af331f956ff9e980556cfbe447e2afd9fdcd24bd278d6');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e6cf000522ab8fe293ff52b', 1, 'run.created', '2026-12-25 17:18:17.806+00', '{"agent":"main","agent_version":1,"input_trust":"trusted","tainted":false,"tenant_id":"ten_1a2ae35e488000e29ccafa54669eae"}', '069b8615c7ed458c70180fb3fb7c7dcebb71465c76db8676cc9ee322db118cc5', 'd3b4585c88b8a3776183a7c87f8708b25d009fc373b7bb9ff643bb6c33332842');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e6cf000522ab8fe293ff52b', 2, 'run.started', '2026-12-25 17:18:17.821+00', '{}', NULL, '19ef64827ac134dae9370b83f5d8643ff852897aaac63b435d4e0f93aad65426');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e6cf000522ab8fe293ff52b', 3, 'message.added', '2026-12-25 17:18:17.821+00', '{"authority":"instruct","kind":"instructions","message_id":"msg_1a2ae35e6dd0001071198ecd01586f","source":"developer","trust":"trusted"}', '497cb21e3d1d0b3017cf95941c6eff28e0691b03aaed9a6c66dda8102ecdd7f4', 'e9e4bef0c3a1a98c3340b7db4f0ba0beb9d0e2e12145fa9e3de24a57ae041080');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e6cf000522ab8fe293ff52b', 4, 'model.replied', '2026-12-25 17:18:17.832+00', '{"authority":"propose","duration_ms":5,"finish":"stop","kind":"reply","message_id":"msg_1a2ae35e6e90010e3b5a02b998165a","model":"main","source":"model","trust":"untrusted","usage":{"cached_input_tokens":0,"cost_usd":0,"input_tokens":62,"output_tokens":5}}', '03598c1fc2f1716745c515fb70d04cd60c1aeeaafedbf0ab5a17d97d2b7a58dd', '34090c3d3ce52c756abf42a1c8296a778534afd89c99e083dfb6afcb14cf0849');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e6cf000522ab8fe293ff52b', 5, 'tool_call.proposed', '2026-12-25 17:18:17.832+00', '{"requested_by":"model","tool":"refund","tool_call_id":"call_1a2ae35e6e9000e35706b386759390"}', '247d645154711e4a5a56292659e24f859917db8d4db47fde2509bd8bdddee8cc', '7235ade5baef5847ffa366a00578addf36799ecaabd71a7af59342810055fb35');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e6cf000522ab8fe293ff52b', 6, 'tool_call.decided', '2026-12-25 17:18:17.832+00', '{"decision":"allow","policy_version":2,"rules":["small"],"tool_call_id":"call_1a2ae35e6e9000e35706b386759390"}', NULL, '0f1aa6f5c5a762cc31767b61f888c78f88157486f179348f8a5d820a284ba6f7');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e6cf000522ab8fe293ff52b', 7, 'tool_call.started', '2026-12-25 17:18:17.832+00', '{"attempt":1,"operation_id":"op_1a2ae35e6ee000e2121d07ce54e93b","tool_call_id":"call_1a2ae35e6e9000e35706b386759390"}', NULL, '20e52aabb219c551aab912d715dd5ec9c81e9f848fd6a04547abad4449831941');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e6cf000522ab8fe293ff52b', 8, 'tool_call.unknown', '2026-12-25 17:18:17.856+00', '{"code":"outcome_unknown","tool_call_id":"call_1a2ae35e6e9000e35706b386759390"}', 'a7a6151f205d196fd3901d25e39be134b3b2749d742e6c7f43fc41655f04ff19', 'e1d41c3cc5bd290fc6f7dcf47c933c342f618f08b256eface9f3bb857462853f');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e6cf000522ab8fe293ff52b', 9, 'run.tainted', '2026-12-25 17:18:17.856+00', '{}', NULL, '3b8f68fd74d32803147f847c6039a55de789eb0e1173bd957995c6f63fafb6ba');
INSERT INTO public.events VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e6cf000522ab8fe293ff52b', 10, 'run.waiting', '2026-12-25 17:18:17.856+00', '{"waiting_on":[{"id":"call_1a2ae35e6e9000e35706b386759390","type":"unknown_outcome"}]}', NULL, 'd7bcaa3c8043ce8c258856e43360afec5c89bf8e8998f5e31c84d2a5ca3da3a3');
INSERT INTO public.messages VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'order-7', 0, 'msg_1a2ae35e57d0001552680d1226b0ad', 'run_1a2ae35e55f000b2758c4a69ed02ac', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-25 17:18:17.468+00');
INSERT INTO public.messages VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'order-7', 1, 'msg_1a2ae35e57e00065464975c4c97916', 'run_1a2ae35e55f000b2758c4a69ed02ac', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-25 17:18:17.468+00');
INSERT INTO public.messages VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'order-7', 2, 'msg_1a2ae35e5be001820aedb35788ffe0', 'run_1a2ae35e55f000b2758c4a69ed02ac', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-25 17:18:17.533+00');
INSERT INTO public.messages VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'order-7', 3, 'msg_1a2ae35e5f0000c5f4faa77cb18391', 'run_1a2ae35e55f000b2758c4a69ed02ac', 8, 'result', 'tool', 'none', 'untrusted', 'call_1a2ae35e5be000f2de3340d83f96bf', 16000, '2026-12-25 17:18:17.582+00');
INSERT INTO public.messages VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'order-7', 4, 'msg_1a2ae35e6060000479ac6ced19c86d', 'run_1a2ae35e55f000b2758c4a69ed02ac', 10, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-25 17:18:17.605+00');
INSERT INTO public.messages VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'order-9007199254740993', 0, 'msg_1a2ae35e673000b578cb62c03bfc75', 'run_1a2ae35e663000cde06dfbd5fe1523', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-25 17:18:17.715+00');
INSERT INTO public.messages VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'order-9007199254740993', 1, 'msg_1a2ae35e6740002a57811ddf03eadc', 'run_1a2ae35e663000cde06dfbd5fe1523', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-25 17:18:17.715+00');
INSERT INTO public.messages VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'order-9007199254740993', 2, 'msg_1a2ae35e688001273278138f2e1f22', 'run_1a2ae35e663000cde06dfbd5fe1523', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-25 17:18:17.735+00');
INSERT INTO public.messages VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'order-404', 0, 'msg_1a2ae35e6dd0001071198ecd01586f', 'run_1a2ae35e6cf000522ab8fe293ff52b', 3, 'instructions', 'developer', 'instruct', 'trusted', NULL, NULL, '2026-12-25 17:18:17.821+00');
INSERT INTO public.messages VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'order-404', 1, 'msg_1a2ae35e6dd001ae1e371e83a0a7d9', 'run_1a2ae35e6cf000522ab8fe293ff52b', 1, 'input', 'user', 'instruct', 'trusted', NULL, NULL, '2026-12-25 17:18:17.821+00');
INSERT INTO public.messages VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'order-404', 2, 'msg_1a2ae35e6e90010e3b5a02b998165a', 'run_1a2ae35e6cf000522ab8fe293ff52b', 4, 'reply', 'model', 'propose', 'untrusted', NULL, NULL, '2026-12-25 17:18:17.832+00');
INSERT INTO public.operations VALUES ('ten_1a2ae35e488000e29ccafa54669eae', '6948318bcbb62716d5f1cab3c6d6827163ba61d07c62624f875b105b5dfde564', 'op_1a2ae35e5ce000381af229c654a538', 'succeeded', 'run_1a2ae35e55f000b2758c4a69ed02ac', 'call_1a2ae35e5be000f2de3340d83f96bf', 8, '5d5840d0c44bd256dcc65753182e55bd06304403b204f7c473300aa7a518a022', '[]', '{}', NULL);
INSERT INTO public.operations VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'c593658dfd15e41552451e4ac5fdf1db0037b6fab337058a9c2b309b71346bf9', 'op_1a2ae35e6ee000e2121d07ce54e93b', 'open', 'run_1a2ae35e6cf000522ab8fe293ff52b', 'call_1a2ae35e6e9000e35706b386759390', NULL, 'ad1ede21799e44d5fde5ae112c5759a4ef473466e04cb20c9ae1ef8d19ad11ec', '[{"type":"unknown_outcome","id":"call_1a2ae35e6e9000e35706b386759390"}]', '{}', NULL);
INSERT INTO public.resources VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'policy', 'policy', 1, 1, 2, '{"rules":[{"id":"reads","when":"tool.effect == \"read\"","decision":"allow"},{"id":"writes","when":"tool.effect == \"write\"","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"},{"id":"unfamiliar-pages","when":"tool.builtin == \"fetch_page\" && run.tainted && !(seen_in.url in [\"user\", \"trusted\"])","message":"This thread holds untrusted content, and the URL came from no trusted source.","approval":{"roles":[],"quorum":1,"by":"anyone","expires_in":"7d","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2026-12-25 17:18:17.266185+00');
INSERT INTO public.resources VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'secret', 'shop', 1, 2, NULL, '{}', '2026-12-25 17:18:17.349556+00');
INSERT INTO public.resources VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'model', 'main', 1, 2, NULL, '{"base_url":"http://testkit.invalid/v1","model":"dumped","api":"chat_completions","protocol":"tools","stream":true,"strict":"auto","timeout":"2m","retries":4,"fallback":[]}', '2026-12-25 17:18:17.349556+00');
INSERT INTO public.resources VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'tool', 'refund', 1, 2, NULL, '{"description":"Refunds an order.","parameters":{"type":"object","properties":{"order":{"type":"integer"}}},"operation":{"key":["args.order"],"window":"forever"},"executor":{"type":"http","url":"http://testkit.invalid/tools/refund","method":"POST","headers":{"authorization":{"secret":"shop"}}},"effect":"write","trust":"untrusted","timeout":"30s","retry_safe":false,"polling":false,"max_result_chars":16000}', '2026-12-25 17:18:17.349556+00');
INSERT INTO public.resources VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'agent', 'main', 1, 2, NULL, '{"model":"main","instructions":"Refund the order.","tools":["refund"],"on_limit":"fail","on_failure":"keep"}', '2026-12-25 17:18:17.349556+00');
INSERT INTO public.resources VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'webhook', 'ends', 1, 2, NULL, '{"url":"http://testkit.invalid/webhooks/ends","events":["run.completed"]}', '2026-12-25 17:18:17.349556+00');
INSERT INTO public.resources VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'policy', 'policy', 2, 2, NULL, '{"rules":[{"id":"small","decision":"allow"},{"id":"large","when":"args.order > 1000","approval":{"roles":[],"quorum":1,"by":"others","expires_in":"never","on_expiry":"continue"},"decision":"require_approval"}],"quotas":[]}', '2026-12-25 17:18:17.349556+00');
INSERT INTO public.run_tags VALUES ('ten_1a2ae35e488000e29ccafa54669eae', '638b04ea59a8dc4325f1107b7d6f397f', 'run_1a2ae35e55f000b2758c4a69ed02ac');
INSERT INTO public.run_tags VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'efbaa407c61eb21cb75c2ead492073e5', 'run_1a2ae35e663000cde06dfbd5fe1523');
INSERT INTO public.run_tags VALUES ('ten_1a2ae35e488000e29ccafa54669eae', '2208ee69e522ab2289eac4c352c5df8a', 'run_1a2ae35e6cf000522ab8fe293ff52b');
INSERT INTO public.runs VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e55f000b2758c4a69ed02ac', 'order-7', 1, NULL, NULL, NULL, 'main', 'u_1', 'completed', 'completed', true, '{"id":"run_1a2ae35e55f000b2758c4a69ed02ac","tenantId":"ten_1a2ae35e488000e29ccafa54669eae","threadId":"order-7","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"7"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798219097439}', NULL, '{"status":"completed","waitingOn":[],"dueAt":null,"tainted":true,"output":"Result: refunded {\"order\":7}","stop":{"code":"completed","message":"The run completed."},"usage":{"steps":2,"tool_calls":1,"input_tokens":133,"output_tokens":12,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":137,"runningSince":null,"batch":[],"batchCounted":false,"answered":0,"asks":2,"replies":2,"model":0,"errors":{},"recent":[],"toldBefore":1},"endedAt":1798219097605,"seq":11,"head":"e4f003ec4a7c96d4334ccb76d4d54b552cbf6676122b87833225760e3daa7cf4"}', '{"seq":11,"head":"e4f003ec4a7c96d4334ccb76d4d54b552cbf6676122b87833225760e3daa7cf4","kid":"W--L17-bT89hfzVjgbss3zVcGfFjFlZuAJGUsulRXC4","signature":"cVwmDxl4AeQW0fI92edJk-7pqfkEYw5pphgpxRdCDaleVBwhGmJ4gC1RpqeWcH05E3stNPjfdbd6dhgdQS0hBA"}', 4, 1, false, NULL, 0, '2026-12-25 17:18:17.446646+00', '2026-12-25 17:18:17.609897+00');
INSERT INTO public.runs VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e663000cde06dfbd5fe1523', 'order-9007199254740993', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, false, '{"id":"run_1a2ae35e663000cde06dfbd5fe1523","tenantId":"ten_1a2ae35e488000e29ccafa54669eae","threadId":"order-9007199254740993","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"9007199254740993"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798219097698}', NULL, '{"status":"waiting","waitingOn":[{"type":"approval","id":"apr_1a2ae35e690000a3ecc470a5bb1c66"}],"dueAt":null,"tainted":false,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":66,"output_tokens":8,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":20,"runningSince":null,"batch":["call_1a2ae35e68800070f9767582882a84"],"batchCounted":true,"answered":0,"asks":1,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":8,"head":"39645be147d43648a25af331f956ff9e980556cfbe447e2afd9fdcd24bd278d6"}', NULL, 2, 1, false, NULL, 0, '2026-12-25 17:18:17.700179+00', NULL);
INSERT INTO public.runs VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'run_1a2ae35e6cf000522ab8fe293ff52b', 'order-404', 1, NULL, NULL, NULL, 'main', 'u_1', 'waiting', NULL, true, '{"id":"run_1a2ae35e6cf000522ab8fe293ff52b","tenantId":"ten_1a2ae35e488000e29ccafa54669eae","threadId":"order-404","agent":"main","agentVersion":1,"revision":2,"principal":{"id":"u_1","roles":[],"attributes":{}},"metadata":{"order":"404"},"parent":null,"depth":0,"rollbackOf":null,"forkOf":null,"traceparent":null,"createdAt":1798219097806}', NULL, '{"status":"waiting","waitingOn":[{"type":"unknown_outcome","id":"call_1a2ae35e6e9000e35706b386759390"}],"dueAt":null,"tainted":true,"output":null,"stop":null,"usage":{"steps":1,"tool_calls":1,"input_tokens":62,"output_tokens":5,"cost_usd":0},"progress":{"limits":{"steps":50,"tool_calls":200,"tokens":null,"cost_usd":null,"timeMs":1800000,"errors":{"syntax":3,"schema":3,"authorization":3,"execution":5,"verification":3},"repeats":4,"depth":4},"spentMs":35,"runningSince":null,"batch":["call_1a2ae35e6e9000e35706b386759390"],"batchCounted":true,"answered":0,"asks":1,"replies":1,"model":0,"errors":{},"recent":[],"toldBefore":0},"endedAt":null,"seq":10,"head":"d7bcaa3c8043ce8c258856e43360afec5c89bf8e8998f5e31c84d2a5ca3da3a3"}', NULL, 3, 1, false, NULL, 0, '2026-12-25 17:18:17.807638+00', NULL);
INSERT INTO public.secrets VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'tenant', '', 'shop', 1, 'd50ae9fffacefa55.Y+Hx0zeDb6NqDcGajmWjngw4Sc+MQMV77779CeV+0ZMxPMxhC2GB6PMCgOYf1FY=', NULL, '2026-12-25 17:18:17.349556+00');
INSERT INTO public.secrets VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'webhook', 'ends', 'current', 1, 'd50ae9fffacefa55.dVNHkfWw/Oxe1jnegKXd9BAHI1CDctnMeAd+LPQwccwPkOktXHrEBu4B2C8EsJivGwntmcls+K+nlm9ZvlgyVtwax0ura8NQece+At4xHsM=', NULL, '2026-12-25 17:18:17.349556+00');
INSERT INTO public.tenants VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'test', NULL, NULL, NULL, 2, '2026-12-25 17:18:17.266185+00');
INSERT INTO public.threads VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'order-7', 'u_1', 'run_1a2ae35e55f000b2758c4a69ed02ac', 1, '2026-12-25 17:18:17.446646+00');
INSERT INTO public.threads VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'order-9007199254740993', 'u_1', 'run_1a2ae35e663000cde06dfbd5fe1523', 1, '2026-12-25 17:18:17.700179+00');
INSERT INTO public.threads VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'order-404', 'u_1', 'run_1a2ae35e6cf000522ab8fe293ff52b', 1, '2026-12-25 17:18:17.807638+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'call_1a2ae35e5be000f2de3340d83f96bf', 'run_1a2ae35e55f000b2758c4a69ed02ac', 5, 'refund', 'succeeded', DEFAULT, NULL, '{"id":"call_1a2ae35e5be000f2de3340d83f96bf","requestedBy":"model","runId":"run_1a2ae35e55f000b2758c4a69ed02ac","shownId":"call_0_0","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"6948318bcbb62716d5f1cab3c6d6827163ba61d07c62624f875b105b5dfde564","fingerprint":"5d5840d0c44bd256dcc65753182e55bd06304403b204f7c473300aa7a518a022","windowMs":null},"status":"succeeded","attempts":1,"createdAt":1798219097533,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":8,"decision":{"decision":"allow","rules":["small"],"message":null,"policy_version":2},"decided":{"at":1798219097533,"seq":6,"tainted":false,"byRules":"allow"},"operationId":"op_1a2ae35e5ce000381af229c654a538","sentAt":1798219097533,"endedAt":1798219097582}', '2026-12-25 17:18:17.533+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'call_1a2ae35e68800070f9767582882a84', 'run_1a2ae35e663000cde06dfbd5fe1523', 5, 'refund', 'awaiting_approval', DEFAULT, NULL, '{"id":"call_1a2ae35e68800070f9767582882a84","requestedBy":"model","runId":"run_1a2ae35e663000cde06dfbd5fe1523","shownId":"call_0_0","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"7a96389c74f639ce2cac664ff9a21a71d99b305dd5553872f7f908872d221f54","fingerprint":"2b8dc894d7c7dae2fe09fe1b2f7969144347e8567ce523b34fe2fdf9f3e2811b","windowMs":null},"status":"awaiting_approval","attempts":0,"createdAt":1798219097735,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":null,"wait":{"type":"approval","dueAt":null,"outside":[{"type":"approval","id":"apr_1a2ae35e690000a3ecc470a5bb1c66"}]},"decision":{"decision":"require_approval","rules":["large"],"message":null,"policy_version":2},"decided":{"at":1798219097735,"seq":6,"tainted":false,"byRules":"require_approval"},"approvalId":"apr_1a2ae35e690000a3ecc470a5bb1c66"}', '2026-12-25 17:18:17.735+00');
INSERT INTO public.tool_calls VALUES ('ten_1a2ae35e488000e29ccafa54669eae', 'call_1a2ae35e6e9000e35706b386759390', 'run_1a2ae35e6cf000522ab8fe293ff52b', 5, 'refund', 'unknown', DEFAULT, 'outcome_unknown', '{"id":"call_1a2ae35e6e9000e35706b386759390","requestedBy":"model","runId":"run_1a2ae35e6cf000522ab8fe293ff52b","shownId":"call_0_0","effect":"write","trust":"untrusted","vouches":true,"seenIn":{"order":"user"},"claim":{"key":"c593658dfd15e41552451e4ac5fdf1db0037b6fab337058a9c2b309b71346bf9","fingerprint":"ad1ede21799e44d5fde5ae112c5759a4ef473466e04cb20c9ae1ef8d19ad11ec","windowMs":null},"status":"unknown","attempts":1,"createdAt":1798219097832,"proposedSeq":5,"argumentsSeq":5,"outcomeSeq":8,"wait":{"type":"person","dueAt":null,"outside":[{"type":"unknown_outcome","id":"call_1a2ae35e6e9000e35706b386759390"}]},"decision":{"decision":"allow","rules":["small"],"message":null,"policy_version":2},"decided":{"at":1798219097832,"seq":6,"tainted":false,"byRules":"allow"},"operationId":"op_1a2ae35e6ee000e2121d07ce54e93b","sentAt":1798219097832,"doubt":{"since":1798219097856,"abandoned":false,"announced":true}}', '2026-12-25 17:18:17.832+00');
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
