import type { Outbound } from "@countersign/outbound";
import type { Bus, Queue } from "@countersign/queue";
import type { Database } from "@countersign/store";
import type { Telemetry } from "@countersign/telemetry";
import type { Logger } from "pino";
import type { Backlog } from "./backlog.ts";
import type { Catalogs } from "./config/catalogs.ts";
import type { Keyring } from "./keyring.ts";

/** What every command and worker of one process shares. */
export interface Runtime {
  db: Database;
  queue: Queue;
  bus: Bus;
  outbound: Outbound;
  keyring: Keyring;
  catalogs: Catalogs;
  backlog: Backlog;
  log: Logger;
  telemetry: Telemetry;
}
