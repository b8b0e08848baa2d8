import { call } from "@countersign/testkit";
import {
  CLIENT_TOOL,
  chars,
  configProbe,
  containing,
  invalid,
  keyed,
  type Probe,
  padded,
  row,
  type Scenarios,
  times,
} from "./case.ts";

export function schemaCases(scenarios: Scenarios) {
  const schemaProbe = (schemaOf: (size: number) => object, path: string, message: string) =>
    configProbe(
      scenarios,
      (size) => ({ tools: { a: { ...CLIENT_TOOL, parameters: schemaOf(size) } } }),
      invalid(`tools.a.parameters${path}`, message),
    );

  /** A call whose argument `a` has this schema. The value is JSON text, so that its digits are exact. */
  const argumentProbe = (
    schema: object,
    textOf: (size: number) => string,
    message: string,
  ): Probe => ({
    prepare: async () => async (size) => {
      const { run, calls } = await scenarios.setUp({
        script: [call("send", `{"a":${textOf(size)}}`), "Done."],
        tools: {
          send: { ...CLIENT_TOOL, parameters: { type: "object", properties: { a: schema } } },
        },
      });
      const [{ status, error }] = await calls(await run());
      return { status, error };
    },
    within: () => ({ status: "running" }),
    past: { status: "invalid", error: { message: containing(message) } },
  });

  const withPattern = (pattern: string) => ({ type: "object", properties: { a: { pattern } } });

  return [
    row(
      "A schema, as JSON",
      "1,000,000 characters",
      schemaProbe(
        (size) => padded(size, (description) => ({ type: "object", description })),
        "",
        "longer than 1000000 characters",
      ),
    ),
    row(
      "Subschemas, the schema included",
      "10,000",
      schemaProbe(
        (size) => ({ type: "object", properties: keyed(size - 1, {}) }),
        "",
        "more than 10000 subschemas",
      ),
    ),
    row(
      "An `$id`, as an absolute URL",
      "1,000 characters",
      schemaProbe(
        (size) => ({ type: "object", $id: "https://example.com/".padEnd(size, "x") }),
        "",
        "longer than 1000 characters",
      ),
    ),
    row(
      "A `pattern`",
      "8,192 characters",
      schemaProbe(
        (size) => withPattern(`[${chars(size - 2)}]`),
        ".properties.a.pattern",
        "longer than 8192 characters",
      ),
    ),
    row(
      "All the patterns of a schema, where `x{n}` counts n + 1",
      "50,000 characters",
      schemaProbe(
        (size) => withPattern("x{999}".repeat(50) + chars(size - 50_000)),
        ".properties.a.pattern",
        "repeats too much",
      ),
    ),
    row(
      "Checking one value against a schema. A step is about one value visited",
      "1,000,000 steps",
      {
        ...argumentProbe(
          { items: { allOf: times(100, () => ({ type: "integer" })) } },
          (size) => JSON.stringify(times(size, () => 1)),
          "too large or too complex",
        ),
        sides: [1000, 20_000],
      },
    ),
    row(
      "A number that a schema compares",
      "1,000 characters",
      argumentProbe({ minimum: 0 }, (size) => "1".repeat(size), "too large or too complex"),
    ),
    row(
      "The exponent of a number that a schema compares",
      "4 digits",
      argumentProbe({ minimum: 0 }, (size) => `1e${"1".repeat(size)}`, "too large or too complex"),
    ),
    row(
      "Nesting of JSON in a call's arguments",
      "128 levels",
      argumentProbe(
        {},
        (size) => "[".repeat(size - 1) + "]".repeat(size - 1),
        "deeper than 128 levels",
      ),
    ),
    row(
      "A counted repeat in a pattern",
      "1,000",
      schemaProbe(
        (size) => withPattern(`x{${size}}`),
        ".properties.a.pattern",
        "invalid repeat count",
      ),
    ),
  ];
}
