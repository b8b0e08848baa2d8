import { Link } from "wouter";
import type { Tone } from "../ui/badge.tsx";
import { count } from "../ui/format.ts";

export interface Column {
  label: string;
  parts: { name: string; tone: Tone; value: number }[];
}

const MOST_TICKS = 7;

/** The top of a scale whose half is a round number too. */
function ceilingOf(highest: number, least: number): number {
  const half = Math.max(highest / 2, least);
  const unit = 10 ** Math.floor(Math.log10(half));
  return 2 * Math.ceil(half / unit) * unit;
}

interface ColumnsProps {
  columns: Column[];
  format?: (value: number) => string;
  /** The smallest step of the scale. */
  least?: number;
}

/** Stacked columns. A screen reader gets the same numbers as a list. */
export function Columns({ columns, format = count, least = 1 }: ColumnsProps) {
  const totals = columns.map(({ parts }) => parts.reduce((sum, { value }) => sum + value, 0));
  const top = ceilingOf(Math.max(...totals), least);
  const every = Math.ceil(columns.length / MOST_TICKS);
  const shown = columns.map(({ label, parts }, index) => {
    const present = parts.filter(({ value }) => value > 0);
    const values = present.map(({ name, value }) => `${name} ${format(value)}`).join(", ");
    const hasTick = index % every === Math.floor(every / 2);
    return { index, present, tick: hasTick ? label : "", text: `${label}: ${values || "none"}` };
  });
  return (
    <figure>
      <div className="columns" aria-hidden="true">
        <div className="scale">
          {[top, top / 2, 0].map((value) => (
            <span key={value}>{format(value)}</span>
          ))}
        </div>
        <div className="plot">
          {shown.map(({ index, present, text }) => (
            <div key={index} title={text}>
              {present.map(({ name, tone, value }) => (
                <i key={name} className={tone} style={{ height: `${(100 * value) / top}%` }} />
              ))}
            </div>
          ))}
        </div>
        <div className="ticks">
          {shown.map(({ index, tick }) => (
            <span key={index}>{tick}</span>
          ))}
        </div>
      </div>
      <ul className="unseen">
        {shown.map(({ index, text }) => (
          <li key={index}>{text}</li>
        ))}
      </ul>
    </figure>
  );
}

export interface Ranked {
  name: string;
  value: number;
  /** What `value` is a part of. */
  of?: number;
  href?: string;
}

const MOST_RANKED = 5;

export function Ranking({ items, tone, empty }: { items: Ranked[]; tone: Tone; empty: string }) {
  const top = items
    .filter(({ value }) => value > 0)
    .toSorted((a, b) => b.value - a.value)
    .slice(0, MOST_RANKED);
  const highest = top[0]?.value;
  if (!highest) return <p className="padded muted">{empty}</p>;
  return (
    <ol className="ranking padded stack tight">
      {top.map(({ name, value, of, href }) => (
        <li key={name}>
          <span className="mono clip" title={name}>
            {href ? <Link href={href}>{name}</Link> : name}
          </span>
          <span>
            <i className={`meter ${tone}`} style={{ width: `${(100 * value) / highest}%` }} />
          </span>
          <span className="number small">
            {count(value)} {of && <span className="muted">of {count(of)}</span>}
          </span>
        </li>
      ))}
    </ol>
  );
}
