export type FailureKind =
  "blocked" | "unreachable" | "timeout" | "broken" | "too_large" | "aborted";

export class OutboundError extends Error {
  override readonly name = "OutboundError";
  readonly kind: FailureKind;
  /** False only if no byte of the request can have left. */
  readonly sent: boolean;
  /** The reply's status, if the failure came after it. */
  readonly status: number | undefined;

  constructor(kind: FailureKind, message: string, sent: boolean, status?: number) {
    super(message);
    this.kind = kind;
    this.sent = sent;
    this.status = status;
  }
}
