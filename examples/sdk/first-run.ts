import { createClient } from "countersign/client";

const countersign = createClient(); // COUNTERSIGN_URL and COUNTERSIGN_API_KEY
const run = await countersign.runs.createAndWait({
  agent: "support",
  principal: { id: "u_42" },
  input: "Please refund order 1001",
});
console.log(run.status, run.output ?? run.waiting_on);
