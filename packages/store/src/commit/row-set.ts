/** Sends many rows to Postgres as one array for each column, so that a statement's text never varies. */

type Cell = string | number | boolean | null | undefined;
export type Columns<Row> = Record<
  string,
  [type: "text" | "int" | "float8" | "bool" | "timestamptz", read: (row: Row) => Cell]
>;

export interface RowSet<Row> {
  /** The column names, separated by commas. */
  names: string;
  /** The number of the first parameter after this set's. */
  next: number;
  /** A query that gives the rows. */
  select: string;
  values(rows: Row[]): Cell[][];
}

/** The set takes one parameter for each column, from number `first` on. */
export function rowSet<Row>(first: number, columns: Columns<Row>): RowSet<Row> {
  const names = Object.keys(columns).join(", ");
  const arrays = Object.values(columns).map(([type], at) => `$${first + at}::${type}[]`);
  return {
    names,
    next: first + arrays.length,
    select: `select * from unnest(${arrays.join(", ")}) as given (${names})`,
    values: (rows) => Object.values(columns).map(([, read]) => rows.map(read)),
  };
}
