import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { afterAll, expect, it } from "vitest";
import { launchChromium } from "../../../scripts/chromium.js";
import { packagePath } from "../../../src/package-root.js";
import { printable } from "../../text/printable.js";
import { mergeReports } from "../../report/merge-reports.js";
import {
  AWKWARD_TEXT,
  awkwardReport,
  DEEPSEEK,
  runOn,
  scratch,
  sending,
  smallFixtures,
  sound,
} from "../../run/test-support.js";
import { junitReport } from "../junit.js";
import { htmlReport } from "./index.js";

const path = scratch();
const wrongFixtures = scratch();
const fixtures = smallFixtures();
const browser = await launchChromium();
afterAll(() => browser.close());

const clamped = await runOn({ ...sending("max", "high"), name: "clamped" }, { fixtures });
const report = mergeReports([
  { file: "a", report: await runOn(sound, { fixtures }) },
  { file: "b", report: clamped },
]);

/** Every built-in case, on a target with faults on several providers. */
const large = await runOn(sending("max", "high"), { suite: "golden" });

async function open(shown, options, hash = "") {
  const page = await browser.newPage({ offline: true, ...options });
  const events = [];
  page.on("request", (request) => events.push(request.url()));
  page.on("console", (message) => events.push(message.text()));
  page.on("pageerror", (error) => events.push(error.message));
  const url = pathToFileURL(path("report.html", htmlReport(shown))).href;
  await page.goto(url + hash);
  expect(events).toEqual([url]);
  return page;
}

const shownIn = (page, selector) => page.locator(`${selector}:visible`).allInnerTexts();
const titlesIn = (page) => shownIn(page, "#problems > details > summary b");

async function isOnScreen(page, selector) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  const screen = page.viewportSize();
  return x >= 0 && y >= 0 && x + width <= screen.width + 1 && y + height <= screen.height + 1;
}

it("shows problems, scores and what was sent for targets side by side, also without scripts", async () => {
  const page = await open(report, { javaScriptEnabled: false });
  expect(await page.locator(".figure").allInnerTexts()).toEqual(["100%", "50%"]);
  expect(await page.locator("#scores tr", { hasText: "DeepSeek" }).innerText()).toMatch(/3\/3\s+1\/3/);
  expect(await page.locator("#heat .failed").allInnerTexts()).toEqual(["high ✗", "high ✗"]);
  expect(await page.locator("#problems > details").innerText()).toMatch(
    /deepseek\.max[^]*"max"[^]*"high"[^]*send "hello"[^]*--filter max[^]*1 other case/,
  );
});

it("opens on the problems", async () => {
  const page = await open(large);
  expect(await titlesIn(page)).toEqual(large.problems.map(({ title }) => title));
  expect(await isOnScreen(page, "#problems summary")).toBe(true);
});

it("says what is wrong with a cell, on the screen, and leads to its problem", async () => {
  const page = await open(large, { viewport: { width: 1280, height: 500 } });
  await page
    .locator("#heat tbody", { hasText: /^\s*deepseek\/deepseek-v4-pro/ })
    .locator(".failed")
    .first()
    .click();
  expect(await page.locator("#readout").innerText()).toMatch(
    /"high"\nbody\..*: expected .*, actual .*\ndeepseek\.max: \w/,
  );
  expect(await isOnScreen(page, "#readout")).toBe(true);

  await page.locator("#readout a").click();
  expect(page.url()).toContain("#problem-deepseek.max");
  expect(await isOnScreen(page, '[id="problem-deepseek.max"][open] > summary')).toBe(true);
});

it("keeps the problem and the filter in the URL, and goes back", async () => {
  const page = await open(large);
  await page.keyboard.type("/deepseek.max");
  const filtered = await titlesIn(page);
  await page
    .locator("#problems > details:visible")
    .first()
    .evaluate((element) => (element.open = false));
  await page.locator("#problems > details:visible > summary").first().click();
  const { hash } = new URL(page.url());
  expect(hash).toBe("#problem-deepseek.max&filter=deepseek.max");

  const shared = await open(large, {}, hash);
  expect([await shared.inputValue("#filter"), await titlesIn(shared)]).toEqual(["deepseek.max", filtered]);
  expect(await isOnScreen(shared, '[id="problem-deepseek.max"][open] > summary')).toBe(true);

  await page.goto("about:blank");
  await page.goBack();
  expect(await titlesIn(page)).toEqual(filtered);
  await page.goBack();
  await page.goBack();
  await expect.poll(() => page.inputValue("#filter")).toBe("");
  expect(await titlesIn(page)).toHaveLength(large.problems.length);
  expect(filtered.length).toBeLessThan(large.problems.length);
});

