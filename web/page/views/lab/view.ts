// The one view of all models.

import {
  box,
  button,
  element,
  fold,
  isTyping,
  nextFrame,
  randomSeed,
  setText,
  signButton,
} from "../../dom";
import { Crash, live, Refusal, type Reply, type Watch } from "../../engine";
import { download } from "../../files";
import { Job } from "../../job";
import { say } from "../../language";
import { prose } from "../../prose";
import type { Model } from "../../types";
import { lay, type Visit } from "../../visit";
import { Controls } from "./controls";
import { Instruments } from "./instruments";
import { Stage } from "./stage";
import type { Frame } from "./types";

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

export class LabView {
  readonly #visit: Visit;
  readonly #model: Model;
  readonly #job: Job;
  readonly #stage: Stage;
  readonly #controls: Controls;
  readonly #instruments: Instruments;
  readonly #toggle = button("", () => this.#run(!this.#isRunning), { class: "primary toggle" });
  readonly #speed = element("input", { type: "range", min: SLOWEST, max: FASTEST, value: 0 });
  readonly #speedShown = element("span", { class: "figure" });
  readonly #stepShown = element("span", { class: "figure step" });
  #step = 0;
  #address: string[][] = [];
  #isRunning = false;
  #isLooping = false;

  constructor(visit: Visit, model: Model) {
    this.#visit = visit;
    this.#model = model;
    this.#job = new Job(visit.left);
    this.#stage = new Stage(model, visit.left, (act) => this.#obey(act));
    this.#controls = new Controls((act) => this.#change(act), !model.isStill);
    this.#instruments = new Instruments(visit.left);
    const { readings, charts, laws } = this.#instruments;
    const scene = box(
      "stack scene",
      this.#stage.element,
      model.isStill ? null : this.#player(),
      model.hasEditor && this.#cellButtons(),
      this.#job.element,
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
        side,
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
        this.#run(!this.#isRunning);
      }
    };
    addEventListener("keydown", onKey, { signal: visit.left });
    addEventListener("resize", () => this.#address.length > 0 && this.#change("show"), {
      signal: visit.left,
    });
    visit.left.addEventListener("abort", () => this.#run(false));
    this.#run(false);
    this.#open([...visit.state]);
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
      this.#run(false);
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
        this.#job.run(async () =>
          download(`${this.#model.name}.${extension}`, (await this.#call({ download: file })).file),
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
  async #call(act: unknown, wantsPanel = true): Promise<Reply<Frame>> {
    const charts = wantsPanel ? this.#instruments.chartSize : null;
    const reply = await live.call<Frame>({ lab: { act, charts } }, { signal: this.#visit.left });
    const { step, panel } = reply.answer;
    this.#step = step;
    this.#stage.show(reply);
    if (panel) {
      this.#address = panel.address;
      this.#controls.show(panel.controls);
      setText(this.#stepShown, `${say("step", "шаг")} ${step}`);
      if (this.#instruments.show(panel, reply.numbers)) {
        await this.#call("show");
      }
    }
    return reply;
  }

  #keep(): void {
    this.#visit.address.keep(
      this.#step > 0 ? [...this.#address, ["step", String(this.#step)]] : this.#address,
    );
  }

  /** Carries out the user's act, and gives the message of its refusal, if any. */
  async #change(act: Promise<unknown> | unknown): Promise<string | null> {
    try {
      await this.#call(await act);
      this.#keep();
      return null;
    } catch (error) {
      if (error instanceof Refusal && !(error instanceof Crash)) {
        return error.message;
      }
      await this.#recover(error);
      return null;
    }
  }

  async #obey(act: unknown): Promise<void> {
    this.#job.cancel();
    const message = await this.#change(act);
    if (message) {
      this.#job.fail(new Refusal({ message, field: null }));
    }
  }

  /** Stops at a failure. A worker that has died has lost the run, so that is opened again. */
  async #recover(error: unknown): Promise<void> {
    this.#run(false);
    if (error instanceof Crash) {
      await this.#open([]);
    }
    this.#job.fail(error);
  }

  async #open(state: string[][]): Promise<void> {
    const open = (address: string[][]): unknown => ({
      open: { name: this.#model.name, address, seed: randomSeed() },
    });
    const goal = Number(state.find(([name]) => name === "step")?.[1] ?? 0);
    this.#run(false);
    await this.#job.run(async (watch) => {
      try {
        await this.#call(open(state.filter(([name]) => name !== "step")));
      } catch (error) {
        // The address stays as it came, to be mended, and the model opens as usual under the message.
        await this.#call(open([]));
        throw error;
      }
      if (!Number.isSafeInteger(goal) || goal < 0) {
        throw new Refusal({
          message: say("The link's step is not a whole number.", "Шаг в ссылке — не целое число."),
          field: null,
        });
      }
      await this.#skipTo(goal, watch).finally(() => this.#keep());
    });
  }

  /** Runs on to the step that a link names. */
  async #skipTo(goal: number, { signal, onProgress }: Watch): Promise<void> {
    const every = Math.ceil(goal / SAMPLES);
    for (let steps = 1; this.#step < goal && !signal?.aborted; ) {
      const begun = performance.now();
      await this.#call({ advance: { steps: Math.min(steps, goal - this.#step), every } }, false);
      steps = performance.now() - begun < STEPPING_TIME ? 2 * steps : steps;
      onProgress?.(this.#step, goal);
    }
    await this.#call("show");
  }

  #run(isWanted: boolean): void {
    this.#isRunning = isWanted && !this.#model.isStill;
    setText(this.#toggle, this.#isRunning ? say("Pause", "Пауза") : say("Start", "Пуск"));
    if (this.#isRunning && !this.#isLooping) {
      this.#isLooping = true;
      this.#job.cancel();
      this.#loop().catch((error) => this.#recover(error));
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
        await this.#call({ advance: { steps, every: steps } }, wantsPanel);
        if (wantsPanel) {
          renewed = now;
          this.#keep();
        }
        const taken = performance.now() - begun;
        most = taken < STEPPING_TIME ? Math.max(most, 2 * steps) : Math.ceil(steps / 2);
        dispatchEvent(new CustomEvent("olymp-frame", { detail: taken }));
      }
    } finally {
      this.#isLooping = false;
    }
    await this.#change("show");
  }
}
