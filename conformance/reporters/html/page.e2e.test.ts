import { pathToFileURL } from "node:url";
import { afterAll, expect, it } from "vitest";
import { launchChromium } from "../../../scripts/chromium.js";
import { printable } from "../../text/printable.js";
import { mergeReports } from "../../report/merge-reports.js";
import {
  AWKWARD_TEXT,
  awkwardReport,
  runOn,
  scratch,
  sending,
  smallFixtures,
  sound,
} from "../../run/test-support.js";
import { junitReport } from "../junit.js";
import { htmlReport } from "./index.js";

const path = scratch();
const fixtures = smallFixtures();
const browser = await launchChromium();
afterAll(() => browser.close());

const report = mergeReports([
  { file: "a", report: await runOn(sound, { fixtures }) },
  { file: "b", report: await runOn({ ...sending("max", "high"), name: "clamped" }, { fixtures }) },
]);

async function open(shown, options) {
  const page = await browser.newPage({ offline: true, ...options });
  const events = [];
  page.on("request", (request) => events.push(request.url()));
  page.on("console", (message) => events.push(message.text()));
  page.on("pageerror", (error) => events.push(error.message));
  const url = pathToFileURL(path("report.html", htmlReport(shown))).href;
  await page.goto(url);
  expect(events).toEqual([url]);
  return page;
}

it("shows scores, what was sent and failures for targets side by side, also without scripts", async () => {
  const page = await open(report, { javaScriptEnabled: false });
  expect(await page.locator(".figure").allInnerTexts()).toEqual(["100%", "50%"]);
  expect(await page.locator("#scores tr", { hasText: "DeepSeek" }).innerText()).toMatch(/3\/3\s+1\/3/);
  expect(await page.locator("#heat .failed").allInnerTexts()).toEqual(["high ✗", "high ✗"]);
  expect(await page.locator("#failures details").first().innerText()).toMatch(
    /deepseek\.max[^]*"max"[^]*"high"[^]*send "hello"[^]*--filter max/,
  );
});

it("is filtered and read from the keyboard", async () => {
  const page = await open(report);
  await page.keyboard.type('/"xhigh"');
  expect(await page.locator("#failures summary b:visible").allInnerTexts()).toEqual(["xhigh on clamped"]);
  await page.keyboard.type(" nothing");
  expect(await page.locator("#matches").innerText()).toBe("No matches");
  await page.locator("#filter").fill("");

  for (const key of ["Tab", "Tab", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  expect(await page.locator("#readout").innerText()).toMatch(
    /at xhigh on clamped: .*reasoning_effort = "high"/,
  );
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  expect(await page.locator("#failures details[open]").count()).toBe(1);
});

it("follows the system's theme until it is switched, and fits a phone", async () => {
  const page = await open(report, { colorScheme: "dark", viewport: { width: 375, height: 700 } });
  const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
  expect(await background()).toBe("rgb(14, 17, 22)");
  await page.locator("#theme").press("Enter");
  expect(await background()).toBe("rgb(245, 246, 248)");
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(375);
});

it("keeps awkward text as text, in the page and in JUnit's XML", async () => {
  const awkward = await awkwardReport(fixtures);
  const text = printable(AWKWARD_TEXT).toWellFormed();
  const page = await open(awkward);
  expect(await page.locator("#failures summary b").first().textContent()).toBe(text);
  expect(await page.locator("script").count()).toBe(1);
  const parsed = await page.evaluate((xml) => {
    const document = new DOMParser().parseFromString(xml, "text/xml");
    return [
      document.querySelector("parsererror")?.textContent,
      document.querySelector("testcase").getAttribute("name"),
    ];
  }, junitReport(awkward));
  expect(parsed).toEqual([undefined, text]);
});
