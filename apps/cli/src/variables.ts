/** Kinds of environment variable. Their messages follow the variable's name. */
import { z } from "zod";

export function wholeNumber(min: number, max: number) {
  return z
    .string()
    .refine(
      (text) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max,
      `must be a whole number from ${min} to ${max}`,
    )
    .transform(Number);
}

export function urlOf(...schemes: string[]) {
  return z.string().refine(
    // PostgreSQL's URLs may name a user and leave the host to a parameter, unlike the standard's.
    (text) =>
      schemes.some((s) => text.startsWith(`${s}://`)) && URL.canParse(text.replace("@/", "@host/")),
    `must be a URL that starts with ${schemes.map((s) => `${s}://`).join(" or ")}, with special characters in a password percent-encoded`,
  );
}

export function listOf<Item>(item: z.ZodType<Item, string>) {
  return z
    .string()
    .transform((text) => text.split(",").flatMap((entry) => entry.trim() || []))
    .pipe(z.array(item))
    .default([]);
}
