import { type HttpExecutor, type JsonObject, stringifyJson } from "@countersign/core";
import { entriesOf, own, without } from "../schema/keywords.ts";
import type { ToolRequest } from "./send.ts";
import { encode, fillPath, placeholdersIn, splitUrl, withQuery } from "./url.ts";

/** The path takes the arguments that it names; the rest are the query or the JSON body. */
export function httpRequest({ url, method }: HttpExecutor, args: JsonObject): ToolRequest {
  const { origin, path, query } = splitUrl(url);
  const address = origin + fillPath(path, (name) => encode(own(args, name) ?? ""));
  const inPath = placeholdersIn(path);
  const rest = inPath.length > 0 ? without(args, ...inPath) : args;
  if (method === "GET" || method === "DELETE") {
    return { url: withQuery(address, query, queryPairs(rest)), method, headers: {} };
  }
  const headers = { "content-type": "application/json" };
  return { url: withQuery(address, query, []), method, headers, body: stringifyJson(rest) };
}

function queryPairs(args: JsonObject): string[] {
  return entriesOf(args)
    .filter(([, value]) => value !== null)
    .flatMap(([name, value]) => [value].flat().map((item) => `${encode(name)}=${encode(item)}`));
}
