import { name as nameField, notFound } from "@countersign/core";
import {
  type ResourceRow,
  selectDisabledWebhooks,
  selectResource,
  selectResourceHistory,
  selectResources,
  type Tx,
} from "@countersign/store";
import { z } from "zod";
import type { Caller } from "../auth/caller.ts";
import { type PageRequest, paginate } from "../paging.ts";
import type { Runtime } from "../runtime.ts";
import type { Address, Kind } from "./resources.ts";
import { show } from "./show.ts";

/** Shows current versions, with the state that is no part of any version. */
async function currentViewer(tx: Tx, caller: Caller, kind: Kind) {
  const disabled = kind === "webhook" && (await selectDisabledWebhooks(tx, caller.tenantId));
  return (row: ResourceRow) => ({
    ...show(caller, row),
    ...(disabled && { disabled: disabled.has(row.name) }),
  });
}

export async function readResource(tx: Tx, caller: Caller, { kind, name }: Address) {
  const row = await selectResource(tx, caller.tenantId, kind, name);
  if (!row) throw notFound(kind);
  return (await currentViewer(tx, caller, kind))(row);
}

export function getResource({ db }: Runtime, caller: Caller, address: Address) {
  return db.asTenant(caller.tenantId, (tx) => readResource(tx, caller, address));
}

export function listResources({ db }: Runtime, caller: Caller, kind: Kind, request: PageRequest) {
  return db.asTenant(caller.tenantId, async (tx) =>
    paginate(request, {
      place: z.object({ revision: z.int32(), name: nameField }),
      select: (page) => selectResources(tx, caller.tenantId, kind, page),
      placeOf: (row) => ({ revision: row.fromRevision, name: row.name }),
      show: await currentViewer(tx, caller, kind),
    }),
  );
}

/** Works for a deleted resource too, since old runs name its versions. */
export async function listVersions(
  { db }: Runtime,
  caller: Caller,
  address: Address,
  request: PageRequest,
) {
  const { tenantId } = caller;
  const versions = await paginate(request, {
    place: z.int32(),
    select: (page) =>
      db.asTenant(tenantId, (tx) => selectResourceHistory(tx, tenantId, address, page)),
    placeOf: (row) => row.version,
    show: (row) => show(caller, row),
  });
  if (versions.data.length === 0 && !request.cursor) throw notFound(address.kind);
  return versions;
}
