// Usage: tsx scripts/screenshot.ts PAGE.html[#FILTER] OUT.png [SELECTOR]
import { pathToFileURL } from "node:url";
import { launchChromium } from "./chromium.js";

const WIDTH = 1280;

// By default the picture of a report ends with its overview, above the long lists.
const [address, picture, lastPart = ".cards, .pair"] = process.argv.slice(2);
if (!address || !picture) {
  console.error("Name a page that thinkcheck wrote, and the picture to make of it.");
  process.exit(2);
}

const browser = await launchChromium();
try {
  const [file = "", filter = ""] = address.split("#");
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 1000 } });
  await page.goto(`${pathToFileURL(file).href}#${filter}`);

  const box = await page.locator(lastPart).filter({ visible: true }).last().boundingBox();
  if (!box) throw new Error(`The page shows no ${lastPart}.`);
  const clip = { x: 0, y: 0, width: WIDTH, height: box.y + box.height + 14 };
  await page.screenshot({ path: picture, fullPage: true, clip });
} finally {
  await browser.close();
}
