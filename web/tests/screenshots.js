// Takes the manual's pictures of the page.

import { fileURLToPath } from "node:url";
import { go, launch, press, withPage } from "./browser.js";

const browser = await launch();
const path = (name) => fileURLToPath(new URL(`../../docs/screenshots/${name}`, import.meta.url));
const viewport = { width: 1200, height: 800 };

await withPage(browser, { viewport, locale: "ru" }, async (page) => {
  await go(page, "exam");
  await press(page, "Попробовать на примере");
  await page.locator("output").first().waitFor();
  await page.screenshot({ path: path("exam.png") });
});
await withPage(browser, { viewport }, async (page) => {
  await go(page, "simulate/gas", { seed: 1, step: 1500 });
  await page.getByText("step 1500").waitFor();
  await page.screenshot({ path: path("model.png") });
});
await browser.close();
