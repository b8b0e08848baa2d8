export interface FieldError {
  /** Dotted, with indexes as segments: `rules.2.when`. Empty for the whole value. */
  path: string;
  message: string;
}

/** A request that the service refuses. The API sends it as an RFC 9457 problem. */
export class Problem extends Error {
  readonly status: number;
  readonly code: string;
  readonly errors: FieldError[] | undefined;
  readonly retryAfterSeconds: number | undefined;

  constructor(
    status: number,
    code: string,
    detail: string,
    extra: { errors?: FieldError[]; retryAfterSeconds?: number } = {},
  ) {
    super(detail);
    this.status = status;
    this.code = code;
    this.errors = extra.errors;
    this.retryAfterSeconds = extra.retryAfterSeconds;
  }
}

export function describeErrors(errors: FieldError[]): string {
  return errors.map(({ path, message }) => (path ? `${path}: ${message}` : message)).join("; ");
}

/** The errors of a value, as errors of the field that holds it. */
export function under(field: string, errors: FieldError[]): FieldError[] {
  return errors.map(({ path, message }) => ({ path: path ? `${field}.${path}` : field, message }));
}

export function invalidRequest(errors: FieldError[]): Problem {
  return new Problem(400, "invalid_request", describeErrors(errors), { errors });
}

export function invalidField(path: string, message: string): Problem {
  return invalidRequest([{ path, message }]);
}

export function notFound(what: string): Problem {
  return new Problem(404, "not_found", `No such ${what}.`);
}
