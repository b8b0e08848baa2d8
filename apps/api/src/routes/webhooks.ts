import { deliveryResource, deliveryStatus, label, name, webhookResource } from "@countersign/core";
import {
  getDelivery,
  getResource,
  listDeliveries,
  type Runtime,
  retryDelivery,
  rotateWebhookSecret,
} from "@countersign/runtime";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { noBody, route } from "../route.ts";
import { nameParams, pageOf, pageQuery } from "../schemas.ts";

const shared = { tag: "Webhooks", backendOnly: true };
const reading = { ...shared, method: "GET", scope: "config:read" } as const;
const writing = { ...shared, method: "POST", scope: "config:write", body: noBody } as const;
const deliveryParams = z.object({ name, id: label });

export function webhookRoutes(app: FastifyInstance, runtime: Runtime): void {
  route(app, {
    ...writing,
    path: "/v1/webhooks/:name/rotate",
    id: "rotateWebhookSecret",
    summary: "Give a webhook a new secret",
    description: "The old secret signs alongside the new one for 24 hours.",
    params: nameParams,
    response: { 200: webhookResource },
    handle: ({ caller, params, idempotency }) =>
      rotateWebhookSecret(runtime, caller, params.name, idempotency),
    replay: ({ caller, params }) => getResource(runtime, caller, { kind: "webhook", ...params }),
  });

  route(app, {
    ...reading,
    path: "/v1/webhooks/:name/deliveries",
    id: "listDeliveries",
    summary: "List a webhook's deliveries",
    params: nameParams,
    query: pageQuery.extend({ status: deliveryStatus.optional() }),
    response: { 200: pageOf(deliveryResource) },
    handle: ({ caller, params, query }) => listDeliveries(runtime, caller, params.name, query),
  });

  route(app, {
    ...reading,
    path: "/v1/webhooks/:name/deliveries/:id",
    id: "getDelivery",
    summary: "Get a delivery",
    description: "With its `body`, if the key also has `runs:read`.",
    params: deliveryParams,
    response: { 200: deliveryResource },
    handle: ({ caller, params }) => getDelivery(runtime, caller, params),
  });

  route(app, {
    ...writing,
    path: "/v1/webhooks/:name/deliveries/:id/retry",
    id: "retryDelivery",
    summary: "Send a delivery again now",
    params: deliveryParams,
    response: { 202: deliveryResource },
    handle: ({ caller, params, idempotency }) =>
      retryDelivery(runtime, caller, params, idempotency),
    replay: ({ caller, params }) => getDelivery(runtime, caller, params),
  });
}
