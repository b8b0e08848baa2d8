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

program
  .command("policy")
  .description("work on a policy without a service")
  .command("test <file>")
  .description("decide a file of cases against a configuration's policy and tools")
  .option("-c, --config <file>", "the configuration (default: the file's own config field)")
  .option("--json", "print the results as JSON")
  .action(async (file, options) =>
    (await import("./commands/policy.ts")).testPolicy(file, options),
  );

await program.parseAsync().catch(fail);
