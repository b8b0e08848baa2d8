import { z } from "zod";
import { name } from "../values/fields.ts";

const headerText = z
  .string()
  .max(8192)
  .regex(/^[\t\x20-\x7e]*$/, "must be printable ASCII");
const headerName = z.string().regex(/^[!#$%&'*+.^_`|~0-9A-Za-z-]{1,128}$/, "is not a header name");

export const secretSchema = z.strictObject({ value: z.string().min(1).max(65_536) });

export const secretRef = z.strictObject({ secret: name, prefix: headerText.optional() });
export type SecretRef = z.infer<typeof secretRef>;

const principalSecretRef = z.strictObject({
  principal_secret: name,
  prefix: headerText.optional(),
});

export const credential = z.union([headerText, secretRef]);
export const modelHeaders = z.record(headerName, credential);
export const toolHeaders = z.record(
  headerName,
  z.union([headerText, secretRef, principalSecretRef]),
);
export type HeaderValue = z.infer<typeof toolHeaders>[string];
