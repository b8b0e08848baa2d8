/** Runs a module on test cases, in a process that may touch no files. The network stays open to it. */
import { execFile } from "node:child_process";
import { isDeepStrictEqual } from "node:util";
import { sendJson, serveLoopback } from "@countersign/testkit";

interface Case {
  args: string;
  returns: string;
}

const TIMEOUT_MS = 10_000;
const NO_FILES = process.allowedNodeEnvironmentFlags.has("--permission")
  ? "--permission"
  : "--experimental-permission";

/** It is not told the expected values, so the only way to pass is to print them. */
const HARNESS = `
  let text = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) text += chunk;
  const { code, inputs } = JSON.parse(text);
  const { default: subject } = await import("data:text/javascript," + encodeURIComponent(code));
  const results = [];
  for (const args of inputs) {
    try {
      results.push(await subject(...JSON.parse(args)));
    } catch (error) {
      results.push({ threw: String(error) });
    }
  }
  console.log("\\n" + JSON.stringify(results));
`;

/** The last line that the harness printed. */
function execute(code: string, inputs: string[]): Promise<string> {
  const args = [NO_FILES, "--no-warnings", "--input-type=module", "--eval", HARNESS];
  const options = { env: {}, timeout: TIMEOUT_MS, killSignal: "SIGKILL" } as const;
  return new Promise((resolve, reject) => {
    const child = execFile(process.execPath, args, options, (error, stdout, stderr) => {
      if (!error) resolve(stdout.trimEnd().split("\n").at(-1) ?? "");
      else reject(new Error(error.killed ? "It ran for too long." : stderr.slice(0, 2000)));
    });
    child.stdin?.on("error", reject).end(JSON.stringify({ code, inputs }));
  });
}

async function runTests({ code, cases }: { code: string; cases: Case[] }) {
  try {
    const inputs = cases.map(({ args }) => args);
    const results: unknown[] = JSON.parse(await execute(code, inputs));
    const failures = cases
      .map((each, at) => ({ ...each, got: results[at] }))
      .filter(({ returns, got }) => !isDeepStrictEqual(got, JSON.parse(returns)));
    return { passed: failures.length === 0, failures };
  } catch (error) {
    return { passed: false, error: String(error) };
  }
}

/** Without the token, any web page open on this machine could have code run. */
export function startRunner(token: string, port = 0) {
  return serveLoopback(async ({ headers, text }, response) => {
    if (headers.authorization !== `Bearer ${token}`)
      sendJson(response, 401, { error: "Wrong token." });
    else sendJson(response, 200, await runTests(JSON.parse(text)));
  }, port);
}

if (process.argv[1] === import.meta.filename) {
  const token = process.env.RUNNER_TOKEN;
  if (!token) throw new Error("Set RUNNER_TOKEN to a random text.");
  console.log(`The test runner is at ${(await startRunner(token, 8092)).url}`);
}
