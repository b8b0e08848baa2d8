import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { runCli, useService } from "../support/index.ts";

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
