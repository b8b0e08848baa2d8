/** The work of a chaos run: each run is told to pay one order. An order's id starts with its kind. */
import { randomOf, weighted } from "./random.ts";

/** Also the name of the tool that pays such an order. */
export type Kind = "plain" | "keyed" | "resent" | "reconciled" | "approved" | "rejected" | "denied";

export interface Job {
  tenant: number;
  /** A `delegator` hands the order to a child run. */
  agent: "payer" | "delegator";
  order: string;
}

export const TENANTS = 3;
/** The keyed orders of one tenant within this many consecutive runs are one order. */
const SHARED_SPAN = 40;

const KINDS = weighted<Kind>({
  plain: 4,
  keyed: 5,
  resent: 3,
  reconciled: 3,
  approved: 3,
  rejected: 1,
  denied: 1,
});

export const kindOf = (order: string) => order.split("-")[0] as Kind;

export const mustBePaid = (order: string) => !["rejected", "denied"].includes(kindOf(order));

export const orderIn = (text: string) => /\b[a-z]+-\d+-\d+\b/.exec(text)?.[0] ?? "";

export function planJobs(seed: string, count: number): Job[] {
  return Array.from({ length: count }, (_, index) => {
    const random = randomOf(seed, `job ${index}`);
    const tenant = random.between(0, TENANTS);
    const kind = random.pick(KINDS);
    const number = kind === "keyed" ? Math.floor(index / SHARED_SPAN) : index;
    const agent = random.chance(0.08) ? "delegator" : "payer";
    return { tenant, agent, order: `${kind}-${tenant}-${number}` };
  });
}
