// The pages on which a form goes in and a report comes out: Nim, Grundy values and the problems.

import { box, button, element, fill, fold } from "../dom";
import { thinker } from "../engine";
import { Form } from "../form";
import { Job } from "../job";
import { say } from "../language";
import { listing, picture, prose, warnings } from "../prose";
import type { Picture, Problem, Questionnaire, Values } from "../types";
import { lay, type Visit } from "../visit";

interface Report {
  heading?: string | null;
  table?: string;
  ending?: string | null;
  picture?: Picture | null;
  explanation: string;
  warnings: string[];
}

interface Subject {
  /** The name of a saved picture. */
  name: string;
  title: string;
  introduction: (Node | null)[];
  questionnaire: Questionnaire;
  call: (values: Values) => unknown;
}

function card(title: string, ...parts: (Node | null)[]): HTMLElement {
  return element("section", { class: "card" }, element("h2", {}, title), ...parts);
}

function reported(report: Report, name: string): (Node | null)[] {
  const table = report.table ? listing(report.table) : null;
  const answer = card(say("Answer", "Ответ"), prose(report.heading), table, prose(report.ending));
  answer.classList.add("report");
  const drawn = say("Picture", "Рисунок");
  return [
    ...warnings(report.warnings),
    answer,
    report.picture ? card(drawn, picture(report.picture, drawn, name)) : null,
    report.explanation ? card(say("Why", "Почему"), prose(report.explanation)) : null,
  ];
}

function showAnalysis(visit: Visit, subject: Subject): void {
  const { main, more, examples } = subject.questionnaire;
  const job = new Job(visit.left);
  const result = box("stack");
  const form = new Form(refresh);

  async function refresh(): Promise<void> {
    const { values } = form;
    visit.address.keep(values);
    result.ariaBusy = "true";
    const refusal = await job.run(async (watch) => {
      const { answer } = await thinker.call<Report>(subject.call(values), watch);
      fill(result, ...reported(answer, subject.name));
      result.ariaBusy = null;
    });
    form.blame(refusal);
    if (refusal) {
      fill(result);
    }
  }

  const settings = fold(say("More settings", "Дополнительно"), form.part(more));
  function take(values: Values): void {
    form.values = values;
    settings.open ||= more.some(({ name }) => name in values);
    refresh();
  }

  const tries = examples.map(({ title, values }) =>
    button(title, () => take(values), { class: "chip" }),
  );
  const question = box(
    "stack",
    ...subject.introduction,
    box("card", form.part(main), box("row", ...tries)),
    settings,
  );
  lay(visit, subject.title, box("halves", question, box("stack", job.element, result)));
  const given = Object.fromEntries(visit.state);
  take(Object.keys(given).length > 0 ? given : (examples[0]?.values ?? {}));
}

export function showNim(visit: Visit, questionnaire: Questionnaire): void {
  const rules = say(
    "Two players take turns to take any number of stones from one heap. Whoever takes the last stone wins.",
    "Двое по очереди берут сколько угодно камней из одной кучи. Взявший последний камень выигрывает.",
  );
  showAnalysis(visit, {
    name: "nim",
    title: say("Who wins at Nim", "Кто выигрывает в ним"),
    introduction: [prose(rules)],
    questionnaire,
    call: (values) => ({ nim: values }),
  });
}

export function showGrundy(visit: Visit, questionnaire: Questionnaire): void {
  const purpose = say(
    "Give the rule of a game in which both players have the same moves. A position is lost exactly when its value is 0.",
    "Задайте правило игры, в которой у обоих игроков одни и те же ходы. Позиция проигрышна, когда её значение равно 0.",
  );
  showAnalysis(visit, {
    name: "grundy",
    title: say("Sprague–Grundy values", "Значения Шпрага — Гранди"),
    introduction: [prose(purpose)],
    questionnaire,
    call: (values) => ({ grundy: values }),
  });
}

export function showProblem(visit: Visit, problem: Problem): void {
  const { name, letter, title, statement, limits } = problem;
  showAnalysis(visit, {
    name,
    title: `${letter}. ${title}`,
    introduction: [prose(`${statement}\n\n${say("Limits", "Ограничения")}: ${limits}`)],
    questionnaire: problem,
    call: (values) => ({ solve: { name, values } }),
  });
}
