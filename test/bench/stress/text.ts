import { randomBytes, randomInt } from "node:crypto";

export const MB = 1_000_000;

const letter = () => String.fromCharCode(97 + randomInt(26));
const word = () => Array.from({ length: randomInt(3, 10) }, letter).join("");
const WORDS = Array.from({ length: 4096 }, word);

export const newId = () => `ord_${randomBytes(6).toString("hex")}`;

/** Varied words with a new id in every ten, so that neither compression nor an index has it easy. */
export function variedText(length: number): string {
  let text = "";
  while (text.length < length) {
    for (let count = 0; count < 9; count++) text += `${WORDS[randomInt(WORDS.length)]} `;
    text += `inv_${randomInt(2 ** 40).toString(36)} `;
  }
  return text.slice(0, length);
}

/** A tool's JSON reply of about `bytes`, which begins with `fields`. */
export const resultOf = (bytes: number, fields: object = {}) =>
  Buffer.from(JSON.stringify({ ...fields, text: variedText(bytes) }));
