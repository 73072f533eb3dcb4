// The page's answers are the native program's.

import assert from "node:assert/strict";
import {
  answered,
  go,
  members,
  offer,
  olymp,
  paste,
  press,
  records,
  saved,
  words,
} from "./browser.js";
import { tab } from "./tabs.js";

async function report(page) {
  await page.locator(".report").waitFor();
  return words(await page.locator(".report").innerText()).replace(/^Answer ?/, "");
}

tab("exam tasks", async (page) => {
  await go(page, "exam");
  for (const { statement, answers } of records([
    "game",
    "stones",
    "--generate",
    "20",
    "--seed",
    "7",
  ])) {
    assert.deepEqual(
      await paste(page, statement),
      answers.map((values) => values.join(" ")),
    );
  }
});

tab("an exam task's program and variants", async (page) => {
  const rules = { heaps: "7,S", range: "1..69", moves: "+1,x2", end: "sum>=77", ask: "W2:all" };
  const flags = [
    "game",
    "stones",
    ...Object.entries(rules).flatMap(([name, value]) => [`--${name}`, value]),
  ];
  await go(page, "exam", { ...rules, show: "program" });
  assert.equal((await saved(page, "Save the program")).text, olymp([...flags, "--code", "python"]));
  await go(page, "exam", { ...rules, show: "variants", generate: 3, seed: 9 });
  const { text } = await saved(page, "Save as a web page");
  for (const { statement } of records([...flags, "--generate", "3", "--seed", "9"])) {
    assert.ok(text.includes(statement.split("\n")[0]), statement);
  }
  assert.equal((await saved(page, "Save for Word")).bytes.toString("latin1", 0, 2), "PK");
});

tab("Nim and Grundy values, with numbers past 32 and 53 bits", async (page) => {
  const cutting = "[w,h] -> [k,h]+[w-k,h] for k in 1..w-1; [w,k]+[w,h-k] for k in 1..h-1";
  for (const [route, { rule, heaps, ...flags }] of [
    ["nim", { heaps: "18446744073709551615 9007199254740993 5" }],
    ["nim", { heaps: "10 15", wythoff: true }],
    ["nim", { heaps: "4294967297 21", "max-take": 3, misere: true }],
    ["grundy", { rule: "take:1,3,4", heaps: "1000000000000 4294967296 7" }],
    ["grundy", { rule: "0.16", period: true }],
    ["grundy", { rule: "0.6", upto: 20000, summary: true }],
    ["grundy", { rule: "take:squares", upto: 300 }],
    ["grundy", { rule: cutting, heaps: "6,8 3,3" }],
    [
      "grundy",
      { rule: "[n] -> [n-k] for k in 1..n/2", heaps: "1000000000000000000", "trust-guess": true },
    ],
  ]) {
    await go(page, route, { ...(rule && { rule }), ...(heaps && { heaps }), ...flags });
    const given = Object.entries(flags).map(([name, value]) =>
      value === true ? `--${name}` : `--${name}=${value}`,
    );
    const native = olymp([route, ...(rule ? [rule] : []), ...(heaps?.split(" ") ?? []), ...given]);
    assert.equal(await report(page), words(native));
  }
});

tab("the problems", async (page) => {
  for (const route of await members(page, "solve")) {
    const name = route.split("/")[1];
    await go(page, route);
    for (const size of ["small", "medium"]) {
      const input = olymp(["judge", "gen", name, "--seed", "3", "--size", size]);
      await page.getByLabel("Input", { exact: true }).fill(input);
      await answered(page);
      assert.equal(await report(page), words(olymp(["solve", name], input)), name);
    }
  }
});

tab("the models", async (page) => {
  for (const route of await members(page, "simulate")) {
    await go(page, route, { seed: 5, step: 300 });
    await page.waitForFunction(() => location.hash.includes("step=300") && history.state !== null);
    const ours = (await saved(page, "Save the table")).text.trim().split("\n");
    const native = olymp([
      "simulate",
      route.split("/")[1],
      "--seed",
      "5",
      "--steps",
      "300",
      "--csv",
    ])
      .trim()
      .split("\n");
    assert.equal(ours[0], native[0]);
    const row = ours.at(-1).split(",");
    native
      .at(-1)
      .split(",")
      .forEach((cell, column) => {
        // The browser's sines and logarithms may differ from the system's in the last bit.
        const isNear = Math.abs(cell - row[column]) <= 1e-6 * Math.max(1, Math.abs(cell));
        assert.ok(cell === row[column] || isNear, `${route}: ${row} against ${native.at(-1)}`);
      });
  }
});

tab("every game's save opens in the command line, and the reverse", async (page) => {
  for (const route of await members(page, "game")) {
    const name = route.split("/")[1];
    await go(page, route, { seed: 4 });
    await page.waitForFunction(() => history.state?.includes("save="));
    const isRealTime = await page.locator(".pad").count();
    const { path } = await saved(page, "Save");
    const load = (file, ...more) => records(["game", name, "--load", file, ...more])[0];
    const moves = isRealTime ? "tick:200" : load(path).legal[0];
    const flag = name === "stones" ? "--played" : "--moves";
    const dealt = records(["game", name, "--seed", "4", `${flag}=${moves}`])[0];
    const played = load(
      path,
      `${flag}=${moves}`,
      "--save",
      path,
      ...(isRealTime ? [] : ["--computer", "none"]),
    );
    assert.deepEqual(
      [played.position, played.message, played.score],
      [dealt.position, dealt.message, dealt.score],
      name,
    );
    const before = await page.evaluate(() => history.state);
    await page.locator("input[type=file]").setInputFiles(path);
    await page.waitForFunction((before) => history.state !== before, before);
    assert.deepEqual(load((await saved(page, "Save")).path), load(path), name);
  }
});

tab("the computer's move, and a PGN", async (page) => {
  await go(page, "game/chess", { seed: 4 });
  await page.locator(".spots button").first().waitFor();
  await offer(page, '\ufeff[White "Анна"]\r\n\r\n1. f3 e5 2. g4 *\r\n');
  await page.getByText("Black to move").waitFor();
  await press(page, "Hint");
  await page.getByText("Hint: Qh4#").waitFor();
  assert.match((await saved(page, "Save as PGN")).text, /Анна.*1\. f3 e5 2\. g4/s);
});
