import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { explain } from "../api.ts";
import type { Tone } from "./badge.tsx";
import { Text } from "./text.tsx";

const ICONS = {
  plain: Info,
  accent: Info,
  good: CircleCheck,
  warn: TriangleAlert,
  bad: CircleAlert,
};

export function Notice({ tone, children }: { tone: Tone; children: ReactNode }) {
  const Icon = ICONS[tone];
  return (
    <div className={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon />
      <div>{children}</div>
    </div>
  );
}

export function Failure({ error, retry }: { error: unknown; retry?: () => void }) {
  if (!error) return null;
  return (
    <Notice tone="bad">
      <div className="row">
        <Text>{explain(error)}</Text>
        {retry && (
          <button type="button" className="button push" onClick={retry}>
            Try again
          </button>
        )}
      </div>
    </Notice>
  );
}

export function Empty(props: { icon: LucideIcon; title: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <props.icon />
      <strong>{props.title}</strong>
      <p>{props.children}</p>
    </div>
  );
}

export function Loading() {
  return (
    <div className="loading" role="status">
      <span className="unseen">Loading</span>
      <i />
      <i />
      <i />
    </div>
  );
}

interface Query<Data> {
  data: Data | undefined;
  error: unknown;
  mutate(): unknown;
}

/** Keeps what was loaded on the page when a refresh fails. */
export function Loaded<Data>(props: { query: Query<Data>; children(data: Data): ReactNode }) {
  const { data, error, mutate } = props.query;
  return (
    <>
      <Failure error={error} retry={() => mutate()} />
      {data === undefined ? !error && <Loading /> : props.children(data)}
    </>
  );
}
