export { type CaseResult, runPolicyCases } from "@countersign/policy";
export { isUnavailable } from "@countersign/store";
export { defineTool, validate } from "@countersign/tools";
export { cancelRun } from "./commands/cancel.ts";
export { deleteThread } from "./commands/erase.ts";
export { forkRun } from "./commands/fork.ts";
export { resumeRun } from "./commands/resume.ts";
export { rollBackRun } from "./commands/rollback.ts";
export { postClientResult, resolveCall } from "./commands/settle.ts";
export { startRun } from "./commands/start.ts";
export { vote } from "./commands/vote.ts";
export { applyConfig, putResource } from "./config/apply.ts";
export { type Catalogs, createCatalogs, type LiveCatalog, POLICY_NAME } from "./config/catalogs.ts";
export { deleteResource } from "./config/delete.ts";
export { etagOf, type IfMatch, preconditionFailed, principalSecretEtag } from "./config/etags.ts";
export * from "./config/principal-secrets.ts";
export { getResource, listResources, listVersions } from "./config/read.ts";
export { createReadiness } from "./health.ts";
export { keepHouse, startHousekeeping } from "./housekeeping.ts";
export { newId } from "./ids.ts";
export { createKeyring, type Keyring } from "./keyring.ts";
export { publicKeys, rotateMasterKey } from "./master-key.ts";
export { migrateDatabase, openRuntime, type RuntimeSettings, reportRestore } from "./open.ts";
export { type Page, type PageRequest, paginate } from "./paging.ts";
export { backtestPolicy } from "./policy/backtest.ts";
export { evaluatePolicy } from "./policy/evaluate.ts";
export { getApproval, listApprovals } from "./queries/approvals.ts";
export { getCall, listCalls, listRunCalls } from "./queries/calls.ts";
export { getReceipt, listEvents } from "./queries/events.ts";
export { followRun, type LiveEvent } from "./queries/follow.ts";
export { listRunMessages, listThreadMessages } from "./queries/messages.ts";
export { getRun, getThread, isSettled, listRuns, listThreads, waitForRun } from "./queries/runs.ts";
export { getStats } from "./queries/stats.ts";
export { startRetention } from "./retention.ts";
export { startRuns } from "./runs/worker.ts";
export type { Runtime } from "./runtime.ts";
export * from "./tenants/authenticate.ts";
export { type Caller, forbidden, hasScope, requireBackend } from "./tenants/caller.ts";
export { claimRequestKey, type Idempotency } from "./tenants/idempotency.ts";
export { createKey, getKey, listKeys, revokeKey } from "./tenants/keys.ts";
export {
  createTenant,
  deleteTenant,
  getTenant,
  listTenants,
  patchTenant,
} from "./tenants/tenants.ts";
export * from "./webhooks/commands.ts";
export { startDeliveries } from "./webhooks/deliveries.ts";
