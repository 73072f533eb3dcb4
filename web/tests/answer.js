// Pastes a task into a built page, and prints its answers: node answer.js PAGE.html TASK.txt

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { launch, paste } from "./browser.js";

const [file, task] = process.argv.slice(2);
const browser = await launch();
try {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(file).href);
  console.log((await paste(page, readFileSync(task, "utf8"))).join(" / "));
} finally {
  await browser.close();
}
