import type { Tenant } from "../../support/api.ts";
import type { Deployment } from "./deployment.ts";
import type { Endpoints } from "./endpoints.ts";
import type { QuietTenant } from "./quiet-tenant.ts";

export interface Context {
  /** The tenant that brings the load. */
  api: Tenant;
  deployment: Deployment;
  serve: Endpoints["serve"];
  quiet: QuietTenant;
  /** Aborted when the row ends, also at its deadline or when a process dies. */
  signal: AbortSignal;
}

export interface Outcome {
  /** Whether the row's own target is met. `runRow` checks the targets that all rows share. */
  met: boolean;
  text: string;
}

export interface Row {
  name: string;
  sizes: { small?: number; large?: number };
  title(size: number): string;
  deadlineSeconds(size: number): number;
  /** Worker processes beside an API process. By default one process has both roles. */
  workers?: number;
  /** Puts a proxy before PostgreSQL, for `deployment.bytesRead`. */
  countsBytes?: boolean;
  run(context: Context, size: number): Promise<Outcome>;
}
