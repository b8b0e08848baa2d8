import type { Model } from "@countersign/core";

/** How a provider differs from the API that it implements. */
export interface Dialect {
  /** Whether tools may be marked `strict`. */
  strictTools: boolean;
  /** When an answer's schema may be enforced. Many servers stop calling tools once it is. */
  strictAnswer: "always" | "without_tools" | "never";
  provider: "azure" | "deepseek" | "gemini" | "groq" | "mistral" | "ollama" | "other";
  /** Whether the host is OpenAI's or Azure's, whose streams the `openai` client can read. */
  servedByOpenAi: boolean;
}

const HOSTS: [RegExp, Dialect["provider"]][] = [
  [/\.(openai|cognitiveservices|services\.ai)\.azure\.(com|us|cn)$/, "azure"],
  [/(^|\.)deepseek\.com$/, "deepseek"],
  [/(^|\.)googleapis\.com$/, "gemini"],
  [/(^|\.)groq\.com$/, "groq"],
  [/(^|\.)mistral\.ai$/, "mistral"],
  [/(^|\.)ollama\.com$|:11434$/, "ollama"],
];

/** Recognises a provider by the model's name, so that its rules also apply behind a gateway. */
const FAMILIES: [RegExp, Dialect["provider"]][] = [
  [/(^|\/)(open-)?(mis|mix|codes|devs|magis|minis|pix)tral/i, "mistral"],
  [/^(models\/)?gemini-/i, "gemini"],
  [/^deepseek-(chat|reasoner|v\d)/i, "deepseek"],
];

export function dialectOf(model: Model): Dialect {
  const { host, hostname } = new URL(model.base_url);
  const [, provider = "other"] =
    HOSTS.find(([pattern]) => pattern.test(host)) ??
    FAMILIES.find(([pattern]) => pattern.test(model.model)) ??
    [];
  const servedByOpenAi = provider === "azure" || /(^|\.)api\.openai\.com$/.test(hostname);
  if (model.strict === "off" || model.api === "anthropic_messages" || provider === "deepseek") {
    return { provider, servedByOpenAi, strictTools: false, strictAnswer: "never" };
  }
  return {
    provider,
    servedByOpenAi,
    strictTools: provider !== "gemini",
    strictAnswer: provider === "other" || provider === "azure" ? "always" : "without_tools",
  };
}
