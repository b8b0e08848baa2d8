import { call } from "@countersign/testkit";
import { expect, it } from "vitest";
import { ok, useScenarios, useService } from "../support/index.ts";

const scenarios = useScenarios(useService());

/** The status of a call with each value as its argument `a`. */
async function statusesOf(fields, values, reply?) {
  const { run, calls } = await scenarios.setUp({
    script: [...values.map((a) => call("save", { a })), "Done."],
    tools: { save: { executor: scenarios.kit.tool(reply).executor, ...fields } },
  });
  return (await calls(await run())).map(({ status }) => status);
}

it.each([
  ["lookahead", { properties: { a: { pattern: "^(?:[a-z]|-(?!-))+$" } } }, "a--b", "a-b"],
  ["lookbehind", { properties: { a: { pattern: "^[a-z-]+(?<!-)$" } } }, "a-", "a-b"],
  [
    "draft 7's $ref",
    {
      $schema: "http://json-schema.org/draft-07/schema#",
      properties: { a: { $ref: "#/definitions/number", maximum: 5 } },
      definitions: { number: { type: "number" } },
    },
    "6",
    6,
  ],
  [
    "$dynamicRef",
    {
      properties: { a: { $ref: "list" } },
      $defs: {
        item: { $dynamicAnchor: "item", type: "string" },
        list: {
          $id: "list",
          items: { $dynamicRef: "#item" },
          $defs: { item: { $dynamicAnchor: "item" } },
        },
      },
    },
    [1],
    ["a"],
  ],
])("a tool with %s registers, and gets only valid arguments", async (_, parameters, bad, good) => {
  expect(await statusesOf({ parameters }, [bad, good])).toEqual(["invalid", "succeeded"]);
});

it("failed_when decides with has() on a reply that is no object", async () => {
  const fields = { parameters: {}, failed_when: "!has(result.id)" };
  expect(await statusesOf(fields, [1], () => "Declined.")).toEqual(["failed"]);
});

it("a workflow's condition decides with has() on an input that is text", async () => {
  const workflow = [
    { id: "skipped", loop: true, when: "has(input.order)" },
    { id: "answer", loop: true },
  ];
  const { run } = await scenarios.setUp({ script: ["Done."], agent: { workflow } });
  expect(await run()).toMatchObject({ status: "completed", output: "Done." });
});

it("saving a policy warns of a has() whose operand need not be a map", async () => {
  const properties = { payee: { type: ["object", "null"] }, card: { type: "object" }, any: {} };
  const { api } = await scenarios.setUp({
    script: [],
    tools: { pay: { executor: { type: "client" }, parameters: { properties } } },
  });
  const unsafe = ["has(args.payee.iban)", "args.any != null && has(args.any.iban)"];
  const safe = [
    "args.payee != null && has(args.payee.iban)",
    "type(args.any) == map && has(args.any.iban)",
    "has(args.card.token) && has(principal.attributes.team) && has(args.?payee.iban)",
    "calls.exists(c, has(c.result.status))",
  ];
  const rules = [...unsafe, ...safe].map((when, at) => ({
    id: `r${at}`,
    tools: ["pay"],
    when,
    decision: "deny",
  }));
  expect(ok(await api.put("/v1/policy", { rules })).warnings).toEqual([
    { path: "rules.0.when", message: expect.stringContaining("test type(args.payee) == map") },
    { path: "rules.1.when", message: expect.stringContaining("test type(args.any) == map") },
  ]);
});

const $ref = "#/definitions/n";
const bound = { $ref, maximum: 5 };
const DRAFT_7 = { $schema: "http://json-schema.org/draft-07/schema#" };
const holding = (a, more) => ({
  properties: { a },
  definitions: { n: { type: "number" } },
  ...more,
});
const toolOf = (parameters) => ({ description: "", executor: { type: "client" }, parameters });

