/** Published OpenAPI documents and tool schemas, registered and used through the API. */
import { call, sendJson, serveLoopback } from "@countersign/testkit";
import { expect, it, onTestFinished } from "vitest";
import { parse } from "yaml";
import { ok, useScenarios, useService } from "../support/index.ts";
import { readRecording, readRecords } from "./recordings.ts";

const service = useService();
const { setUp } = useScenarios(service);

/** Imports a document, and gives `perform`, which has a run make calls and returns what the mock received. */
async function imported(file) {
  const document = readRecording("openapi", file);
  const requests = [];
  const mock = await serveLoopback((request, response) => {
    requests.push(request);
    sendJson(response, 200, {});
  });
  onTestFinished(mock.close);
  let planned: [string, object];
  const { api, run, calls } = await setUp({
    script: [
      ({ tools }) => {
        const [name, args] = planned;
        return call(
          tools.find((alias) => alias.startsWith(`api_${name}__`)),
          args,
        );
      },
      "Done.",
    ],
    agent: { tools: ["api.*"] },
    config: { toolsets: { api: { type: "openapi", document, base_url: mock.url } } },
  });
  async function perform(name, args) {
    planned = [name, args];
    const [made] = await calls(await run());
    expect(made.error, name).toBeNull();
    return requests.at(-1);
  }
  const toolset = ok(await api.get("/v1/toolsets/api"));
  const parametersOf = async (name) => ok(await api.get(`/v1/tools/api.${name}`)).parameters;
  return { paths: parse(document).paths, toolset, parametersOf, perform };
}

/** The least value that a schema takes, for the keywords that these documents use. */
function least(schema, root = schema) {
  if (schema.$ref) return least(root.$defs[schema.$ref.split("/").at(-1)], root);
  const choice = schema.oneOf ?? schema.anyOf;
  if (choice && !schema.properties) return least(choice[0], root);
  if (schema.const ?? schema.enum) return schema.const ?? schema.enum[0];
  const type = [schema.type].flat()[0];
  if (type === "object") {
    const required = schema.required ?? [];
    return Object.fromEntries(
      required.map((key) => [key, least(schema.properties?.[key] ?? {}, root)]),
    );
  }
  const prefix = /^\^([A-Z]{2})\[/.exec(schema.pattern ?? "")?.[1];
  if (prefix) return prefix + "a".repeat(32);
  if (schema.format === "uuid") return "00000000-0000-4000-8000-000000000000";
  return { array: [], integer: 1, number: 1, boolean: true }[type] ?? "a b";
}

it.each([
  ["notion.json", 24],
  ["twilio_sync_v1.yaml", 48],
])(
  "imports %s whole, and a run reaches each operation",
  { timeout: 180_000 },
  async (file, count) => {
    const { paths, toolset, parametersOf, perform } = await imported(file);
    expect([toolset.tools.length, toolset.skipped]).toEqual([count, []]);
    const operations = Object.entries(paths).flatMap(([path, item]) =>
      Object.entries(item).flatMap(([method, fields]) =>
        fields?.operationId ? { path, method, ...fields } : [],
      ),
    );
    expect(operations).toHaveLength(count);

    for (const { path, method, operationId, requestBody } of operations) {
      const args = least(await parametersOf(operationId));
      const request = await perform(operationId, args);
      const filled = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(args[name]));
      expect([request.method, request.url.pathname]).toEqual([method.toUpperCase(), filled]);
      if (args.body)
        expect(request.headers["content-type"]).toBe(Object.keys(requestBody.content)[0]);
    }
  },
);

it("sends a form, a header and a query as Twilio's document specifies", async () => {
  const { perform } = await imported("twilio_sync_v1.yaml");
  const body = { Data: { a: 1 }, Ttl: 60 };
  expect(
    await perform("UpdateDocument", { ServiceSid: "IS1", Sid: "d", "If-Match": "3", body }),
  ).toMatchObject({
    headers: { "if-match": "3", "content-type": "application/x-www-form-urlencoded" },
    text: "Data=%7B%22a%22%3A1%7D&Ttl=60",
  });
  expect((await perform("ListDocument", { ServiceSid: "IS1", PageSize: 5 })).url.search).toBe(
    "?PageSize=5",
  );
});

it("sends JSON as Notion's document specifies", async () => {
  const { perform } = await imported("notion.json");
  const args = { "Notion-Version": "2025-09-03", body: { query: "plan", page_size: 5 } };
  expect(await perform("post-search", args)).toMatchObject({
    headers: { "notion-version": "2025-09-03", "content-type": "application/json" },
    text: '{"query":"plan","page_size":5}',
  });
});

it("registers 219 of 221 schemas, which make legal requests, and says why not the others", {
  timeout: 180_000,
}, async () => {
  const published = ["bfcl_live", "mcp_github", "mcp_servers"].flatMap((file) =>
    readRecords("schemas", `${file}.jsonl`),
  );
  const { api, run, model } = await setUp({ script: ["Done."] });
  const [names, refusals] = [[], []];
  for (const [index, { name, description, parameters }] of published.entries()) {
    const tool = { description: description ?? "", parameters, executor: { type: "client" } };
    const { status, body } = await api.put(`/v1/tools/${index}.${name}`, tool);
    if (status === 201) names.push(body.name);
    else refusals.push(...body.errors);
  }
  expect(published).toHaveLength(221);
  expect(refusals).toEqual(Array(2).fill({ path: "parameters", message: "must be a JSON object" }));

  // A provider takes at most 128 tools in a request.
  for (const tools of [names.slice(0, 110), names.slice(110)]) {
    ok(await api.put("/v1/agents/main", { model: "main", instructions: "Help.", tools }));
    expect((await run()).output).toBe("Done.");
  }
  expect(new Set(model.requests.flatMap(({ tools }) => tools)).size).toBe(219);
});
