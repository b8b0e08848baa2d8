#!/usr/bin/env node
import { Command, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { fail } from "./failure.ts";

// Each command loads its own module when it runs, which keeps `--help` instant.
const program = new Command("countersign")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError("Add --help for usage.");

program
  .command("serve")
  .description("migrate the database, then run the API and a worker")
  .addOption(new Option("--role <role>", "run only one of them").choices(["api", "worker"]))
  .action(async (options) => (await import("./commands/serve.ts")).serve(options));

program
  .command("migrate")
  .description("bring the database's schema up to date, and exit")
  .action(async () => (await import("./commands/migrate.ts")).migrate());

await program.parseAsync().catch(fail);
