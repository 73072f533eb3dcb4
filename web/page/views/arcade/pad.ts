// A real-time game's keys: on the keyboard, and as buttons for a finger.

import { box, element, isTyping } from "../../dom";
import { say } from "../../language";
import type { ArcadeGame } from "../../types";

/** A key that is held repeats after the first of these, and then at the second, in milliseconds. */
const REPEAT_DELAY = 190;
const REPEAT_PAUSE = 45;
const ARROWS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

/** The key as games spell it. A letter goes by its place, so a Russian layout works too. */
export function keyOf(event: KeyboardEvent): string {
  return (
    ARROWS[event.key] ??
    (event.code.startsWith("Key") ? event.code.slice(3).toLowerCase() : event.key)
  );
}

export class Pad {
  readonly element: HTMLElement;
  readonly #onPress: () => void;
  /** The keys that are down, each with the time of its next repeat. */
  readonly #held = new Map<string, number>();
  #pressed: string[] = [];

  constructor({ keys }: ArcadeGame, left: AbortSignal, onPress: () => void) {
    this.#onPress = onPress;
    const group = ({ buttons, action }: ArcadeGame["keys"][number]): HTMLElement =>
      box(
        "keys",
        box("row", ...buttons.map((key) => this.#button(key, action))),
        element("small", {}, action),
      );
    this.element = element(
      "div",
      { class: "pad", role: "group", "aria-label": say("Controls", "Управление") },
      ...keys.map(group),
    );
    const known = keys.flatMap((group) => group.keys);
    const down = (event: KeyboardEvent): void => {
      const key = keyOf(event);
      const isForAControl =
        key === "Enter" && (event.target as Element).matches("a, button, summary");
      if (
        !known.includes(key) ||
        isTyping(event) ||
        isForAControl ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey
      ) {
        return;
      }
      event.preventDefault();
      if (!event.repeat) {
        this.#press(key);
      }
    };
    addEventListener("keydown", down, { signal: left });
    addEventListener("keyup", (event) => this.#held.delete(keyOf(event)), { signal: left });
    addEventListener("blur", () => this.#held.clear(), { signal: left });
  }

  #button(key: string, action: string): HTMLElement {
    const made = element(
      "button",
      { type: "button", tabindex: -1, "aria-label": `${key}: ${action}` },
      key,
    );
    made.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      this.#press(key);
    });
    for (const end of ["pointerup", "pointercancel", "pointerleave"]) {
      made.addEventListener(end, () => this.#held.delete(key));
    }
    made.addEventListener("contextmenu", (event) => event.preventDefault());
    return made;
  }

  #press(key: string): void {
    this.#pressed.push(key);
    if (key !== "Enter") {
      this.#held.set(key, performance.now() + REPEAT_DELAY);
    }
    this.#onPress();
  }

  /** The presses since the last time, with the repeats that are due. */
  take(): string[] {
    const now = performance.now();
    for (const [key, due] of this.#held) {
      if (due <= now) {
        this.#pressed.push(key);
        this.#held.set(key, now + REPEAT_PAUSE);
      }
    }
    const pressed = this.#pressed;
    this.#pressed = [];
    return pressed;
  }
}
