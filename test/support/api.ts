import { request } from "undici";

type Headers = Record<string, string>;

export interface Reply {
  status: number;
  headers: Headers;
  text: string;
  /** The parsed JSON, if it is JSON. Read `text` where large numbers or key order matter. */
  body: ReturnType<typeof JSON.parse>;
}

/** A string or bytes are sent as they are; anything else as JSON. */
type Call = (path: string, body?: unknown, headers?: Headers) => Promise<Reply>;

export interface Api {
  get: Call;
  post: Call;
  put: Call;
  patch: Call;
  delete: Call;
  /** With no key, requests have no Authorization header. */
  withKey(key?: string): Api;
}

export type Tenant = Api & { id: string; key: string };

/** `url` is asked at each request, so an Api can be made before its service has started. */
export function createApi(url: () => string, key?: string): Api {
  const call =
    (method: string): Call =>
    async (path, body, headers) => {
      const raw = body === undefined || typeof body === "string" || body instanceof Uint8Array;
      const response = await request(url() + path, {
        method,
        body: raw ? body : JSON.stringify(body),
        headers: {
          ...(key && { authorization: `Bearer ${key}` }),
          ...(body !== undefined && { "content-type": "application/json" }),
          ...normalised(headers ?? {}),
        },
      });
      const text = await response.body.text();
      const received = normalised(response.headers);
      const isJson = text !== "" && /[/+]json\b/.test(received["content-type"] ?? "");
      const parsed = isJson ? JSON.parse(text) : undefined;
      return { status: response.statusCode, headers: received, text, body: parsed };
    };
  return {
    get: call("GET"),
    post: call("POST"),
    put: call("PUT"),
    patch: call("PATCH"),
    delete: call("DELETE"),
    withKey: (other) => createApi(url, other),
  };
}

export async function createTenant(admin: Api, limits?: object): Promise<Tenant> {
  const { status, body, text } = await admin.post("/v1/tenants", { name: "test", limits });
  if (status !== 201) throw new Error(`Creating a tenant gave ${status}: ${text}`);
  return { ...admin.withKey(body.api_key), id: body.id, key: body.api_key };
}

function normalised(headers: object): Headers {
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name.toLowerCase(), String(value)]),
  );
}
