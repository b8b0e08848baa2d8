import { readFileSync } from "node:fs";
import { type Json, parseJson, type Verification, verifyReceipt } from "@countersign/core";
import { explain } from "../failure.ts";

interface Options {
  jwks: string;
  json?: boolean;
}

export function verify(file: string, options: Options): void {
  const outcome = check(file, options.jwks);
  if (!outcome.ok) process.exitCode = 1;
  if (options.json) console.log(JSON.stringify(asJson(outcome)));
  else if (outcome.ok) {
    const content = outcome.erased ? "its content has been erased" : "its content is intact";
    console.log(`Verified ${outcome.runId}: ${outcome.events} events are sealed, and ${content}.`);
  } else {
    // The reason may quote the file, which must not be able to redraw the terminal.
    console.error(`Not verified: ${outcome.reason.replace(/\p{C}/gu, "?")}.`);
  }
}

function check(file: string, jwks: string): Verification {
  try {
    return verifyReceipt(readJson(file), readJson(jwks));
  } catch (error) {
    return { ok: false, reason: explain(error) };
  }
}

function readJson(path: string): Json {
  try {
    return parseJson(readFileSync(path === "-" ? 0 : path, "utf8"));
  } catch (cause) {
    throw new Error(`cannot read ${path} as JSON`, { cause });
  }
}

function asJson(outcome: Verification) {
  if (!outcome.ok) return outcome;
  return { ok: true, run_id: outcome.runId, events: outcome.events, erased: outcome.erased };
}
