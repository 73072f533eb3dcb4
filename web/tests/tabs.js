// Tests that each get a tab of one browser.

import { after, test } from "node:test";
import { launch, withPage } from "./browser.js";

const browser = await launch();
after(() => browser.close());

export function tab(name, use, settings = {}) {
  test(name, () => withPage(browser, settings, use));
}
