// What stands beside a board: the standing, the buttons, the opponent and the moves.

import { box, button, element, fill, fold, setText, signButton } from "../../dom";
import { openButton } from "../../files";
import { labelled, options, VERBATIM } from "../../form";
import { say } from "../../language";
import { listing, prose } from "../../prose";
import type { BoardGame } from "../../types";
import type { Shown } from "./types";

/** What the panel's controls ask for. */
export interface Commands {
  act(act: unknown): void;
  oppose(computer: string, level: number): void;
  find(search: "hint" | "solution" | "count"): void;
  restart(): void;
  turn(): void;
  arrange(): void;
  save(): void;
  export(): void;
  open(text: Promise<string>): void;
}

export class Panel {
  readonly standing = element("p", { class: "standing", role: "status" });
  /** A hint, a count, a review, or a choice between moves. */
  readonly news = element("div", { class: "stack", "aria-live": "polite" });
  readonly buttons: HTMLElement;
  readonly details: HTMLElement[];
  readonly #commands: Commands;
  readonly #undo: HTMLButtonElement;
  readonly #redo: HTMLButtonElement;
  readonly #turn: HTMLButtonElement;
  readonly #arrange: HTMLButtonElement;
  readonly #computer = element("select");
  readonly #level = element("select");
  readonly #notes = box("muted");
  readonly #moves = element("div", {
    class: "moves",
    role: "group",
    "aria-label": say("The moves", "Ходы"),
  });
  readonly #rules = box("stack");

  constructor(game: BoardGame, commands: Commands) {
    this.#commands = commands;
    this.#undo = signButton("↶", say("Undo", "Отменить ход"), () => commands.act({ step: -1 }));
    this.#redo = signButton("↷", say("Redo", "Вернуть ход"), () => commands.act({ step: 1 }));
    this.#turn = signButton("⇅", say("Turn the board", "Повернуть доску"), () => commands.turn());
    this.#arrange = button(say("Lay out", "Расставить"), () => commands.arrange());
    this.buttons = box(
      "row",
      this.#undo,
      this.#redo,
      this.#turn,
      (game.levels !== null || game.hasSolver) &&
        button(say("Hint", "Подсказка"), () => commands.find("hint")),
      game.hasSolver && button(say("Solve", "Решить"), () => commands.find("solution")),
      game.hasCounter &&
        button(say("Count solutions", "Сколько решений"), () => commands.find("count")),
      game.hasLayout && this.#arrange,
      button(say("New game", "Заново"), () => commands.restart()),
    );
    const files = box(
      "row",
      button(say("Save", "Сохранить"), () => commands.save()),
      game.format &&
        button(say(`Save as ${game.format.name}`, `Сохранить в ${game.format.name}`), () =>
          commands.export(),
        ),
      openButton(say("Open…", "Открыть…"), (text) => commands.open(text)),
    );
    this.details = [
      box("card stack", this.#opponent(game), this.#notes, this.#moves, this.#typing(game), files),
      fold(say("Rules", "Правила"), this.#rules),
    ];
  }

  #opponent({ sides, levels }: BoardGame): HTMLElement | null {
    if (!sides || !levels) {
      return null;
    }
    this.#computer.append(
      ...options([
        ["none", say("Nobody", "Ни за кого")],
        ["first", sides[0]],
        ["second", sides[1]],
        ["both", say("Both", "За обоих")],
      ]),
    );
    for (let level = 1; level <= levels; level++) {
      this.#level.append(
        ...options([[String(level), say(`${level} of ${levels}`, `${level} из ${levels}`)]]),
      );
    }
    const fields = box(
      "pair",
      labelled(say("Computer", "Компьютер"), this.#computer),
      labelled(say("Level", "Уровень"), this.#level),
    );
    fields.addEventListener("change", () =>
      this.#commands.oppose(this.#computer.value, Number(this.#level.value)),
    );
    return fields;
  }

  #typing({ moveForm }: BoardGame): HTMLElement {
    const input = element("input", { type: "text", enterkeyhint: "go", ...VERBATIM });
    const form = element("form", {}, labelled(say("Type a move", "Ввести ход"), input, moveForm));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#commands.act({ play: input.value });
      // The text stays, to be mended if it is refused, and the next key replaces it.
      input.select();
    });
    return form;
  }

  show(shown: Shown, isArranging: boolean): void {
    const arranging = say("Pick two places to swap.", "Выберите два места, чтобы поменять их.");
    setText(this.standing, isArranging ? arranging : shown.standing);
    this.standing.classList.toggle("over", shown.isOver && !isArranging);
    const choices = shown.choices.map(({ move, gloss }) =>
      button(`${move} ${gloss}`.trim(), () => this.#commands.act({ play: move })),
    );
    fill(
      this.news,
      shown.hint && box("notice", shown.hint),
      choices.length > 0 && box("notice row", say("Which move?", "Какой ход?"), ...choices),
    );
    choices[0]?.focus();
    // A disabled button would lose the focus.
    this.#undo.ariaDisabled = String(shown.played === 0);
    this.#redo.ariaDisabled = String(shown.played === shown.known);
    this.#turn.hidden = !shown.canTurn;
    this.#arrange.ariaPressed = String(isArranging);
    this.#computer.value = shown.computer;
    this.#level.value = String(shown.level);
    fill(this.#notes, prose(shown.notes.join("\n")));
    fill(
      this.#rules,
      prose(shown.rules),
      labelledListing(say("The position:", "Позиция:"), shown.position),
    );
    this.#listMoves(shown);
  }

  #listMoves({ moves, played }: Shown): void {
    const hadFocus = this.#moves.contains(document.activeElement);
    const rounds = new Map<number, HTMLElement>();
    for (const move of moves) {
      const round =
        rounds.get(move.round) ?? element("span", {}, element("small", {}, `${move.round}.`));
      rounds.set(move.round, round);
      const attributes = {
        class: move.played > played ? "undone" : null,
        "aria-current": move.played === played && "step",
      };
      round.append(button(move.name, () => this.#commands.act({ go_to: move.played }), attributes));
    }
    fill(this.#moves, ...rounds.values());
    const last = this.#moves.querySelector<HTMLElement>("[aria-current]");
    this.#moves.scrollTop = (last?.offsetTop ?? 0) - this.#moves.clientHeight / 2;
    if (hadFocus) {
      last?.focus();
    }
  }
}

function labelledListing(label: string, text: string): HTMLElement {
  return box("", element("small", {}, label), listing(text));
}
