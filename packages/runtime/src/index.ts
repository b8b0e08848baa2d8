export { newId } from "./ids.ts";
export { type Catalogs, createCatalogs, type LiveCatalog } from "./config/catalogs.ts";
export { createKeyring, type Keyring } from "./keyring.ts";
export { type Page, type PageRequest, paginate } from "./paging.ts";
export type { Runtime } from "./runtime.ts";
export { type Caller, forbidden, requireBackend } from "./tenants/caller.ts";
export { claimRequestKey, type Idempotency } from "./tenants/idempotency.ts";
export * from "./config/principal-secrets.ts";
