import { expect } from "vitest";
import { PRINCIPAL } from "../../support/index.ts";
import {
  answer,
  CLIENT_TOOL,
  chars,
  configProbe,
  containing,
  invalid,
  type Probe,
  row,
  type Scenarios,
  times,
} from "./case.ts";

const refused = (message: string) => invalid("policy.rules.0.when", message);

export function expressionCases(scenarios: Scenarios) {
  /** Decides a call by one rule, which allows it if the expression holds. */
  const ruleProbe = (
    whenOf: (size: number) => string,
    past: object,
    argsOf = (_size: number) => ({}),
  ): Probe => ({
    async prepare() {
      const { api } = await scenarios.setUp({ script: [], tools: { send: CLIENT_TOOL } });
      return async (size) =>
        answer(
          await api.post("/v1/policy/evaluate", {
            tool: "send",
            arguments: argsOf(size),
            principal: PRINCIPAL,
            policy: { rules: [{ id: "a", when: whenOf(size), decision: "allow" }] },
          }),
        );
    },
    within: () => ({ body: { decision: "allow" } }),
    past,
  });

  return [
    row(
      "An expression",
      "8,192 characters",
      ruleProbe((size) => "true".padEnd(size), refused("at most 8192 characters")),
    ),
    row(
      "Nested brackets and `?` in an expression",
      "32 levels",
      ruleProbe(
        (size) => `${"(".repeat(size)}true${")".repeat(size)}`,
        refused("nests deeper than 32 levels"),
      ),
    ),
    row(
      "Chained operations in an expression",
      "250",
      // The comparison is one of them.
      ruleProbe(
        (size) => `${times(size, () => "1").join("+")} > 0`,
        refused("chains more than 250 operations"),
      ),
    ),
    row(
      "Tokens in an expression, each counted again for every bracket or `?` around it",
      "12,000",
      {
        ...ruleProbe(
          // An item is two tokens inside ten brackets, and so counts 22.
          (size) => `${"(".repeat(9)}1 in [${times(size, () => "1").join(",")}]${")".repeat(9)}`,
          refused("too complex"),
        ),
        sides: [520, 560],
      },
    ),
    row(
      "A pattern in `matches`",
      "1,024 characters",
      ruleProbe(
        (size) => `"x".matches("[${chars(size - 2)}]")`,
        refused("longer than 1024 characters"),
      ),
    ),
    row(
      "A pattern in `matches`, with its counted repeats written out",
      "5,000 characters",
      ruleProbe(
        (size) => `!"x".matches("${"x{1000}".repeat(5)}${chars(size - 5000)}")`,
        refused("larger than 5000 characters"),
      ),
    ),
    row(
      "Checking all the expressions of one policy, tool or agent: about a thousand of ordinary size",
      "2,000,000 steps",
      {
        ...configProbe(
          scenarios,
          // A character costs four steps, so each rule costs about 32,000.
          (size) => ({
            policy: {
              rules: times(size, (n) => ({
                id: `r${n}`,
                when: "true".padEnd(8000),
                decision: "allow",
              })),
            },
          }),
          {
            status: 400,
            body: {
              code: "invalid_request",
              errors: [{ message: containing("too large to check") }],
            },
          },
        ),
        sides: [50, 75],
      },
    ),
    row(
      "Evaluating one expression, or all the rules and quotas of one decision",
      "2,000,000 steps",
      {
        ...ruleProbe(
          () => 'args.items.all(item, !args.text.contains("y"))',
          {
            body: {
              decision: "deny",
              message: expect.stringMatching(/work budget of 2000000 steps/),
            },
          },
          // Each search costs about 10,000 steps.
          (size) => ({ text: chars(160_000), items: times(size, (n) => n) }),
        ),
        sides: [150, 250],
      },
    ),
  ];
}
