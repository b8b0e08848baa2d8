import { label, name, principalSecretResource, secretSchema } from "@countersign/core";
import {
  deletePrincipalSecret,
  getPrincipalSecret,
  listPrincipalSecrets,
  principalSecretEtag,
  putPrincipalSecret,
  type Runtime,
} from "@countersign/runtime";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { preconditionsOf } from "../preconditions.ts";
import { route } from "../route.ts";
import { idParams, pageOf, pageQuery } from "../schemas.ts";

const one = {
  path: "/v1/principals/:id/secrets/:name",
  tag: "Secrets",
  params: z.object({ id: label, name }),
  etag: true,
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
    async handle({ caller, params, body, headers }, reply) {
      const { created, secret } = await putPrincipalSecret(
        runtime,
        caller,
        { ...params, ...body },
        preconditionsOf(headers),
      );
      reply.code(created ? 201 : 200).header("etag", principalSecretEtag(secret));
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
    async handle({ caller, params }, reply) {
      const secret = await getPrincipalSecret(runtime, caller, params.id, params.name);
      reply.header("etag", principalSecretEtag(secret));
      return secret;
    },
  });

  route(app, {
    ...one,
    method: "DELETE",
    id: "deletePrincipalSecret",
    summary: "Delete an end user's secret",
    scope: "config:write",
    response: { 204: null },
    handle: ({ caller, params, headers }) =>
      deletePrincipalSecret(runtime, caller, params.id, params.name, preconditionsOf(headers)),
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
