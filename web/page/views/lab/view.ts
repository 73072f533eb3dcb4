// The one view of all models.

import {
  box,
  button,
  element,
  fill,
  fold,
  isTyping,
  nextFrame,
  randomSeed,
  setText,
  signButton,
} from "../../dom";
import { Refusal, type Watch } from "../../engine";
import { download } from "../../files";
import { Job, progress } from "../../job";
import { say } from "../../language";
import { prose } from "../../prose";
import type { Model } from "../../types";
import { lay, type Visit } from "../../visit";
import { Controls } from "./controls";
import { Instruments } from "./instruments";
import { Run } from "./run";
import { Stage } from "./stage";

/** The steps in a second at the speed ×1. Cells are slower, so that each generation is seen. */
const PACE = 30;
const PACE_OF_CELLS = 12;
/** Speeds are powers of two. */
const SLOWEST = -4;
const FASTEST = 12;
/** A frame takes fewer steps than it is due if they would last longer than this, in milliseconds. */
const STEPPING_TIME = 40;
/** How often the charts and readings of a running model are renewed, in milliseconds. */
const PANEL_PAUSE = 120;
/** How many samples the charts get of the steps that a link skips. */
const SAMPLES = 1500;
/** A call that takes more milliseconds than this can be stopped. */
const PATIENCE = 1500;

export class LabView {
  readonly #visit: Visit;
  readonly #model: Model;
  readonly #job: Job;
  readonly #stage: Stage;
  readonly #controls: Controls;
  readonly #instruments: Instruments;
  readonly #toggle = button("", () => this.#go(!this.#isRunning), { class: "primary toggle" });
  readonly #speed = element("input", { type: "range", min: SLOWEST, max: FASTEST, value: 0 });
  readonly #speedShown = element("span", { class: "figure" });
  readonly #stepShown = element("span", { class: "figure step" });
  readonly #slow = box("job");
  readonly #run: Run;
  #stopping = new AbortController();
  #isRunning = false;
  #isLooping = false;

  constructor(visit: Visit, model: Model) {
    this.#visit = visit;
    this.#model = model;
    this.#run = new Run(model.name);
    this.#job = new Job(visit.left);
    this.#stage = new Stage(model, visit.left, (act) => this.#obey(act));
    this.#controls = new Controls((act) => this.#change(act), !model.isStill);
    this.#instruments = new Instruments(visit.left);
    const { readings, lead, charts, laws } = this.#instruments;
    const scene = box(
      "stack scene",
      this.#stage.element,
      model.isStill ? null : this.#player(),
      model.hasEditor && this.#cellButtons(),
      this.#job.element,
      this.#slow,
    );
    const side = element(
      "section",
      { class: "card side", "aria-label": say("Parameters", "Параметры") },
      this.#controls.element,
    );
    const theory = element(
      "section",
      { class: "card" },
      element("h2", {}, say("Law and measurement", "Закон и опыт")),
      laws,
    );
    const rules = fold(say("How the model works", "Как устроена модель"), prose(model.rules));
    lay(
      visit,
      model.title,
      box(
        "lab",
        scene,
        box("stack aside", lead, side),
        box("stack results", readings, charts, theory, rules, this.#downloads()),
      ),
    );
    const onKey = (event: KeyboardEvent): void => {
      if (
        event.key === " " &&
        !isTyping(event) &&
        !(event.target as Element).matches("button, summary")
      ) {
        event.preventDefault();
        this.#go(!this.#isRunning);
      }
    };
    addEventListener("keydown", onKey, { signal: visit.left });
    addEventListener("resize", () => this.#renewCharts(), {
      signal: visit.left,
    });
    visit.left.addEventListener("abort", () => {
      this.#go(false);
      this.#stopping.abort();
    });
    this.#go(false);
    this.#open([...visit.state]);
  }

