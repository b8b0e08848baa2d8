/** PostgreSQL and Redis in Testcontainers, with the images of docker-compose.yml. */
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { PostgreSqlContainer, type StartedPostgreSqlContainer } from "@testcontainers/postgresql";
import { RedisContainer, type StartedRedisContainer } from "@testcontainers/redis";
import type { Host } from "./server-host.ts";

/**
 * A fixed port survives a restart. `withExposedPorts` would publish it on every interface, and these
 * servers ask for no password, so the containers set their own `hostConfig`.
 */
const onLoopback = (inside: number, port: number) => ({
  PortBindings: { [`${inside}/tcp`]: [{ HostIp: "127.0.0.1", HostPort: `${port}` }] },
});

export async function postgres(port: number, initArgs: string[], args: string[]): Promise<Host> {
  class Container extends PostgreSqlContainer {
    protected override hostConfig = onLoopback(5432, port);
  }
  const container = new Container("postgres:17")
    .withUsername("postgres")
    .withDatabase("postgres")
    .withEnvironment({
      POSTGRES_HOST_AUTH_METHOD: "trust",
      POSTGRES_INITDB_ARGS: initArgs.join(" "),
    })
    .withCommand(["postgres", ...args]);
  return hostOf(await container.start(), port, 5432);
}

export async function redis(port: number, args: string[]): Promise<Host> {
  class Container extends RedisContainer {
    protected override hostConfig = onLoopback(6379, port);
  }
  const container = new Container("redis:7").withCommand(["redis-server", ...args]);
  return hostOf(await container.start(), port, 6379);
}

function hostOf(
  container: StartedPostgreSqlContainer | StartedRedisContainer,
  port: number,
  inside: number,
): Host {
  const docker = (...args: string[]) => promisify(execFile)("docker", [...args, container.getId()]);
  return {
    // `restart` also starts a stopped container, and repeats the wait for readiness.
    start: () => container.restart(),
    // Testcontainers' `stop` takes no signal and works only once for each container.
    async end(signal) {
      await docker("kill", "--signal", signal);
      await docker("wait");
    },
    async exec(command, args) {
      // A URL of the server has another port inside the container.
      const mapped = args.map((arg) => arg.replace(`127.0.0.1:${port}`, `127.0.0.1:${inside}`));
      const { exitCode, output } = await container.exec([command, ...mapped], {
        workingDir: "/tmp",
      });
      if (exitCode !== 0) throw new Error(`${command} failed:\n${output}`);
    },
    async remove() {
      await container.stop();
    },
  };
}
