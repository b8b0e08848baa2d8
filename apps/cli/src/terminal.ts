/** All that a client command reads and writes. Nothing reaches the screen unescaped. */
import { createInterface } from "node:readline/promises";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { jsonText, Margin, prose, visible } from "./printable.ts";

type Output = Writable & { isTTY?: boolean; columns?: number };

/** The parts of `process` that are used. */
export interface Host {
  env: NodeJS.ProcessEnv;
  stdin: Readable & { isTTY?: boolean; setRawMode?(raw: boolean): unknown };
  stdout: Output;
  stderr: Output;
  exitCode?: number | string | null | undefined;
}

export const EXIT = { failure: 1, badInput: 2, negative: 3, waiting: 4, interrupted: 130 } as const;

const QUOTE = "  │ ";
const CONTINUED = "      ┆ ";
const TYPE_AHEAD_MS = 50;

export class Interrupted extends Error {}

/** Lines that the command speaks in its own voice. */
export class Channel {
  readonly #stream: Output;
  #quote: Margin | undefined;

  constructor(stream: Output) {
    this.#stream = stream;
  }

  /** Whatever a line holds, it stays one line. */
  lines(...lines: string[]): void {
    this.endQuote();
    for (const line of lines) {
      const margin = new Margin(CONTINUED, this.#columns, 1);
      this.#stream.write(`${margin.add(visible(line))}\n`);
    }
  }

  /** A line to be copied or parsed, which is therefore never wrapped. */
  unwrapped(...lines: string[]): void {
    this.endQuote();
    for (const line of lines) this.#stream.write(`${visible(line)}\n`);
  }

  /** Someone else's words, in as many pieces as they come. */
  quote(text: string): void {
    this.#quote ??= new Margin(QUOTE, this.#columns);
    this.#stream.write(this.#quote.add(prose(text)));
  }

  endQuote(): void {
    if (this.#quote) this.#stream.write(this.#quote.end());
    this.#quote = undefined;
  }

  json(value: unknown, indent?: number): void {
    this.#stream.write(`${jsonText(value, indent)}\n`);
  }

  table(heading: string[], rows: unknown[][]): void {
    const cells = [heading, ...rows].map((row) => row.map((cell) => visible(String(cell ?? "-"))));
    const widths = heading.map((_, at) =>
      cells.reduce((widest, row) => Math.max(widest, row[at]?.length ?? 0), 0),
    );
    for (const row of cells) {
      const padded = row.map((cell, at) => cell.padEnd(widths[at] ?? 0));
      this.lines(padded.join("  ").trimEnd());
    }
  }

  get #columns(): number {
    return this.#stream.columns || Infinity;
  }
}

export class Terminal {
  readonly host: Host;
  /** The result, on standard output. */
  readonly out: Channel;
  /** Progress, prompts and failures, on standard error. */
  readonly err: Channel;

  constructor(host: Host) {
    this.host = host;
    this.out = new Channel(host.stdout);
    this.err = new Channel(host.stderr);
  }

  get interactive(): boolean {
    return Boolean(this.host.stdin.isTTY && this.host.stderr.isTTY);
  }

  exit(code: number): void {
    this.host.exitCode = code;
  }

  /** Throws `Interrupted` on Ctrl-C or Ctrl-D. */
  async ask(question: string): Promise<string> {
    const { stdin: input, stderr: output } = this.host;
    this.err.endQuote();
    // What was typed before the question appeared is no answer to it.
    input.setRawMode?.(true);
    input.resume();
    await sleep(TYPE_AHEAD_MS);
    const reader = createInterface({ input, output });
    const closed = new AbortController();
    reader.on("SIGINT", () => reader.close()).on("close", () => closed.abort());
    try {
      return (await reader.question(visible(question), { signal: closed.signal })).trim();
    } catch (cause) {
      throw new Interrupted("Interrupted", { cause });
    } finally {
      reader.close();
    }
  }
}
