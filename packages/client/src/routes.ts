/** Turns a route of the OpenAPI document into a typed function. */
import { type Listing, listing, type Page } from "./listing.ts";
import type { Settings } from "./settings.ts";
import { type RequestOptions, send } from "./transport.ts";
import type { BodyOf, ItemOf, Method, PathFor, QueryOf, ReplyOf, Route } from "./types.ts";

type Ids<Path> = Path extends `${string}}${infer Rest}` ? [id: string, ...Ids<Rest>] : [];

type BodyArgument<Body> = [Body] extends [undefined]
  ? []
  : Record<never, never> extends Body
    ? [body?: Body]
    : [body: Body];

type Options<R> = ([QueryOf<R>] extends [never] ? unknown : QueryOf<R>) & RequestOptions;

type Call<Path, R> = (
  ...args: [...Ids<Path>, ...BodyArgument<BodyOf<R>>, options?: Options<R>]
) => Promise<ReplyOf<R>>;

type Action<Path, R> = (...args: [...Ids<Path>, options?: Options<R>]) => Promise<ReplyOf<R>>;

type List<Path, R, Extra> = (
  ...args: [...Ids<Path>, options?: Options<R> & Extra]
) => Listing<ItemOf<R>>;

export type Routes = ReturnType<typeof routesOf>;

/** Each function takes the path's ids, then any body, then the query and options in one object. */
export function routesOf(settings: Settings) {
  function partsOf(path: string, args: unknown[], hasBody: boolean) {
    const names = path.match(/(?<=\{)\w+/g) ?? [];
    const params = Object.fromEntries(names.map((name, index) => [name, args[index]]));
    const body = hasBody ? (args[names.length] ?? {}) : undefined;
    const options = (args[names.length + Number(hasBody)] ?? {}) as RequestOptions;
    const { signal, idempotencyKey, ifMatch, retries, headers, ...query } = options;
    return { params, body, query, signal, idempotencyKey, ifMatch, retries, headers };
  }

  function bind(method: Method, path: string, hasBody: boolean): unknown {
    return (...args: unknown[]) => send(settings, method, path, partsOf(path, args, hasBody));
  }

  function list(path: string): unknown {
    return (...args: unknown[]) => {
      const parts = partsOf(path, args, false);
      return listing((cursor) => {
        const query = { ...parts.query, ...(cursor && { cursor }) };
        return send(settings, "GET", path, { ...parts, query }) as Promise<Page<unknown>>;
      });
    };
  }

  return {
    get: <P extends PathFor<"GET">>(path: P) =>
      bind("GET", path, false) as Action<P, Route<"GET", P>>,
    list: <P extends PathFor<"GET">>(path: P) => list(path) as List<P, Route<"GET", P>, unknown>,
    /** A list that also filters by metadata. */
    search: <P extends PathFor<"GET">>(path: P) =>
      list(path) as List<P, Route<"GET", P>, { metadata?: Record<string, unknown> }>,
    post: <P extends PathFor<"POST">>(path: P) =>
      bind("POST", path, true) as Call<P, Route<"POST", P>>,
    /** A POST that needs no body. */
    act: <P extends PathFor<"POST">>(path: P) =>
      bind("POST", path, false) as Action<P, Route<"POST", P>>,
    put: <P extends PathFor<"PUT">>(path: P) => bind("PUT", path, true) as Call<P, Route<"PUT", P>>,
    patch: <P extends PathFor<"PATCH">>(path: P) =>
      bind("PATCH", path, true) as Call<P, Route<"PATCH", P>>,
    delete: <P extends PathFor<"DELETE">>(path: P) =>
      bind("DELETE", path, false) as Action<P, Route<"DELETE", P>>,
  };
}
