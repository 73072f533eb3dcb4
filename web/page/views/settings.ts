// The fold in which a new game is set up.

import { box, element, fold } from "../dom";
import { Form } from "../form";
import type { Job } from "../job";
import { say } from "../language";
import type { Fault, Field, Values } from "../types";

export class Settings {
  readonly form = new Form();
  readonly element: HTMLDetailsElement;

  /** `job` is where a refusal of these settings shows. */
  constructor(fields: Field[], given: Values, job: Job, onStart: () => unknown) {
    const start = element(
      "button",
      { class: "primary" },
      say("Start with these", "Начать с этими настройками"),
    );
    const sheet = element(
      "form",
      { class: "stack" },
      this.form.part(fields),
      job.element,
      box("row", start),
    );
    sheet.addEventListener("submit", (event) => {
      event.preventDefault();
      onStart();
    });
    this.form.values = given;
    this.element = fold(say("Settings", "Настройки"), sheet);
  }

  /** Opens the fold at the field that was refused. */
  blame(refusal: Fault | null): void {
    this.form.blame(refusal);
    if (refusal) {
      this.element.open = true;
      this.element.querySelector(".fault")?.scrollIntoView({ block: "nearest" });
    }
  }
}
