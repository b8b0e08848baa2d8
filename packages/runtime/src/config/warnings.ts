import { type Agent, type FieldError, matchesGlob } from "@countersign/core";
import { about, type Config, type Finding, type Resource } from "./resources.ts";

/** Allowed, but probably not what was meant. */
export function warningsOf(config: Config, resource: Resource): Finding[] {
  const { kind, body } = resource;
  if (kind === "agent") {
    return about(resource, [...emptyGlobs(config, body), ...weakReviewers(config, body)]);
  }
  if (kind === "model" && typeof body.api_key === "string") {
    const message = 'is stored unencrypted; put it in a secret and write {"secret": "<name>"}';
    return about(resource, [{ path: "api_key", message }]);
  }
  return [];
}

function emptyGlobs(config: Config, { tools }: Agent): FieldError[] {
  const names = [...config.ofKind("tool").keys()];
  return tools.flatMap((pattern, index) =>
    pattern.includes("*") && !names.some((name) => matchesGlob(pattern, name))
      ? [{ path: `tools.${index}`, message: `"${pattern}" matches no tool` }]
      : [],
  );
}

function weakReviewers(config: Config, author: Agent): FieldError[] {
  return (author.verifiers ?? []).flatMap((verifier, index) => {
    if (verifier.type !== "tool") return [];
    const executor = config.get("tool", verifier.tool)?.executor;
    if (executor?.type !== "agent") return [];
    const reviewer = config.get("agent", executor.agent);
    if (!reviewer || hasTools(reviewer)) return [];
    if (config.get("model", reviewer.model)?.model !== config.get("model", author.model)?.model) {
      return [];
    }
    const message =
      `the reviewer "${executor.agent}" has the author's model and no tools, so it will share ` +
      "the author's mistakes; give it another model, or a tool that brings evidence";
    return [{ path: `verifiers.${index}.tool`, message }];
  });
}

function hasTools({ tools, hosted_tools = [], workflow = [] }: Agent): boolean {
  return tools.length + hosted_tools.length > 0 || workflow.some((step) => step.tool);
}
