import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdtemp, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { runCli } from "../../../support/cli.ts";
import { figure } from "../../report.ts";
import { openReply } from "../download.ts";
import { completeLargeRun } from "../large-run.ts";
import type { Context, Row } from "../row.ts";
import { MB } from "../text.ts";

export const receipts: Row = {
  name: "receipts",
  sizes: { small: 1, large: 10 },
  title: (fetches) => `${fetches} × a 60 MB receipt, at once`,
  deadlineSeconds: (fetches) => 90 + 5 * fetches,
  async run(context, fetches) {
    const run = await completeLargeRun(context, 60);
    const folder = await mkdtemp(join(tmpdir(), "countersign-receipt-"));
    const [receipt, jwks] = [join(folder, "receipt.json"), join(folder, "jwks.json")];
    try {
      // Only one copy is verified, and the others must have its digest.
      const digests = await Promise.all(
        Array.from({ length: fetches }, (_, n) =>
          fetchReceipt(context, run.id, n === 0 ? receipt : undefined),
        ),
      );
      await writeFile(jwks, (await context.api.get("/.well-known/jwks.json")).text);
      const { code, stdout, stderr } = await runCli(["verify", receipt, "--jwks", jwks], {
        built: true,
      });
      const { size } = await stat(receipt);
      const alike = digests.filter((digest) => digest === digests[0]).length;
      const verdict = code === 0 ? "verified" : `not verified: ${stdout}${stderr}`;
      return {
        met: code === 0 && alike === fetches && size >= 60 * MB,
        text: `${alike} alike, of ${figure(size / MB)} MB, ${verdict}`,
      };
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  },
};

async function fetchReceipt(context: Context, runId: string, file?: string): Promise<string> {
  const reply = await openReply(context, `/v1/runs/${runId}/receipt`, "application/json");
  if (reply.statusCode !== 200) throw new Error(`The receipt's status was ${reply.statusCode}`);
  const hash = createHash("sha256");
  await Promise.all([pipeline(reply, hash), file && pipeline(reply, createWriteStream(file))]);
  return hash.digest("hex");
}
