export type FailureKind =
  "blocked" | "unreachable" | "timeout" | "broken" | "too_large" | "aborted";

export class OutboundError extends Error {
  override readonly name = "OutboundError";
  readonly kind: FailureKind;
  /** False only if it is certain that no byte of the request was sent. */
  readonly sent: boolean;
  /** The response's HTTP status, if it arrived before the failure. */
  readonly status: number | undefined;

  constructor(kind: FailureKind, message: string, sent: boolean, status?: number) {
    super(message);
    this.kind = kind;
    this.sent = sent;
    this.status = status;
  }
}
