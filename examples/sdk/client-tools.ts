import { clientTool, createClient, serveTools, ToolError } from "countersign/client";
import { z } from "zod";

const countersign = createClient();
const tools = serveTools(countersign, {
  add_credit: clientTool({
    description: "Add store credit to an account.",
    parameters: z.object({ account: z.coerce.bigint(), amount: z.number().positive() }),
    run({ account, amount }, { operationId, run }) {
      if (amount > 50) throw new ToolError("Credit is limited to $50.");
      console.log(`${operationId}: $${amount} to ${account} for ${run.principal.id}`);
      return { account, credited: amount };
    },
  }),
});

await countersign.config.apply({
  tools: tools.definitions,
  agents: { clerk: { model: "assistant", instructions: "Be brief.", tools: ["add_credit"] } },
});
const run = await countersign.runs.createAndWait(
  { agent: "clerk", principal: { id: "u_42" }, input: "Add $5 to account 9007199254740993" },
  { tools, until: "ended" },
);
console.log(run.output);
