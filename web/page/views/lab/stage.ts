// A model's scene, with the things in it that can be dragged and the cells that can be set.

import { box, fill } from "../../dom";
import type { Reply } from "../../engine";
import { say } from "../../language";
import { Easel, layOver, painting } from "../../painter";
import type { Model, Point, Scene } from "../../types";
import type { Frame } from "./types";

/** How far from a handle a press still takes it, in pixels of the page. */
const GRASP = 32;
/** How far an arrow key moves the cursor among cells, in the scene's units; Shift makes it a quarter. */
const CURSOR_STEP = 16;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class Stage {
  readonly #easel: Easel;
  readonly #send: (act: unknown) => Promise<unknown>;
  readonly #handles = box("handles");
  readonly #cursor = box("cursor");
  readonly #hasEditor: boolean;
  #scene: Scene | undefined;
  #cursorAt: Point | undefined;
  #isHeld = false;
  /** The points of a drag that are still to be sent. */
  #trail: Point[] = [];
  #lastPoint: Point = [0, 0];
  #sending: Promise<void> | undefined;

  constructor(model: Model, left: AbortSignal, send: (act: unknown) => Promise<unknown>) {
    const keys = say(
      "Arrows move the cursor, and Enter sets a cell.",
      "Стрелки двигают курсор, Enter ставит клетку.",
    );
    this.#easel = new Easel(model.hasEditor ? `${model.summary}. ${keys}` : model.summary, left);
    this.#send = send;
    this.#hasEditor = model.hasEditor;
    const { element, canvas } = this.#easel;
    element.append(this.#handles);
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("pointermove", (event) => this.#drag(event));
    element.addEventListener("pointerup", () => this.#release());
    element.addEventListener("pointercancel", () => this.#release());
    if (model.hasEditor) {
      element.classList.add("editable");
      element.append(this.#cursor);
      canvas.tabIndex = 0;
      canvas.role = "application";
      canvas.addEventListener("keydown", (event) => this.#useKey(event));
    }
  }

  get element(): HTMLElement {
    return this.#easel.element;
  }

  show({ answer: { scene, handles }, numbers, file }: Reply<Frame>): void {
    this.#easel.show(painting(scene, numbers, file));
    this.#scene = scene;
    if (this.#handles.children.length !== handles.length) {
      fill(this.#handles, ...handles.map(() => box("handle")));
    }
    handles.forEach(([x, y], index) => {
      const handle = this.#handles.children[index] as HTMLElement;
      handle.hidden = x < 0 || x > scene.width || y < 0 || y > scene.height;
      layOver(handle, [x, y, 0, 0], scene);
    });
    if (this.#hasEditor && !this.#cursorAt) {
      this.#moveCursor([scene.width / 2 + 1, scene.height / 2 + 1], scene);
    }
  }

  #press(event: PointerEvent): void {
    if (event.button !== 0 || !(this.#hasEditor || this.#handles.children.length > 0)) {
      return;
    }
    this.element.setPointerCapture(event.pointerId);
    this.#isHeld = true;
    this.#lastPoint = this.#easel.pointOf(event);
    this.#send({ press: { point: this.#lastPoint, grasp: GRASP * this.#easel.unitsAPixel } });
  }

  #drag(event: PointerEvent): void {
    if (!this.#isHeld) {
      return;
    }
    const [from, to] = [this.#lastPoint, this.#easel.pointOf(event)];
    this.#lastPoint = to;
    if (this.#hasEditor) {
      // A quick stroke must leave no gaps.
      const count = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / 2);
      for (let part = 1; part <= count; part++) {
        this.#trail.push([
          from[0] + ((to[0] - from[0]) * part) / count,
          from[1] + ((to[1] - from[1]) * part) / count,
        ]);
      }
    } else {
      this.#trail = [to];
    }
    this.#sending ??= this.#sendTrail().finally(() => {
      this.#sending = undefined;
    });
  }

  async #sendTrail(): Promise<void> {
    while (this.#trail.length > 0) {
      await this.#send({ drag: this.#trail.splice(0) });
    }
  }

  async #release(): Promise<void> {
    if (this.#isHeld) {
      this.#isHeld = false;
      await this.#sending;
      this.#send("release");
    }
  }

  #moveCursor([x, y]: Point, scene: Scene): void {
    if (x >= 0 && x < scene.width && y >= 0 && y < scene.height) {
      this.#cursorAt = [x, y];
      layOver(this.#cursor, [x - 1, y - 1, CURSOR_STEP, CURSOR_STEP], scene);
    }
  }

  #useKey(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!this.#cursorAt || !this.#scene || !(arrow || event.key === "Enter")) {
      return;
    }
    event.preventDefault();
    const step = event.shiftKey ? CURSOR_STEP / 4 : CURSOR_STEP;
    if (arrow) {
      this.#moveCursor(
        [this.#cursorAt[0] + step * arrow[0], this.#cursorAt[1] + step * arrow[1]],
        this.#scene,
      );
    } else {
      this.#send({ press: { point: this.#cursorAt, grasp: 0 } });
      this.#send("release");
    }
  }
}
