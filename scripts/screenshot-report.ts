// Usage: tsx scripts/screenshot-report.ts REPORT.html [OUT.png] [light|dark]
import { pathToFileURL } from "node:url";
import { launchChromium } from "./chromium.js";

const [report, picture = "docs/report.png", theme] = process.argv.slice(2);
if (!report) {
  console.error("Name an HTML report, as written by `thinkcheck run --reporter html=FILE`.");
  process.exit(2);
}

const browser = await launchChromium();
try {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 1000 },
    colorScheme: theme === "dark" ? "dark" : "light",
  });
  await page.goto(pathToFileURL(report).href);
  // The picture ends with the overview, above the long lists.
  const { y, height } = (await page.locator(".cards, .pair").last().boundingBox())!;
  await page.screenshot({
    path: picture,
    fullPage: true,
    clip: { x: 0, y: 0, width: 1440, height: y + height + 14 },
  });
} finally {
  await browser.close();
}
