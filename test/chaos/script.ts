/** Runs a script that starts processes, and ends them however it ends. It passes by returning true. */
export async function runScript(
  limitMs: number,
  main: (onClose: (close: () => unknown) => void) => Promise<boolean>,
): Promise<never> {
  const closers: (() => unknown)[] = [];
  const interrupted = new Promise<never>((_, reject) => {
    setTimeout(reject, limitMs, new Error(`Not finished after ${limitMs / 1000} s`));
    process.on("unhandledRejection", reject);
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => reject(signal));
  });
  const passed = await Promise.race([main((close) => closers.push(close)), interrupted]).catch(
    (error) => console.error(error),
  );
  for (const close of closers.reverse()) await close();
  process.exit(passed ? 0 : 1);
}

export function printTable(title: string, rows: Record<string, string | number>): void {
  console.log(`\n${title}`);
  for (const [name, value] of Object.entries(rows)) {
    console.log(`${String(value).padStart(9)}  ${name}`);
  }
}
