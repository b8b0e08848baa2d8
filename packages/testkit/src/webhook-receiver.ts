import { Webhook } from "standardwebhooks";
import { type ReceivedRequest, type Route, sendJson } from "./http.ts";
import type { Waiters } from "./waiting.ts";

export interface WebhookEvent {
  id: string;
  type: string;
  timestamp: string;
  tenant_id: string;
  data: Record<string, unknown>;
}

export interface Delivery extends ReceivedRequest {
  /** Absent if the signature did not verify. */
  event?: WebhookEvent;
  /** Why the signature did not verify. */
  fault?: string;
}

export interface WebhookOptions {
  /** The last segment of the URL; generated if absent. */
  name?: string;
  secret?: string | undefined;
  /** Chooses the status for a verified delivery; `attempt` counts that event's deliveries from 1. */
  status?(event: WebhookEvent, attempt: number): number | Promise<number>;
}

export interface WebhookReceiver {
  url: string;
  /** Set it to the `secret` that the service returned. A delivery that does not verify gets 401. */
  secret: string | undefined;
  /** Every attempt, verified or not. */
  deliveries: Delivery[];
  /** The verified events that were answered with a 2xx, each once. */
  events: WebhookEvent[];
  /** Waits for the oldest such event that no earlier `next` has returned. */
  next(type?: string, matches?: (event: WebhookEvent) => boolean): Promise<WebhookEvent>;
}

export function createReceiver(
  url: string,
  { secret, status: statusFor = () => 204 }: WebhookOptions,
  waiters: Waiters,
): { receiver: WebhookReceiver; route: Route } {
  const deliveries: Delivery[] = [];
  const events: WebhookEvent[] = [];
  const taken = new Set<WebhookEvent>();

  const route: Route = async (request, response) => {
    const delivery = verify(request, receiver.secret);
    deliveries.push(delivery);
    const { event, fault } = delivery;
    if (!event) return sendJson(response, 401, { error: fault });
    const attempt = deliveries.filter((other) => other.event?.id === event.id).length;
    const status = await statusFor(event, attempt);
    if (status < 300 && !events.some(({ id }) => id === event.id)) events.push(event);
    response.writeHead(status).end();
    waiters.notify();
  };

  const next: WebhookReceiver["next"] = (type, matches = () => true) =>
    waiters.until(
      () => {
        const found = events.find(
          (event) => !taken.has(event) && (!type || event.type === type) && matches(event),
        );
        if (found) taken.add(found);
        return found;
      },
      () => {
        const seen = deliveries.map(({ event, fault }) => event?.type ?? fault);
        return `${type ?? "an event"} at ${url}; it has [${seen.join(", ")}].`;
      },
    );

  const receiver: WebhookReceiver = { url, secret, deliveries, events, next };
  return { receiver, route };
}

function verify(request: ReceivedRequest, secret: string | undefined): Delivery {
  if (!secret) return { ...request, fault: "The receiver's secret is not set" };
  try {
    const event = new Webhook(secret).verify(request.text, request.headers) as WebhookEvent;
    return { ...request, event };
  } catch (error) {
    return { ...request, fault: (error as Error).message };
  }
}
