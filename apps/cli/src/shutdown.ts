import { constants } from "node:os";
import { fail } from "./failure.ts";

/** Under `npm start`, one Ctrl-C arrives twice: from the terminal, and passed on by npm. */
const ECHO_MS = 250;

/** The first SIGTERM or SIGINT runs `close` and exits; a second exits at once, which is safe too. */
export function closeOnSignal(close: () => Promise<void>): void {
  let firstAt: number | undefined;
  for (const signal of ["SIGTERM", "SIGINT"] as const) {
    process.on(signal, () => {
      if (firstAt === undefined) {
        firstAt = Date.now();
        close().then(() => process.exit(0), fail);
      } else if (Date.now() - firstAt > ECHO_MS) {
        process.exit(128 + constants.signals[signal]);
      }
    });
  }
}
