/** A small shop API. Its state is a ledger file with one line for each refund made. */
import { appendFileSync, readFileSync } from "node:fs";
import { type ReceivedRequest, type Route, sendJson } from "@countersign/testkit";

export const CUSTOMER = "u_42";

const ORDERS = [
  { id: "1001", customer_id: CUSTOMER, item: "Coffee grinder", total: 60 },
  { id: "1002", customer_id: CUSTOMER, item: "Espresso machine", total: 900 },
  { id: "1003", customer_id: CUSTOMER, item: "Coffee roaster", total: 2400 },
  { id: "1004", customer_id: CUSTOMER, item: "Kettle", total: 85 },
  { id: "1005", customer_id: CUSTOMER, item: "Bar counter", total: 640 },
  { id: "2001", customer_id: "u_7", item: "Milk jug", total: 18 },
];

export type Order = (typeof ORDERS)[number] & { refundable: number };

export interface Refund {
  id: string;
  order_id: string;
  amount: number;
  idempotency_key?: string | undefined;
}

type Answer = [status: number, body: unknown];

/** `GET /orders`, `GET /orders/{id}` and `POST /orders/{id}/refunds`, each for one `customer_id`. */
export function createShop(ledgerFile: string, token: string): Route {
  const refunds = readLedger(ledgerFile);

  function ordersOf(customer: unknown): Order[] {
    return ORDERS.filter((order) => order.customer_id === customer).map((order) => {
      const made = refunds.filter((refund) => refund.order_id === order.id);
      const left = made.reduce((sum, refund) => sum - cents(refund.amount), cents(order.total));
      return { ...order, refundable: left / 100 };
    });
  }

  function refund(order: Order, amount: unknown, key: string | undefined): Answer {
    const earlier = key && refunds.find((made) => made.idempotency_key === key);
    if (earlier) return [200, earlier];
    if (typeof amount !== "number" || amount <= 0 || cents(amount) / 100 !== amount) {
      return failure(422, "The amount must be a positive number of dollars and whole cents.");
    }
    if (amount > order.refundable) {
      return failure(422, `Only $${order.refundable} of order ${order.id} can be refunded.`);
    }
    const made = {
      id: `re_${refunds.length + 1}`,
      order_id: order.id,
      amount,
      idempotency_key: key,
    };
    appendFileSync(ledgerFile, `${JSON.stringify(made)}\n`);
    refunds.push(made);
    return [201, made];
  }

  function answer(request: ReceivedRequest): Answer {
    const { method, url, headers } = request;
    if (headers.authorization !== `Bearer ${token}`) return failure(401, "Wrong shop token.");
    const fields = fieldsOf(request);
    const orders = ordersOf(fields.customer_id);
    if (method === "GET" && url.pathname === "/orders") return [200, orders];
    const [, id, refunding] = /^\/orders\/([^/]+)(\/refunds)?$/.exec(url.pathname) ?? [];
    if (!id || method !== (refunding ? "POST" : "GET")) return failure(404, "No such route.");
    const order = orders.find((order) => order.id === id);
    if (!order) return failure(404, `This customer has no order ${id}.`);
    return refunding ? refund(order, fields.amount, headers["idempotency-key"]) : [200, order];
  }

  return (request, response) => sendJson(response, ...answer(request));
}

function readLedger(file: string): Refund[] {
  const lines = readFileSync(file, { encoding: "utf8", flag: "a+" }).split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

function fieldsOf({ text, url }: ReceivedRequest): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return Object.fromEntries(url.searchParams);
  }
}

function failure(status: number, message: string): Answer {
  return [status, { message }];
}

function cents(dollars: number): number {
  return Math.round(dollars * 100);
}
