import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  WidgetType,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { useEffect, useEffectEvent, useRef } from "react";
import type { Mark } from "./source.ts";

const theme = EditorView.theme({
  "&": { fontSize: "13px" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", fontVariantLigatures: "none", lineHeight: "1.65" },
  ".cm-content": { minHeight: "320px", padding: "12px 0", caretColor: "var(--text)" },
  ".cm-gutters": { border: "0", background: "none", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 10px 0 16px" },
  ".error": { textDecoration: "underline wavy var(--bad)", textUnderlineOffset: "3px" },
  ".warning": { textDecoration: "underline wavy var(--warn)", textUnderlineOffset: "3px" },
  ".remark": {
    margin: "0 12px 0 6px",
    padding: "3px 10px",
    borderRadius: "6px",
    font: "13px/1.5 Inter, sans-serif",
  },
  ".of-error": { background: "var(--bad-soft)", color: "var(--bad)" },
  ".of-warning": { background: "var(--warn-soft)", color: "var(--warn)" },
});

const colours = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: "var(--accent)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.comment, tags.punctuation, tags.separator], color: "var(--muted)" },
]);

/** A mark's message, on a line of its own under the fault. */
class Remark extends WidgetType {
  readonly #mark: Mark;

  constructor(mark: Mark) {
    super();
    this.#mark = mark;
  }

  toDOM() {
    const { severity, message } = this.#mark;
    return Object.assign(document.createElement("div"), {
      className: `remark of-${severity}`,
      textContent: message,
    });
  }
}

const setMarks = StateEffect.define<Mark[]>();

const marksField = StateField.define({
  create: () => Decoration.none,
  update(shown, { effects, changes, newDoc }) {
    const marks = effects.find((effect) => effect.is(setMarks))?.value as Mark[] | undefined;
    if (!marks) return shown.map(changes);
    const within = (position: number) => Math.min(position, newDoc.length);
    const ranges = marks.flatMap((mark) => {
      const [from, to] = [within(mark.from), within(mark.to)];
      const remark = Decoration.widget({ widget: new Remark(mark), block: true, side: 1 });
      const underline =
        from < to ? [Decoration.mark({ class: mark.severity }).range(from, to)] : [];
      return [...underline, remark.range(newDoc.lineAt(from).to)];
    });
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Left to itself, Chrome types over a selection with an inline style, which the page refuses. */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { selection, readOnly } = view.state;
    if (inputType !== "insertText" || data === null || selection.main.empty || readOnly)
      return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type" });
    return true;
  },
});

/** Lets `readOnly` change without a new editor, which would lose the undo history. */
const editability = new Compartment();

interface EditorProps {
  text: string;
  marks: Mark[] | undefined;
  readOnly: boolean;
  onChange(text: string): void;
}

export function Editor({ text, marks, readOnly, onChange }: EditorProps) {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const report = useEffectEvent(onChange);
  const isReadOnly = useEffectEvent(() => readOnly);
  const currentText = useEffectEvent(() => text);

  useEffect(() => {
    if (!host.current) return;
    // In a shadow root the editor adopts its styles, where the page would refuse a <style>.
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: "open" });
    const extensions = [
      [theme, yaml(), syntaxHighlighting(colours), lineNumbers(), highlightSpecialChars()],
      [marksField, history(), keymap.of([...defaultKeymap, ...historyKeymap])],
      typeOverSelection,
      EditorView.lineWrapping,
      editability.of(EditorState.readOnly.of(isReadOnly())),
      EditorView.contentAttributes.of({ "aria-label": "Policy in YAML", tabindex: "0" }),
      EditorView.updateListener.of(
        (update) => update.docChanged && report(update.state.doc.toString()),
      ),
    ];
    const editor = new EditorView({ doc: currentText(), root, parent: root, extensions });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useEffect(() => {
    view.current?.dispatch({ effects: editability.reconfigure(EditorState.readOnly.of(readOnly)) });
  }, [readOnly]);

  useEffect(() => {
    const shown = view.current?.state.doc.toString() ?? text;
    if (shown !== text)
      view.current?.dispatch({ changes: { from: 0, to: shown.length, insert: text } });
  }, [text]);

  useEffect(() => {
    if (marks) view.current?.dispatch({ effects: setMarks.of(marks) });
  }, [marks]);

  return <div ref={host} className="editor" />;
}
