import { tenantPatch, tenantRequest, tenantResource } from "@countersign/core";
import {
  createTenant,
  deleteTenant,
  getTenant,
  listTenants,
  patchTenant,
  type Runtime,
} from "@countersign/runtime";
import type { FastifyInstance } from "fastify";
import { route } from "../route.ts";
import { idParams, pageOf, pageQuery } from "../schemas.ts";

const all = { path: "/v1/tenants", tag: "Tenants", scope: "admin" } as const;
const one = { ...all, path: "/v1/tenants/:id", params: idParams };

export function tenantRoutes(app: FastifyInstance, runtime: Runtime): void {
  route(app, {
    ...all,
    method: "POST",
    id: "createTenant",
    summary: "Create a tenant and its first key",
    body: tenantRequest,
    response: { 201: tenantResource },
    handle: ({ body, idempotency }) => createTenant(runtime, body, idempotency),
    replay: (_request, _reply, id) => getTenant(runtime, id),
  });

  route(app, {
    ...all,
    method: "GET",
    id: "listTenants",
    summary: "List tenants",
    query: pageQuery,
    response: { 200: pageOf(tenantResource) },
    handle: ({ query }) => listTenants(runtime, query),
  });

  route(app, {
    ...one,
    method: "GET",
    id: "getTenant",
    summary: "Get a tenant",
    response: { 200: tenantResource },
    handle: ({ params }) => getTenant(runtime, params.id),
  });

  route(app, {
    ...one,
    method: "PATCH",
    id: "patchTenant",
    summary: "Change a tenant's name or limits",
    body: tenantPatch,
    response: { 200: tenantResource },
    handle: ({ params, body }) => patchTenant(runtime, params.id, body),
  });

  route(app, {
    ...one,
    method: "DELETE",
    id: "deleteTenant",
    summary: "Erase a tenant and everything it has",
    response: { 204: null },
    handle: ({ params }) => deleteTenant(runtime, params.id),
  });
}
