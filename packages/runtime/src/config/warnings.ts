import {
  type Agent,
  dialectOf,
  type FieldError,
  hostedType,
  type Model,
  matchesGlob,
  type Policy,
} from "@countersign/core";
import { READ_RESULT } from "@countersign/gate";
import { policyWarnings } from "@countersign/policy";
import { issuerWarnings } from "./issuers.ts";
import { about, type Config, type Finding, type Resource } from "./resources.ts";

/** Each pattern is compared with every name, so only this many of a policy or workflow are. */
const MAX_PATTERNS = 200;

/** Finds settings that are allowed, but probably not what was meant. */
export function warningsOf(config: Config, resource: Resource): Finding[] {
  const { kind, body } = resource;
  if (kind === "agent") {
    return about(resource, [
      ...emptyGlobs(config, body),
      ...weakReviewers(config, body),
      ...tooManyTools(config, body),
    ]);
  }
  if (kind === "policy") {
    const unsafe = policyWarnings(body, config.ofKind("tool"));
    return about(resource, [...idleScopes(config, body), ...unsafe]);
  }
  if (kind === "connection")
    return about(resource, plainSecret("client_secret", body.client_secret));
  if (kind === "issuer")
    return about(resource, [
      ...plainSecret("client_secret", body.client_secret),
      ...issuerWarnings(config, body),
    ]);
  if (kind === "model")
    return about(resource, [...plainSecret("api_key", body.api_key), ...refusedReasoning(body)]);
  return [];
}

function plainSecret(path: string, value: unknown): FieldError[] {
  const message = 'is stored unencrypted; put it in a secret and write {"secret": "<name>"}';
  return typeof value === "string" ? [{ path, message }] : [];
}

function refusedReasoning(model: Model): FieldError[] {
  const { toolsRefuseReasoning: refuses } = dialectOf(model);
  const effort = model.params?.reasoning_effort;
  const reasons = effort ? effort !== "none" : refuses === "by_default";
  if (model.protocol !== "tools" || refuses === "never" || !reasons) return [];
  const message =
    `OpenAI's Chat Completions refuses tools with reasoning for "${model.model}", so a run with ` +
    `tools ${effort ? "is rejected" : "is asked without reasoning"}; set "api" to "responses"`;
  return [{ path: "api", message }];
}

function tooManyTools(config: Config, agent: Agent): FieldError[] {
  if (agent.model === undefined) return [];
  const fallbacks = config.get("model", agent.model)?.fallback ?? [];
  const own = mostToolsOffered(config, agent);
  return [...new Set([agent.model, ...fallbacks])].flatMap((name) => {
    const model = config.get("model", name);
    if (model?.protocol !== "tools") return [];
    // Chat Completions takes web search as an option, and not as a tool.
    const hosted = (agent.hosted_tools ?? []).filter(
      (tool) => model.api !== "chat_completions" || hostedType(tool) !== "web_search",
    );
    const [count, limit] = [own + hosted.length, dialectOf(model).maxTools];
    const message =
      `a run may offer ${count} tools, ${READ_RESULT} included, but the API of the model "${name}" ` +
      `takes at most ${limit}; list fewer, or divide them among child agents or workflow steps`;
    return count > limit ? [{ path: "tools", message }] : [];
  });
}

/** The tools of the largest request, with `read_result`, which joins them once a result is cut. */
function mostToolsOffered(config: Config, { tools, workflow }: Agent): number {
  const matching = (names: string[], globs: string[] | undefined) =>
    names.filter((name) => globs?.some((glob) => matchesGlob(glob, name)) ?? true);
  const listed = matching([...config.ofKind("tool").keys()], tools);
  const loops = workflow?.filter((step) => step.loop) ?? [{ tools: undefined }];
  if (loops.flatMap((step) => step.tools ?? []).length > MAX_PATTERNS) return listed.length + 1;
  return Math.max(0, ...loops.map((step) => matching(listed, step.tools).length + 1));
}

function emptyGlobs(config: Config, { tools }: Agent): FieldError[] {
  const names = [...config.ofKind("tool").keys()];
  return tools.flatMap((pattern, index) =>
    pattern.includes("*") && !names.some((name) => matchesGlob(pattern, name))
      ? [{ path: `tools.${index}`, message: `"${pattern}" matches no tool` }]
      : [],
  );
}

/** A `deny` rule or a quota that is scoped to a misspelt name would quietly guard nothing. */
function idleScopes(config: Config, { rules, quotas }: Policy): FieldError[] {
  const names = {
    tool: [...config.ofKind("tool").keys(), READ_RESULT],
    agent: [...config.ofKind("agent").keys()],
  };
  const clauses = Object.entries({ rules, quotas }).flatMap(([list, members]) =>
    members.map((clause, index) => ({ clause, at: `${list}.${index}` })),
  );
  const patterns = clauses.flatMap(({ clause, at }) =>
    (["agent", "tool"] as const).flatMap((kind) =>
      (clause[`${kind}s`] ?? []).flatMap((pattern, index) =>
        // A tool's exact name has been checked, and hosted tools are not registered.
        kind === "tool" && (!pattern.includes("*") || pattern.startsWith("hosted."))
          ? []
          : { kind, pattern, path: `${at}.${kind}s.${index}` },
      ),
    ),
  );
  return patterns
    .slice(0, MAX_PATTERNS)
    .filter(({ kind, pattern }) => !names[kind].some((name) => matchesGlob(pattern, name)))
    .map(({ kind, pattern, path }) => ({ path, message: `"${pattern}" matches no ${kind}` }));
}

function weakReviewers(config: Config, author: Agent): FieldError[] {
  return (author.verifiers ?? []).flatMap((verifier, index) => {
    if (verifier.type !== "tool") return [];
    const executor = config.get("tool", verifier.tool)?.executor;
    if (executor?.type !== "agent") return [];
    const reviewer = config.get("agent", executor.agent);
    if (!reviewer || hasTools(reviewer)) return [];
    const modelOf = ({ model = "" }: Agent) => config.get("model", model)?.model;
    if (modelOf(reviewer) !== modelOf(author)) return [];
    const message =
      `the reviewer "${executor.agent}" has the author's model and no tools, so it will share ` +
      "the author's mistakes; give it another model, or a tool that brings evidence";
    return [{ path: `verifiers.${index}.tool`, message }];
  });
}

function hasTools({ tools, hosted_tools = [], workflow = [] }: Agent): boolean {
  return tools.length + hosted_tools.length > 0 || workflow.some((step) => step.tool);
}
