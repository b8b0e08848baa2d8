import { PassThrough, Writable } from "node:stream";
import { addClientCommands } from "@countersign/cli";
import { Command, CommanderError } from "commander";
import type { Env } from "./storage.ts";
import { until } from "./until.ts";

/** A client command in this process. With `columns`, its input and standard error are a terminal. */
export function startCommand(args: string[], env: Env, columns?: number) {
  const output = { stdout: "", stderr: "" };
  const capture = (name: keyof typeof output) =>
    new Writable({
      write(chunk, _encoding, done) {
        output[name] += chunk;
        done();
      },
    });
  const isTTY = columns !== undefined;
  const stdin = Object.assign(new PassThrough(), { isTTY });
  const stderr = Object.assign(capture("stderr"), { isTTY, columns });
  const host = { env, stdin, stdout: capture("stdout"), stderr, exitCode: 0 };
  const program = new Command("countersign").exitOverride().configureOutput({
    writeOut: (text) => host.stdout.write(text),
    writeErr: (text) => stderr.write(text),
  });
  addClientCommands(program, host);
  const finished = program
    .parseAsync(args, { from: "user" })
    .catch((error) => error instanceof CommanderError || Promise.reject(error))
    .then(() => ({ code: host.exitCode, ...output }));

  let read = 0;
  /** Waits for the next question that holds this text, and types a line. */
  async function answer(question: string, line: string) {
    await until(() => output.stderr.includes(question, read));
    read = output.stderr.length;
    stdin.write(`${line}\r`);
  }
  return { stdin, output, finished, answer };
}
