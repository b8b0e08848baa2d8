/** `npm run with-servers -- <command>` runs a command with DATABASE_URL and REDIS_URL of new servers. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { startPostgres, startRedis } from "./servers.ts";

const [command, ...args] = process.argv.slice(2);
if (!command) {
  console.error("Usage: npm run with-servers -- <command> [arguments]");
  process.exit(2);
}

const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
try {
  const child = spawn(command, args, {
    env: { ...process.env, DATABASE_URL: postgres.url, REDIS_URL: redis.url },
    stdio: "inherit",
  });
  for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, "exit");
  process.exitCode = code ?? 1;
} finally {
  await Promise.all([postgres.close(), redis.close()]);
}
