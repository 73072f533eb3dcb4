// The exam's page: a box for a task's text, and its answers.

import { box, button, element, fill, fold, randomSeed } from "../../dom";
import { thinker } from "../../engine";
import { Form } from "../../form";
import { Job } from "../../job";
import { say } from "../../language";
import { prose, warnings } from "../../prose";
import type { Fault, Field, Values } from "../../types";
import { lay, type Visit } from "../../visit";
import { Lessons, type Task } from "./lessons";

interface Answers {
  cards: { title: string; answer: string | null; words: string }[];
  overview?: string | null;
  game?: string;
  skipped?: string | null;
  warnings: string[];
  fault: Fault | null;
  /** The rules as understood, or as much of them as was: one form's worth for each start. */
  parts: { titles: string; rules: Values }[];
}

export class ExamView {
  readonly #visit: Visit;
  readonly #job: Job;
  readonly #lessons: Lessons;
  readonly #text = element("textarea", { id: "task", rows: 7, lang: "ru", spellcheck: "false" });
  readonly #form = new Form(() => this.#answer("rules"));
  readonly #rules: HTMLDetailsElement;
  readonly #parts = box("stack parts");
  readonly #result = box("stack");
  /** Which of the two the user changed last, and so means. */
  #source: "text" | "rules" = "text";
  /** The questions that the form holds, if the text has others too. */
  #heldTitles: string | undefined;
  #examples = 0;

  constructor(visit: Visit, fields: Field[]) {
    this.#visit = visit;
    this.#job = new Job(visit.left);
    this.#lessons = new Lessons(visit, () => this.#keep());
    this.#rules = fold(
      say("Correct the rules, or enter them by hand", "Исправить правила или ввести их вручную"),
      this.#parts,
      this.#form.part(fields),
    );
    this.#text.placeholder = "Два игрока, Петя и Ваня, играют в следующую игру…";
    this.#text.value = visit.state.get("text") ?? "";
    this.#text.addEventListener("input", () => this.#answer("text"));
    const invitation = say(
      "Paste the Russian text of a task, with its questions. It is answered at once, on this device.",
      "Вставьте условие вместе с вопросами. Ответ появится сразу; всё считается на вашем устройстве.",
    );
    const buttons = box(
      "row",
      button(say("Try an example", "Попробовать на примере"), () => this.#tryExample(), {
        class: "primary",
      }),
      button(say("Clear", "Очистить"), () => this.#take("")),
    );
    const entry = box("entry", element("label", { for: "task" }, invitation), this.#text, buttons);
    visit.main.className = "narrow";
    lay(
      visit,
      say("Exam tasks 19–21: games", "ЕГЭ, задания 19–21: теория игр"),
      box("stack", entry, this.#job.element, this.#result, this.#lessons.element, this.#rules),
    );
    this.#form.values = Object.fromEntries(visit.state);
    this.#rules.open = Object.keys(this.#form.values).length > 0;
    this.#answer(this.#rules.open ? "rules" : "text");
    if (!this.#task()) {
      this.#warmUp();
    }
  }

  /** A browser compiles the reader when it first runs, which is best done while the user is still copying. */
  async #warmUp(): Promise<void> {
    const { answer: text } = await thinker.call<string>({ example: 0 });
    await thinker.call({ exam: { task: { text }, want: "answers" } });
  }

  #tryExample(): void {
    const seed = this.#examples === 0 ? 0 : randomSeed();
    this.#examples += 1;
    thinker.call<string>({ example: seed }).then(
      ({ answer }) => this.#take(answer),
      (error) => this.#job.fail(error),
    );
  }

  #take(text: string): void {
    this.#text.value = text;
    this.#answer("text");
  }

  #task(): Task | null {
    const rules = this.#form.values;
    if (this.#source === "rules") {
      return Object.keys(rules).length > 0 ? { rules } : null;
    }
    return this.#text.value.trim() ? { text: this.#text.value } : null;
  }

  #keep(): void {
    const text = this.#text.value ? { text: this.#text.value } : undefined;
    const rules = this.#source === "rules" ? this.#form.values : undefined;
    this.#visit.address.keep({ ...text, ...rules, ...this.#lessons.state });
  }

  async #answer(source: "text" | "rules"): Promise<void> {
    this.#source = source;
    this.#keep();
    this.#lessons.suspend();
    const task = this.#task();
    if (!task) {
      this.#job.cancel();
      this.#form.values = {};
      fill(this.#parts);
      return this.#show(null, null);
    }
    this.#result.ariaBusy = "true";
    const refusal = await this.#job.run(async (watch) => {
      const { answer } = await thinker.call<Answers>({ exam: { task, want: "answers" } }, watch);
      if (source === "text") {
        this.#fillForm(answer);
      }
      this.#show(task, answer);
    });
    this.#form.blame(refusal);
    if (refusal) {
      this.#show(null, null);
    }
  }

  #fillForm({ parts, fault }: Answers): void {
    this.#form.values = parts[0]?.rules ?? {};
    this.#rules.open ||= fault !== null && parts.length > 0;
    const note = say(
      "These questions differ in their start or rules, and the form holds one kind at a time:",
      "У этих вопросов разные начальные позиции или правила, а форма вмещает что-то одно:",
    );
    const chips = parts.map(({ titles, rules }) =>
      button(
        titles,
        () => {
          this.#form.values = rules;
          choose(titles);
          if (this.#source === "rules") {
            this.#answer("rules");
          }
        },
        { class: "chip" },
      ),
    );
    const choose = (titles: string | undefined): void => {
      for (const chip of chips) {
        chip.ariaPressed = String(chip.textContent === titles);
      }
      this.#heldTitles = parts.length > 1 ? titles : undefined;
    };
    choose(parts[0]?.titles);
    fill(this.#parts, parts.length > 1 && box("notice row", note, ...chips));
  }

  #show(task: Task | null, answers: Answers | null): void {
    this.#result.ariaBusy = null;
    const hasAnswer = answers?.overview || answers?.cards.some((card) => card.answer !== null);
    this.#lessons.teach(hasAnswer ? task : null);
    if (!answers) {
      fill(this.#result);
      return;
    }
    const isCorrected = this.#source === "rules" && this.#text.value.trim() !== "";
    const byTheForm = say(
      "These answers follow the form below, and not the text.",
      "Эти ответы — по форме ниже, а не по тексту.",
    );
    const advice = say(
      "Say the rest in other words, or finish the rules in the form below.",
      "Скажите остальное другими словами или допишите правила в форме ниже.",
    );
    const cards = answers.cards.map(({ title, answer, words }) =>
      element(
        "section",
        { class: "card answer" },
        element("h2", {}, title),
        element("output", {}, answer ?? "?"),
        prose(words),
      ),
    );
    const understood = element("h2", {}, say("The rules as understood", "Как поняты правила"));
    fill(
      this.#result,
      isCorrected &&
        box(
          "notice row",
          byTheForm,
          this.#heldTitles &&
            say(` It holds only: ${this.#heldTitles}.`, ` В ней только: ${this.#heldTitles}.`),
          button(say("Back to the text", "Вернуться к тексту"), () => this.#answer("text")),
        ),
      cards.length > 0 && box("answers", ...cards),
      answers.fault &&
        box(
          "notice fault",
          prose(answers.fault.message),
          answers.parts.length > 0 && prose(advice),
        ),
      ...warnings(answers.warnings),
      answers.overview && box("card", prose(answers.overview)),
      answers.game &&
        element(
          "section",
          { class: "card" },
          understood,
          prose(answers.game),
          box("muted", prose(answers.skipped)),
        ),
    );
  }
}
