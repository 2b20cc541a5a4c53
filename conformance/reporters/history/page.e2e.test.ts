import { pathToFileURL } from "node:url";
import { afterAll, expect, it } from "vitest";
import { launchChromium } from "../../../scripts/chromium.js";
import { historiesOf } from "../../../src/releases/recordings/history.js";
import { SWITCH } from "../../../src/releases/recordings/test-support.js";
import { scratch } from "../../run/test-support.js";
import { historyPage } from "./index.js";

const path = scratch();
const browser = await launchChromium();
afterAll(() => browser.close());

const SILENT_OFF = { ...SWITCH, levels: { ...SWITCH.levels, off: { fields: {} } } };
const recordings = [
  {
    auth: "api-key",
    recording: SWITCH,
    models: { a: ["2026.5.7", "2026.6.10", "2026.9.6"], "<b>": ["2026.9.6"] },
  },
  { auth: "api-key", recording: SILENT_OFF, models: { a: ["2026.8.2"] } },
];
const url = pathToFileURL(
  path("history.html", historyPage(historiesOf("acme", { facts: [], recordings }))),
).href;

async function open(hash = "") {
  const page = await browser.newPage({ offline: true });
  await page.goto(url + hash);
  return page;
}

const reopened = async (page) => open(await page.evaluate("location.hash"));
const modelsIn = (page) => page.locator("h2:visible").allInnerTexts();

it("has a row for each run of releases that agree, and marks what changed", async () => {
  const model = (await open()).getByLabel("acme/a");

  expect(await model.locator("tbody th").allInnerTexts()).toEqual([
    "2026.5.7, 2026.6.10",
    "2026.8.2",
    "2026.9.6",
  ]);
  expect(await model.locator(".mark").allInnerTexts()).toEqual(["▸ –", "▸ false"]);

  await model.getByText("after 2026.6.10, by 2026.8.2").click();
  expect(await model.locator("li:visible").allInnerTexts()).toEqual([
    "off: enable_thinking = false → no thinking field",
  ]);
});

it("keeps its filter in the URL", async () => {
  const page = await open();
  expect(await modelsIn(page)).toEqual(["acme/a", "acme/<b>"]);

  await page.getByRole("searchbox").fill("ACME <b");
  expect(await modelsIn(await reopened(page))).toEqual(["acme/<b>"]);

  await page.getByRole("searchbox").fill("");
  await page.getByRole("checkbox").check();
  expect(await modelsIn(await reopened(page))).toEqual(["acme/a"]);
});
