import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Fastify from "fastify";
import { expect, onTestFinished, test } from "vitest";
import { consolePages } from "./console.ts";

function serve() {
  const folder = mkdtempSync(join(tmpdir(), "console-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  function build() {
    mkdirSync(join(folder, "assets"));
    writeFileSync(join(folder, "index.html"), "console");
    writeFileSync(join(folder, "reference.html"), "reference");
    writeFileSync(join(folder, "assets", "main-1a2b.js"), "script");
  }
  return { app: Fastify().register(consolePages, { folder }), build };
}

test("every console address gets the page, under a strict policy", async () => {
  const { app, build } = serve();
  build();
  for (const url of ["/console", "/console/", "/console/runs/run_1?status=failed"]) {
    const { body, headers } = await app.inject(url);
    expect(body).toBe("console");
    expect(headers["cache-control"]).toBe("no-cache");
    expect(headers["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(headers["content-security-policy"]).not.toContain("unsafe");
  }
  expect((await app.inject("/docs")).body).toBe("reference");
});

test("an asset is cached for good, and a missing one is not answered with the page", async () => {
  const { app, build } = serve();
  build();
  const { body, headers } = await app.inject("/console/assets/main-1a2b.js");
  expect(body).toBe("script");
  expect(headers["cache-control"]).toBe("public, max-age=31536000, immutable");
  expect((await app.inject("/console/assets/main-old.js")).statusCode).toBe(404);
});

test("an unbuilt console says how to build it, and then needs no restart", async () => {
  const { app, build } = serve();
  const before = await app.inject("/console");
  expect(before.statusCode).toBe(503);
  expect(before.body).toContain("npm run setup");
  build();
  expect((await app.inject("/console")).body).toBe("console");
});
