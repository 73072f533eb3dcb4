// The board itself: painted, with a button over each square, and figures that are dragged and glide.

import { box, element, fill, nextFrame } from "../../dom";
import type { Reply } from "../../engine";
import { say } from "../../language";
import { Easel, layOver, type Painting, painting } from "../../painter";
import type { Point } from "../../types";
import type { Motion, Shown, Spot, Square } from "./types";

/** How long each point of a figure's way takes, and the longest that a move may, in milliseconds. */
const POINT_TIME = 25;
const LONGEST_MOVE = 600;
/** A press that travels fewer pixels than this is a click. */
const LEAST_DRAG = 5;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** What a pointer does on a square. `wasPicked` tells that the press itself did not pick it. */
export type Gesture =
  { kind: "press" } | { kind: "click"; wasPicked: boolean } | { kind: "drop"; from: Square };

interface Press {
  spot: Spot;
  from: Point;
  wasPicked: boolean;
  /** How far it has travelled, once it has become a drag. */
  by?: Point;
}

export class Surface {
  readonly element: HTMLElement;
  readonly #easel: Easel;
  readonly #buttons = element("div", {
    class: "spots",
    role: "group",
    "aria-label": say("The board", "Доска"),
  });
  readonly #pick: (square: Square, gesture: Gesture) => void;
  #shown: Shown | undefined;
  #painting: Painting | undefined;
  #press: Press | undefined;
  #cursor = 0;

  constructor(left: AbortSignal, pick: (square: Square, gesture: Gesture) => void) {
    this.#easel = new Easel("", left);
    this.#pick = pick;
    this.#easel.element.append(this.#buttons);
    this.element = box("board", this.#easel.element);
    const buttons = this.#buttons;
    buttons.addEventListener("pointerdown", (event) => this.#take(event));
    buttons.addEventListener("pointermove", (event) => this.#carry(event));
    buttons.addEventListener("pointerup", (event) => this.#drop(this.#spotAt(event)));
    buttons.addEventListener("pointercancel", () => this.#drop(undefined));
    buttons.addEventListener("keydown", (event) => this.#moveCursor(event));
    buttons.addEventListener("click", (event) => {
      // A pointer has picked already, when it came down. This is Enter, Space or a screen reader.
      const spot = this.#spots[[...buttons.children].indexOf(event.target as Element)];
      if (spot && event.detail === 0) {
        pick(spot.square, { kind: "click", wasPicked: true });
      }
    });
  }

  get #spots(): Spot[] {
    return this.#shown?.board.spots ?? [];
  }

  async show({ answer, numbers }: Reply<Shown>, isAnimated: boolean): Promise<void> {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden;
    if (answer.motion && isAnimated && !isCalm) {
      this.#buttons.classList.add("moving");
      await this.#glide(answer.motion, numbers);
      this.#buttons.classList.remove("moving");
    }
    this.#shown = answer;
    this.#painting = painting(answer.board.scene, numbers);
    this.#layButtons(answer);
    this.#paint();
  }

  async #glide({ scene, figure, way }: Motion, numbers: Float32Array): Promise<void> {
    const frame = painting(scene, numbers);
    const [origin = [0, 0]] = way;
    const length = Math.min(way.length * POINT_TIME, LONGEST_MOVE);
    const start = await nextFrame();
    for (let now = start; now < start + length; now = await nextFrame()) {
      const eased = (1 - Math.cos((Math.PI * (now - start)) / length)) / 2;
      const along = eased * (way.length - 1);
      const from = way[Math.floor(along)] ?? origin;
      const to = way[Math.ceil(along)] ?? from;
      const moved = (axis: 0 | 1): number =>
        from[axis] + (to[axis] - from[axis]) * (along % 1) - origin[axis];
      this.#easel.show(frame, { shapes: figure, by: [moved(0), moved(1)] });
    }
  }

  /** The buttons stay the same elements from move to move, so that the focus stays on its square. */
  #layButtons({ board: { scene, spots, columns } }: Shown): void {
    this.#buttons.classList.toggle("list", columns === 1);
    if (this.#buttons.children.length !== spots.length) {
      fill(this.#buttons, ...spots.map(() => element("button", { type: "button" })));
      this.#cursor = Math.min(this.#cursor, spots.length - 1);
    }
    spots.forEach((spot, index) => {
      const target = this.#buttons.children[index] as HTMLElement;
      layOver(target, spot.area, scene);
      target.ariaLabel = spot.label;
      target.className = `${spot.mark ?? ""} ${spot.figure[0] < spot.figure[1] ? "taken" : "free"}`;
      target.tabIndex = index === this.#cursor ? 0 : -1;
    });
  }

  #isPicked(spot: Spot): boolean {
    return String(this.#shown?.picked.at(-1)) === String(spot.square);
  }

  #paint(): void {
    const press = this.#press;
    const lifted =
      press?.by && this.#isPicked(press.spot)
        ? { shapes: press.spot.figure, by: press.by }
        : undefined;
    if (this.#painting) {
      this.#easel.show(this.#painting, lifted);
    }
  }

  #spotAt(event: PointerEvent): Spot | undefined {
    const [x, y] = this.#easel.pointOf(event);
    return this.#spots.find(
      ({ area: [left, top, width, height] }) =>
        x >= left && x < left + width && y >= top && y < top + height,
    );
  }

  #take(event: PointerEvent): void {
    const spot = this.#spotAt(event);
    if (!spot || event.button !== 0) {
      return;
    }
    this.#buttons.setPointerCapture(event.pointerId);
    this.#cursor = this.#spots.indexOf(spot);

    // A figure that is picked already may be about to be dragged, so only a click puts it down.
    this.#press = { spot, from: this.#easel.pointOf(event), wasPicked: this.#isPicked(spot) };
    if (!this.#press.wasPicked) {
      this.#pick(spot.square, { kind: "press" });
    }
  }

  #carry(event: PointerEvent): void {
    if (!this.#press) {
      return;
    }
    const [x, y] = this.#easel.pointOf(event);
    const by: Point = [x - this.#press.from[0], y - this.#press.from[1]];
    if (this.#press.by || Math.hypot(...by) > LEAST_DRAG * this.#easel.unitsAPixel) {
      this.#press.by = by;
      this.#paint();
    }
  }

  #drop(spot: Spot | undefined): void {
    const press = this.#press;
    this.#press = undefined;
    if (!press) {
      return;
    }
    const isElsewhere = spot && String(spot.square) !== String(press.spot.square);
    if (press.by && isElsewhere) {
      this.#pick(spot.square, { kind: "drop", from: press.spot.square });
    } else if (spot && !isElsewhere) {
      this.#pick(spot.square, { kind: "click", wasPicked: press.wasPicked && !press.by });
    }
    this.#paint();
  }

  #moveCursor(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const columns = this.#shown?.board.columns;
    if (!arrow || !columns) {
      return;
    }
    event.preventDefault();
    const present = this.#buttons.children[this.#cursor] as HTMLElement;
    const column = (this.#cursor % columns) + arrow[0];
    const index = this.#cursor + arrow[0] + arrow[1] * columns;
    const next = this.#buttons.children[index];
    if (next instanceof HTMLElement && column >= 0 && column < columns) {
      this.#cursor = index;
      present.tabIndex = -1;
      next.tabIndex = 0;
      next.focus();
    }
  }
}
