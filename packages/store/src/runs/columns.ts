/** Sends many rows to Postgres as one array a column, so that a statement's text never varies. */

type Cell = string | number | boolean | null | undefined;
type Column<Row> = [
  type: "text" | "int" | "float8" | "bool" | "timestamptz",
  read: (row: Row) => Cell,
];

export interface RowSet<Row> {
  /** The column names, separated by commas. */
  names: string;
  /** A query that gives the rows, from the parameters that start at `$first`. */
  select(first: number): string;
  width: number;
  values(rows: Row[]): Buffer[];
}

export function rowSet<Row>(columns: Record<string, Column<Row>>): RowSet<Row> {
  const entries = Object.entries(columns);
  const names = entries.map(([name]) => name).join(", ");
  return {
    names,
    width: entries.length,
    select(first) {
      const casts = entries.map(([name, [type]]) => `${name}::${type}`);
      const arrays = entries.map((_, index) => `$${first + index}::text[]`);
      return `select ${casts.join(", ")} from unnest(${arrays.join(", ")}) as given (${names})`;
    },
    values: (rows) => entries.map(([, [, read]]) => textArray(rows, read)),
  };
}

const TEXT_OID = 25;
const HEADER_BYTES = 20;
const MAX_BYTES_PER_UNIT = 3;
const SHORT = 40;

/** `text[]` in the binary wire format, which spares both sides escaping every quote in the JSON. */
function textArray<Row>(rows: Row[], read: (row: Row) => Cell): Buffer {
  const texts: (string | null)[] = [];
  let size = HEADER_BYTES + 4 * rows.length;
  for (const row of rows) {
    const cell = read(row) ?? null;
    const text = cell === null ? null : String(cell);
    texts.push(text);
    if (text)
      size += text.length > SHORT ? Buffer.byteLength(text) : MAX_BYTES_PER_UNIT * text.length;
  }
  const buffer = Buffer.allocUnsafe(size);
  let at = 0;
  // Dimensions, whether there are nulls, element type, length, lower bound.
  for (const field of [1, Number(texts.includes(null)), TEXT_OID, texts.length, 1]) {
    at = buffer.writeInt32BE(field, at);
  }
  for (const text of texts) {
    const length = text === null ? -1 : writeText(buffer, text, at + 4);
    at = buffer.writeInt32BE(length, at) + Math.max(0, length);
  }
  return buffer.subarray(0, at);
}

/** Most cells are short and ASCII, and a loop copies those faster than a call into Node can. */
function writeText(buffer: Buffer, text: string, at: number): number {
  if (text.length > SHORT) return buffer.write(text, at);
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 0x7f) return buffer.write(text, at);
    buffer[at + index] = code;
  }
  return text.length;
}
