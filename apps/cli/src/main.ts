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
  .command("dev")
  .description("serve, with an example tenant: a support agent that refunds a shop's orders")
  .action(async () => (await import("./commands/dev.ts")).dev());

program
  .command("apply")
  .description("apply a YAML or JSON file of configuration, all or nothing, and show what changed")
  .requiredOption("-f, --file <file>", "the file, or - for standard input")
  .option("--dry-run", "only show what would change")
  .option("--json", "print the outcome as JSON")
  .addHelpText(
    "after",
    "\nIt calls COUNTERSIGN_URL with COUNTERSIGN_API_KEY.\nExit codes: 0 done, 2 a mistake in the file, 1 any other failure.",
  )
  .action(async (options) => (await import("./commands/apply.ts")).apply(options));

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

program
  .command("verify <file>")
  .description("check a run's receipt offline; exit 0 if it holds, else 1")
  .requiredOption("--jwks <file>", "the service's public keys, from /.well-known/jwks.json")
  .option("--json", "print the outcome as JSON")
  .action(async (file, options) => (await import("./commands/verify.ts")).verify(file, options));

program
  .command("rotate-master-key")
  .description("re-encrypt every secret under the current master key")
  .action(async () => (await import("./commands/rotate-master-key.ts")).rotateMasterKey());

await program.parseAsync().catch(fail);
