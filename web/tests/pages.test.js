// Every page opens, fits the screen and is accessible.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { go, members, PAGE, press, records } from "./browser.js";
import { tab } from "./tabs.js";

const LESSONS = ["how", "trees", "program", "check", "play", "variants"];
const TASK = {
  heaps: "7,S",
  moves: "+1,x2",
  end: "sum>=77",
  ask: "W2:all",
  check: "31 33",
  generate: 2,
};
/** What shows that a page has got its content from the engines. */
const CONTENT = ".report, .spots button, .dial, .tile, .curtain span, #task:placeholder-shown";

async function visitAll(page, inspect) {
  const routes = ["exam", "nim", "grundy"];
  for (const gallery of ["game", "simulate", "solve"]) {
    routes.push(gallery, ...(await members(page, gallery)));
  }
  for (const route of routes) {
    await go(page, route);
    await page.locator(CONTENT).first().waitFor();
    await page
      .locator("details")
      .evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute("open", true)));
    await inspect(route);
  }
  for (const show of LESSONS) {
    await go(page, "exam", { ...TASK, show });
    await page.locator(".lessons > .stack > *").first().waitFor();
    await inspect(show);
  }
}

test("the page is under 5 MB", () => {
  assert.ok(statSync(new URL(PAGE)).size < 5e6);
});

tab(
  "the foot of the page leads to the notices of its font and its libraries",
  async (page) => {
    await go(page, "exam");
    await page.getByRole("link", { name: "Third-party licences" }).click();
    const notices = await page.locator("pre.wrapped").textContent();
    for (const holder of ["Bitstream", "tiny-skia", "analog-hors", "The Rust Project Developers"]) {
      assert.ok(notices.includes(holder), holder);
    }
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360);
  },
  { viewport: { width: 360, height: 640 } },
);

tab("the galleries hold what the command line lists", async (page) => {
  for (const gallery of ["game", "simulate", "solve"]) {
    const listed = records([gallery]).map(({ name }) => `${gallery}/${name}`);
    assert.deepEqual((await members(page, gallery)).sort(), listed.sort());
  }
});

for (const width of [360, 1920]) {
  for (const locale of ["en", "ru"]) {
    const fits = (page) =>
      visitAll(page, async (route) => {
        const { excess, heading, faults, text } = await page.evaluate(() => ({
          excess: document.documentElement.scrollWidth - document.documentElement.clientWidth,
          heading: document.querySelector("h1").textContent,
          faults: [...document.querySelectorAll(".notice.fault")].map((fault) => fault.textContent),
          text: document.querySelector("main").textContent,
        }));
        assert.ok(excess <= 0, `${route} scrolls sideways by ${excess}`);
        assert.deepEqual(faults, [], route);
        assert.equal(/[а-я]/.test(heading), locale === "ru", heading);
        assert.doesNotMatch(text, /undefined|\bnull\b|NaN|(^|\s)--[a-z]/, route);
      });
    tab(`every page opens at ${width} px in ${locale}`, fits, {
      locale,
      viewport: { width, height: width < 500 ? 640 : 1080 },
    });
  }
}

for (const colorScheme of ["light", "dark"]) {
  const isAccessible = (page) =>
    visitAll(page, async (route) => {
      if (!(await page.evaluate(() => "axe" in window))) {
        await page.evaluate(axe.source);
      }
      // The checker cannot enter the handout's frame, which runs no scripts.
      const { violations } = await page.evaluate(() =>
        window.axe.run({ iframes: false, resultTypes: ["violations"] }),
      );
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      assert.deepEqual(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
        route,
      );
    });
  tab(`axe finds nothing serious in the ${colorScheme} theme`, isAccessible, { colorScheme });
}

tab("the language can be switched, and is remembered", async (page) => {
  await go(page, "nim", { heaps: "1 2 3" });
  await press(page, "Русский");
  await page.getByText("Выигрывает второй игрок").first().waitFor();
  await page.reload();
  assert.equal(await page.getByLabel("Кучи", { exact: true }).inputValue(), "1 2 3");
});

tab(
  "a canvas has a pixel for each of a dense screen's",
  async (page) => {
    await go(page, "game/chess");
    await page.waitForFunction(() => {
      const canvas = document.querySelector("canvas");
      return Math.abs(canvas.width - 3 * canvas.getBoundingClientRect().width) < 1;
    });
  },
  { deviceScaleFactor: 3 },
);
