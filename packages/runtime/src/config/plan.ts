import { type ConfigRequest, canonicalJson, Problem } from "@countersign/core";
import { selectResource } from "@countersign/store";
import type { Runtime } from "../runtime.ts";
import { checkChanges } from "./check.ts";
import { about, type Config, type Finding, type Kind, keyOf, type Resource } from "./resources.ts";
import { type Revising, toolsOf } from "./revise.ts";
import { resourceOf } from "./show.ts";
import { urlCredentialWarnings } from "./url-credentials.ts";
import { readSecrets, requireSecretsFit, tenantOwner } from "./vault.ts";
import { warningsOf } from "./warnings.ts";

const MAX_COUNTS: Partial<Record<Kind, number>> = {
  secret: 1000,
  model: 200,
  tool: 5000,
  toolset: 100,
  agent: 1000,
  webhook: 32,
  issuer: 32,
  connection: 100,
};
const MAX_SECRET_CHARS = 2_000_000;

export function requireRoom(kind: Kind, count: number): void {
  const max = MAX_COUNTS[kind] ?? 1;
  if (count <= max) return;
  throw new Problem(409, "limit_reached", `A tenant can have at most ${max} ${kind}s.`);
}

export interface Plan {
  before: Config;
  after: Config;
  changed: Resource[];
  /** Tools that their toolset no longer makes. */
  removed: Resource[];
  errors: Finding[];
  /** Errors that the change would cause in resources that it leaves alone. */
  broken: Finding[];
  warnings: Finding[];
}

/** Compares the wanted resources with the present ones, and checks the difference. */
export async function plan(
  runtime: Runtime,
  revising: Revising,
  wanted: Resource[],
  secrets: ConfigRequest["secrets"],
): Promise<Plan> {
  const { tx, tenantId } = revising;
  const toolsets = wanted.filter(({ kind }) => kind === "toolset");
  let before = revising.config;
  for (const { name } of toolsets) {
    const row = await selectResource(tx, tenantId, "toolset", name);
    if (row) before = before.with([resourceOf(row)]);
  }
  const values = secrets && (await readSecrets(tx, runtime.keyring, tenantOwner(tenantId)));
  if (values) {
    const given = Object.entries(secrets).map(([name, { value }]): [string, string] => [
      name,
      value,
    ]);
    requireSecretsFit(values, given, MAX_SECRET_CHARS);
  }
  const changed = wanted.filter(({ kind, name, body }) =>
    kind === "secret"
      ? values?.get(name) !== secrets?.[name]?.value
      : canonicalJson(before.get(kind, name)) !== canonicalJson(body),
  );
  const wantedKeys = new Set(wanted.map(keyOf));
  const removed = toolsets
    .flatMap(({ name }) => toolsOf(before, name))
    .filter((tool) => !wantedKeys.has(keyOf(tool)));

  // The checks treat removed tools as gone already: like a delete, a removal is never refused.
  const kept = before.without(removed);
  const after = kept.with(changed);
  for (const kind of new Set(changed.map(({ kind }) => kind))) {
    requireRoom(kind, after.ofKind(kind).size);
  }
  const { errors, broken } = checkChanges(runtime, kept, changed);
  return {
    before,
    after,
    changed,
    removed,
    errors: [...nameClashes(kept, wanted), ...errors.map((error) => atSource(after, error))],
    broken,
    warnings: wanted.flatMap((resource) => [
      ...warningsOf(after, resource),
      ...urlCredentialWarnings(resource),
    ]),
  };
}

/** A tool's name belongs to the toolset that made it, or to none. */
function nameClashes(config: Config, wanted: Resource[]): Finding[] {
  const owners = new Map([...config.ofKind("tool")].map(([name, tool]) => [name, tool.toolset]));
  return wanted.flatMap(({ kind, name, body }) => {
    if (kind !== "tool") return [];
    if (!owners.has(name)) owners.set(name, body.toolset);
    const owner = owners.get(name);
    if (owner === body.toolset) return [];
    const message = owner
      ? `the tool "${name}" belongs to toolset "${owner}"; change it in that toolset's overrides`
      : `a tool named "${name}" already exists`;
    const source = body.toolset ? { kind: "toolset" as const, name: body.toolset } : { kind, name };
    return about(source, [{ path: "", message }]);
  });
}

/** A toolset's tool was written nowhere in the request, so its error is reported on the toolset. */
function atSource(config: Config, error: Finding): Finding {
  const toolset = error.kind === "tool" && config.get("tool", error.name)?.toolset;
  if (!toolset) return error;
  const override = `overrides.${error.name.slice(toolset.length + 1)}`;
  const path = error.path ? `${override}.${error.path}` : "";
  return { kind: "toolset", name: toolset, path, message: error.message };
}
