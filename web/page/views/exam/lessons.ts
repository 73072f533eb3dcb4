// What is taught from an answered task. Each part is worked out only while it is on show.

import { link } from "../../address";
import { box, button, element, fill, randomSeed } from "../../dom";
import { type Reply, thinker, type Watch } from "../../engine";
import { download } from "../../files";
import { labelled, VERBATIM } from "../../form";
import { Job } from "../../job";
import { say } from "../../language";
import { listing, picture, prose } from "../../prose";
import type { Picture, Values } from "../../types";
import type { Visit } from "../../visit";

export type Task = { text: string } | { rules: Values };

interface Lesson {
  title: string;
  /** The fields that stay in place while the rest is worked out again. */
  controls?: HTMLElement;
  body: (watch: Watch) => Promise<(Node | null)[]>;
}

/** The registry's name for the exam's game. */
const GAME = "stones";

export class Lessons {
  readonly element = element("section", { class: "card lessons", hidden: true });
  readonly #job: Job;
  readonly #onChange: () => void;
  readonly #lessons: Map<string, Lesson>;
  readonly #tabs = new Map<string, HTMLButtonElement>();
  readonly #controls = box("");
  readonly #body = box("stack");
  readonly #check = element("input", { type: "text", placeholder: "18 / 31 34 / 30", ...VERBATIM });
  readonly #count = element("input", { type: "text", inputmode: "numeric" });
  readonly #seed = element("input", { type: "text", inputmode: "numeric" });
  #task: Task | null = null;
  #open: string;

  constructor({ state, left }: Visit, onChange: () => void) {
    this.#job = new Job(left);
    this.#onChange = onChange;
    this.#open = state.get("show") ?? "";
    this.#check.value = state.get("check") ?? "";
    this.#count.value = state.get("generate") ?? "30";
    this.#seed.value = state.get("seed") ?? String(randomSeed());
    this.#lessons = new Map([
      ["how", this.#reasoning()],
      ["trees", this.#trees()],
      ["program", this.#program()],
      ["check", this.#marking()],
      ["play", this.#playing()],
      ["variants", this.#variants()],
    ]);
    for (const [name, { title }] of this.#lessons) {
      this.#tabs.set(
        name,
        button(title, () => this.#choose(name === this.#open ? "" : name)),
      );
    }
    this.#controls.addEventListener("input", () => this.#choose(this.#open));
    fill(
      this.element,
      box("tabs", ...this.#tabs.values()),
      this.#controls,
      this.#job.element,
      this.#body,
    );
  }

  /** Its part of the address. */
  get state(): Values {
    const typed: Record<string, Values> = {
      check: { check: this.#check.value },
      variants: { generate: this.#count.value, seed: this.#seed.value },
    };
    return this.#lessons.has(this.#open) ? { show: this.#open, ...typed[this.#open] } : {};
  }

  /** Stops the work on a task that has just changed. */
  suspend(): void {
    this.#job.cancel();
    this.#body.ariaBusy = "true";
  }

  teach(task: Task | null): void {
    this.#task = task;
    this.element.hidden = !task;
    this.#refresh();
  }

  #choose(name: string): void {
    this.#open = name;
    this.#onChange();
    this.#refresh();
  }

  #refresh(): void {
    for (const [name, tab] of this.#tabs) {
      tab.ariaExpanded = String(name === this.#open);
    }
    const lesson = this.#task ? this.#lessons.get(this.#open) : undefined;
    if (this.#controls.firstChild !== (lesson?.controls ?? null)) {
      fill(this.#controls, lesson?.controls);
    }
    this.#job.cancel();
    this.#body.ariaBusy = null;
    fill(this.#body);
    if (lesson) {
      this.#job.run(async (watch) => fill(this.#body, ...(await lesson.body(watch))));
    }
  }

  #ask<Answer>(want: unknown, watch: Watch): Promise<Reply<Answer>> {
    return thinker.call({ exam: { task: this.#task, want } }, watch);
  }

  #reasoning(): Lesson {
    return {
      title: say("How it is found", "Как решать"),
      body: async (watch) => [prose((await this.#ask<string | null>("explanation", watch)).answer)],
    };
  }

  #trees(): Lesson {
    const title = say("Trees", "Деревья");
    return {
      title,
      body: async (watch) => {
        const { answer } = await this.#ask<Picture | null>("picture", watch);
        const description = say(
          "The classes of positions, and the strategy trees",
          "Классы позиций и деревья стратегий",
        );
        return [answer && picture(answer, description, "strategy")];
      },
    };
  }

  #program(): Lesson {
    return {
      title: say("Python program", "Программа на Python"),
      body: async (watch) => {
        const { answer } = await this.#ask<string>("program", watch);
        const code = listing(answer);
        code.className = "whole";
        return [
          code,
          box(
            "row",
            button(say("Save the program", "Сохранить программу"), () =>
              download("game.py", `${answer}\n`),
            ),
          ),
        ];
      },
    };
  }

  #marking(): Lesson {
    const help = say(
      "One for each question, parted by slashes.",
      "По одному на вопрос, через косую черту.",
    );
    return {
      title: say("Check my answers", "Проверить свой ответ"),
      controls: labelled(say("Your answers", "Ваши ответы"), this.#check, help),
      body: async (watch) =>
        this.#check.value.trim()
          ? [prose((await this.#ask<string>({ marks: this.#check.value }, watch)).answer)]
          : [],
    };
  }

  #playing(): Lesson {
    return {
      title: say("Play", "Сыграть"),
      body: async (watch) => {
        const { answer } = await this.#ask<Values>("game", watch);
        const invitation = say(
          `Play this game from the position (${answer.heaps}) against a perfect opponent, who then names your mistakes.`,
          `Сыграйте с позиции (${answer.heaps}) с безошибочным соперником: после партии он назовёт ваши ошибки.`,
        );
        const start = element(
          "a",
          { class: "button primary", href: link(`game/${GAME}`, answer) },
          say("Start the game", "Начать партию"),
        );
        return [prose(invitation), box("row", start)];
      },
    };
  }

  #variants(): Lesson {
    const seedHelp = say(
      "The same seed gives the same variants.",
      "С тем же зерном получатся те же варианты.",
    );
    return {
      title: say("Variants to print", "Варианты для печати"),
      controls: box(
        "fields",
        labelled(say("How many", "Сколько"), this.#count),
        labelled(say("Seed", "Зерно"), this.#seed, seedHelp),
      ),
      body: async (watch) => {
        const values = { generate: this.#count.value, seed: this.#seed.value };
        const { file: page } = await this.#ask({ variants: { values, word: false } }, watch);
        const saveForWord = async (watch: Watch): Promise<void> =>
          download(
            "variants.docx",
            (await this.#ask({ variants: { values, word: true } }, watch)).file,
          );
        const frame = element("iframe", {
          title: say(
            "The variants, and their key on the last page",
            "Варианты и ответы на последней странице",
          ),
          sandbox: "allow-same-origin allow-modals",
          srcdoc: new TextDecoder().decode(page),
        });
        const buttons = box(
          "row",
          button(say("Print", "Печать"), () => frame.contentWindow?.print(), { class: "primary" }),
          button(say("Save for Word", "Сохранить для Word"), () => this.#job.run(saveForWord)),
          button(say("Save as a web page", "Сохранить как страницу"), () =>
            download("variants.html", page),
          ),
        );
        return [buttons, frame];
      },
    };
  }
}
