import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";

/** The server would listen on every interface. This holds it to loopback and reports the port. */
const LOOPBACK_ONLY = `
  import { Server } from "node:net";
  const listen = Server.prototype.listen;
  Server.prototype.listen = function () {
    return listen.call(this, Number(process.env.PORT), "127.0.0.1", () => process.send(this.address()));
  };
  process.on("disconnect", () => process.exit());
`;

/**
 * Starts the MCP project's reference server, with an empty environment because one of its tools
 * prints it. Do not call `gzip-file-as-resource`, which fetches a URL.
 */
export async function startEverything(port = 0) {
  const entry = createRequire(import.meta.url).resolve(
    "@modelcontextprotocol/server-everything/dist/index.js",
  );
  const preload = `data:text/javascript,${encodeURIComponent(LOOPBACK_ONLY)}`;
  const child = spawn(process.execPath, ["--import", preload, entry, "streamableHttp"], {
    env: { PORT: String(port) },
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  const exited = once(child, "exit");
  const [bound] = await Promise.race([once(child, "message"), exited.then(() => [])]);
  if (!bound) throw new Error("server-everything exited before it listened");
  return {
    url: `http://${bound.address}:${bound.port}/mcp`,
    port: bound.port as number,
    async close() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}
