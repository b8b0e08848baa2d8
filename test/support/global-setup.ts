import { startPostgres, startRedis } from "./servers.ts";
import { snapshot } from "./storage.ts";

/** Picks the suite's database: the servers in the environment, containers if forced, or embedded. */
export default async function setup() {
  if (process.env.DATABASE_URL) return;
  if (process.env.COUNTERSIGN_TEST_CONTAINERS === "1") return startServers();
  await snapshot();
}

async function startServers() {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  process.env.DATABASE_URL = postgres.url;
  process.env.REDIS_URL = redis.url;
  return async () => {
    await Promise.all([postgres.close(), redis.close()]);
  };
}
