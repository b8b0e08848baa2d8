import { call, drop, type Testkit } from "@countersign/testkit";

/** Stands in a dump for the testkit's address, which differs from run to run. */
export const DUMPED_URL = "http://testkit.invalid";

/** The scripted model and the tool that a dump's runs are pinned to. Every dump needs them as they are. */
export function worldOf(kit: Testkit) {
  const model = kit.model(
    ({ input, messages, results }) => {
      if (messages.at(-1)?.role !== "tool") return call("refund", `{"order":${input}}`);
      return `Result: ${results.at(-1)}`;
    },
    { name: "dumped" },
  );
  const refund = kit.tool(
    ({ text }) => (text.includes("404") ? drop("lost") : `refunded ${text}`),
    { name: "refund" },
  );
  return { model, refund, hook: kit.webhook({ name: "ends" }) };
}
