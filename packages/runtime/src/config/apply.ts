import {
  type ConfigRequest,
  type ConfigResult,
  describeErrors,
  type FieldError,
  invalidRequest,
  under,
} from "@countersign/core";
import {
  enableEndpoint,
  selectDisabledWebhooks,
  selectNextVersions,
  type Tx,
} from "@countersign/store";
import { type Audit, withAudit } from "../audit-log/append.ts";
import type { Caller } from "../auth/caller.ts";
import type { Runtime } from "../runtime.ts";
import { defineSchedules } from "../schedules/plan.ts";
import { applySchedules } from "../schedules/save.ts";
import { issueWebhookSecret } from "../webhooks/secrets.ts";
import { define } from "./define.ts";
import { checkDroppedKeywords } from "./dropped-keywords.ts";
import type { Preconditions } from "./etags.ts";
import { requireGrantable } from "./issuers.ts";
import { type Plan, plan, requireRoom } from "./plan.ts";
import { readResource } from "./read.ts";
import {
  type Address,
  type Config,
  describe,
  type Finding,
  joinPath,
  type Resource,
} from "./resources.ts";
import { beginRevising, finishRevising, type Revising, requireVersion } from "./revise.ts";
import { showBody } from "./show.ts";
import { storeSecret, tenantOwner } from "./vault.ts";

const MAX_ERRORS = 100;

type Change = ConfigResult["changes"][number];

interface Applying<Result> {
  request: ConfigRequest;
  dryRun: boolean;
  /** Runs once the configuration is locked, and throws to refuse the request. */
  precondition?(revising: Revising): void;
  /** Where a finding's field is in the body that the client sent. */
  pathOf(finding: Finding): string;
  /** Runs in the same transaction, so it sees exactly what was applied. */
  report(result: ConfigResult, tx: Tx): Result | Promise<Result>;
}

/** All or nothing. Resources that the request leaves out stay as they are. */
export function applyConfig(
  runtime: Runtime,
  caller: Caller,
  request: ConfigRequest,
  dryRun: boolean,
): Promise<ConfigResult> {
  const pathOf = ({ kind, name, path }: Finding) =>
    joinPath(kind === "policy" ? kind : `${kind}s.${name}`, path);
  return apply(runtime, caller, { request, dryRun, pathOf, report: (result) => result });
}

/** `body` must have passed the schema of its kind. */
export function putResource(
  runtime: Runtime,
  caller: Caller,
  address: Address,
  body: unknown,
  preconditions?: Preconditions,
) {
  const { kind, name } = address;
  const request = kind === "policy" ? { policy: body } : { [`${kind}s`]: { [name]: body } };
  return apply(runtime, caller, {
    request: request as ConfigRequest,
    dryRun: false,
    precondition: (revising) => requireVersion(revising, address, preconditions),
    pathOf: ({ path }) => path,
    async report({ changes, warnings }, tx) {
      const own = changes.find((change) => change.kind === kind && change.name === name);
      const resource = {
        ...(await readResource(tx, caller, address)),
        ...(own?.secret && { secret: own.secret }),
        ...(kind === "toolset" && { diff: toolDiff(changes) }),
        ...(warnings.length > 0 && { warnings }),
      };
      return { created: own?.action === "created", resource };
    },
  });
}

function toolDiff(changes: Change[]) {
  const names = (action: Change["action"]) =>
    changes.filter((it) => it.kind === "tool" && it.action === action).map(({ name }) => name);
  return { added: names("created"), changed: names("updated"), removed: names("deleted") };
}

