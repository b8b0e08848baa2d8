import { headerSafe } from "./settings.ts";

/** An `ETag` header's value, or a resource as the service returned it. */
export type IfMatch = string | { version: number; updated_at?: string; principal_id?: string };

/** Builds the ETag as the service does, so that an item of a list, which has no header, will do. */
export function etagOf(read: IfMatch): string {
  if (typeof read === "string") return headerSafe(read, "ifMatch");
  const { version, updated_at = "", principal_id } = read;
  return principal_id ? `"${version}-${Date.parse(updated_at)}"` : `"${version}"`;
}
