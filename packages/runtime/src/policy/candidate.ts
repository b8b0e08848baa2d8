import {
  type Authorise,
  type Catalog,
  invalidRequest,
  type Policy,
  under,
} from "@countersign/core";
import { checkPolicy, compilePolicy } from "@countersign/policy";

/** Saved policies count from 1. */
export const UNSAVED_VERSION = 0;

/** Compiles a policy that is only being tried, and refuses it if saving it would. */
export function compileCandidate(policy: Policy, { tools }: Catalog): Authorise {
  const errors = checkPolicy(policy, tools);
  if (errors.length > 0) throw invalidRequest(under("policy", errors));
  return compilePolicy({ ...policy, version: UNSAVED_VERSION });
}
