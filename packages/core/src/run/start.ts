import { importCopy, importHistory } from "../thread/import.ts";
import { AUTHORS } from "../thread/message.ts";
import { bodyOf } from "./create.ts";
import { type Draft, required } from "./draft.ts";

/** Takes the thread, and adds to it what the run was created with. */
export function start(draft: Draft): void {
  const { run } = draft;
  const opening = required(run.opening, "the opening of a queued run");
  run.status = "running";
  run.opening = null;
  draft.progress.runningSince = draft.ctx.now;
  draft.emit("run.started");
  if (run.rollbackOf) return;

  addAgentInstructions(draft);
  if (opening.instructions) {
    draft.addMessage(AUTHORS.developer, { name: "run", text: opening.instructions });
  }
  if (opening.copy) importCopy(draft, opening.copy);
  if (opening.history) importHistory(draft, opening.history, opening.author);
  for (const { name, content } of opening.documents ?? []) {
    draft.addMessage(AUTHORS.document, { name, ...bodyOf(content) });
  }
  if (opening.author) draft.linkMessage(opening.author, run.input, 1);
}

/** Stored once for a thread, and again only when they differ. */
function addAgentInstructions(draft: Draft): void {
  const text = draft.agent.instructions;
  const present = draft.messages.findLast(
    ({ kind, body }) => kind === "instructions" && body.name === "agent",
  );
  if ((present?.body.text ?? "") !== text)
    draft.addMessage(AUTHORS.developer, { name: "agent", text });
}
