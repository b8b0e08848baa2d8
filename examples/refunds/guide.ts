/** The lines that the example prints for its user to paste. */
import type { WebhookEvent } from "@countersign/testkit";
import { CUSTOMER } from "./shop.ts";

export interface Access {
  url: string;
  apiKey: string;
}

export function quoted(word: string): string {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}

export function runLine(access: Access, input: string): string {
  return curl(access, "/v1/runs?wait=60s", {
    agent: "support",
    principal: { id: CUSTOMER },
    input,
  });
}

export function approveLine(access: Access, approvalId: string): string {
  const approver = { id: "finance-1", roles: ["finance"] };
  return curl(access, `/v1/approvals/${approvalId}/approve`, { approver });
}

export function approvalNotice(access: Access, { data }: WebhookEvent): string {
  return [
    "",
    `Webhook approval.requested, signature verified: ${data.tool} ${JSON.stringify(data.arguments)}`,
    "Approve it in the console, or with:",
    `  ${approveLine(access, String(data.id))}`,
    "",
  ].join("\n");
}

function curl({ url, apiKey }: Access, path: string, body: object): string {
  const headers = `-H ${quoted(`Authorization: Bearer ${apiKey}`)} -H 'Content-Type: application/json'`;
  return `curl -sS ${quoted(url + path)} ${headers} -d ${quoted(JSON.stringify(body))}`;
}
