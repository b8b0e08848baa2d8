import {
  isJsonObject,
  type JsonObject,
  jsonOrText,
  stringifyJson,
  type Toolset,
} from "@countersign/core";
import { createRedactor } from "@countersign/outbound";
import { Refusal, redactAndShorten, type ToolCall } from "../call.ts";
import { configuredHeaders } from "../http/headers.ts";
import { SourceError, type SourceTool, Unmappable } from "../source.ts";
import { Session } from "./session.ts";

type McpToolset = Extract<Toolset, { type: "mcp" }>;

const MAX_PAGES = 100;
const MAX_LISTED_CHARS = 32_000_000;
const LIST_TIMEOUT_MS = 60_000;

export async function listMcpTools(
  toolset: McpToolset,
  { outbound, secret }: Pick<ToolCall, "outbound" | "secret">,
): Promise<SourceTool[]> {
  // No user is present at an import, so headers that need a user's secret are left out.
  const shared = Object.entries(toolset.headers ?? {}).filter(
    ([, value]) => typeof value === "string" || "secret" in value,
  );
  const redact = createRedactor(
    shared.flatMap(([, value]) =>
      typeof value === "object" && "secret" in value ? (secret(value.secret) ?? []) : [],
    ),
  );
  let session: Session | undefined;
  try {
    const secrets = { secret, principalSecret: async () => undefined };
    const headers = await configuredHeaders(Object.fromEntries(shared), secrets, { secrets: [] });
    session = new Session({ outbound, url: toolset.url, headers });
    const tools = await readPages(session, redact);
    return [...tools].map(([name, tool]) => ({
      name,
      describe: () => describe(name, tool, toolset),
    }));
  } catch (error) {
    const reason = redactAndShorten((error as Error).message, redact);
    if (error instanceof Refusal) throw new SourceError("headers", reason);
    throw new SourceError("url", `the MCP server's tools could not be listed: ${reason}`);
  } finally {
    void session?.close();
  }
}

async function readPages(session: Session, redact: (text: string) => string) {
  const tools = new Map<string, JsonObject>();
  const cursors = new Set<string>();
  const signal = AbortSignal.timeout(LIST_TIMEOUT_MS);
  let params = {};
  let chars = 0;
  while (cursors.size < MAX_PAGES && chars < MAX_LISTED_CHARS) {
    const { tools: page = [], nextCursor: cursor } = await session.request({
      attempt: { sent: false, overdue: false },
      signal,
      timeoutMs: LIST_TIMEOUT_MS,
      send: (client, options) => client.request({ method: "tools/list", params }, options),
    });
    const text = redact(stringifyJson(page));
    chars += text.length;
    for (const tool of [jsonOrText(text)].flat().filter(isJsonObject)) {
      if (typeof tool.name === "string" && !tools.has(tool.name)) tools.set(tool.name, tool);
    }
    // An empty string is a cursor like any other.
    if (typeof cursor !== "string" || cursors.has(cursor)) return tools;
    cursors.add(cursor);
    params = { cursor };
  }
  throw new Error(`the list goes on beyond ${MAX_PAGES} pages or ${MAX_LISTED_CHARS} characters`);
}

function describe(
  name: string,
  { description, title, inputSchema = {}, annotations }: JsonObject,
  { url, headers, trust_annotations }: McpToolset,
): ReturnType<SourceTool["describe"]> {
  if (!isJsonObject(inputSchema)) throw new Unmappable("its inputSchema is not a JSON object");
  const readOnly = isJsonObject(annotations) && annotations.readOnlyHint === true;
  return {
    description: [description, title].find((text) => typeof text === "string") ?? name,
    parameters: inputSchema,
    effect: trust_annotations && readOnly ? "read" : "write",
    executor: { type: "mcp", url, ...(headers && { headers }), request: { name } },
  };
}
