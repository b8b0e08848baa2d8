export { type AskOptions, askModel } from "./ask.ts";
export { checkModel } from "./check.ts";
export { strictness } from "./schema/strict.ts";