async function apply<Result>(runtime: Runtime, caller: Caller, applying: Applying<Result>) {
  const { request, dryRun, pathOf, report } = applying;
  const locate = (finding: Finding) => ({ path: pathOf(finding), message: finding.message });
  requireGrantable(caller, Object.values(request.issuers ?? {}));
  requireRoom("tool", Object.keys(request.tools ?? {}).length);
  requireRoom("toolset", Object.keys(request.toolsets ?? {}).length);
  const schedules =
    request.schedules &&
    (await defineSchedules(runtime, caller, request.schedules, (name, found) =>
      under(`schedules.${name}`, found),
    ));
  const { resources, errors } = await define(runtime, caller, request);
  refuse(errors.map(locate));

  return withAudit(runtime, caller, async (tx, audit) => {
    const revising = await beginRevising(runtime, tx, caller.tenantId);
    applying.precondition?.(revising);
    const planned = await plan(runtime, revising, resources, request.secrets);
    refuse([...planned.errors.map(locate), ...planned.broken.map(asBreakage)]);
    const dropped = checkDroppedKeywords(request, planned.before, planned.after);
    refuse(dropped.errors.map(locate));

    const versions = await selectNextVersions(tx, caller.tenantId, planned.changed);
    const written = planned.changed.map((it, index) => ({ ...it, version: versions[index] ?? 1 }));
    const changes = changesOf(revising, planned, written);
    const revised = !dryRun && changes.length > 0;
    if (revised) await finishRevising(revising, written, planned.removed, audit);
    if (!dryRun) await storeAttachments(runtime, revising, request, changes, audit);
    const scheduled =
      schedules &&
      (await applySchedules({ tx, audit, dryRun }, caller, schedules, resourcesOf(planned.after)));
    const result = {
      dry_run: dryRun,
      revision: revising.revision + (revised ? 1 : 0),
      changes: changes.concat(scheduled?.changes ?? []),
      warnings: [...planned.warnings, ...dropped.warnings]
        .map(locate)
        .concat(scheduled?.warnings ?? []),
      skipped: resources.flatMap(({ kind, name: toolset, body }) =>
        kind === "toolset" ? body.skipped.map((each) => ({ toolset, ...each })) : [],
      ),
    };
    return report(result, tx);
  });
}

function resourcesOf(config: Config) {
  return {
    agents: config.ofKind("agent"),
    models: config.ofKind("model"),
    tools: config.ofKind("tool"),
  };
}

function refuse(errors: FieldError[]): void {
  if (errors.length > 0) throw invalidRequest(errors.slice(0, MAX_ERRORS));
}

function asBreakage(finding: Finding): FieldError {
  return {
    path: "",
    message: `This would break ${describe(finding)}: ${describeErrors([finding])}`,
  };
}

function changesOf(
  { versionOf }: Revising,
  { before, removed }: Plan,
  written: (Resource & { version: number })[],
): Change[] {
  const changeOf = ({ kind, name }: Address, after: Resource | null, version: number): Change => {
    const body = before.get(kind, name);
    return {
      kind,
      name,
      action: after ? (body ? "updated" : "created") : "deleted",
      version,
      before: body ? showBody({ kind, name, body } as Resource) : null,
      after: after && showBody(after),
    };
  };
  return [
    ...written.map((resource) => changeOf(resource, resource, resource.version)),
    ...removed.map((tool) => changeOf(tool, null, versionOf(tool) ?? 0)),
  ];
}

/** Writes what is kept outside the versions, and adds each new webhook's secret to its change. */
async function storeAttachments(
  { keyring }: Runtime,
  { tx, tenantId }: Revising,
  { secrets = {}, webhooks = {} }: ConfigRequest,
  changes: Change[],
  audit: Audit,
): Promise<void> {
  for (const change of changes) {
    const { kind, name } = change;
    const value = kind === "secret" && secrets[name]?.value;
    if (value) await storeSecret(tx, keyring, { ...tenantOwner(tenantId), name }, value);
    if (kind === "webhook" && change.action === "created") {
      change.secret = await issueWebhookSecret(tx, keyring, tenantId, name);
    }
  }
  // Any PUT, even of the same settings, enables a webhook that a 410 had disabled.
  const disabled = await selectDisabledWebhooks(tx, tenantId);
  for (const [name, { url }] of Object.entries(webhooks)) {
    if (disabled.has(name)) audit({ action: "webhook.enabled", resource: `webhook/${name}` });
    await enableEndpoint(tx, tenantId, name, url);
  }
}
