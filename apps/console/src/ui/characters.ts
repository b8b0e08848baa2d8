/** Characters that a reader cannot see, or that change how the text around them is shown. */
const HIDDEN =
  /((?![ \n\t])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Z}\p{Default_Ignorable_Code_Point}\u2800\ufffc])/u;

/** What prose needs: CRLF, typographic spaces, and the joiners of emoji and of some scripts. */
const ORDINARY = /^(?:[\r\u00a0\u2009\u202f\u3000]|\u200c|\u200d|\ufe0f)$/;

export interface Piece {
  text: string;
  hidden: boolean;
}

/** Splits text at its hidden characters, each of which becomes its code, such as `U+202E`. */
export function reveal(text: string, { prose = false } = {}): Piece[] {
  return text
    .split(HIDDEN)
    .map((piece, index) => {
      const hidden = index % 2 === 1 && !(prose && ORDINARY.test(piece));
      const code = () => piece.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
      return { text: hidden ? `U+${code()}` : piece, hidden };
    })
    .filter((piece) => piece.text !== "");
}

/** For JSON text: the same value, with each hidden character written as an escape. */
export function escapeHidden(json: string): string {
  return json.replace(new RegExp(HIDDEN, "gu"), (character) =>
    character
      .split("")
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
      .join(""),
  );
}

export function hasHidden(text: string): boolean {
  return HIDDEN.test(text);
}
