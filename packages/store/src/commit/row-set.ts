/**
 * Sends many rows to Postgres as one parameter, so that a statement's text never varies. Cells are
 * joined by control characters, which neither an id nor JSON text holds, so nothing needs escaping.
 */

type Cell = string | number | boolean | null | undefined;
export type Columns<Row> = Record<
  string,
  [type: "text" | "int" | "float8" | "bool" | "timestamptz", read: (row: Row) => Cell]
>;

export interface RowSet<Row> {
  /** The column names, separated by commas. */
  names: string;
  /** A query that gives the rows, from the parameter with this number. */
  select(parameter: number): string;
  value(rows: Row[]): string;
}

const BETWEEN_ROWS = "\n";
const BETWEEN_CELLS = "\t";
const NULL = "\r";
const RESERVED = /[\n\t\r]/;

export function rowSet<Row>(columns: Columns<Row>): RowSet<Row> {
  const entries = Object.entries(columns);
  const casts = entries.map(([name, [type]], index) => `cells[${index + 1}]::${type} as ${name}`);
  const readers = entries.map(([, [, read]]) => read);
  const lineOf = (row: Row) => readers.map((read) => cellText(read(row))).join(BETWEEN_CELLS);
  return {
    names: entries.map(([name]) => name).join(", "),
    // Without `offset 0`, a line would be split again for each of its cells.
    select: (parameter) => `
      select ${casts.join(", ")} from (
        select string_to_array(line, '${BETWEEN_CELLS}', '${NULL}') as cells
        from unnest(string_to_array($${parameter}::text, '${BETWEEN_ROWS}')) as line offset 0
      ) lines`,
    value: (rows) => rows.map(lineOf).join(BETWEEN_ROWS),
  };
}

function cellText(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? NULL);
  if (RESERVED.test(cell)) throw new Error("Invariant broken: a cell holds a separator");
  return cell;
}
