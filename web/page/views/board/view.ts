// The one view of all turn-based games. The game is its save, which every call brings and takes.

import { box, fill, pause, randomSeed } from "../../dom";
import { live, type Reply, thinker, type Watch } from "../../engine";
import { download } from "../../files";
import { Job } from "../../job";
import { say } from "../../language";
import { prose } from "../../prose";
import type { BoardGame } from "../../types";
import { lay, type Visit } from "../../visit";
import { Settings } from "../settings";
import { type Commands, Panel } from "./panel";
import { type Gesture, Surface } from "./surface";
import type { Found, Shown, Square } from "./types";

/** How long a position stays before the computer's next move, in milliseconds. */
const REST = 250;

/** What a call changes besides its act. */
interface Change {
  start?: unknown;
  computer?: string;
  level?: number;
  isTurned?: boolean;
}

export class BoardView implements Commands {
  readonly #visit: Visit;
  readonly #game: BoardGame;
  readonly #surface: Surface;
  readonly #panel: Panel;
  readonly #settings: Settings;
  /** The computer's searches, which any change of the position stops. */
  readonly #search: Job;
  readonly #starting: Job;
  /** Shows why a move or a file was refused. */
  readonly #objection: Job;
  #shown: Shown | undefined;
  /** The last of the acts, which happen one after another. */
  #queue: Promise<unknown> = Promise.resolve();
  #isArranging = false;

