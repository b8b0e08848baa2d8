import type { Authorise, Policy } from "@countersign/core";
import { compilePolicy } from "@countersign/policy";
import { documentCodec, selectBodies } from "@countersign/store";
import { LRUCache } from "lru-cache";
import { POLICY_NAME } from "../config/catalogs.ts";
import type { Runtime } from "../runtime.ts";

const CACHED_POLICIES = 20;

export interface CompiledPolicy {
  policy: Policy;
  authorise: Authorise;
}

/** Reads a tenant's policy by the `policy_version` of a recorded decision. */
export function pastPolicyReader({ db }: Runtime, tenantId: string) {
  const cache = new LRUCache<number, CompiledPolicy>({
    max: CACHED_POLICIES,
    async fetchMethod(version) {
      const wanted = [{ kind: "policy" as const, name: POLICY_NAME, version }];
      const [row] = await db.asTenant(tenantId, (tx) => selectBodies(tx, tenantId, wanted));
      if (!row) return undefined;
      const policy = documentCodec.decode(row.body) as Policy;
      return { policy, authorise: compilePolicy({ ...policy, version }) };
    },
  });
  return (version: number) => cache.fetch(version);
}
