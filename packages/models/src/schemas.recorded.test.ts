import { Ajv2020 } from "ajv/dist/2020.js";
import { toStrictJsonSchema } from "openai/lib/transform";
import { expect, test } from "vitest";
import { askPieces } from "../test/provider.ts";
import { recordedLines } from "../test/recordings.ts";

const ajv = new Ajv2020();

function expectItems(node) {
  if ([node.type].flat().includes("array")) expect(node.items).toBeTypeOf("object");
  const children = [node.items ?? [], node.anyOf ?? [], Object.values(node.properties ?? {})];
  for (const child of children.flat()) expectItems(child);
}

test.each(["bfcl_live", "mcp_github", "mcp_servers"])("%s gives legal tools", async (name) => {
  const tools = recordedLines("schemas", `${name}.jsonl`).filter(
    ({ parameters }) => typeof parameters === "object",
  );
  const { sent } = await askPieces([], { tools });
  expect(sent.tools).toHaveLength(tools.length);
  for (const { function: offered } of sent.tools) {
    const { parameters } = offered;
    expect(offered.name).toMatch(/^[\w-]{1,64}$/);
    expect(ajv.validateSchema(parameters), `${offered.name}: ${ajv.errorsText()}`).toBe(true);
    expect(parameters).toMatchObject({ type: "object", properties: {} });
    expect(parameters.anyOf ?? parameters.oneOf ?? parameters.allOf).toBeUndefined();
    expectItems(parameters);
    // OpenAI's own conversion finds nothing to refuse or to change.
    if (offered.strict) expect(toStrictJsonSchema(parameters)).toEqual(parameters);
  }
});
