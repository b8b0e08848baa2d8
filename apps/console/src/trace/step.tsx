import { type CSSProperties, type ReactNode, useState } from "react";
import { duration } from "../ui/format.ts";
import type { Look } from "./authors.tsx";
import type { Bar } from "./fold.ts";

const BAR_TONES = { model: "accent", tool: "good", wait: "warn" };

interface StepProps {
  look: Look;
  bars?: Bar[];
  /** Drawn only while the step is open. */
  detail?: () => ReactNode;
  children: ReactNode;
}

/** One line of a trace, which opens to its details. */
export function Step({ look, bars = [], detail, children }: StepProps) {
  const [open, setOpen] = useState(false);
  const totalMs = bars.reduce((sum, { ms }) => sum + ms, 0);
  const line = (
    <>
      <span className={`step-icon ${look.tone}`}>
        <look.icon />
      </span>
      <span className="step-who">{look.who}</span>
      <span className="step-what">{children}</span>
      <span className="waterfall">
        {bars.map(({ kind, start, length }, index) => (
          <i
            key={index}
            className={kind === "tool" && look.tone === "bad" ? "bad" : BAR_TONES[kind]}
            style={{ "--start": start, "--length": length } as CSSProperties}
          />
        ))}
      </span>
      <span className="step-time number">{totalMs > 0 && duration(totalMs)}</span>
    </>
  );
  return (
    <li>
      {detail ? (
        <button type="button" className="step" aria-expanded={open} onClick={() => setOpen(!open)}>
          {line}
        </button>
      ) : (
        <div className="step">{line}</div>
      )}
      {open && <div className="step-detail stack">{detail?.()}</div>}
    </li>
  );
}
