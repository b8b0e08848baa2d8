import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { moveFocus } from "./keys.ts";

interface SplitProps {
  choices: { href: string; current: boolean; label: ReactNode }[];
  /** Where a narrow screen goes back to. Without it, such a screen shows the list. */
  back: string | undefined;
  footer?: ReactNode;
  children: ReactNode;
}

/** A list beside the chosen item. A narrow screen shows one or the other. */
export function Split({ choices, back, footer, children }: SplitProps) {
  return (
    <div className={back ? "split chosen" : "split"}>
      <div className="card choices">
        <ul onKeyDown={moveFocus("a")}>
          {choices.map(({ href, current, label }) => (
            <li key={href}>
              <Link className="choice" href={href} aria-current={current || undefined}>
                {label}
              </Link>
            </li>
          ))}
        </ul>
        {footer}
      </div>
      <div className="detail stack">
        {back && (
          <Link href={back} className="button quiet back">
            <ArrowLeft /> Back to the list
          </Link>
        )}
        {children}
      </div>
    </div>
  );
}
