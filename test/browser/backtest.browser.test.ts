import { call } from "@countersign/testkit";
import { expect, test } from "vitest";
import { useScenarios, useService } from "../support/index.ts";
import { expectAccessible, useBrowser } from "./browser.ts";

const service = useService();
const scenarios = useScenarios(service);
const open = useBrowser();

test("a backtest shows changed approval terms, and the quotas that it did not replay", async () => {
  const { api, run } = await scenarios.setUp({
    script: [call("pay"), "Paid."],
    tools: { pay: { executor: scenarios.kit.tool().executor } },
    policy: {
      rules: [{ id: "large", decision: "require_approval", approval: { quorum: 2 } }],
      quotas: [{ id: "hourly", window: "1h", max: 5 }],
    },
  });
  await run();
  const page = await open(`${service.url}/console/policy#key=${api.key}`);
  await page.getByRole("textbox", { name: "Policy in YAML" }).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText("rules:\n  - id: lighter\n    decision: require_approval");
  await page.getByRole("textbox", { name: "Policy in YAML" }).getByText("lighter").waitFor();
  await page.getByRole("button", { name: "Run backtest" }).click();

  await page.getByText("1 of 1 call would change, 1 only in approval terms.").waitFor();
  await page.getByText("Quotas were not replayed: hourly.").waitFor();
  const changes = page.getByRole("list", { name: "Changed approval terms" });
  expect(await changes.innerText()).toMatch(/Was large: quorum 2.*Would be lighter: quorum 1/s);
  await expectAccessible(page);
});
