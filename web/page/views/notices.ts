// The notices of the libraries and the font that are inside the page.

import { element } from "../dom";
import { say } from "../language";
import { lay, type Visit } from "../visit";

/** The bundler puts the text here. */
declare const NOTICES: string;

export function noticesTitle(): string {
  return say("Third-party licences", "Лицензии библиотек и шрифта");
}

export function showNotices(visit: Visit): void {
  lay(visit, noticesTitle(), element("pre", { class: "whole wrapped", lang: "en" }, NOTICES));
}
