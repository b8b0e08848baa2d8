import { label, name, principalSecretResource, secretSchema } from "@countersign/core";
import {
  deletePrincipalSecret,
  getPrincipalSecret,
  listPrincipalSecrets,
  putPrincipalSecret,
  type Runtime,
} from "@countersign/runtime";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { route } from "../route.ts";
import { idParams, pageOf, pageQuery } from "../schemas.ts";

const one = {
  path: "/v1/principals/:id/secrets/:name",
  tag: "Secrets",
  params: z.object({ id: label, name }),
};

export function principalSecretRoutes(app: FastifyInstance, runtime: Runtime): void {
  route(app, {
    ...one,
    method: "PUT",
    id: "putPrincipalSecret",
    summary: "Store an end user's own token",
    scope: "config:write",
    body: secretSchema,
    response: { 200: principalSecretResource, 201: principalSecretResource },
    async handle({ caller, params, body }, reply) {
      const { created, secret } = await putPrincipalSecret(runtime, caller, { ...params, ...body });
      reply.code(created ? 201 : 200);
      return secret;
    },
  });

  route(app, {
    ...one,
    method: "GET",
    id: "getPrincipalSecret",
    summary: "Check that an end user has a secret",
    scope: "config:read",
    response: { 200: principalSecretResource },
    handle: ({ caller, params }) => getPrincipalSecret(runtime, caller, params.id, params.name),
  });

  route(app, {
    ...one,
    method: "DELETE",
    id: "deletePrincipalSecret",
    summary: "Delete an end user's secret",
    scope: "config:write",
    response: { 204: null },
    handle: ({ caller, params }) => deletePrincipalSecret(runtime, caller, params.id, params.name),
  });

  route(app, {
    method: "GET",
    path: "/v1/principals/:id/secrets",
    id: "listPrincipalSecrets",
    tag: "Secrets",
    summary: "List an end user's secrets, by name",
    scope: "config:read",
    params: idParams,
    query: pageQuery,
    response: { 200: pageOf(principalSecretResource) },
    handle: ({ caller, params, query }) => listPrincipalSecrets(runtime, caller, params.id, query),
  });
}
