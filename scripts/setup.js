// Installs and builds a checkout, with nothing but Node and npm. Work that is done is not redone.
// `--no-build` only installs. Nothing is written to stdout, which is the caller's.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const { packageManager, engines } = JSON.parse(readFileSync("package.json", "utf8"));
const STAMP = "node_modules/.installed";

const env = {
  ...process.env,
  PATH: resolve("node_modules/.bin") + delimiter + process.env.PATH,
  TURBO_TELEMETRY_DISABLED: "1",
  // When npm runs this as `prepare`, its own flags must not reach the install below.
  npm_config_global: undefined,
  npm_config_dry_run: undefined,
};

function fail(message) {
  console.error(`countersign: ${message}`);
  process.exit(1);
}

/** Shows the command's output only if it fails. */
function run(command) {
  const { status, stdout, stderr } = spawnSync(command, { env, shell: true, maxBuffer: 2 ** 26 });
  if (status !== 0) fail(`setup failed at: ${command}\n${stdout}${stderr}`);
}

function checkNode() {
  const floor = engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(floor, "en", { numeric: true }) < 0) {
    fail(`Node ${floor} or newer is needed; this is ${process.versions.node}`);
  }
}

function install() {
  const lockfile = createHash("sha256").update(readFileSync("pnpm-lock.yaml")).digest("hex");
  const wanted = `${lockfile} ${process.platform} ${process.arch}`;
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === wanted) return;
  console.error("Installing dependencies...");
  // What npm installed lacks the workspace's links, and pnpm cannot adopt it.
  if (existsSync("node_modules/.package-lock.json")) rmSync("node_modules", { recursive: true });
  // Without --ignore-scripts, pnpm would run `prepare`, which is this file.
  run(
    `npx --yes ${packageManager} install --frozen-lockfile --ignore-scripts --prod=false` +
      " --reporter=append-only --loglevel=warn --config.confirmModulesPurge=false",
  );
  writeFileSync(STAMP, wanted);
}

checkNode();
install();
if (!process.argv.includes("--no-build")) {
  run("turbo run bundle bundle:console --output-logs=errors-only");
}
