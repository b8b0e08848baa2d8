import { invalidRequest, notFound, type Scope } from "@countersign/core";
import {
  adminAsCaller,
  type Caller,
  callerOfKey,
  forbidden,
  hasScope,
  keyMatcher,
  type Runtime,
  requireBackend,
  unauthorized,
} from "@countersign/runtime";
import type { FastifyRequest } from "fastify";

export interface Access {
  /** A scope; or `admin` for the admin key alone, `any` for any key, `open` for none. */
  scope: Scope | "admin" | "any" | "open";
  /** Will do in place of `scope`. */
  orScope?: Scope;
  /** Is needed as well. */
  andScope?: Scope;
  /** Refuses a key that has a principal. */
  backendOnly?: boolean;
}

/** Refuses the request, or sets its `caller`. On the admin's own routes there is none. */
export type Guard = (request: FastifyRequest, access: Access) => Promise<void>;

export function createGuard(runtime: Runtime, adminKey: string): Guard {
  const isAdminKey = keyMatcher(adminKey);

  async function identify(key: string, tenantId: string | undefined): Promise<Caller> {
    if (isAdminKey(key)) {
      if (tenantId) return adminAsCaller(runtime, tenantId);
      const message = "this header is required for the admin key to act within a tenant";
      throw invalidRequest([{ path: "Countersign-Tenant", message }]);
    }
    const caller = await callerOfKey(runtime, key);
    if (tenantId && tenantId !== caller.tenantId) throw notFound("tenant");
    return caller;
  }

  return async (request, { scope, orScope, andScope, backendOnly }) => {
    const key = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1];
    if (!key) throw unauthorized("Send a key in the header Authorization: Bearer <key>.");
    if (scope === "admin") {
      if (isAdminKey(key)) return;
      await callerOfKey(runtime, key);
      throw forbidden("Only the admin key can manage tenants.");
    }
    const caller = await identify(key, request.headers["countersign-tenant"]?.toString());
    const has = (wanted?: Scope) => wanted !== undefined && hasScope(caller, wanted);
    const lacks = (wanted: string) => forbidden(`This key lacks the scope ${wanted}.`);
    if (scope !== "any" && scope !== "open" && !has(scope) && !has(orScope))
      throw lacks(orScope ? `${scope} or ${orScope}` : scope);
    if (andScope && !has(andScope)) throw lacks(andScope);
    if (backendOnly) requireBackend(caller, "use this route");
    request.caller = caller;
  };
}
