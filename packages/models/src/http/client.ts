/** The `openai` client over the guarded dispatcher. */
import type { Outbound, OutboundRequest } from "@countersign/outbound";
import OpenAI, { type ClientOptions } from "openai";
import type { ProviderResponse } from "./read.ts";

export type Send = (outbound: Outbound, request: OutboundRequest) => Promise<ProviderResponse>;

type Built = Awaited<ReturnType<OpenAI["buildRequest"]>>;
type LeanInit = RequestInit & { outbound: Outbound; request: OutboundRequest };
type LeanResponse = Response & { pending: Promise<ProviderResponse> };

const NO_HEADERS = new Map<string, string>();

/**
 * Hands the exchange back unread and as a success. The client's own errors lose the bodies that tell
 * billing from a rate limit, its parser rounds numbers, and a real `Response` costs more than the
 * rest of a step.
 */
async function leanFetch(_url: unknown, init?: RequestInit): Promise<Response> {
  const { outbound, request } = init as LeanInit;
  const pending = outbound.stream(request);
  await pending.catch(() => undefined);
  return { ok: true, status: 200, headers: NO_HEADERS, pending } as unknown as LeanResponse;
}

/**
 * Holds no tenant's settings, so one serves all. The stock request builder would add the host's
 * `OPENAI_*` variables and platform to the headers; this one sends the request as it is given.
 */
class LeanClient extends OpenAI {
  override async buildRequest(options: Parameters<OpenAI["buildRequest"]>[0]): Promise<Built> {
    const req = options.fetchOptions as unknown as Built["req"];
    return { req, url: options.path, timeout: 0 };
  }

  /** `outbound` keeps the time and hears the signal, for the body too. */
  override fetchWithTimeout(url: unknown, init: RequestInit | undefined): Promise<Response> {
    return leanFetch(url, init);
  }
}

let client: LeanClient | undefined;

export const sendByClient: Send = async (outbound, request) => {
  client ??= new LeanClient({ apiKey: "unused", maxRetries: 0, logLevel: "off", fetch: leanFetch });
  const fetchOptions = { outbound, request } as NonNullable<ClientOptions["fetchOptions"]>;
  const response = await client
    .request({ method: "post", path: request.url, fetchOptions })
    .asResponse();
  return (response as LeanResponse).pending;
};

export const sendDirectly: Send = (outbound, request) => outbound.stream(request);
