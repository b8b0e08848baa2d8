/** Requests from a command to a running service, with numbers kept exact both ways. */
import {
  type FieldError,
  isJsonObject,
  Problem,
  stringifyJson,
  tryParseJson,
} from "@countersign/core";

export interface Remote {
  url: string;
  apiKey: string;
}

/** Throws the service's refusal as a `Problem`, and any other failure as an `Error`. */
export async function send<Body>(
  { url, apiKey }: Remote,
  method: string,
  path: string,
  body?: unknown,
): Promise<Body> {
  // Checked here because the error that `fetch` would throw quotes the key.
  if (!/^[!-~]+$/.test(apiKey)) throw new Error("The API key holds a space or an odd character");
  let response: Response;
  let text: string;
  try {
    response = await fetch(url + path, {
      method,
      redirect: "manual",
      headers: {
        authorization: `Bearer ${apiKey}`,
        ...(body !== undefined && { "content-type": "application/json" }),
      },
      body: body === undefined ? null : stringifyJson(body),
    });
    text = await response.text();
  } catch (error) {
    const cause = (error as Error).cause ?? error;
    throw new Error(`No answer from the service at ${url} (COUNTERSIGN_URL)`, { cause });
  }
  const parsed = tryParseJson(text);
  const reply = parsed.ok && isJsonObject(parsed.value) ? parsed.value : undefined;
  if (reply && response.ok) return reply as Body;
  if (typeof reply?.code !== "string") {
    throw new Error(`${url} answered ${response.status}, and not as Countersign does`);
  }
  const errors = reply.errors as FieldError[] | undefined;
  throw new Problem(response.status, reply.code, String(reply.detail), { errors });
}
