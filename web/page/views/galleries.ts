// The galleries of games, models and problems.

import { link } from "../address";
import { box, element } from "../dom";
import { thinker } from "../engine";
import { Job } from "../job";
import { say } from "../language";
import { Easel, painting } from "../painter";
import type { Catalogue, Member, Model, Problem, Scene } from "../types";
import { lay, type Visit } from "../visit";

function gallery(visit: Visit, section: string, members: Member[]): HTMLElement {
  const tile = ({ name, title, summary }: Member): HTMLElement => {
    const easel = new Easel("", visit.left);
    const job = new Job(visit.left);
    thinker.call<Scene>({ preview: name }, { signal: visit.left }).then(
      ({ answer, numbers }) => easel.show(painting(answer, numbers)),
      (error) => job.fail(error),
    );
    return element(
      "a",
      { class: "tile", href: link(`${section}/${name}`) },
      box("preview", easel.element),
      element("strong", {}, title),
      element("span", {}, summary),
      job.element,
    );
  };
  return box("gallery", ...members.map(tile));
}

export function showGames(visit: Visit, { boards, arcades }: Catalogue): void {
  const shelf = (title: string, games: Member[]): HTMLElement =>
    element("section", {}, element("h2", {}, title), gallery(visit, "game", games));
  lay(
    visit,
    say("Games", "Игры"),
    shelf(
      say("For two", "Для двоих"),
      boards.filter((game) => game.sides),
    ),
    shelf(
      say("Puzzles", "Головоломки"),
      boards.filter((game) => !game.sides),
    ),
    shelf(say("In real time", "В реальном времени"), arcades),
  );
}

export function showModels(visit: Visit, models: Model[]): void {
  lay(visit, say("Models", "Модели"), gallery(visit, "simulate", models));
}

export function showProblems(visit: Visit, problems: Problem[]): void {
  const tile = ({ name, letter, title }: Problem): HTMLElement =>
    element(
      "a",
      { class: "tile lettered", href: link(`solve/${name}`) },
      element("b", {}, letter),
      element("strong", {}, title),
    );
  lay(
    visit,
    say("Olympiad problems", "Олимпиадные задачи"),
    box("gallery wide", ...problems.map(tile)),
  );
}
