import { createPublicKey, verify } from "node:crypto";
import { expect, test } from "vitest";
import { createKeyring } from "./keyring.ts";

const [OLD, NEW] = ["o".repeat(32), "n".repeat(32)];

test("a ciphertext opens only unchanged, in its context, with its key or a successor", () => {
  const value = "token \u0000 \ud83d";
  const ciphertext = createKeyring(OLD).encrypt(value, "here");
  expect(createKeyring(NEW, [OLD]).decrypt(ciphertext, "here")).toBe(value);
  expect(createKeyring(NEW).decrypt(ciphertext, "here")).toBeUndefined();
  expect(createKeyring(OLD).decrypt(ciphertext, "there")).toBeUndefined();
  expect(createKeyring(OLD).decrypt(ciphertext.slice(0, -8), "here")).toBeUndefined();
});

test("a signature verifies against the successor's JWKS", () => {
  const { kid, signature } = createKeyring(OLD).sign("head");
  const { keys } = createKeyring(NEW, [OLD]).jwks();
  const key = createPublicKey({ key: keys.find((each) => each.kid === kid), format: "jwk" });
  expect(verify(null, Buffer.from("head"), key, Buffer.from(signature, "base64url"))).toBe(true);
});
