import { get, type IncomingMessage } from "node:http";
import type { Context } from "./row.ts";

/** Resolves with the reply's head, on a connection of its own. Nothing reads the body yet. */
export function openReply(
  { api, deployment, signal }: Context,
  path: string,
  accept: string,
): Promise<IncomingMessage> {
  const headers = { authorization: `Bearer ${api.key}`, accept };
  return new Promise((resolve, reject) => {
    get(deployment.service.url + path, { headers, agent: false, signal }, (reply) =>
      // The row's end breaks every open reply. A reader still sees the error.
      resolve(reply.on("error", () => {})),
    ).on("error", reject);
  });
}

export const openEventStream = (context: Context, run: { id: string }) =>
  openReply(context, `/v1/runs/${run.id}/events`, "text/event-stream");
