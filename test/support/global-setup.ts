import { snapshot } from "./storage.ts";

/** Picks the servers for the suite: those in the environment, containers if asked for, or none. */
export default async function setup() {
  if (process.env.DATABASE_URL) return;
  if (process.env.COUNTERSIGN_TEST_CONTAINERS === "1") return startContainers();
  await snapshot();
}

async function startContainers() {
  const { PostgreSqlContainer } = await import("@testcontainers/postgresql");
  const { RedisContainer } = await import("@testcontainers/redis");
  const [postgres, redis] = await Promise.all([
    new PostgreSqlContainer("postgres:17-alpine").start(),
    new RedisContainer("redis:7-alpine").start(),
  ]);
  process.env.DATABASE_URL = postgres.getConnectionUri();
  process.env.REDIS_URL = redis.getConnectionUrl();
  return async () => {
    await Promise.all([postgres.stop(), redis.stop()]);
  };
}
