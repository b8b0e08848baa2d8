import {
  backtestRequest,
  backtestResult,
  decisionWithTerms,
  evaluateRequest,
} from "@countersign/core";
import { backtestPolicy, evaluatePolicy, type Runtime } from "@countersign/runtime";
import type { FastifyInstance } from "fastify";
import { route } from "../route.ts";

const trial = {
  method: "POST",
  tag: "Policy",
  scope: "config:read",
  backendOnly: true,
  replay: "rerun",
} as const;

export function policyTrialRoutes(app: FastifyInstance, runtime: Runtime): void {
  route(app, {
    ...trial,
    path: "/v1/policy/evaluate",
    id: "evaluatePolicy",
    summary: "Decide one call without making it",
    description:
      "Arguments are bound and validated first. Quotas are read as they stand, and not drawn on.",
    body: evaluateRequest,
    response: { 200: decisionWithTerms },
    handle: ({ caller, body }) => evaluatePolicy(runtime, caller, body),
  });

  route(app, {
    ...trial,
    andScope: "runs:read",
    path: "/v1/policy/backtest",
    id: "backtestPolicy",
    summary: "Find the recorded calls that another policy would decide differently",
    description:
      "Newest first, with the facts as they were. Other verdicts are in `changed`, and other approval terms in `changed_terms`. Quotas are not replayed. It stops at `limit` calls, 1,000 changes or 10 seconds, and then gives a `next_cursor`.",
    body: backtestRequest,
    response: { 200: backtestResult },
    handle: ({ caller, body }) => backtestPolicy(runtime, caller, body),
  });
}
