import { type ConfigResult, isJsonObject, Problem, stringifyJson } from "@countersign/core";
import { DocumentError, type FileDocument, readDocument } from "../config-file.ts";
import { diffLines } from "../diff.ts";
import { send } from "../remote.ts";
import { readClientSettings } from "../settings.ts";

const EXIT_BAD_FILE = 2;
const SIGNS = { created: "+", updated: "~", deleted: "-" };

interface Options {
  file: string;
  dryRun?: boolean;
  json?: boolean;
}

type Change = ConfigResult["changes"][number];

export async function apply({ file, dryRun, json }: Options): Promise<void> {
  try {
    const document = readDocument(file);
    const applied = await sendDocument(document, dryRun);
    for (const line of warningsOf(applied, document)) console.error(`warning: ${line}`);
    console.log(json ? stringifyJson(applied) : report(applied));
  } catch (error) {
    if (!(error instanceof DocumentError)) throw error;
    if (json) console.log(stringifyJson({ errors: error.message.split("\n") }));
    else console.error(`${error.message}\nNothing was changed.`);
    process.exitCode = EXIT_BAD_FILE;
  }
}

async function sendDocument(document: FileDocument, dryRun = false): Promise<ConfigResult> {
  const { url, apiKey } = readClientSettings();
  if (!apiKey) throw new Error("Set COUNTERSIGN_API_KEY to a key with the scope config:write");
  if (!isJsonObject(document.value)) {
    const message = "must be a mapping with sections such as models, tools and agents";
    throw new DocumentError(document.explain({ path: "", message }));
  }
  // A section whose entries are all commented out reads as null.
  const sections = Object.entries(document.value).filter(([, section]) => section !== null);
  const path = `/v1/config?dry_run=${dryRun}`;
  try {
    return await send({ url, apiKey }, "PUT", path, Object.fromEntries(sections));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (error.errors?.length)
      throw new DocumentError(error.errors.map(document.explain).join("\n"));
    throw new Error(`The service refused (${error.status} ${error.code}): ${error.message}`);
  }
}

function warningsOf({ warnings, skipped }: ConfigResult, document: FileDocument): string[] {
  const left = skipped.map(({ toolset, name, reason }) => ({
    path: `toolsets.${toolset}`,
    message: `${name} is left out: ${reason}`,
  }));
  return [...warnings, ...left].map(document.explain);
}

function report({ changes, dry_run }: ConfigResult): string {
  if (changes.length === 0) return "Nothing to change.";
  const count = changes.length === 1 ? "1 change" : `${changes.length} changes`;
  const total = dry_run ? `${count} would be made. This was a dry run.` : `${count} made.`;
  return [...changes.flatMap(describe), "", total].join("\n");
}

function describe({ kind, name, action, version, before, after, secret }: Change): string[] {
  const subject = kind === "policy" ? kind : `${kind} ${name}`;
  const details = action === "updated" ? diffLines(before, after) : [];
  if (secret) details.push(`signing secret, shown only now: ${secret}`);
  const heading = `${SIGNS[action]} ${subject}${action === "updated" ? ` (version ${version})` : ""}`;
  return [heading, ...details.map((line) => `    ${line}`)];
}
