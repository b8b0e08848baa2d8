/** Where a test server runs: in a child process, or in a container. It is running when created. */
export interface Host {
  /** Starts the server after `end`, and waits until it accepts connections. */
  start(): Promise<void>;
  /** Signals the running server, and waits until it has exited. */
  end(signal: NodeJS.Signals): Promise<void>;
  /** Runs a program that sees the server's processes and files. Rejects with its error output. */
  exec(command: string, args: string[]): Promise<void>;
  /** Deletes the server's files, after `end`. */
  remove(): Promise<void>;
}
