// `npm run -s countersign -- <command>`. npm moves to the checkout; paths are the caller's.
import { existsSync } from "node:fs";

const bundle = new URL("../dist/countersign.js", import.meta.url);
if (!existsSync(bundle)) {
  console.error("countersign: this checkout is not built yet; run: npm run -s setup");
  process.exit(1);
}
process.chdir(process.env.INIT_CWD ?? ".");
await import(bundle.href);