  #renewCharts(): void {
    this.#call("show", { signal: this.#visit.left }).catch((error) => this.#job.fail(error));
  }

  #player(): HTMLElement {
    const showSpeed = (): void => {
      const power = this.#speed.valueAsNumber;
      this.#speed.ariaValueText = power < 0 ? `×1/${2 ** -power}` : `×${2 ** power}`;
      setText(this.#speedShown, this.#speed.ariaValueText);
    };
    this.#speed.addEventListener("input", showSpeed);
    showSpeed();
    const step = (): void => {
      this.#go(false);
      this.#obey({ advance: { steps: 1, every: 1 } });
    };
    return box(
      "row",
      this.#toggle,
      button(say("Step", "Шаг"), step),
      button(say("Restart", "Сначала"), () => this.#obey({ restart: null })),
      this.#model.hasChance &&
        button(say("New chance", "Другой случай"), () => this.#obey({ restart: randomSeed() })),
      element("label", { class: "speed" }, say("Speed", "Темп"), this.#speed, this.#speedShown),
      this.#stepShown,
    );
  }

  #cellButtons(): HTMLElement {
    const use = (cells: unknown) => (): unknown => this.#obey({ cells });
    return box(
      "row",
      signButton("+", say("Zoom in", "Приблизить"), use({ zoom: 1 })),
      signButton("−", say("Zoom out", "Отдалить"), use({ zoom: -1 })),
      signButton("←", say("Pan left", "Сдвинуть влево"), use({ pan: [-1, 0] })),
      signButton("↑", say("Pan up", "Сдвинуть вверх"), use({ pan: [0, -1] })),
      signButton("↓", say("Pan down", "Сдвинуть вниз"), use({ pan: [0, 1] })),
      signButton("→", say("Pan right", "Сдвинуть вправо"), use({ pan: [1, 0] })),
      button(say("Fit", "Показать всё"), use("fit")),
      button(say("Clear", "Стереть"), use("clear")),
      element(
        "small",
        {},
        say("Draw cells with the mouse or a finger.", "Рисуйте клетки мышью или пальцем."),
      ),
    );
  }

  #downloads(): HTMLElement {
    const saver = (label: string, file: string, extension: string): HTMLElement =>
      button(label, () =>
        this.#job.run(async (watch) =>
          download(`${this.#model.name}.${extension}`, await this.#run.file(file, watch)),
        ),
      );
    return box(
      "row",
      saver(say("Save the picture", "Сохранить рисунок"), "picture", "png"),
      saver(say("Save the table", "Сохранить таблицу"), "table", "csv"),
      this.#model.hasEditor && saver(say("Save the pattern", "Сохранить узор"), "pattern", "rle"),
      button(say("Usual settings", "Обычные настройки"), () => this.#open([])),
    );
  }

  /** Carries out an act, and shows the model as it then is. */
  async #call(act: unknown, watch: Watch, wantsPanel = true): Promise<void> {
    const reply = await this.#run.call(
      act,
      wantsPanel ? this.#instruments.chartSizes : null,
      watch,
    );
    const { step, panel } = reply.answer;
    this.#stage.show(reply);
    if (panel) {
      this.#controls.show(panel.controls);
      setText(this.#stepShown, `${say("step", "шаг")} ${step}`);
      if (this.#instruments.show(panel, reply.numbers)) {
        await this.#call("show", watch);
      }
    }
  }

  /** Does what `#call` does, and offers to stop if that takes long. */
  async #attend(act: unknown, wantsPanel = true): Promise<void> {
    const signal = this.#stopping.signal;
    const stop = (): void => {
      this.#go(false);
      this.#stopping.abort();
      this.#stopping = new AbortController();
      fill(this.#slow);
    };
    const timer = setTimeout(
      () => signal.aborted || fill(this.#slow, progress(say("Working…", "Идёт расчёт…"), stop)),
      PATIENCE,
    );
    try {
      await this.#call(act, { signal }, wantsPanel);
    } finally {
      clearTimeout(timer);
      fill(this.#slow);
    }
    if (wantsPanel) {
      this.#visit.address.keep(this.#run.address);
    }
  }

  /** Carries out the user's act, and gives the message of its refusal, if any. */
  async #change(act: Promise<unknown> | unknown): Promise<string | null> {
    this.#job.cancel();
    try {
      await this.#attend(await act);
    } catch (error) {
      if (error instanceof Refusal) {
        return error.message;
      }
      this.#job.fail(error);
    }
    return null;
  }

  async #obey(act: unknown): Promise<void> {
    const message = await this.#change(act);
    if (message) {
      this.#job.fail(new Refusal({ message, field: null }));
    }
  }

  #open(state: string[][]): void {
    const goal = Number(state.find(([name]) => name === "step")?.[1] ?? 0);
    this.#go(false);
    this.#controls.reset();
    this.#job.run(async (watch) => {
      try {
        await this.#call(this.#run.opening(state.filter(([name]) => name !== "step")), watch);
      } catch (error) {
        // The address stays as it came, to be mended, and the model opens as usual under the message.
        await this.#call(this.#run.opening([]), { signal: this.#visit.left });
        throw error;
      }
      if (!Number.isSafeInteger(goal) || goal < 0) {
        throw new Refusal({
          message: say("The link's step is not a whole number.", "Шаг в ссылке — не целое число."),
          field: null,
        });
      }
      await this.#skipTo(goal, watch);
      this.#visit.address.keep(this.#run.address);
    });
  }

  /** Runs on to the step that a link names. */
  async #skipTo(goal: number, watch: Watch): Promise<void> {
    const every = Math.ceil(goal / SAMPLES);
    for (let steps = 1; this.#run.step < goal; ) {
      const begun = performance.now();
      await this.#call(
        { advance: { steps: Math.min(steps, goal - this.#run.step), every } },
        watch,
        false,
      );
      steps = performance.now() - begun < STEPPING_TIME ? 2 * steps : steps;
      watch.onProgress?.(this.#run.step, goal);
    }
    await this.#call("show", watch);
  }

  #go(isWanted: boolean): void {
    this.#isRunning = isWanted && !this.#model.isStill;
    setText(this.#toggle, this.#isRunning ? say("Pause", "Пауза") : say("Start", "Пуск"));
    if (this.#isRunning && !this.#isLooping) {
      this.#isLooping = true;
      this.#job.cancel();
      this.#loop().catch((error) => {
        this.#go(false);
        this.#job.fail(error);
      });
    }
  }

  async #loop(): Promise<void> {
    let last = await nextFrame();
    let renewed = last;
    // The steps that are due, and the most that one frame has time for.
    let due = 1;
    let most = 1;
    try {
      for (let now = last; this.#isRunning; now = await nextFrame()) {
        const pace =
          (this.#model.hasEditor ? PACE_OF_CELLS : PACE) * 2 ** this.#speed.valueAsNumber;
        due = Math.min(due + ((now - last) / 1000) * pace, most + 0.999);
        last = now;
        const steps = Math.floor(due);
        if (steps === 0) {
          continue;
        }
        due -= steps;
        const begun = performance.now();
        const wantsPanel = now - renewed > PANEL_PAUSE;
        renewed = wantsPanel ? now : renewed;
        await this.#attend({ advance: { steps, every: steps } }, wantsPanel);
        const taken = performance.now() - begun;
        most = taken < STEPPING_TIME ? Math.max(most, 2 * steps) : Math.ceil(steps / 2);
        dispatchEvent(new CustomEvent("olymp-frame", { detail: taken }));
      }
    } finally {
      this.#isLooping = false;
    }
    await this.#attend("show");
  }
}
