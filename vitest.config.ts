import { availableParallelism } from "node:os";
import { defaultExclude, defineConfig } from "vitest/config";

const RECORDED = "**/*.recorded.test.ts";
const BROWSER = "**/*.browser.test.ts";
const SLOW = "test/e2e/**/*.slow.test.ts";
const MANUAL = "test/docs/manual.test.ts";

const DATABASE = "test/support/global-setup.ts";
const BUNDLE = "test/support/bundle-setup.ts";

function project(
  name: string,
  include: string[],
  { setup = [] as string[], exclude = [] as string[] },
) {
  return {
    test: {
      name,
      include,
      exclude: [...defaultExclude, ...exclude],
      globalSetup: setup,
      // Files share loaded modules, which saves seconds each. They still share no database.
      isolate: false,
      testTimeout: 60_000,
      hookTimeout: 90_000,
    },
  };
}

export default defineConfig({
  test: {
    // Tests spend much of their time waiting, so even two cores have room for three.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    projects: [
      // `npm test` runs the first two, which need nothing but Node.
      project("unit", ["{apps,packages,examples,test}/**/*.test.ts"], {
        exclude: [RECORDED, BROWSER, MANUAL, "test/{e2e,servers}/**"],
      }),
      project("e2e", ["test/e2e/**/*.test.ts"], {
        setup: [DATABASE, BUNDLE],
        exclude: [RECORDED, BROWSER, SLOW],
      }),
      // These fill a limit to its full size, or start many processes.
      project("slow", [SLOW], { setup: [DATABASE, BUNDLE] }),
      // These start, stop and crash PostgreSQL and Redis servers of their own.
      project("servers", ["test/servers/**/*.test.ts"], { setup: [BUNDLE], exclude: [RECORDED] }),
      project("recorded", [RECORDED], {}),
      project("browser", [BROWSER], { setup: [DATABASE] }),
      // It needs the package, built or installed.
      project("manual", [MANUAL], {}),
    ],
  },
});
