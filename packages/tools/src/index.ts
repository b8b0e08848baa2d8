export { runPureBuiltin } from "./builtin/builtins.ts";
export type { ToolCall, ToolFiles } from "./call.ts";
export { defineTool } from "./define.ts";
export { executeTool } from "./execute.ts";
export { configuredHeaders } from "./http/credentials.ts";
export { findLostConstraint } from "./schema/lost-constraint.ts";
export { ignoredKeywords, normaliseSchema } from "./schema/normalise.ts";
export { checkSchema, validate } from "./schema/validate.ts";
export { importedName, importToolset } from "./toolset.ts";
