import { type ComponentProps, type ReactNode, useEffect, useId, useRef } from "react";
import { useAction } from "../api.ts";
import { Button } from "./layout.tsx";
import { Failure } from "./states.tsx";

export function Field({ label, ...input }: { label: string } & ComponentProps<"input">) {
  return (
    <label className="field">
      <span>{label}</span>
      <input autoComplete="off" autoCapitalize="none" spellCheck={false} {...input} />
    </label>
  );
}

type SelectProps = { label: string; options: [value: string, name: string][] };

export function Select({ label, options, ...select }: SelectProps & ComponentProps<"select">) {
  const id = useId();
  return (
    <div className="field">
      <span id={id}>{label}</span>
      <select aria-labelledby={id} {...select}>
        {options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

interface SegmentsProps<Value> {
  options: [value: Value, name: string][];
  value: Value;
  onChange(value: Value): void;
}

export function Segments<Value>({ options, value, onChange }: SegmentsProps<Value>) {
  return (
    <div className="segments">
      {options.map(([option, name]) => (
        <button
          key={name}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

interface DialogProps {
  title: string;
  confirm: string;
  /** Gets the fields that were filled in. The dialog closes if it succeeds. */
  onConfirm(fields: Record<string, string>): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, confirm, onConfirm, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const action = useAction();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const fields = fieldsOf(event.currentTarget);
          action.run(() => onConfirm(fields).then(() => dialog.current?.close()));
        }}
      >
        <h2>{title}</h2>
        {children}
        <Failure error={action.error} />
        <div className="row push">
          <Button onClick={() => dialog.current?.close()}>Go back</Button>
          <Button type="submit" kind="primary" disabled={action.busy}>
            {confirm}
          </Button>
        </div>
      </form>
    </dialog>
  );
}

export function fieldsOf(form: HTMLFormElement): Record<string, string> {
  const entries = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
  return Object.fromEntries(entries.filter(([, value]) => value !== ""));
}
