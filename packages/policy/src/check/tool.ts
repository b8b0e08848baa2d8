import type { FieldError, Tool } from "@countersign/core";
import { Review } from "./review.ts";
import { STRING } from "./types.ts";
import { agent, argumentsOf, now, principal, result, run } from "./variables.ts";

export function checkToolExpressions(tool: Tool): FieldError[] {
  const review = new Review();
  const args = argumentsOf(tool);
  const caller = { principal, run, agent, now };
  const write = { args, principal, operation_id: STRING, now };

  review.each("bind", tool.bind, caller);
  review.expression("failed_when", tool.failed_when, { args, ...result, now }, "condition");
  for (const [index, key] of (tool.operation?.key ?? []).entries()) {
    review.expression(`operation.key.${index}`, key, { args, ...caller });
  }
  review.each("reconcile.arguments", tool.reconcile?.arguments, write);
  const answered = { ...write, ...result };
  review.expression("reconcile.happened", tool.reconcile?.happened, answered, "condition");
  review.each("compensate.arguments", tool.compensate?.arguments, answered);
  return review.errors;
}
