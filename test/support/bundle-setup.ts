import { bundleCli } from "./bundle.ts";

/** Bundles the command once for all the tests that start it. Each start from source would take seconds. */
export default async function setup() {
  if (process.env.TEST_BUNDLE) return;
  const { path, remove } = await bundleCli();
  process.env.TEST_BUNDLE = path;
  return () => {
    delete process.env.TEST_BUNDLE;
    remove();
  };
}
