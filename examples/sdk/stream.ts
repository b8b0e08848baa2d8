import { createClient } from "countersign/client";

const countersign = createClient();
const { id } = await countersign.runs.create({
  agent: "support",
  principal: { id: "u_42" },
  input: "Please refund order 1004",
});

let draft = "";
for await (const event of countersign.runs.events(id)) {
  if (event.type === "text.delta") draft += event.data.text;
  else if (event.type === "text.reset") draft = "";
  else if (event.type === "model.replied") draft = String(event.data.text ?? "");
  else if (event.type === "tool_call.proposed") console.log("calling", event.data.tool);
}
console.log(draft);
