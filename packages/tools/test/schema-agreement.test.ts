import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, it } from "vitest";
import { validate } from "../src/index.ts";

const key = fc.constantFrom("a", "b", "ab");
const keys = fc.uniqueArray(key, { maxLength: 2 });
const small = fc.nat(3);
const scalar = fc.constantFrom(null, true, 0, 1, 2, 1.5, -3, "", "a", "ab", "😀");
const byKey = (member) => fc.dictionary(key, member, { maxKeys: 3, noNullPrototype: true });

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    scalar,
    fc.array(tie("value"), { maxLength: 3 }),
    byKey(tie("value")),
  ),
}));

const { schema } = fc.letrec((tie) => {
  const one = fc.oneof({ maxDepth: 2, depthIdentifier: "schema" }, fc.boolean(), {
    arbitrary: tie("schema"),
    weight: 4,
  });
  const list = fc.array(one, { minLength: 1, maxLength: 3 });
  const each = (names, argument) =>
    names.split(" ").map((name) => argument.map((given) => ({ [name]: given })));
  const type = fc.constantFrom("object", "array", "string", "number", "integer", "boolean", "null");
  const keyword = fc.oneof(
    ...each("type", fc.uniqueArray(type, { minLength: 1, maxLength: 4 })),
    ...each(
      "minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength minItems maxItems minProperties maxProperties",
      small,
    ),
    ...each("multipleOf", fc.constantFrom(0.5, 2)),
    ...each("const", value),
    ...each("enum", fc.array(value, { minLength: 1, maxLength: 4 })),
    ...each("uniqueItems", fc.boolean()),
    ...each("pattern", fc.constantFrom("^a", "b$", "^.$", "^(?!ab)a")),
    ...each("required", keys),
    ...each("dependentRequired", byKey(keys)),
    ...each("items additionalProperties propertyNames not", one),
    ...each("allOf anyOf oneOf prefixItems", list),
    ...each("properties patternProperties dependentSchemas", byKey(one)),
    fc
      .tuple(one, one, one)
      .map((parts) =>
        Object.fromEntries(["if", "then", "else"].map((name, at) => [name, parts[at]])),
      ),
    fc.record({ contains: one, minContains: small, maxContains: small }, { noNullPrototype: true }),
  );
  return {
    schema: fc
      .array(keyword, { minLength: 1, maxLength: 3 })
      .map((parts) => Object.assign({}, ...parts)),
  };
});

it("gives ajv's verdict on random schemas and values", () => {
  const ajv = new Ajv2020({ strict: false, validateSchema: false, allErrors: true });
  // Its bookkeeping for the `unevaluated` keywords throws on some of these schemas, which use none.
  ajv.opts.unevaluated = false;
  const verdicts = new Set();
  fc.assert(
    fc.property(schema, fc.array(value, { minLength: 10, maxLength: 10 }), (written, values) => {
      const expected = values.map((each) => ajv.validate(written, each));
      expect(values.map((each) => validate(written, each).ok)).toEqual(expected);
      for (const verdict of expected) verdicts.add(verdict);
    }),
    { seed: 7, numRuns: 500 },
  );
  expect(verdicts.size).toBe(2);
});