it("copies a command from the keyboard, which gives the failure again", async () => {
  const own = [{ send: "/t max hello", expect: { "deepseek.max": { "body.reasoning_effort": "low" } } }];
  wrongFixtures("a.json", {
    version: 1,
    cases: ["it's x[1]", "it's x1"].map((id) => ({ id, model: DEEPSEEK, steps: own })),
  });
  const failing = await runOn(sound, { fixtures: wrongFixtures(".") });
  failing.cases.pop();
  const page = await open(failing);
  await page.locator("#problems summary").focus();
  await page.keyboard.press("Tab");
  expect(await page.innerText(":focus")).toBe("Copy");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  await page.locator("#filter").press("ControlOrMeta+V");

  const script = `thinkcheck() { "$NODE" "$CLI" "$@"; }; ${await page.inputValue("#filter")}`;
  const env = { NODE: process.execPath, CLI: packagePath("dist", "thinkcheck.cjs") };
  const { exitCode, stdout } = await execa("bash", ["-c", script], { env, reject: false });
  expect([exitCode, stdout]).toEqual([1, expect.stringMatching(/case +it's x\[1\]\n[^]*FAIL 1 failed$/)]);
});

it.each([
  ["xhigh", ["xhigh"], 1],
  ["gpt-5.5", ["other"], 0],
  ["deepseek.high", ["low"], 0],
  ["session default", ["other"], 0],
  ["--fixtures", [], 0],
])("filters by %s everywhere", async (words, cases, problems) => {
  const page = await open(clamped);
  await page.locator("#heat .failed").first().click();
  await page.keyboard.type(`/${words}`);
  expect(await shownIn(page, "#cases tbody th")).toEqual(cases);
  expect(await titlesIn(page)).toHaveLength(problems);
  expect(await page.innerText("[data-tally]")).toBe(
    cases.length === 0 ? "no cases" : problems ? "1 failed" : "1 passed",
  );

  const models = await shownIn(page, "#heat tbody th");
  expect(models).toEqual(cases.map((id) => (id === "other" ? "openai/gpt-5.5" : DEEPSEEK)));
  expect(await page.isVisible("#readout")).toBe(models.includes(DEEPSEEK));
});

it("finds a case that passed by a model that it only stored a level for, and a property by any of its rules", async () => {
  const both = await runOn(sound, { filter: ["parse/alias/*", "model/sessions"], runs: 1 });
  const page = await open(both);
  await page.fill("#filter", "claude-opus-4-7");
  expect(await shownIn(page, "#cases tbody th")).toContain("parse/alias/x_high");
  await page.fill("#filter", both.cases.at(-1).rules.at(-1));
  expect(await shownIn(page, "#cases tbody th")).toContain("model/sessions");
});

it("moves through the heat map with the arrow keys", async () => {
  const page = await open(report);
  await page.locator("#heat [tabindex='0']").focus();
  for (const key of ["ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  expect(await page.innerText("#readout")).toMatch(/at xhigh on clamped: .*reasoning_effort = "high"/);
  await page.keyboard.press("Enter");
  expect(page.url()).toContain("#problem-");
});

it("counts each target apart, and shows only where they differ", async () => {
  const page = await open(report);
  expect(await shownIn(page, "[data-tally]")).toEqual(["4 passed", "2 passed, 2 failed"]);
  await page.check("#differences");
  expect(await shownIn(page, "#cases tbody th")).toEqual(["max", "xhigh"]);
  expect(await shownIn(page, "#heat th[rowspan]")).toEqual([DEEPSEEK]);
  expect(await shownIn(page, "[data-tally]")).toEqual(["2 passed", "2 failed"]);
  expect(page.url()).toContain("&differences");
});

it("keeps the names of models in view on a phone", async () => {
  const page = await open(large, { viewport: { width: 390, height: 800 } });
  await page.locator("#heat tbody td:last-child").first().click();
  expect(await page.locator("#sent .scroll").evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(0);
  expect(await isOnScreen(page, "#heat tbody th")).toBe(true);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
});

it("cuts no table and folds no problem in print", async () => {
  const page = await open(large, { viewport: { width: 700, height: 1000 } });
  await page
    .locator("#problems > details")
    .evaluateAll((all) => all.forEach((element) => (element.open = false)));
  await page.emulateMedia({ media: "print" });
  const cut = await page
    .locator(".scroll, #scores")
    .evaluateAll(
      (all) =>
        all.filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight).length,
    );
  expect([cut, await page.evaluate("document.documentElement.scrollWidth")]).toEqual([0, 700]);
  expect(await page.locator("#problems").innerText()).toContain("thinkcheck run");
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
  expect(await page.locator("#cases tbody th").first().textContent()).toBe(text);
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
