/** Earlier conversation in the OpenAI chat format. Fields that providers add are ignored. */
import { z } from "zod";

const content = z.union([
  z.string(),
  z.array(z.object({ type: z.literal("text"), text: z.string() })),
]);

const toolCall = z.object({
  id: z.string(),
  function: z.object({ name: z.string().min(1).max(256), arguments: z.string() }),
});

const message = z.discriminatedUnion("role", [
  z.object({ role: z.enum(["system", "developer", "user"]), content }),
  z.object({
    role: z.literal("assistant"),
    content: content.nullish(),
    tool_calls: z.array(toolCall).max(128).nullish(),
  }),
  z.object({ role: z.literal("tool"), tool_call_id: z.string(), content: content.nullable() }),
]);
export type HistoryMessage = z.infer<typeof message>;

export const historySchema = z
  .array(message)
  .max(5000)
  .superRefine((messages, context) => {
    const refuse = (index: number, message: string) =>
      context.addIssue({ code: "custom", path: [index], message });
    let open: string[] = [];
    let askedAt = 0;
    const requireAnswered = () => {
      if (open.length > 0) refuse(askedAt, `no tool message answers the call "${open[0]}"`);
    };
    for (const [index, item] of messages.entries()) {
      if (item.role === "tool") {
        const at = open.indexOf(item.tool_call_id);
        if (at < 0) refuse(index, "answers no open call of the assistant message before it");
        else open.splice(at, 1);
        continue;
      }
      requireAnswered();
      open = item.role === "assistant" ? (item.tool_calls ?? []).map((call) => call.id) : [];
      askedAt = index;
    }
    requireAnswered();
  });
