// Opens the built page in the system's Chromium, and runs the native program beside it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../target/web/olymp.html", import.meta.url).href;
const PROGRAM =
  process.env.OLYMP ?? fileURLToPath(new URL("../../target/debug/olymp", import.meta.url));

export function launch() {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
}

export function olymp(args, input) {
  return execFileSync(PROGRAM, ["--lang", "en", ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 1e8,
  });
}

export function records(args, input) {
  return olymp([...args, "--json"], input)
    .trim()
    .split("\n")
    .map(JSON.parse);
}

/** Gives `use` a tab. The test fails if the page throws, logs an error or asks for anything outside itself. */
export async function withPage(browser, settings, use) {
  const context = await browser.newContext({
    locale: "en",
    viewport: { width: 1280, height: 800 },
    ...settings,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    if (!request.url().startsWith(PAGE) && !/^(blob|data|about):/.test(request.url())) {
      faults.push(`a request for ${request.url()}`);
    }
  });
  try {
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** Follows a link, and waits until its page has replaced the last one. */
export async function go(page, route, state = {}) {
  const query = new URLSearchParams(state).toString();
  await page.evaluate(() => document.querySelector("main")?.replaceChildren());
  await page.goto(`${PAGE}#/${route}${query && `?${query}`}`);
  await page.locator("h1").waitFor();
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Presses a button, and gives the file that it saves. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const path = await download.path();
  return { path, bytes: readFileSync(path), text: readFileSync(path, "utf8") };
}

export function offer(page, text) {
  return page
    .locator("input[type=file]")
    .setInputFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** The routes of a gallery's members. */
export async function members(page, gallery) {
  await go(page, gallery);
  return page.locator(".tile").evaluateAll((tiles) => tiles.map((tile) => tile.hash.slice(2)));
}

/** Waits until the answers on show are those to what was last typed. */
export async function answered(page) {
  await page.waitForFunction(
    () => !document.querySelector("[aria-busy]") || document.querySelector(".job .fault"),
  );
}

export async function paste(page, text) {
  await page.locator("#task").fill(text);
  await answered(page);
  return page.locator("output").allTextContents();
}

/** A text's words, whatever stands between them. */
export function words(text) {
  return text.split(/\s+/).filter(Boolean).join(" ");
}
