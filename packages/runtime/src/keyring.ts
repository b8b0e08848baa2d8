import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createPrivateKey,
  createPublicKey,
  hkdfSync,
  randomBytes,
  sign,
} from "node:crypto";

export type PublicKey = ReturnType<typeof publicKeyOf>;

export interface Keyring {
  /** How every ciphertext under the current master key begins. */
  ciphertextPrefix: string;
  /** `context` says where the ciphertext is kept; moved anywhere else, it will not decrypt. */
  encrypt(plaintext: string, context: string): string;
  /** Undefined if none of the master keys made this ciphertext for this context. */
  decrypt(ciphertext: string, context: string): string | undefined;
  /** Ed25519 over the UTF-8 of `text`, in base64url. */
  sign(text: string): { kid: string; signature: string };
  /** The current key, then the previous ones. */
  jwks(): { keys: PublicKey[] };
  /** In the same order: the id that begins a key's ciphertexts, and its public audit key. */
  identities(): { id: string; x: string }[];
}

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
/** What precedes the 32-byte seed in the PKCS #8 form of an Ed25519 key (RFC 8410). */
const PKCS8_HEADER = Buffer.from("302e020100300506032b657004220420", "hex");

/** The `kid` is the key's thumbprint (RFC 7638). */
export function publicKeyOf(x: string) {
  const thumbprint = createHash("sha256").update(JSON.stringify({ crv: "Ed25519", kty: "OKP", x }));
  const kid = thumbprint.digest("base64url");
  return { kty: "OKP", crv: "Ed25519", x, kid, alg: "EdDSA", use: "sig" } as const;
}

function deriveKeys(masterKey: string) {
  const derive = (purpose: string) =>
    Buffer.from(hkdfSync("sha256", masterKey, "countersign", purpose, 32));
  const signing = createPrivateKey({
    key: Buffer.concat([PKCS8_HEADER, derive("audit signing")]),
    format: "der",
    type: "pkcs8",
  });
  const x = String(createPublicKey(signing).export({ format: "jwk" }).x);
  const publicKey = publicKeyOf(x);
  const prefix = `${derive("key id").toString("hex", 0, 8)}.`;
  return { prefix, encryption: derive("secret encryption"), signing, publicKey };
}

/** The master key encrypts and signs; previous ones only decrypt, and stay in the JWKS. */
export function createKeyring(masterKey: string, previousKeys: string[] = []): Keyring {
  const current = deriveKeys(masterKey);
  const previous = [...new Set(previousKeys)].filter((key) => key !== masterKey).map(deriveKeys);
  const all = [current, ...previous];
  return {
    ciphertextPrefix: current.prefix,

    encrypt(plaintext, context) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, current.encryption, nonce).setAAD(Buffer.from(context));
      // As JSON, so that a lone surrogate survives UTF-8.
      const body = Buffer.concat([cipher.update(JSON.stringify(plaintext)), cipher.final()]);
      return current.prefix + Buffer.concat([nonce, body, cipher.getAuthTag()]).toString("base64");
    },

    decrypt(ciphertext, context) {
      const key = all.find(({ prefix }) => ciphertext.startsWith(prefix));
      if (!key) return undefined;
      const bytes = Buffer.from(ciphertext.slice(key.prefix.length), "base64");
      try {
        const nonce = bytes.subarray(0, NONCE_BYTES);
        const cipher = createDecipheriv(CIPHER, key.encryption, nonce, {
          authTagLength: TAG_BYTES,
        });
        cipher.setAAD(Buffer.from(context)).setAuthTag(bytes.subarray(-TAG_BYTES));
        const body = cipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES));
        return JSON.parse(Buffer.concat([body, cipher.final()]).toString());
      } catch {
        return undefined;
      }
    },

    sign: (text) => ({
      kid: current.publicKey.kid,
      signature: sign(null, Buffer.from(text), current.signing).toString("base64url"),
    }),

    jwks: () => ({ keys: all.map(({ publicKey }) => publicKey) }),

    identities: () =>
      all.map(({ prefix, publicKey }) => ({ id: prefix.slice(0, -1), x: publicKey.x })),
  };
}
