import type { Runtime } from "@countersign/runtime";
import { type FastifyInstance, fastify } from "fastify";

/** All that a process with only a worker serves. It can work without its queue, by polling. */
export function buildHealthApi({ db, queue }: Runtime): FastifyInstance {
  const app = fastify();
  app.get("/healthz", () => ({ status: "ok" }));
  app.get("/readyz", async (_request, reply) => {
    const [database, bells] = await Promise.all([
      db.acrossTenants.query("SELECT 1").then(Boolean, () => false),
      queue.healthy(),
    ]);
    reply.code(database ? 200 : 503);
    return { status: database ? "ok" : "unavailable", database, queue: bells };
  });
  return app;
}