  constructor(visit: Visit, game: BoardGame) {
    this.#visit = visit;
    this.#game = game;
    this.#search = new Job(visit.left);
    this.#starting = new Job(visit.left);
    this.#objection = new Job(visit.left);
    this.#surface = new Surface(visit.left, (square, gesture) => this.#pick(square, gesture));
    this.#panel = new Panel(game, this);
    this.#settings = new Settings(
      game.fields,
      Object.fromEntries(visit.state),
      this.#starting,
      () => this.restart(),
    );
    const { standing, news, buttons, details } = this.#panel;
    const side = box(
      "stack",
      standing,
      buttons,
      this.#objection.element,
      this.#search.element,
      news,
      ...details,
      this.#settings.element,
    );
    lay(visit, game.title, box("table", this.#surface.element, side));
    const save = visit.state.get("save");
    if (save) {
      this.open(Promise.resolve(save));
    } else {
      this.restart();
    }
  }

  #call(act: unknown, change: Change = {}): unknown {
    const start = { save: this.#shown?.save };
    return {
      board: { name: this.#game.name, start, isTurned: this.#shown?.isTurned, act, ...change },
    };
  }

  #enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #show(reply: Reply<Shown>, isAnimated: boolean): Promise<void> {
    this.#shown = reply.answer;
    this.#objection.cancel();
    this.#visit.address.keep({ ...this.#settings.form.values, save: reply.answer.save });
    await this.#surface.show(reply, isAnimated);
    this.#panel.show(reply.answer, this.#isArranging);
  }

  /** Does what the player asks, and then lets the computer answer. */
  #obey(act: () => unknown, change: Change = {}, isAnimated = true): void {
    const obeyed = this.#enqueue(async () => {
      const wanted = this.#shown && act();
      if (wanted) {
        const reply = await live.call<Shown>(this.#call(wanted, change), {
          signal: this.#visit.left,
        });
        // A gesture that comes to nothing has no view.
        if (!reply.answer) {
          return;
        }
        this.#search.cancel();
        await this.#show(reply, isAnimated);
        this.#goOn();
      }
    });
    obeyed.catch((error) => this.#objection.fail(error));
  }

  act(act: unknown): void {
    const isAMove = typeof act === "object" && act !== null && "play" in act;
    this.#obey(() => (isAMove && this.#shown?.isComputersTurn ? null : act));
  }

  #pick(square: Square, gesture: Gesture): void {
    const act = (): unknown => {
      const picked = this.#shown?.picked ?? [];
      const isHeld = (held: Square): boolean => String(picked.at(-1)) === String(held);
      const pick = this.#isArranging ? { swap: { picked, square } } : { pick: { picked, square } };
      if (this.#shown?.isComputersTurn) {
        return null;
      }
      switch (gesture.kind) {
        case "press":
          return this.#isArranging ? picked.length === 0 && pick : { lift: { picked, square } };
        case "click":
          return (gesture.wasPicked || !isHeld(square)) && pick;
        case "drop":
          return isHeld(gesture.from) ? pick : !this.#isArranging && { push: gesture.from };
      }
    };
    this.#obey(act, {}, gesture.kind !== "drop" || this.#shown?.picked.length === 0);
  }

  /** Makes a move that a search has found, unless the player has acted since. */
  #play(move: string, { signal }: Watch): Promise<void> {
    return this.#enqueue(async () => {
      signal?.throwIfAborted();
      await this.#show(await live.call<Shown>(this.#call({ play: move })), true);
    });
  }

  async #found(search: string, watch: Watch): Promise<Found> {
    return (await thinker.call<Found>(this.#call({ find: search }), watch)).answer;
  }

  /** Makes the computer's moves that are due, and reviews a game that has ended. */
  #goOn(): void {
    const isDue = this.#shown?.isComputersTurn || (this.#shown?.isOver && this.#game.hasReview);
    if (!isDue) {
      return;
    }
    const work = async (watch: Watch): Promise<void> => {
      while (this.#shown?.isComputersTurn) {
        const [{ moves }] = await Promise.all([this.#found("hint", watch), pause(REST)]);
        if (!moves[0]) {
          return;
        }
        await this.#play(moves[0], watch);
      }
      if (this.#shown?.isOver && this.#game.hasReview) {
        this.#tell((await this.#found("review", watch)).words);
      }
    };
    this.#search.run(work, say("The computer is thinking…", "Компьютер думает…"));
  }

  #tell(words: string): void {
    fill(this.#panel.news, words && box("notice scrolled", prose(words)));
    this.#panel.news.querySelector(".scrolled")?.setAttribute("tabindex", "0");
  }

  find(search: "hint" | "solution" | "count"): void {
    if (!this.#shown || this.#shown.isComputersTurn) {
      return;
    }
    this.#isArranging = false;
    this.#search.run(async (watch) => {
      const { moves, words } = await this.#found(search, watch);
      if (search === "hint" && moves[0]) {
        return this.act({ point: moves[0] });
      }
      for (const move of moves) {
        await Promise.all([this.#play(move, watch), pause(REST)]);
      }
      this.#tell(words);
      this.#goOn();
    });
  }

  /** Takes up another game. If it is refused, the present one goes on. */
  #begin(start: Promise<unknown>, change: Change, job: Job): ReturnType<Job["run"]> {
    return job.run(async (watch) => {
      this.#search.cancel();
      const call = this.#call("show", { ...change, start: await start, isTurned: undefined });
      const reply = await thinker.call<Shown>(call, watch).finally(() => this.#goOn());
      this.#search.cancel();
      this.#isArranging = false;
      await this.#enqueue(() => this.#show(reply, false));
      this.#goOn();
    });
  }

  async restart(): Promise<void> {
    const start = { settings: { values: this.#settings.form.values, seed: randomSeed() } };
    const change = { computer: this.#shown?.computer, level: this.#shown?.level };
    this.#settings.blame(await this.#begin(Promise.resolve(start), change, this.#starting));
  }

  open(text: Promise<string>): void {
    this.#begin(
      text.then((save) => ({ save })),
      {},
      this.#objection,
    );
  }

  oppose(computer: string, level: number): void {
    const isTurned = computer === this.#shown?.computer ? this.#shown.isTurned : undefined;
    this.#obey(() => "show", { computer, level, isTurned });
  }

  turn(): void {
    this.#obey(() => "show", { isTurned: !this.#shown?.isTurned });
  }

  arrange(): void {
    this.#isArranging = !this.#isArranging;
    this.act("show");
  }

  save(): void {
    if (this.#shown) {
      download(`${this.#game.name}.json`, `${this.#shown.save}\n`);
    }
  }

  export(): void {
    this.#objection.run(async () => {
      const { answer } = await live.call<string>(this.#call("export"));
      download(`${this.#game.name}.${this.#game.format?.extension}`, answer);
    });
  }
}
