import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { pipeline } from "node:stream";

/** A loopback TCP proxy that counts the bytes that the server at `target` sends. */
export async function startCountingProxy(target: string) {
  const url = new URL(target);
  const upstream = { host: url.hostname, port: Number(url.port), noDelay: true };
  let bytes = 0;
  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect(upstream);
    pipeline(client, server, () => client.destroy());
    pipeline(server, client, () => server.destroy());
    server.on("data", (chunk) => {
      bytes += chunk.length;
    });
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  url.port = String((proxy.address() as AddressInfo).port);
  return { url: url.href, bytes: () => bytes, close: () => void proxy.close() };
}
