import type { Schemas } from "@countersign/client";
import { ArrowRight, History } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { useAction, useSession } from "../api.ts";
import { useStored } from "../stored.ts";
import { rulingOf } from "../trace/wording.ts";
import { Status } from "../ui/badge.tsx";
import { count, daysAgo, plural } from "../ui/format.ts";
import { Select } from "../ui/forms.tsx";
import { Button, Card, Time } from "../ui/layout.tsx";
import { Failure } from "../ui/states.tsx";
import { summarise, Text } from "../ui/text.tsx";
import type { PolicyBody } from "./source.ts";

type Result = Schemas["Backtest"];

const SPANS: [string, string][] = [
  ["1", "The last 24 hours"],
  ["7", "The last 7 days"],
  ["30", "The last 30 days"],
  ["365", "The last year"],
];
const PAGE = 20;

/** Tries the text in the editor on recorded calls. `policy` is undefined while that has errors. */
export function Backtest({ policy }: { policy: PolicyBody | undefined }) {
  const { client } = useSession();
  const [days, setDays] = useStored("backtest", "30", sessionStorage);
  const [result, setResult] = useState<Result>();
  const action = useAction();

  async function run(before?: Result) {
    if (!policy) return;
    const body = { policy, since: daysAgo(Number(days)), cursor: before?.next_cursor ?? undefined };
    const found = await client.policy.backtest(body);
    const evaluated = (before?.evaluated ?? 0) + found.evaluated;
    setResult({ ...found, evaluated, changed: [...(before?.changed ?? []), ...found.changed] });
  }

  function choose(span: string) {
    setDays(span);
    setResult(undefined);
  }

  return (
    <Card title="Backtest">
      <div className="padded stack">
        <p className="muted">
          See which past calls this text would decide differently. Nothing is run or saved.
        </p>
        <div className="filters">
          <Select
            label="Calls from"
            options={SPANS}
            value={days}
            onChange={(event) => choose(event.target.value)}
          />
          <Button disabled={!policy || action.busy} onClick={() => action.run(run)}>
            <History /> {action.busy ? "Testing…" : "Run backtest"}
          </Button>
        </div>
        <Failure error={action.error} />
        {result && (
          <div className="row" role="status">
            <strong>
              {count(result.changed.length)} of {plural(result.evaluated, "call")} would change.
            </strong>
            {!result.complete && (
              <Button disabled={action.busy} onClick={() => action.run(() => run(result))}>
                Test older calls too
              </Button>
            )}
          </div>
        )}
      </div>
      {result && <Changes changes={result.changed} />}
    </Card>
  );
}

function Changes({ changes }: { changes: Result["changed"] }) {
  const [shown, setShown] = useState(PAGE);
  if (changes.length === 0) return null;
  return (
    <ul className="changes ruled" aria-label="Changed decisions">
      {changes.slice(0, shown).map(({ before, after, ...call }) => (
        <li key={call.tool_call_id} className="stack tight">
          <div className="row">
            <Link className="mono" href={`/runs/${call.run_id}`}>
              {call.tool}
            </Link>
            <span className="muted small push">
              <Time at={call.decided_at} />
            </span>
          </div>
          <span className="mono muted clip">
            <Text literal>{summarise(call.arguments)}</Text>
          </span>
          <div className="row">
            <Status of={before.decision} />
            <ArrowRight role="img" aria-label="becomes" />
            <Status of={after.decision} />
            <span className="muted small">{rulingOf(after)}</span>
          </div>
        </li>
      ))}
      {changes.length > shown && (
        <li>
          <Button onClick={() => setShown(shown + 5 * PAGE)}>Show more</Button>
        </li>
      )}
    </ul>
  );
}
