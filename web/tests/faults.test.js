// Bad input gives a message in place, keeps what was typed, and never becomes markup.

import assert from "node:assert/strict";
import { answered, go, offer, PAGE, paste, press, records, saved } from "./browser.js";
import { tab } from "./tabs.js";

const MARKUP =
  '<img id=intruder src=x onerror="document.title=1"></textarea></script><b id=intruder>';
const [{ statement }] = records(["game", "stones", "--generate", "1", "--seed", "2"]);

function fault(page, text) {
  return page.locator(".fault", { hasText: text }).first().waitFor();
}

tab("markup in a paste, a link or a file stays text", async (page) => {
  await go(page, "exam");
  await paste(page, `${statement}\nЗадание 22. ${MARKUP}`);
  for (const [route, state] of [
    ["exam", { heaps: MARKUP }],
    ["nim", { heaps: MARKUP }],
    ["grundy", { rule: MARKUP }],
    ["solve/gray", { input: MARKUP }],
    ["game/chess", { position: MARKUP }],
    ["game/snake", { save: MARKUP }],
    ["simulate/gas", { [MARKUP]: 1 }],
  ]) {
    assert.equal(await page.locator("#intruder").count(), 0);
    await go(page, route, state);
    await fault(page, "<");
  }
  await go(page, encodeURIComponent(MARKUP));
  await page.getByText("There is no such page").waitFor();
  assert.equal(await page.locator("#intruder").count(), 0);
});

tab("a link that is cut short", async (page) => {
  await go(page, "exam");
  await paste(page, statement);
  await page.waitForURL(/\?z=/);
  await page.goto(page.url().slice(0, -40));
  await fault(page, "The link is damaged");
  assert.equal((await paste(page, statement)).length, 3);
  await page.goto(`${PAGE}#/game/chess?save=%7B%22format`);
  await fault(page, /./);
  await press(page, "New game");
  await page.getByText("White to move").waitFor();
});

tab("a save from a newer version leaves the game as it was", async (page) => {
  for (const name of ["checkers", "snake"]) {
    await go(page, `game/${name}`);
    await page.waitForFunction(() => history.state?.includes("save="));
    const { text } = await saved(page, "Save");
    await offer(page, text.replace('"version":1', '"version":99'));
    await fault(page, "version 99");
    assert.equal((await saved(page, "Save")).text, text);
  }
});

tab("a huge paste", async (page) => {
  await go(page, "exam");
  const huge = statement.replaceAll("\n", " ").repeat(300);
  await paste(page, huge);
  await fault(page, "longer than 200 KB");
  assert.equal(await page.locator("#task").inputValue(), huge);
});

tab("an impossible parameter is marked, and stays to be mended", async (page) => {
  await go(page, "simulate/wolves");
  const box = page.locator(".dial input[type=text]").first();
  await box.fill("-5");
  await box.press("Enter");
  await fault(page, "whole number");
  await press(page, "Step");
  await page.getByText("step 1").waitFor();
  assert.equal(await box.inputValue(), "-5");
  await press(page, "Usual settings");
  await page.getByText("step 0").waitFor();
  assert.equal(await box.inputValue(), "2000");
  await go(page, "game/queens", { size: "eight" });
  await fault(page, "“Size”");
  assert.equal(await page.locator("[aria-invalid]").inputValue(), "eight");
});

tab("a long search shows progress, is stopped, and leaves the page working", async (page) => {
  await go(page, "grundy", { rule: "0.007", upto: 50_000_000, summary: true });
  await page.locator("progress").waitFor();
  await press(page, "Stop");
  await page.getByText("Stopped.").waitFor();
  await page.getByLabel("Table up to").fill("10");
  await answered(page);
  await page.locator(".report").waitFor();
  await go(page, "game/queens", { size: 16 });
  await page.locator(".spots button").first().waitFor();
  await press(page, "Count solutions");
  await press(page, "Stop");
  await press(page, "Hint");
  await page.getByText("Hint:").waitFor();
});

tab("an engine that runs out of memory gives a message and a fresh start", async (page) => {
  const rules = {
    heaps: "S",
    moves: "+1,x2",
    end: "sum>=400000000",
    ask: "W:count",
    budget: 500_000_000,
  };
  await go(page, "exam", rules);
  await page.locator(".fault", { hasText: "ran out of memory" }).waitFor({ timeout: 120_000 });
  assert.equal((await paste(page, statement)).length, 3);
});
