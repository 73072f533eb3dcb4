// A model's parameters: a slider and a box for each number, and a box or a choice for each word.

import { box, button, element, fill, freshId, signButton } from "../../dom";
import { openButton } from "../../files";
import { options, VERBATIM } from "../../form";
import { say } from "../../language";
import type { Control, Slider } from "./types";

/** Carries out an act, and gives the message of its refusal, if any. */
type Send = (act: Promise<unknown> | unknown) => Promise<string | null>;
/** Brings an element up to date with its control. */
type Update = (control: Control) => void;

export class Controls {
  readonly element = box("controls");
  readonly #send: Send;
  /** Whether a change may start the run anew, which the user should know beforehand. */
  readonly #marksRestarts: boolean;
  #updates: Update[][] = [];
  /** The elements are made anew only when this changes, so that a slider stays under the finger. */
  #outline = "";

  constructor(send: Send, marksRestarts: boolean) {
    this.#send = send;
    this.#marksRestarts = marksRestarts;
    this.element.addEventListener("input", ({ target }) =>
      (target as HTMLElement).toggleAttribute("data-typing", true),
    );
    for (const end of ["change", "focusout"]) {
      this.element.addEventListener(end, ({ target }) =>
        (target as HTMLElement).removeAttribute("data-typing"),
      );
    }
  }

  /** Forgets what was typed and refused. */
  reset(): void {
    this.#outline = "";
  }

  show(controls: Control[]): void {
    const outline = controls.map(({ sliders }) => sliders.length).join();
    if (outline !== this.#outline) {
      const focused = [...this.element.children].findIndex((part) =>
        part.contains(document.activeElement),
      );
      this.#outline = outline;
      this.#updates = controls.map(() => []);
      const legend = say(
        "↻ starts the run anew; the rest change it as it goes.",
        "↻ начинает опыт заново; остальное меняется на ходу.",
      );
      const hasRestarts = this.#marksRestarts && controls.some(({ isLive }) => !isLive);
      fill(
        this.element,
        ...controls.map((control, index) => this.#part(control, this.#updates[index] ?? [])),
        hasRestarts && element("small", {}, legend),
      );
      this.element.children[focused]?.querySelector<HTMLElement>("input, button")?.focus();
    }
    controls.forEach((control, index) => {
      for (const update of this.#updates[index] ?? []) {
        update(control);
      }
    });
  }

  #part(control: Control, updates: Update[]): HTMLElement {
    const { name, kind, sliders, itemLength } = control;
    const fault = element("small", { class: "fault", "aria-live": "polite" });
    const send = async (act: unknown, input?: HTMLElement): Promise<void> => {
      const message = await this.#send(act);
      fill(fault, message);
      if (input) {
        input.ariaInvalid = message ? "true" : null;
      }
    };
    const part = element("div", { class: "control", role: "group", "aria-label": control.label });
    if (kind === "file") {
      const open = (text: Promise<string>): unknown =>
        send(text.then((text) => ({ set: { name, text } })));
      part.append(openButton(`${control.label}…`, open));
    } else if (kind === "word") {
      part.append(this.#word(control, send, updates));
    }
    sliders.forEach((slider, index) => {
      const dial = this.#number(control, slider, index, send, updates);
      part.append(dial);
      if (kind === "list" && index % itemLength === 0) {
        const which = `${say("Remove", "Убрать")}: ${control.label} ${index / itemLength + 1}`;
        dial.append(signButton("✕", which, () => send({ remove: { name, index } })));
      }
    });
    if (control.hasRoom) {
      const index = Math.max(sliders.length - 1, 0);
      part.append(
        button(say("Add one", "Добавить"), () => send({ add: { name, index } }), { class: "chip" }),
      );
    }
    part.append(element("small", {}, control.meaning), fault);
    return part;
  }

  #caption({ unit, isLive }: Control, label: string, input: HTMLElement): HTMLElement {
    input.id = freshId();
    const restarts =
      this.#marksRestarts &&
      !isLive &&
      element("span", { class: "muted", "aria-hidden": "true" }, " ↻");
    return element(
      "label",
      { for: input.id },
      label,
      unit && element("span", { class: "muted" }, `, ${unit}`),
      restarts,
    );
  }

  #word(
    control: Control,
    send: (act: unknown, input: HTMLElement) => unknown,
    updates: Update[],
  ): HTMLElement {
    const choices = control.choices.map((choice): [string, string] => [choice, choice]);
    const input =
      choices.length > 0
        ? element("select", {}, ...options(choices))
        : element("input", { type: "text", placeholder: control.shape, ...VERBATIM });
    input.addEventListener("change", () =>
      send({ set: { name: control.name, text: input.value } }, input),
    );
    updates.push(({ text }) => showIn(input, text ?? ""));
    return box("dial word", this.#caption(control, control.label, input), input);
  }

  #number(
    control: Control,
    slider: Slider,
    index: number,
    send: (act: unknown, input: HTMLElement) => unknown,
    updates: Update[],
  ): HTMLElement {
    const { name } = control;
    const typed = element("input", {
      type: "text",
      inputmode: slider.ends[0] < 0 ? "text" : "decimal",
      placeholder: "—",
      ...VERBATIM,
    });
    const range = element("input", {
      type: "range",
      step: slider.step,
      "aria-label": slider.label,
    });
    typed.addEventListener("change", () =>
      send({ type: { name, index, text: typed.value } }, typed),
    );
    // Only the last of the moves that come while the model is busy is sent.
    let isBusy = false;
    range.addEventListener("input", async () => {
      for (let sent = Number.NaN; !isBusy && sent !== range.valueAsNumber; isBusy = false) {
        isBusy = true;
        sent = range.valueAsNumber;
        typed.ariaInvalid = null;
        await send({ slide: { name, index, number: sent } }, range);
      }
    });
    updates.push(({ sliders, text }) => {
      const { number, ends } = sliders[index] ?? slider;
      showIn(typed, number === null || text === "—" ? "" : String(number));
      if (!isBusy && !range.matches(":active")) {
        Object.assign(range, { min: ends[0], max: ends[1] });
        range.valueAsNumber = number ?? ends[0];
      }
    });
    return box("dial", this.#caption(control, slider.label, typed), typed, range);
  }
}

/** Shows a value, unless the user is typing there, or has typed what is still to be mended. */
function showIn(input: HTMLInputElement | HTMLSelectElement, text: string): void {
  if (input.dataset.typing === undefined && !input.ariaInvalid && input.value !== text) {
    input.value = text;
  }
}
