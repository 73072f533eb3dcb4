// English or Russian: the user's choice, or else the browser's.

import { recall, remember } from "./memory";

export type Language = "en" | "ru";

const isRussian = /^ru\b/i.test(recall("language") ?? navigator.language);
let current: Language = isRussian ? "ru" : "en";

export function language(): Language {
  return current;
}

export function switchLanguage(): void {
  current = current === "en" ? "ru" : "en";
  remember("language", current);
}

/** A message is written in both languages at once, so neither can be missing. */
export function say(english: string, russian: string): string {
  return current === "en" ? english : russian;
}
