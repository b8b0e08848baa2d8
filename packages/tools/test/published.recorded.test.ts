import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseJson, toolSchema } from "@countersign/core";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { defineTool, validate } from "../src/index.ts";
import { harness, serve } from "./support.ts";

function recording(path) {
  const folder = process.env.COUNTERSIGN_RECORDINGS;
  if (!folder) throw new Error("Set COUNTERSIGN_RECORDINGS to the folder of recordings");
  return readFileSync(join(folder, path), "utf8");
}

const ajv = new Ajv2020();
const isStandard = ({ $schema, ...schema }) => ajv.validateSchema(schema);

it("registers 219 of 221 published schemas as standard JSON Schema, and says why not the others", () => {
  const published = ["bfcl_live", "mcp_github", "mcp_servers"].flatMap((file) =>
    recording(`schemas/${file}.jsonl`)
      .trim()
      .split("\n")
      .map((line) => parseJson(line)),
  );
  const refusals = published.flatMap(({ name, parameters }) => {
    const input = toolSchema.safeParse({
      description: "",
      parameters,
      executor: { type: "client" },
    });
    if (!input.success) return input.error.issues.map(({ path, message }) => `${path} ${message}`);
    const { tool, errors } = defineTool(input.data);
    expect(errors, name).toBeUndefined();
    expect(isStandard(tool.parameters), name).toBe(true);
    return [];
  });
  expect(published).toHaveLength(221);
  expect(refusals).toEqual(Array(2).fill("parameters must be a JSON object"));
});

async function imported(file) {
  const document = recording(`openapi/${file}`);
  const { url, requests } = await serve();
  const { load, run } = harness();
  const { tools, skipped } = await load({ type: "openapi", document, base_url: url });
  const call = async (name, args) => {
    expect((await run(tools[`api.${name}`], args)).type).toBe("result");
    return requests.at(-1);
  };
  return { paths: parse(document).paths, tools, skipped, call };
}

it.each([
  ["notion.json", 24],
  ["twilio_sync_v1.yaml", 48],
])("imports %s whole, and each operation reaches its path", async (file, count) => {
  const { paths, tools, skipped, call } = await imported(file);
  expect([Object.keys(tools).length, skipped]).toEqual([count, []]);
  let called = 0;
  for (const [path, item] of Object.entries(paths)) {
    for (const [method, { operationId, requestBody }] of Object.entries(item).filter(
      ([, value]) => value?.operationId,
    )) {
      const args = Object.fromEntries(
        [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, `${name} 1`]),
      );
      const request = await call(operationId, requestBody ? { ...args, body: {} } : args);
      expect([request.method, request.url]).toEqual([
        method.toUpperCase(),
        path.replace(/\{(\w+)\}/g, "$1%201"),
      ]);
      expect(request.headers["content-type"]).toBe(Object.keys(requestBody?.content ?? {})[0]);
      expect(tools[`api.${operationId}`].effect).toBe(method === "get" ? "read" : "write");
      expect(isStandard(tools[`api.${operationId}`].parameters), operationId).toBe(true);
      called++;
    }
  }
  expect(called).toBe(count);
});

it("sends a form, a header and a query as Twilio's document specifies", async () => {
  const { tools, call } = await imported("twilio_sync_v1.yaml");
  const args = { ServiceSid: "IS1", Sid: "d", "If-Match": "3", body: { Data: { a: 1 }, Ttl: 60 } };
  expect(validate(tools["api.UpdateDocument"].parameters, args).ok).toBe(true);
  expect(await call("UpdateDocument", args)).toMatchObject({
    headers: { "if-match": "3" },
    body: "Data=%7B%22a%22%3A1%7D&Ttl=60",
  });
  expect((await call("ListDocument", { ServiceSid: "IS1", PageSize: 5 })).url).toBe(
    "/v1/Services/IS1/Documents?PageSize=5",
  );
});

it("sends JSON as Notion's document specifies", async () => {
  const { tools, call } = await imported("notion.json");
  const args = { "Notion-Version": "2025-09-03", body: { query: "plan", page_size: 5 } };
  expect(validate(tools["api.post-search"].parameters, args).ok).toBe(true);
  expect(
    validate(tools["api.post-search"].parameters, { body: { page_size: "5" } }).errors[0].path,
  ).toBe("body.page_size");
  expect(await call("post-search", args)).toMatchObject({
    headers: { "notion-version": "2025-09-03" },
    body: '{"query":"plan","page_size":5}',
  });
});
