// The one view of all real-time games.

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
} from "../../dom";
import { live, Refusal, type Reply, type Watch } from "../../engine";
import { download, openButton } from "../../files";
import { Job } from "../../job";
import { say } from "../../language";
import { recall, remember } from "../../memory";
import { Easel, painting } from "../../painter";
import { prose } from "../../prose";
import type { ArcadeGame, Scene } from "../../types";
import { lay, type Visit } from "../../visit";
import { Settings } from "../settings";
import { keyOf, Pad } from "./pad";

interface Frame {
  scene: Scene;
  standing: string;
  objection: string | null;
  score: number | null;
  notes: string[];
  isOver: boolean;
  isWatching: boolean;
}

/** After a stall, the game goes on from where it was rather than leaps. In milliseconds. */
const LONGEST_FRAME = 100;
/** How often a game under way is written to the address, in milliseconds. */
const KEEP_PAUSE = 500;

export class ArcadeView {
  readonly #visit: Visit;
  readonly #game: ArcadeGame;
  readonly #easel: Easel;
  readonly #pad: Pad;
  readonly #job: Job;
  readonly #starting: Job;
  readonly #settings: Settings;
  readonly #standing = element("p", { class: "standing", role: "status" });
  readonly #facts = element("p", { class: "facts" });
  /** The same facts in brief, for a phone, on which the others are out of sight. */
  readonly #tally = element("p", { class: "tally", "aria-hidden": "true" });
  readonly #toggle = button("", () => this.#startOrPause(), { class: "primary" });
  readonly #curtain = box("curtain");
  #frame: Frame | undefined;
  #isRunning = false;
  #isLooping = false;
  /** Where the best score of a game with the present settings is kept. */
  #scoreKey = "";

