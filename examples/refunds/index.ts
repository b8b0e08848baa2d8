/** The world around the refunds agent: its shop, a scripted model and a webhook receiver. */
import { randomBytes } from "node:crypto";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { latch, serveLoopback, startTestkit } from "@countersign/testkit";
import { type Access, approvalNotice, approveLine, quoted, runLine } from "./guide.ts";
import { type Applied, type Memory, recall, writePrivate } from "./memory.ts";
import { scriptedSupport } from "./scripted-model.ts";
import { createShop } from "./shop.ts";

type Environment = Record<string, string | undefined>;

export interface Example {
  /** The variables that countersign.yaml names. */
  variables: Environment;
  /** What an earlier start made and applied, if there was one. */
  remembered: Pick<Memory, "apiKey" | "webhookSecret" | "applied">;
  /** Stores what the next start needs, and tells the user how to begin. */
  open(access: Access, webhookSecret: string | undefined, applied: Applied): void;
  close(): Promise<void>;
}

/** Stores nothing until `open`, by when the service has locked the data folder. */
export async function startExample(
  folder: string,
  env: Environment,
  print: (text: string) => void,
): Promise<Example> {
  const files = {
    memory: join(folder, "memory.json"),
    ledger: join(folder, "refunds.jsonl"),
    env: join(folder, "env"),
    pid: join(folder, "pid"),
  };
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const memory = recall(files.memory);
  const shopToken = memory.shopToken ?? randomBytes(24).toString("base64url");
  const shopRoute = createShop(files.ledger, shopToken);
  const shop = await onPort(memory.shopPort, (port) => serveLoopback(shopRoute, port));
  const kit = await onPort(memory.testkitPort, (port) => startTestkit({ port }));
  // Served beside a real model too: a waiting run may have begun with it.
  const { config } = kit.model(scriptedSupport, { name: "scripted", record: false });
  const opened = latch();
  let access: Access;
  const receiver = kit.webhook({
    name: "approvals",
    secret: memory.webhookSecret,
    async status(event) {
      await opened.opened;
      print(approvalNotice(access, event));
      return 204;
    },
  });
  const scripted = {
    OPENAI_BASE_URL: config.base_url,
    OPENAI_MODEL: config.model,
    OPENAI_API_KEY: "no-key-is-needed",
  };

  return {
    variables: {
      ...env,
      ...(!env.OPENAI_API_KEY && scripted),
      SHOP_URL: shop.url,
      SHOP_TOKEN: shopToken,
      WEBHOOK_URL: receiver.url,
    },
    remembered: memory,
    open(granted, webhookSecret, applied) {
      access = granted;
      receiver.secret = webhookSecret;
      const ports = { shopPort: shop.port, testkitPort: kit.port };
      const next: Memory = { ...ports, shopToken, apiKey: access.apiKey, webhookSecret, applied };
      writePrivate(files.memory, JSON.stringify(next, null, 2));
      writePrivate(
        files.env,
        `export COUNTERSIGN_URL=${quoted(access.url)}\nexport COUNTERSIGN_API_KEY=${quoted(access.apiKey)}\n`,
      );
      writePrivate(files.pid, `${process.pid}\n`);
      for (const name of ["shopPort", "testkitPort"] as const) {
        if (!memory[name] || memory[name] === ports[name]) continue;
        print(`Port ${memory[name]} is now taken, so runs begun before this start may not finish.`);
      }
      print(welcome(access, env, files));
      opened.open();
    },
    async close() {
      rmSync(files.pid, { force: true });
      await Promise.all([shop.close(), kit.close()]);
    },
  };
}

async function onPort<Server>(
  remembered: number | undefined,
  listen: (port: number) => Promise<Server>,
): Promise<Server> {
  try {
    return await listen(remembered ?? 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    return listen(0);
  }
}

function welcome(access: Access, env: Environment, files: { env: string; ledger: string }): string {
  const model = env.OPENAI_API_KEY
    ? `real, with your OPENAI_API_KEY${env.OPENAI_MODEL ? ` (${env.OPENAI_MODEL})` : ""}`
    : "scripted, not a real one. Set OPENAI_API_KEY to use a real model.";
  return `
Countersign is running with the refunds example.

  API      ${access.url}
  Key      ${access.apiKey}
  Console  ${access.url}/console#key=${access.apiKey}
  Model    ${model}
  Shell    . ${quoted(files.env)}
  Refunds  cat ${quoted(files.ledger)}

Ask for a refund. Up to $100 is allowed, more needs approval, and above $1,000 is denied:
  ${runLine(access, "Refund $300 of order 1005")}

Approve it. When the webhook arrives, this line is printed again with the id filled in:
  ${approveLine(access, "APPROVAL_ID")}
`;
}
