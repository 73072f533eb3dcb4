// A form, made from the fields that the engines describe.

import { box, element, freshId } from "./dom";
import { say } from "./language";
import type { Fault, Field, Values } from "./types";

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** What is typed here is notation, which a phone must not correct. */
export const VERBATIM = {
  autocomplete: "off",
  autocapitalize: "off",
  autocorrect: "off",
  spellcheck: "false",
};

export function options(choices: [value: string, label: string][]): HTMLOptionElement[] {
  return choices.map(([value, label]) => element("option", { value }, label));
}

function control({ name, kind, choices }: Field): Control {
  switch (kind) {
    case "switch":
      return element("input", { name, type: "checkbox" });
    case "choice":
      return element(
        "select",
        { name },
        ...options([["", say("by default", "по умолчанию")], ...choices]),
      );
    case "line":
      return element("input", { name, type: "text", ...VERBATIM });
    case "lines":
      return element("textarea", { name, rows: 3, ...VERBATIM });
  }
}

/** A control under its label, with a line of help. */
export function labelled(label: string, input: Control, help = ""): HTMLElement {
  input.id = freshId();
  const note = help ? element("small", { id: freshId() }, help) : null;
  if (note) {
    input.setAttribute("aria-describedby", note.id);
  }
  const caption = element("label", { for: input.id }, label);
  return input.type === "checkbox"
    ? box("field switch", input, caption, note)
    : box("field", caption, input, note);
}

function isSwitch(input: Control): input is HTMLInputElement {
  return input.type === "checkbox";
}

export class Form {
  readonly #controls = new Map<string, Control>();
  readonly #complaint = element("small", { class: "fault", "aria-hidden": "true" });
  readonly #onChange: () => unknown;

  constructor(onChange: () => unknown = () => {}) {
    this.#onChange = onChange;
  }

  /** Makes these fields a part of the form, to be put anywhere on the page. */
  part(fields: Field[]): HTMLElement {
    const part = box("fields");
    for (const field of fields) {
      const input = control(field);
      this.#controls.set(field.name, input);
      part.append(labelled(field.label, input, field.help));
    }
    part.addEventListener("input", () => this.#onChange());
    return part;
  }

  /** The fields that are filled. */
  get values(): Values {
    const values: Values = {};
    for (const [name, input] of this.#controls) {
      if (isSwitch(input) ? input.checked : input.value) {
        values[name] = isSwitch(input) ? "true" : input.value;
      }
    }
    return values;
  }

  set values(values: Values) {
    for (const [name, input] of this.#controls) {
      if (isSwitch(input)) {
        input.checked = values[name] === "true";
      } else {
        input.value = values[name] ?? "";
      }
    }
  }

  /** Marks the field at fault, and no other. On a phone, only what stands beside it is in sight. */
  blame(fault: Fault | null): void {
    this.#complaint.remove();
    for (const [name, input] of this.#controls) {
      input.ariaInvalid = name === fault?.field ? "true" : null;
      if (name === fault?.field) {
        this.#complaint.textContent = fault.message;
        input.parentElement?.append(this.#complaint);
      }
    }
  }
}
