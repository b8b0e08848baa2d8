import type { FastifyInstance, FastifyReply } from "fastify";

/** For a long poll or a stream: a signal that aborts when the client leaves or the server closes. */
export type LongPollSignal = (reply: FastifyReply) => AbortSignal;

export function createLongPollSignal(app: FastifyInstance): LongPollSignal {
  const open = new Set<AbortController>();
  let closing = false;
  app.addHook("preClose", async () => {
    closing = true;
    for (const controller of open) controller.abort();
  });
  return ({ raw }) => {
    const controller = new AbortController();
    if (closing || raw.destroyed) controller.abort();
    else open.add(controller);
    raw.once("close", () => {
      open.delete(controller);
      if (!raw.writableEnded) controller.abort();
    });
    return controller.signal;
  };
}