it("saving a schema warns of the keywords that draft 7 ignores beside $ref", async () => {
  const { api } = await scenarios.setUp({ script: [] });
  const modern = { ...holding(bound), properties: { a: bound, b: { $ref, description: "Kept." } } };
  const old = { ...DRAFT_7, ...modern };
  const config = {
    tools: { old: toolOf(old), modern: toolOf(modern) },
    agents: { old: { model: "main", instructions: "Help.", output_schema: old } },
  };
  const message = expect.stringContaining("maximum will not be enforced");
  expect(ok(await api.put("/v1/config", config)).warnings).toEqual([
    { path: "tools.old.parameters.properties.a", message },
    { path: "agents.old.output_schema.properties.a", message },
  ]);
});

it("saving is refused if it would drop a keyword beside $ref that the stored schema enforces", async () => {
  const { api } = await scenarios.setUp({ script: [] });
  const put = (schema) =>
    api.put("/v1/config", {
      tools: { pay: toolOf(schema) },
      agents: { payer: { model: "main", instructions: "Help.", output_schema: schema } },
    });
  ok(await put(holding({ $ref, maximum: 5, hint: "Ignored." })));

  const message = expect.stringContaining("so maximum would no longer be enforced");
  expect((await put(holding({ $ref, maximum: 9, hint: "Ignored." }, DRAFT_7))).body.errors).toEqual(
    [
      { path: "tools.pay.parameters.properties.a", message },
      { path: "agents.payer.output_schema.properties.a", message },
    ],
  );
  expect(ok(await api.get("/v1/tools/pay")).parameters.properties.a.maximum).toBe(5);

  expect(ok(await put(holding({ $ref, hint: "Ignored." }, DRAFT_7))).warnings).toHaveLength(2);
  expect(ok(await put(holding({ allOf: [{ $ref }], maximum: 9 }, DRAFT_7))).warnings).toEqual([]);
  // Saving gives a tool's parameters their `type` back, so nothing is lost.
  const atRoot = {
    ...DRAFT_7,
    $ref: "#/definitions/any",
    type: "object",
    definitions: { any: {} },
  };
  for (const status of [201, 200])
    expect((await api.put("/v1/tools/root", toolOf(atRoot))).status).toBe(status);
});

it("a stored keyword beside $ref is found wherever normalising has moved it", async () => {
  const { api } = await scenarios.setUp({ script: [] });
  const put = (name, parameters) => api.put(`/v1/tools/${name}`, toolOf(parameters));
  for (const [name, status, stored, written = stored] of [
    ["nullable", 400, { ...bound, nullable: true }],
    ["nested", 400, { allOf: [bound], nullable: true }],
    ["tuple", 400, { type: "array", items: [bound] }],
    ["rest", 400, { type: "array", items: [{}], additionalItems: bound }],
    ["renamed", 400, { $ref, items: [{ maximum: 5 }] }],
    ["refactored", 200, { type: "number" }, { $ref, type: "number" }],
    ["unchecked", 200, { $ref, format: "double" }],
  ]) {
    ok(await put(name, holding(stored)));
    expect([name, (await put(name, holding(written, DRAFT_7))).status]).toEqual([name, status]);
  }

  ok(await put("many", holding({ allOf: Array(100).fill(bound) })));
  const { errors } = (await put("many", holding({ allOf: Array(100).fill(bound) }, DRAFT_7))).body;
  expect(errors).toMatchObject([{ path: "parameters.properties.a.allOf.0" }]);
});

it("a stored keyword beside $ref is found in the override of a tool that its toolset renames", async () => {
  const { api } = await scenarios.setUp({ script: [] });
  const post = { operationId: "pay/now", parameters: [{ name: "a", in: "query", schema: {} }] };
  const document = { openapi: "3.1.0", paths: { "/pay": { post } } };
  const put = (parameters) =>
    api.put("/v1/toolsets/bank", {
      type: "openapi",
      base_url: scenarios.kit.url,
      document,
      overrides: { "pay/now": { parameters } },
    });
  ok(await put(holding(bound)));
  expect((await put(holding(bound, DRAFT_7))).body.errors).toMatchObject([
    { path: "overrides.pay/now.parameters.properties.a" },
  ]);
});
