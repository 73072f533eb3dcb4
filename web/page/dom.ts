// Makes elements. A string always becomes text, so nothing that a user brings can become markup.

type Child = Node | string | null | undefined | false;
type Attributes = Record<string, string | number | boolean | null | undefined>;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null && value !== undefined && value !== false) {
      made.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(made, ...children);
  return made;
}

/** Replaces an element's children, skipping those that are absent. */
export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function box(classes: string, ...children: Child[]): HTMLDivElement {
  return element("div", { class: classes }, ...children);
}

export function button(
  label: string,
  action: () => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", () => action());
  return made;
}

/** A button that bears a sign, with its name for those who hover or listen. */
export function signButton(sign: string, name: string, action: () => unknown): HTMLButtonElement {
  return button(sign, action, { class: "sign", title: name, "aria-label": name });
}

/** A part of a page that folds away. */
export function fold(title: string, ...children: Child[]): HTMLDetailsElement {
  return element("details", { class: "card" }, element("summary", {}, title), ...children);
}

/** Sets a text only if it has changed, so that a screen reader does not repeat it. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) {
    target.textContent = text;
  }
}

let ids = 0;

export function freshId(): string {
  ids += 1;
  return `id${ids}`;
}

/** Whether a key was pressed in a control that has its own use for keys. */
export function isTyping(event: Event): boolean {
  return event.target instanceof Element && event.target.matches("input, textarea, select");
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export function nextFrame(): Promise<number> {
  return new Promise((resolve) => requestAnimationFrame(resolve));
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}
