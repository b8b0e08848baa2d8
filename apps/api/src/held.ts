import type { FastifyInstance, FastifyReply } from "fastify";

/** Gives a reply that is held open a signal, which aborts when its client leaves or the server closes. */
export type Hold = (reply: FastifyReply) => AbortSignal;

export function createHold(app: FastifyInstance): Hold {
  const held = new Set<AbortController>();
  let closing = false;
  app.addHook("preClose", async () => {
    closing = true;
    for (const controller of held) controller.abort();
  });
  return ({ raw }) => {
    const controller = new AbortController();
    if (closing || raw.destroyed) controller.abort();
    else held.add(controller);
    raw.once("close", () => {
      held.delete(controller);
      if (!raw.writableEnded) controller.abort();
    });
    return controller.signal;
  };
}
