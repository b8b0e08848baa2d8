/** Which events may follow the end of a run. Only its sealed chain decides, since any other row could be forged. */
import { chainHash, type RunEvent } from "./event.ts";

type Data = { tool_call_id?: string; status?: string };

/** Why `added` must not extend the ended run whose sealed head is `head`; null if it may. */
export function lateEventsError(
  { id, head }: { id: string; head: string },
  chain: RunEvent[],
  added: RunEvent[],
): string | null {
  const late = added.filter(({ type }) => type !== "thread.erased");
  if (late.length === 0) return null;
  if (chain.reduce(chainHash, id) !== head) return "the stored events are not the sealed ones";
  // An unknown write's outcome may taint the run.
  const settling = late.filter(({ type }, at) => at === 0 || type !== "run.tainted");
  const refused = settling.find((event) => !maySettle(chain, event));
  return refused ? `the sealed chain does not allow ${refused.type}` : null;
}

/** An unknown write can be settled, and a late success overrides a failure that was only assumed. */
function maySettle(chain: RunEvent[], { type, data }: RunEvent): boolean {
  const statuses = statusesOf(chain, (JSON.parse(data) as Data).tool_call_id);
  if (type === "tool_call.succeeded") {
    return statuses.includes("unknown") && !statuses.includes("succeeded");
  }
  const settles = type === "tool_call.resolved" || type === "tool_call.failed";
  return settles && statuses.at(-1) === "unknown";
}

function statusesOf(chain: RunEvent[], callId: string | undefined): string[] {
  return chain.flatMap(({ type, data }) => {
    const { tool_call_id, status } = JSON.parse(data) as Data;
    if (tool_call_id !== callId) return [];
    const found = type === "tool_call.imported" ? status : type.replace("tool_call.", "");
    return found === "unknown" || found === "succeeded" || found === "failed" ? found : [];
  });
}
