import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { Redis } from "ioredis";

/** A real server of the caller's own, on a free loopback port that it keeps across restarts. */
export interface PrivateServer {
  url: string;
  port: number;
  /** Starts it again after `stop` or `kill`, and waits until it accepts connections. */
  start(): Promise<void>;
  stop(): Promise<void>;
  /** A crash: PostgreSQL recovers from its log at the next start, and Redis comes back empty. */
  kill(): Promise<void>;
  /** `kill`, then `start`. */
  restart(): Promise<void>;
  /** Ends it and removes its files. */
  close(): Promise<void>;
}

interface Program {
  command: string;
  args: string[];
  folder: string;
  user?: { uid: number; gid: number };
  ready: RegExp;
  stopSignal: NodeJS.Signals;
  killSignal: NodeJS.Signals;
}

/** `settings` are PostgreSQL's own, such as `{ fsync: "off" }`. The URL is a superuser's. */
export async function startPostgres(settings: Record<string, string> = {}): Promise<PrivateServer> {
  const folder = mkdtempSync(join(tmpdir(), "countersign-postgres-"));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? userNamed("postgres") : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  await promisify(execFile)(
    postgresProgram("initdb"),
    ["-D", folder, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"],
    { cwd: folder, ...user },
  );
  const port = await freePort();
  const options = Object.entries({
    port,
    listen_addresses: "127.0.0.1",
    unix_socket_directories: "",
    max_connections: 300,
    ...settings,
  });
  return run(`postgres://postgres@127.0.0.1:${port}/postgres`, port, {
    command: postgresProgram("postgres"),
    args: ["-D", folder, ...options.flatMap(([name, value]) => ["-c", `${name}=${value}`])],
    folder,
    user,
    ready: /ready to accept connections/,
    stopSignal: "SIGINT",
    // Unlike SIGKILL, this takes the backends along, and they would block the next start.
    killSignal: "SIGQUIT",
  });
}

export async function startRedis(): Promise<PrivateServer & { flush(): Promise<void> }> {
  const port = await freePort();
  const server = await run(`redis://127.0.0.1:${port}`, port, {
    command: "redis-server",
    args: ["--port", `${port}`, "--bind", "127.0.0.1", "--save", "", "--appendonly", "no"],
    folder: mkdtempSync(join(tmpdir(), "countersign-redis-")),
    ready: /Ready to accept connections/,
    stopSignal: "SIGTERM",
    killSignal: "SIGKILL",
  });
  async function flush() {
    const redis = new Redis(server.url);
    await redis.flushall().finally(() => redis.disconnect());
  }
  return { ...server, flush };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function run(url: string, port: number, program: Program): Promise<PrivateServer> {
  let child: ChildProcess | undefined;
  const killAtExit = () => child?.kill(program.killSignal);
  process.on("exit", killAtExit);

  async function start() {
    child ??= await launch(program);
  }
  async function end(signal: NodeJS.Signals) {
    const ending = child;
    child = undefined;
    if (ending?.kill(signal)) await once(ending, "exit");
  }

  await start();
  return {
    url,
    port,
    start,
    stop: () => end(program.stopSignal),
    kill: () => end(program.killSignal),
    restart: () => end(program.killSignal).then(start),
    async close() {
      await end(program.killSignal);
      process.off("exit", killAtExit);
      rmSync(program.folder, { recursive: true, force: true });
    },
  };
}

function launch({ command, args, folder, user, ready }: Program): Promise<ChildProcess> {
  const child = spawn(command, args, { cwd: folder, stdio: ["ignore", "pipe", "pipe"], ...user });
  return new Promise((resolve, reject) => {
    let output = "";
    function read(chunk: Buffer) {
      output = (output + chunk).slice(-4000);
      if (ready.test(output)) resolve(child);
    }
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    child.on("error", (cause) => reject(new Error(`Is ${command} installed?`, { cause })));
    child.on("exit", () => reject(new Error(`${command} did not start:\n${output}`)));
  });
}

/** Debian keeps the server's programs off the PATH, in a folder for each version. */
export function postgresProgram(name: string): string {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => +b - +a) : [];
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .concat(versions.map((version) => join(debian, version, "bin")))
    .find((folder) => existsSync(join(folder, name)));
  if (!found) throw new Error(`PostgreSQL's ${name} is not on the PATH; install the server`);
  return join(found, name);
}

function userNamed(name: string): { uid: number; gid: number } {
  const id = (flag: string) => Number(execFileSync("id", [flag, name], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}
