import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import type { Socket } from "node:net";

/** Whether the process holds the other end of this loopback connection. */
export function isPeerOf(pid: number | undefined, socket: Socket): boolean {
  const suffix = (port = 0) => `:${port.toString(16).toUpperCase().padStart(4, "0")}`;
  // Linux lists a connection's two addresses in the 2nd and 3rd fields, and its inode in the 10th.
  const inode = readFileSync("/proc/net/tcp", "utf8")
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .find(
      ([, local, remote]) =>
        local?.endsWith(suffix(socket.remotePort)) && remote?.endsWith(suffix(socket.localPort)),
    )?.[9];
  return readdirSync(`/proc/${pid}/fd`).some((fd) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${fd}`) === `socket:[${inode}]`;
    } catch {
      // The descriptor was closed after it was listed.
      return false;
    }
  });
}
