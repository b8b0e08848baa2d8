import type { FieldError, JsonObject, Model } from "@countersign/core";
import { asObject } from "./fields.ts";

const ADDS_TOOLS = "would add tools outside the gate; use the agent's tools or hosted_tools";
const ADDS_MESSAGES = "would add messages that the thread does not record";

const REFUSED_PARAMS = new Map([
  ...[
    "tools",
    "functions",
    "mcp_servers",
    "web_search_options",
    "search_parameters",
    "plugins",
    "data_sources",
  ].map((key) => [key, ADDS_TOOLS] as const),
  ...[
    "messages",
    "input",
    "system",
    "instructions",
    "prompt",
    "documents",
    "previous_response_id",
    "conversation",
  ].map((key) => [key, ADDS_MESSAGES] as const),
  ["model", "is set by the model's own `model` field"],
  ["stream", "is set by the model's own `stream` field"],
]);

const TRANSPORT_HEADER =
  /^(host|connection|keep-alive|upgrade|expect|content-length|(transfer|accept)-encoding)$/i;

export function checkModel(model: Model): FieldError[] {
  const params = model.params ?? {};
  const errors = [
    ...refusedParams(params, "params"),
    // Gateways merge `extra_body` into the request that they forward.
    ...refusedParams(asObject(params.extra_body), "params.extra_body"),
  ];
  if ((params.n ?? 1) !== 1) {
    errors.push({ path: "params.n", message: "must be 1: a step has one reply" });
  }
  for (const key of model.api === "responses" ? ["store", "background"] : []) {
    if (!params[key]) continue;
    errors.push({ path: `params.${key}`, message: "must be false: requests are stateless" });
  }
  for (const name of Object.keys(model.headers ?? {})) {
    if (!TRANSPORT_HEADER.test(name)) continue;
    errors.push({ path: `headers.${name}`, message: "is set by the HTTP client" });
  }
  return errors;
}

function refusedParams(params: JsonObject, path: string): FieldError[] {
  return Object.keys(params).flatMap((key) => {
    const message = REFUSED_PARAMS.get(key);
    return message ? [{ path: `${path}.${key}`, message }] : [];
  });
}
