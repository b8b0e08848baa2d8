import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A socket's path is limited to about 100 bytes, of which the file name takes up to 20. */
const MAX_FOLDER_BYTES = 80;

/**
 * Locks a data folder against other processes, and returns the function that unlocks it.
 *
 * The lock is a listening socket, not a pid file: the kernel closes it however its process ends,
 * and a reused pid cannot be mistaken for the owner. Each process listens before it looks for other
 * sockets, so of two that race, at least one sees the other.
 */
export async function lockFolder(dataDir: string): Promise<() => void> {
  if (process.platform === "win32") return lockWithPipe(dataDir);
  const folder = join(dataDir, "lock");
  mkdirSync(folder, { recursive: true });
  const own = `${process.pid}-${randomBytes(4).toString("hex")}`;

  return withShortPath(folder, async (path) => {
    const close = await listen(join(path, own));
    const unlock = () => {
      close();
      rmSync(join(folder, own), { force: true });
    };
    for (const other of readdirSync(folder).filter((name) => name !== own)) {
      if (await isListening(join(path, other))) {
        unlock();
        throw inUse(dataDir, `process ${Number.parseInt(other, 10)}`);
      }
      rmSync(join(folder, other), { force: true });
    }
    return unlock;
  });
}

function lockWithPipe(dataDir: string): Promise<() => void> {
  const name = createHash("sha256").update(dataDir.toLowerCase()).digest("hex");
  return listen(`\\\\.\\pipe\\countersign-${name}`).catch(() => {
    throw inUse(dataDir, "another process");
  });
}

function inUse(dataDir: string, owner: string): Error {
  return new Error(
    `The data folder ${dataDir} is in use by ${owner}; stop it, or set another COUNTERSIGN_DATA_DIR`,
  );
}

async function withShortPath<T>(folder: string, work: (path: string) => Promise<T>): Promise<T> {
  if (Buffer.byteLength(folder) <= MAX_FOLDER_BYTES) return work(folder);
  const link = join(tmpdir(), `countersign-${randomBytes(6).toString("hex")}`);
  symlinkSync(folder, link);
  try {
    return await work(link);
  } finally {
    rmSync(link);
  }
}

async function listen(path: string): Promise<() => void> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(path), "listening");
  return () => server.close();
}

async function isListening(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    // After any other error, such as no permission, the socket's process may still be alive.
    return !["ECONNREFUSED", "ENOENT", "ENOTSOCK"].includes(
      (error as NodeJS.ErrnoException).code ?? "",
    );
  } finally {
    socket.destroy();
  }
}
