const SOCKET_CODES = new Set([
  "EAI_AGAIN",
  "ECONNREFUSED",
  "ECONNRESET",
  "EHOSTUNREACH",
  "ENETUNREACH",
  "ENOTFOUND",
  "EPIPE",
  "ETIMEDOUT",
]);

/**
 * Connection errors, shutdown or start-up, too many connections, the two timeouts that the pools
 * set, and a primary that a failover has made read-only.
 */
const SQL_STATES = /^(08(?!P01)...|57P0[1-5]|53300|57014|25P03|25006)$/;

/** pg gives these failures no code. */
const DRIVER_MESSAGES =
  /^(Connection terminated|timeout expired|timeout exceeded when trying|Query read timeout|Client (has encountered a connection error|was closed)|Cannot use a pool after)/;

/**
 * The database could not be reached or did not answer in time, so trying again later may work.
 * A commit that fails this way may still have happened.
 */
export function isUnavailable(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = "", syscall } = error as NodeJS.ErrnoException;
  return (
    SOCKET_CODES.has(code) ||
    syscall === "connect" ||
    SQL_STATES.test(code) ||
    DRIVER_MESSAGES.test(error.message) ||
    isUnavailable(error.cause)
  );
}
