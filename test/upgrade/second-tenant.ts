/**
 * The second tenant of every dump since 0.2.0. It has a file, hidden values, a user's token, a schedule,
 * and runs that wait on a question, a callback, a timer and an outside call's approval.
 */
import { call, respond, sendJson, serveLoopback, type Testkit } from "@countersign/testkit";
import type { Tenant } from "../support/api.ts";
import { connectAt } from "../support/connect.ts";
import { upload } from "../support/files.ts";
import { ok, PRINCIPAL, runsOf } from "../support/scenario.ts";

export const PUBLIC_URL = "https://countersign.example.com";
const RETURN_URL = "https://app.example.com/connected";

/** The longest duration that the API accepts. A test of a dump that is older than this must set the clock back. */
const timeout = "3650d";
/** The service must stop sooner, so that the timer and the schedule fall due when the dump is opened. */
const PAUSE_S = 5;

export const OUTSIDE_CALL = {
  agent: "outside",
  tool: "sign",
  arguments: { contract: 7 },
  principal: PRINCIPAL,
  thread_id: "contract",
  call_id: "first",
};

const HANDLE = /{{v\d+}}/;

/** The calls that the scripted model makes for an input, one after another. */
function callsFor(input: string, [inbox = "", answer]: string[]) {
  if (input === "Pay") return [call("pay")];
  if (input === "Pause") return [call("wait", { duration: `${PAUSE_S}s` })];
  if (!input.includes("Forward")) return [];
  const hiddenBody = HANDLE.exec(inbox)?.[0];
  return [
    call("inbox"),
    call("ask_user", { question: "To whom?" }),
    call("send", { to: answer, body: hiddenBody }),
  ];
}

/** What the tenant's runs are pinned to. Every dump needs these as they are. */
export function secondWorldOf(kit: Testkit) {
  const model = kit.model(
    ({ input, results }) => callsFor(input, results)[results.length] ?? "Done.",
    { name: "dumped-mail" },
  );
  return {
    model,
    inbox: kit.tool(() => ({ body: "The hidden mail." }), { name: "inbox" }),
    send: kit.tool(undefined, { name: "send" }),
    pay: kit.tool(() => respond(202), { name: "pay" }),
  };
}

function configOf({ model, inbox, send, pay }: ReturnType<typeof secondWorldOf>, url: string) {
  const tool = (fields: object) => ({
    description: "A tool.",
    parameters: { type: "object" },
    ...fields,
  });
  const headers = { authorization: { connection: "mail", prefix: "Bearer " } };
  const tools = {
    inbox: tool({ effect: "read", executor: inbox.executor, hide: ["body"] }),
    send: tool({ executor: { ...send.executor, headers } }),
    pay: tool({ executor: { ...pay.executor, async: true }, timeout }),
    ask_user: { executor: { type: "builtin", name: "ask_user" }, timeout },
    wait: { executor: { type: "builtin", name: "wait" } },
  };
  return {
    models: { main: model.config },
    connections: {
      mail: { authorization_url: url, token_url: url, client_id: "c", return_urls: [RETURN_URL] },
    },
    tools: { ...tools, sign: tool({ executor: { type: "client" } }) },
    agents: {
      main: { model: "main", instructions: "Help.", tools: Object.keys(tools) },
      outside: { external: true, tools: ["sign"] },
    },
    policy: {
      rules: [
        { id: "all", decision: "allow" },
        {
          id: "contracts",
          tools: ["sign"],
          decision: "require_approval",
          approval: { expires_in: "never" },
        },
      ],
    },
  };
}

/** Fills the tenant, and returns what a test needs to know about it, and when its first timer falls due. */
export async function fillSecondTenant(api: Tenant, kit: Testkit) {
  const world = secondWorldOf(kit);
  const { run, request } = runsOf(api);
  // A token is bound to its provider's URL, so that is not the testkit's, which a dump replaces.
  const provider = await serveLoopback((_, response) =>
    sendJson(response, 200, { access_token: "dumped-token", token_type: "Bearer" }),
  );
  ok(await api.put("/v1/config", configOf(world, provider.url)));
  await connectAt(api, `/v1/principals/${PRINCIPAL.id}/connections/mail`, RETURN_URL);
  await provider.close();
  const file = await upload(api, "Grüße", "note.txt");
  const question = await run({ input: "Forward", files: [file.id] });
  const callback = await run({ input: "Pay" });
  const callbackUrl = world.pay.requests[0].headers["countersign-callback"];
  const outsideCall = ok(await api.post("/v1/tool-calls?wait=25s", OUTSIDE_CALL));
  const at = new Date(Date.now() + PAUSE_S * 1000);
  ok(await api.put("/v1/schedules/once", { at, run: request() }));
  const timer = await run({ input: "Pause" });
  const auditLog = ok(await api.get("/v1/audit-log?limit=1000")).data;
  const facts = {
    key: api.key,
    file,
    question,
    callback,
    callbackUrl,
    outsideCall,
    timer,
    auditLog,
  };
  return { facts, firstDueAt: at.getTime() };
}
