import { z } from "zod";
import { jsonObject, label } from "../values/fields.ts";

const roles = z.array(label).max(256).default([]);

/** The user an agent acts for. */
export const principalSchema = z.strictObject({
  id: label,
  roles,
  attributes: jsonObject.default({}),
});
export type Principal = z.infer<typeof principalSchema>;

export const approverSchema = z.strictObject({ id: label, roles });
export type Approver = z.infer<typeof approverSchema>;
