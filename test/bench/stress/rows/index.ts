import type { Row } from "../row.ts";
import { forEachLoop, forEachWrites } from "./for-each.ts";
import { idleStreams } from "./idle-streams.ts";
import { integerKeys } from "./integer-keys.ts";
import { largeResults } from "./large-results.ts";
import { outage, rateLimit, rateLimitOnWorkers } from "./providers.ts";
import { receipts } from "./receipts.ts";
import { refusals } from "./refusals.ts";
import { secrets } from "./secrets.ts";
import { largeThread, longThread, thousandTurns } from "./threads.ts";
import { toolConcurrency, toolLimitsAcrossKill } from "./tool-limits.ts";
import { unreadStreams } from "./unread-streams.ts";
import { webhookBacklog } from "./webhook-backlog.ts";
import { workflowSteps } from "./workflow-steps.ts";

export const ROWS: Row[] = [
  largeResults,
  integerKeys,
  workflowSteps,
  forEachWrites,
  forEachLoop,
  secrets,
  longThread,
  largeThread,
  unreadStreams,
  receipts,
  idleStreams,
  rateLimit,
  outage,
  toolConcurrency,
  refusals,
  webhookBacklog,
  thousandTurns,
  rateLimitOnWorkers,
  toolLimitsAcrossKill,
];
