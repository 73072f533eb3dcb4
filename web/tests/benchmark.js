// Measures the page in headless Chromium, beside the native program, and prints Markdown tables.

import { go, launch, members, olymp, PAGE, press, records, withPage } from "./browser.js";

const browser = await launch();
const median = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];
const ms = (time) => `${time.toFixed(time < 20 ? 1 : 0)} ms`;
const tasks = records(["game", "stones", "--generate", "30", "--seed", "1"]);

/** Types into a field, and gives the time until its answer is on the page. */
function timed(page, selector, text) {
  return page.locator(selector).evaluate(async (field, text) => {
    const start = performance.now();
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => {
      const observer = new MutationObserver(
        () => document.querySelector("[aria-busy]") || resolve(),
      );
      observer.observe(document.body, { attributes: true, subtree: true });
    });
    return performance.now() - start;
  }, text);
}

console.log(
  "| processor | ready for a paste | the first task, pasted a second later | later tasks: median | slowest |\n|---|--:|--:|--:|--:|",
);
for (const rate of [1, 4]) {
  const [ready, first, later] = [[], [], []];
  for (let round = 0; round < 5; round++) {
    await withPage(browser, {}, async (page) => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate });
      await page.addInitScript(() => {
        const observer = new MutationObserver(() => {
          window.readyAt ??= document.querySelector("#task") && performance.now();
        });
        observer.observe(document, { childList: true, subtree: true });
      });
      await page.goto(PAGE);
      await page.locator("#task").waitFor();
      await page.waitForTimeout(1000);
      first.push(await timed(page, "#task", tasks[round].statement));
      ready.push(await page.evaluate(() => window.readyAt));
      for (const { statement } of tasks) {
        later.push(await timed(page, "#task", statement));
      }
    });
  }
  const times = [median(ready), median(first), median(later), Math.max(...later)];
  console.log(`| ${rate === 1 ? "as it is" : "slowed fourfold"} | ${times.map(ms).join(" | ")} |`);
}

console.log("\n| page | a frame: median | 95th percentile |\n|---|--:|--:|");
await withPage(browser, { viewport: { width: 1920, height: 1080 } }, async (page) => {
  for (const route of [...(await members(page, "simulate")), ...(await members(page, "game"))]) {
    await go(page, route, { seed: 1 });
    const start = page.getByRole("button", { name: /^(Start|Play)$/ });
    if ((await start.count()) === 0) {
      continue;
    }
    await page.evaluate(() => {
      window.times = [];
      // Reading a pixel makes the browser paint now, so that the painting is timed too.
      window.listener ??= (event) => {
        const start = performance.now();
        document.querySelector("canvas")?.getContext("2d").getImageData(0, 0, 1, 1);
        window.times.push(event.detail + performance.now() - start);
      };
      addEventListener("olymp-frame", window.listener);
    });
    await page.waitForTimeout(300);
    await start.click();
    await page.waitForTimeout(4000);
    const times = (await page.evaluate(() => window.times)).sort((a, b) => a - b);
    console.log(
      `| ${route} | ${ms(median(times))} | ${ms(times[Math.floor(0.95 * times.length)])} |`,
    );
  }
});

console.log("\n| job | page | native, portable, one thread | ratio |\n|---|--:|--:|--:|");
process.env.OLYMP_KERNEL = "portable";
const JOBS = [
  [
    "grundy",
    { rule: "0.6", summary: true },
    "upto",
    "300000",
    "grundy 0.6 --summary --upto 300000",
  ],
  [
    "grundy",
    { rule: "0.007", summary: true },
    "upto",
    "40000",
    "grundy 0.007 --summary --upto 40000",
  ],
  ["solve/primes", { count: true }, "input", "3000000000", "solve primes 3000000000 --count"],
  [
    "exam",
    { heaps: "7,S", moves: "+1,x2", ask: "L:count" },
    "end",
    "sum>=2000",
    "game stones --heaps 7,S --moves +1,x2 --ask L:count --end sum>=2000",
  ],
];
const best = async (measure) => Math.min(await measure(), await measure(), await measure());
const clocked = async (work) => {
  const start = performance.now();
  await work();
  return performance.now() - start;
};
async function compare(command, inThePage) {
  const ours = await best(inThePage);
  const native = await best(() => clocked(() => olymp([...command.split(" "), "--threads", "1"])));
  console.log(`| \`${command}\` | ${ms(ours)} | ${ms(native)} | ${(ours / native).toFixed(1)}× |`);
}
await withPage(browser, {}, async (page) => {
  for (const [route, state, field, text, command] of JOBS) {
    await go(page, route, state);
    await compare(command, () => timed(page, `[name=${field}]`, text));
  }
  await compare("game queens --size 14 --count", async () => {
    await go(page, "nim");
    await go(page, "game/queens", { size: 14 });
    await page.locator(".spots button").first().waitFor();
    return clocked(async () => {
      await press(page, "Count solutions");
      await page.waitForFunction(() => document.querySelector(".scrolled"));
    });
  });
  for (const [name, steps] of [
    ["gas", 300_000],
    ["wolves", 20_000],
  ]) {
    await compare(`simulate ${name} --seed 1 --steps ${steps}`, async () => {
      await go(page, "nim");
      return clocked(async () => {
        await go(page, `simulate/${name}`, { seed: 1, step: steps });
        await page.waitForFunction(() => history.state !== null);
      });
    });
  }
});
await browser.close();
