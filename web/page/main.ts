// Starts the page, and shows the view that the address names.

import { Address, link, path, readState } from "./address";
import { box, button, element, fill } from "./dom";
import { live, thinker } from "./engine";
import { language, say, switchLanguage } from "./language";
import type { Catalogue } from "./types";
import { showGrundy, showNim, showProblem } from "./views/analysis";
import { ArcadeView } from "./views/arcade/view";
import { BoardView } from "./views/board/view";
import { ExamView } from "./views/exam/view";
import { showGames, showModels, showProblems } from "./views/galleries";
import { LabView } from "./views/lab/view";
import { noticesTitle, showNotices } from "./views/notices";
import { lay, type Visit } from "./visit";

const header = document.querySelector("header") as HTMLElement;
const main = document.querySelector("main") as HTMLElement;
const footer = document.querySelector("footer") as HTMLElement;
const catalogues = new Map<string, Promise<Catalogue>>();
let present = new AbortController();
let address: Address | undefined;

function catalogue(): Promise<Catalogue> {
  const known =
    catalogues.get(language()) ?? live.call<Catalogue>("catalogue").then(({ answer }) => answer);
  catalogues.set(language(), known);
  return known;
}

function showHeader(section: string): void {
  const sections = {
    exam: say("Exam", "ЕГЭ"),
    simulate: say("Models", "Модели"),
    game: say("Games", "Игры"),
    nim: say("Nim", "Ним"),
    grundy: say("Grundy", "Гранди"),
    solve: say("Problems", "Задачи"),
  };
  const links = Object.entries(sections).map(([route, title]) =>
    element("a", { href: link(route), "aria-current": route === section && "page" }, title),
  );
  const other = button(
    say("Русский", "English"),
    async () => {
      address?.flush();
      switchLanguage();
      await route();
      header.querySelector("button")?.focus();
    },
    { lang: say("ru", "en") },
  );
  fill(
    header,
    element("a", { class: "logo", href: link("exam") }, "olymp"),
    element("nav", {}, ...links),
    other,
  );
}

/** Shows a page, and tells whether there is such a one. */
function show(visit: Visit, parts: Catalogue, section: string, name: string | undefined): boolean {
  const pages = new Map<string, () => unknown>([
    ["exam", () => new ExamView(visit, parts.exam)],
    ["nim", () => showNim(visit, parts.nim)],
    ["grundy", () => showGrundy(visit, parts.grundy)],
    ["game", () => showGames(visit, parts)],
    ["simulate", () => showModels(visit, parts.models)],
    ["solve", () => showProblems(visit, parts.problems)],
    ["notices", () => showNotices(visit)],
  ]);
  for (const game of parts.boards) {
    pages.set(`game/${game.name}`, () => new BoardView(visit, game));
  }
  for (const game of parts.arcades) {
    pages.set(`game/${game.name}`, () => new ArcadeView(visit, game));
  }
  for (const model of parts.models) {
    pages.set(`simulate/${model.name}`, () => new LabView(visit, model));
  }
  for (const problem of parts.problems) {
    pages.set(`solve/${problem.name}`, () => showProblem(visit, problem));
  }
  const page = pages.get(name ? `${section}/${name}` : section);
  page?.();
  return page !== undefined;
}

async function route(): Promise<void> {
  present.abort();
  present = new AbortController();
  const left = present.signal;
  const [section = "exam", name] = path();
  document.documentElement.lang = language();
  showHeader(section);
  const [parts, state] = await Promise.all([catalogue(), readState()]);
  if (left.aborted) {
    return;
  }
  address = new Address(left);
  const visit = { main, state: state ?? new URLSearchParams(), address, left };
  main.className = "";
  fill(footer, element("a", { class: "muted", href: link("notices") }, noticesTitle()));
  if (!show(visit, parts, section, name)) {
    const advice = say("Choose a part from the menu above.", "Выберите раздел в меню сверху.");
    lay(visit, say("There is no such page", "Такой страницы нет"), element("p", {}, advice));
  } else if (!state) {
    const message = say(
      "The link is damaged, perhaps cut short, so the page has opened afresh. Ask for the link again.",
      "Ссылка повреждена (возможно, обрезана), поэтому страница открыта с начала. Попросите ссылку заново.",
    );
    main.prepend(box("notice fault", message));
  }
}

addEventListener("popstate", async () => {
  await route();
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
});
route();
thinker.start();
