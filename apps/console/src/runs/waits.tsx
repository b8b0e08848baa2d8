import type { Run } from "@countersign/client";
import { Link } from "wouter";
import { words } from "../ui/format.ts";
import { Notice } from "../ui/states.tsx";
import { Text } from "../ui/text.tsx";

type Wait = Run["waiting_on"][number];

/** Why a run stopped, or what it waits for and where to give it. */
export function RunNotices({ run }: { run: Run }) {
  if (run.status === "failed" && run.stop) {
    return (
      <Notice tone="bad">
        <strong>{words(run.stop.code)}.</strong> <Text>{run.stop.message}</Text>
      </Notice>
    );
  }
  return run.waiting_on.map((wait) => (
    <Notice key={wait.id} tone="warn">
      <p>{describe(wait, run)}</p>
    </Notice>
  ));
}

function describe({ type, id }: Wait, run: Run) {
  switch (type) {
    case "approval":
      return (
        <>
          <strong>Waiting for approval.</strong>{" "}
          <Link href={`/inbox/${id}`}>Review it in the inbox</Link>
        </>
      );
    case "unknown_outcome":
      return (
        <>
          <strong>A write may or may not have happened.</strong>{" "}
          <Link href={`/inbox/${id}`}>Resolve it in the inbox</Link>
        </>
      );
    case "limit":
      return (
        <>
          <strong>Paused at a limit.</strong> It goes on when it is resumed with a higher one.{" "}
          {id !== run.id && <Link href={`/runs/${id}`}>Open the paused run</Link>}
        </>
      );
    case "client_tool":
      return (
        <>
          <strong>Waiting for a client tool.</strong> Your application posts the result of{" "}
          <code>{id}</code>.
        </>
      );
    default:
      return <strong>Waiting on {words(type).toLowerCase()}.</strong>;
  }
}