  constructor(visit: Visit, game: ArcadeGame) {
    this.#visit = visit;
    this.#game = game;
    this.#job = new Job(visit.left);
    this.#starting = new Job(visit.left);
    this.#easel = new Easel(game.summary, visit.left);
    this.#easel.element.append(this.#curtain);
    this.#easel.canvas.tabIndex = 0;
    this.#easel.element.addEventListener("click", () => this.#isRunning || this.#startOrPause());
    this.#pad = new Pad(game, visit.left, () => this.#frame?.isOver || this.#run(true));
    this.#settings = new Settings(
      game.fields,
      Object.fromEntries(visit.state),
      this.#starting,
      () => this.#restart(),
    );
    const buttons = box(
      "row",
      this.#toggle,
      button(say("New game", "Заново"), () => this.#restart()),
      button(say("Watch again", "Повтор"), () => this.#watch()),
      button(say("Save", "Сохранить"), () =>
        this.#job.run(async () => download(`${game.name}.json`, `${await this.#save()}\n`)),
      ),
      openButton(say("Open…", "Открыть…"), (text) => this.#open(text)),
    );
    const rules = fold(say("Rules", "Правила"), prose(game.rules));
    const field = box("stack playfield", this.#easel.element, this.#tally, this.#pad.element);
    const side = box(
      "stack",
      this.#standing,
      this.#facts,
      buttons,
      this.#job.element,
      rules,
      this.#settings.element,
    );
    lay(visit, game.title, box("table", field, side));
    this.#listen();
    const save = visit.state.get("save");
    if (save) {
      this.#open(Promise.resolve(save));
    } else {
      this.#restart();
    }
  }

  #listen(): void {
    const { left } = this.#visit;
    const onKey = (event: KeyboardEvent): void => {
      const isForAControl =
        isTyping(event) || (event.target as Element).matches("a, button, summary");
      if (
        (keyOf(event) === " " && !isForAControl) ||
        (keyOf(event) === "p" && !isTyping(event) && !event.ctrlKey)
      ) {
        event.preventDefault();
        this.#startOrPause();
      }
    };
    addEventListener("keydown", onKey, { signal: left });
    addEventListener("blur", () => this.#run(false), { signal: left });
    left.addEventListener("abort", () => this.#run(false));
  }

  async #save(): Promise<string> {
    return (await live.call<string>({ arcade: "save" })).answer;
  }

  async #keep(): Promise<void> {
    this.#visit.address.keep({ ...this.#settings.form.values, save: await this.#save() });
  }

  async #begin(call: unknown, watch: Watch): Promise<void> {
    this.#run(false);
    const reply = await live.call<Frame>({ arcade: call }, watch);
    this.#scoreKey = `best ${this.#game.name} ${JSON.stringify({ ...this.#settings.form.values, seed: undefined })}`;
    this.#show(reply);
    await this.#keep();
  }

  async #restart(): Promise<void> {
    const start = { name: this.#game.name, values: this.#settings.form.values, seed: randomSeed() };
    this.#job.cancel();
    const refusal = await this.#starting.run((watch) => this.#begin({ start }, watch));
    this.#settings.blame(refusal);
    if (!refusal) {
      this.#bringIntoView();
    }
  }

  #open(text: Promise<string>): void {
    this.#job.run(async (watch) =>
      this.#begin({ resume: { name: this.#game.name, save: await text } }, watch),
    );
  }

  #watch(): void {
    this.#job.run(async () => {
      this.#show(await live.call<Frame>({ arcade: { watch: !this.#frame?.isWatching } }));
      this.#run(this.#frame?.isWatching ?? false);
      this.#bringIntoView();
    });
  }

  async #startOrPause(): Promise<void> {
    if (!this.#frame || (this.#frame.isOver && !this.#frame.isWatching)) {
      await this.#restart();
    }
    this.#run(!this.#isRunning);
    this.#bringIntoView();
  }

  /** On a phone, the buttons that start a game lie below its field. */
  #bringIntoView(): void {
    this.#easel.canvas.focus({ preventScroll: true });
    if (this.#easel.element.getBoundingClientRect().top < 0) {
      this.#easel.element.parentElement?.scrollIntoView();
    }
  }

  #run(isWanted: boolean): void {
    this.#isRunning = isWanted && this.#frame !== undefined;
    this.#showState();
    if (this.#isRunning && !this.#isLooping) {
      this.#isLooping = true;
      this.#loop().catch((error) => {
        this.#run(false);
        this.#job.fail(error);
      });
    }
  }

  async #loop(): Promise<void> {
    let last = await nextFrame();
    let kept = last;
    try {
      for (let now = last; this.#isRunning; now = await nextFrame()) {
        const begun = performance.now();
        const wasWatching = this.#frame?.isWatching;
        const microseconds = Math.round(1000 * Math.min(now - last, LONGEST_FRAME));
        last = now;
        const reply = await live.call<Frame>({
          arcade: { frame: { keys: this.#pad.take(), microseconds } },
        });
        this.#isRunning &&= reply.answer.isWatching || !(reply.answer.isOver || wasWatching);
        this.#noteScore(reply.answer);
        this.#show(reply);
        dispatchEvent(new CustomEvent("olymp-frame", { detail: performance.now() - begun }));
        if (now - kept > KEEP_PAUSE) {
          kept = now;
          await this.#keep();
        }
      }
    } finally {
      this.#isLooping = false;
    }
    await this.#keep();
  }

  #noteScore({ score, isWatching }: Frame): void {
    if (
      score !== null &&
      score !== this.#frame?.score &&
      !isWatching &&
      score > Number(recall(this.#scoreKey))
    ) {
      remember(this.#scoreKey, String(score));
    }
  }

  #show({ answer, numbers }: Reply<Frame>): void {
    this.#frame = answer;
    this.#easel.show(painting(answer.scene, numbers));
    setText(this.#standing, answer.isWatching ? say("Replay.", "Повтор.") : answer.standing);
    const best = recall(this.#scoreKey);
    const facts = [
      answer.score !== null && `${say("Score", "Счёт")}: ${answer.score}`,
      best && `${say("Best", "Рекорд")}: ${best}`,
      ...answer.notes,
    ];
    setText(this.#facts, facts.filter(Boolean).join("\n"));
    setText(this.#tally, facts.filter(Boolean).join(" · "));
    if (answer.objection) {
      this.#job.fail(new Refusal({ message: answer.objection, field: null }));
    }
    this.#showState();
  }

  #showState(): void {
    const isOver = this.#frame?.isOver && !this.#frame.isWatching;
    const play = isOver ? say("Play again", "Ещё раз") : say("Play", "Играть");
    setText(this.#toggle, this.#isRunning ? say("Pause", "Пауза") : play);
    this.#standing.classList.toggle("over", isOver === true);
    this.#curtain.hidden = this.#isRunning;
    if (this.#curtain.textContent !== play) {
      fill(this.#curtain, element("span", { "aria-hidden": "true" }, play));
    }
  }
}
