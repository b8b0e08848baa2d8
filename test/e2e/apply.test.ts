// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the files under test use this syntax
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { ok, runCli, useService } from "../support/index.ts";
import { startCommand } from "../support/terminal.ts";

const service = useService();
const cwd = mkdtempSync(join(tmpdir(), "countersign-apply-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const SECRET = "s3cret: #not yaml";
const config = (maximum, model = "main") => `secrets:
  token: { value: "\${TOKEN}" }
models:
  main: { base_url: "https://models.example/v1", model: m, api_key: { secret: token } }
tools:
  ledger.pay:
    description: Pays.
    parameters: { type: object, properties: { id: { type: integer, maximum: ${maximum} } } }
    executor: { type: client }
agents:
  payer:
    instructions: Pay.
    model: ${model}
toolsets:
`;

function apply(apiKey, text, ...flags) {
  writeFileSync(join(cwd, "c.yaml"), text);
  const env = { COUNTERSIGN_URL: service.url, COUNTERSIGN_API_KEY: apiKey, TOKEN: SECRET };
  return runCli(["apply", "-f", "c.yaml", ...flags], { cwd, env });
}

test("apply creates, and a dry run shows the exact difference and stores nothing", async () => {
  const api = await service.newTenant();
  const created = await apply(api.key, config("9007199254740993"), "--json");
  expect(created).toMatchObject({ code: 0, stdout: expect.not.stringContaining(SECRET) });
  const names = JSON.parse(created.stdout).changes.map(({ name }) => name);
  expect(names.sort()).toEqual(["ledger.pay", "main", "payer", "token"]);

  const dry = await apply(api.key, config("9007199254740995"), "--dry-run");
  expect(dry.stdout).toBe(`~ tool ledger.pay (version 2)
    - parameters.properties.id.maximum: 9007199254740993
    + parameters.properties.id.maximum: 9007199254740995

1 change would be made. This was a dry run.
`);
  expect((await api.get("/v1/tools/ledger.pay")).text).toContain('"maximum":9007199254740993');
});

test("a mistake exits 2 with its file, line and field, and stores nothing", async () => {
  const api = await service.newTenant();
  const { code, stderr } = await apply(api.key, config(1, "mian"));
  expect(stderr).toMatch(/^c.yaml:13:5: agents.payer.model: .*mian/);
  expect(code).toBe(2);
  expect((await api.get("/v1/models")).body.data).toEqual([]);
});

test("a wrong key exits 1 with one line", async () => {
  const { code, stderr } = await apply("wrong", config(1));
  expect(stderr).toMatch(/^countersign: The service refused \(401 .*\n$/);
  expect(code).toBe(1);
});

/** Saves each file in the folder, and gives the flags that name them. */
function save(files) {
  return Object.entries(files).flatMap(([name, text]) => {
    writeFileSync(join(cwd, name), text);
    return ["-f", join(cwd, name)];
  });
}

function cli(api, args, variables = {}) {
  const env = { COUNTERSIGN_URL: service.url, COUNTERSIGN_API_KEY: api.key, ...variables };
  return startCommand(args, env).finished;
}

const MODEL = "models:\n  main: { base_url: https://models.example/v1, model: m }\n";
const agent = (name, model = "main") =>
  `agents:\n  ${name}: { model: ${model}, instructions: Hi }\n`;

test("several files are applied as one, and may refer to each other", async () => {
  const api = await service.newTenant();
  const files = { "a.yaml": agent("a"), "b.yaml": MODEL + agent("b"), "c.yaml": MODEL };
  const { code, stdout } = await cli(api, ["apply", ...save(files)]);
  expect([code, stdout]).toEqual([0, expect.stringContaining("3 changes made.")]);
  expect(ok(await api.get("/v1/agents")).data).toHaveLength(2);
});

test.each([
  [agent("x.y", "mian"), MODEL + agent("x"), /a.yaml:2:10: agents.x.y.model: .*mian/],
  [MODEL + agent("x"), agent("x", "other"), /b.yaml:2:3: agents.x: .*a.yaml:4:3/],
  ["policy: { rules: [] }", "policy: { rules: [], quotas: [] }", /b.yaml:1:1: policy: .*a.yaml/],
  ["agents: [x]", MODEL + agent("x"), /a.yaml:1:1: agents: must be/],
  [MODEL, "agnets: { x: {} }", /b.yaml:1:1: agnets: is not a known field/],
])(
  "mistake %# among several files is placed in its own, and nothing is stored",
  async (a, b, line) => {
    const api = await service.newTenant();
    const { code, stderr } = await cli(api, ["apply", ...save({ "a.yaml": a, "b.yaml": b })]);
    expect([code, stderr]).toEqual([2, expect.stringMatching(line)]);
    expect(ok(await api.get("/v1/models")).data).toEqual([]);
  },
);

test.each([
  "policy backtest -f a -f b",
  "policy evaluate pay --file a --file b",
  "runs list --status failed --status cancelled",
  "export --agent a --agent b",
  "export --metadata rating=good --metadata rating=great",
  "approvals list --run a --run b",
  "approvals approve apr_1 --as a --as b",
])("`%s` is refused, since one value would be ignored", async (line) => {
  const { code, stderr } = await cli({ key: "cs_any" }, line.split(" "));
  expect([code, stderr]).toEqual([2, expect.stringContaining("only once")]);
});

const TYPED = `models:
  main:
    base_url: https://models.example/v1
    model: \${PIN}
    stream: \${FLAG}
    price: { input: "\${PRICE:-0.15}", output: 1 }
    params:
      user: \${PIN}
      seed: !!int \${PIN}
tools:
  a.b:
    description: \${FLAG}
    max_result_chars: \${SIZE}
    parameters:
      type: object
      additionalProperties: \${FLAG}
      properties:
        maximum: { type: integer, maximum: "\${BIG}", description: "\${PIN}" }
    executor: { type: client }
policy:
  rules:
    - { id: "\${PIN}", decision: require_approval, approval: { quorum: "\${QUORUM}" } }
`;
const VARIABLES = { PIN: "0042", FLAG: "false", SIZE: "500", QUORUM: "2", BIG: "9007199254740993" };

test("a variable is a number or a boolean where the field is one, and text elsewhere", async () => {
  const api = await service.newTenant();
  const applied = await cli(api, ["apply", ...save({ "t.yaml": TYPED })], VARIABLES);
  expect(applied).toMatchObject({ code: 0, stderr: "" });
  expect(ok(await api.get("/v1/models/main"))).toMatchObject({
    model: "0042",
    stream: false,
    price: { input: 0.15 },
    params: { user: "0042", seed: 42 },
  });
  const tool = await api.get("/v1/tools/a.b");
  expect(tool.body).toMatchObject({ description: "false", max_result_chars: 500 });
  expect(tool.body.parameters.additionalProperties).toBe(false);
  expect(tool.text).toContain('"maximum":9007199254740993,"description":"0042"');
  const { rules } = ok(await api.get("/v1/policy"));
  expect(rules).toMatchObject([{ id: "0042", approval: { quorum: 2 } }]);
});

test.each(["", "1,000", "5k", "."])("SIZE=%s is refused by the variable's name", async (SIZE) => {
  const api = await service.newTenant();
  const files = save({ "t.yaml": TYPED });
  const { code, stderr } = await cli(api, ["apply", ...files], { ...VARIABLES, SIZE });
  expect([code, stderr]).toEqual([2, expect.stringMatching(/max_result_chars: must be .*SIZE/)]);
});

test("the policy commands read numbers from variables too", async () => {
  const api = await service.newTenant();
  const policy = 'rules: []\nquotas: [{ id: q, window: 1d, max: "${SIZE}" }]';
  const tried = await cli(api, ["policy", "backtest", ...save({ "p.yaml": policy })], VARIABLES);
  expect(tried).toMatchObject({ code: 0, stderr: "" });

  save({
    "t.yaml": TYPED,
    "cases.yaml": `config: t.yaml
principal: { id: "\${PIN}" }
cases: [{ tool: a.b, tainted: "\${FLAG}", expect: require_approval }]`,
  });
  const tested = await runCli(["policy", "test", "cases.yaml"], { cwd, env: VARIABLES });
  expect(tested).toMatchObject({ code: 0, stderr: "" });
});
