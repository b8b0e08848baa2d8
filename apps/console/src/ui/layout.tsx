import { type ComponentProps, type ReactNode, useEffect } from "react";
import { relative } from "./format.ts";
import logo from "./logo.svg";

export function Brand() {
  return (
    <span className="brand">
      <img src={logo} alt="" width={22} height={22} />
      Countersign
    </span>
  );
}

interface PageProps {
  title: string;
  /** Beside the title. */
  badge?: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, badge, lead, actions, children }: PageProps) {
  useEffect(() => {
    document.title = `${title} · Countersign`;
  }, [title]);
  return (
    <div className="page stack">
      <header>
        <div>
          <div className="row">
            <h1>{title}</h1>
            {badge}
          </div>
          <div className="muted">{lead}</div>
        </div>
        <div className="row">{actions}</div>
      </header>
      {children}
    </div>
  );
}

export function Card(props: { title: string; aside?: ReactNode; children: ReactNode }) {
  return (
    <section className="card">
      <header>
        <h2>{props.title}</h2>
        <div className="muted small">{props.aside}</div>
      </header>
      {props.children}
    </section>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="stack tight">
      <h3>{title}</h3>
      {children}
    </div>
  );
}

/** Leaves out the facts that have no value. */
export function Facts({ of }: { of: Record<string, ReactNode> }) {
  const known = Object.entries(of).filter(([, value]) => value || value === 0);
  return (
    <dl className="facts">
      {known.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Time({ at }: { at: string }) {
  return (
    <time dateTime={at} title={new Date(at).toLocaleString()}>
      {relative(at)}
    </time>
  );
}

export function Legend({ of }: { of: Record<string, string> }) {
  return (
    <ul className="legend">
      {Object.entries(of).map(([name, tone]) => (
        <li key={name} className="legend-item">
          <span className={`dot ${tone}`} />
          {name}
        </li>
      ))}
    </ul>
  );
}

type ButtonProps = ComponentProps<"button"> & { kind?: "primary" | "danger" | "quiet" };

export function Button({ kind, ...props }: ButtonProps) {
  return <button type="button" className={`button ${kind ?? ""}`} {...props} />;
}
