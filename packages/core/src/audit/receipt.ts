import { verify } from "node:crypto";
import { z } from "zod";
import { jsonObject } from "../values/fields.ts";
import { canonicalJson } from "../values/json.ts";
import { describeErrors } from "../values/problem.ts";
import { chainHash, digestOf } from "./event.ts";

const sha256Hex = z.string().regex(/^[0-9a-f]{64}$/, "must be a SHA-256 hash in hex");

export const sealSchema = z.strictObject({
  seq: z.int(),
  head: z.string(),
  kid: z.string(),
  signature: z.string(),
});
export type Seal = z.infer<typeof sealSchema>;

export const receiptSchema = z
  .strictObject({
    run_id: z.string(),
    events: z.array(
      z.strictObject({
        seq: z.int(),
        type: z.string(),
        at: z.string(),
        data: jsonObject,
        digest: sha256Hex.nullable(),
        hash: z.string(),
      }),
    ),
    content: z.array(z.strictObject({ seq: z.int(), salt: z.string(), body: z.string() })),
    seal: sealSchema.nullable().describe("Null until the run ends"),
  })
  .meta({ id: "Receipt" });
export type Receipt = z.infer<typeof receiptSchema>;

const jwksSchema = z.object({ keys: z.array(z.looseObject({ kid: z.string().optional() })) });

export type Verification =
  { ok: true; runId: string; events: number; erased: boolean } | { ok: false; reason: string };

/** The text that a seal's signature covers. */
export function sealedText(runId: string, seq: number, head: string): string {
  return `countersign.seal.v1\n${runId}\n${seq}\n${head}`;
}

/** Checks a receipt against the service's public keys, with no access to the service. */
export function verifyReceipt(document: unknown, jwks: unknown): Verification {
  const parsed = receiptSchema.safeParse(document);
  if (!parsed.success) {
    const errors = parsed.error.issues.map(({ path, message }) => ({
      path: path.join("."),
      message,
    }));
    return { ok: false, reason: `this is not a receipt: ${describeErrors(errors.slice(0, 3))}` };
  }
  const receipt = parsed.data;
  const reason = chainError(receipt) ?? contentError(receipt) ?? sealError(receipt, jwks);
  if (reason) return { ok: false, reason };
  const erased = erasedThrough(receipt) > 0;
  return { ok: true, runId: receipt.run_id, events: receipt.events.length, erased };
}

function chainError({ run_id, events }: Receipt): string | null {
  let head = run_id;
  for (const [index, event] of events.entries()) {
    if (event.seq !== index + 1) return `event ${index + 1} is missing or out of order`;
    head = chainHash(head, { ...event, data: canonicalJson(event.data) });
    if (head !== event.hash) return `event ${event.seq} does not match its hash`;
  }
  return null;
}

function erasedThrough({ events }: Receipt): number {
  return events.findLast((event) => event.type === "thread.erased")?.seq ?? 0;
}

/** Content may be absent only where the sealed chain itself records an erasure. */
function contentError(receipt: Receipt): string | null {
  const expected = receipt.events.slice(erasedThrough(receipt)).filter((event) => event.digest);
  for (const [index, event] of expected.entries()) {
    const content = receipt.content[index];
    if (content?.seq !== event.seq) {
      return `the content of event ${event.seq} is missing or out of order`;
    }
    // Half a surrogate pair would be hashed as U+FFFD, and so could stand in for it.
    if (/\p{Cs}/u.test(content.body) || digestOf(content) !== event.digest) {
      return `the content of event ${event.seq} was changed`;
    }
  }
  return receipt.content.length > expected.length ? "it holds content that no event covers" : null;
}

function sealError({ run_id, events, seal }: Receipt, jwks: unknown): string | null {
  if (!seal) return "it has no seal; a run is sealed when it ends";
  const last = events.at(-1);
  if (last?.seq !== seal.seq || last.hash !== seal.head) {
    return "the seal does not cover the last event";
  }
  return signatureError(run_id, seal, jwks);
}

/** Why no key of the set has signed this seal for this run; null if one has. */
export function signatureError(runId: string, seal: Seal, jwks: unknown): string | null {
  const keys = jwksSchema.safeParse(jwks).data?.keys;
  if (!keys) return 'the key set is not a JWKS: it has no list of "keys"';
  const key = keys.find(({ kid }) => kid === seal.kid);
  if (!key) return `the key set has no key "${seal.kid}"`;
  const signature = Buffer.from(seal.signature, "base64url");
  const text = Buffer.from(sealedText(runId, seal.seq, seal.head));
  try {
    // The decoder skips what it cannot read, so only the one true spelling is accepted.
    const valid =
      signature.toString("base64url") === seal.signature &&
      verify(null, text, { key, format: "jwk" }, signature);
    return valid ? null : "the seal's signature is wrong";
  } catch {
    return `the key "${seal.kid}" is not an Ed25519 public key`;
  }
}
