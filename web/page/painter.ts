// Paints the engines' scenes on a canvas. `src/page/reply.rs` writes the numbers that are read here.

import { element } from "./dom";
import type { Point, Range, Scene } from "./types";

enum Tag {
  Rectangle,
  Circle,
  Polygon,
  Line,
  Text,
  Emblem,
}

/** How many numbers follow a tag, with the colour and before any list of points. */
const FIXED_NUMBERS: Record<Tag, number> = {
  [Tag.Rectangle]: 6,
  [Tag.Circle]: 4,
  [Tag.Polygon]: 1,
  [Tag.Line]: 2,
  [Tag.Text]: 6,
  [Tag.Emblem]: 6,
};
const ANCHORS: CanvasTextAlign[] = ["left", "center", "right"];
/** Half the height of a capital, as a share of the font's size. */
const HALF_CAPITAL = 0.365;
const FONT = '"DejaVu Sans", Verdana, sans-serif';

/** A scene with its own shapes. */
export interface Painting {
  scene: Scene;
  numbers: Float32Array;
  image?: HTMLCanvasElement;
}

/** Some of a scene's shapes, moved aside and painted over the others. */
export interface Lifted {
  shapes: Range;
  by: Point;
}

export function painting(scene: Scene, numbers: Float32Array, pixels?: Uint8Array): Painting {
  const made: Painting = { scene, numbers: numbers.subarray(...scene.numbers) };
  if (scene.pixelsAcross && pixels) {
    const data = new ImageData(new Uint8ClampedArray(pixels), scene.pixelsAcross);
    made.image = element("canvas", { width: data.width, height: data.height });
    made.image.getContext("2d")?.putImageData(data, 0, 0);
  }
  return made;
}

function colour(packed: number): string {
  return `#${packed.toString(16).padStart(6, "0")}`;
}

/** Walks through a painting's shapes in order. */
class Brush {
  #at = 0;
  #colour = -1;
  /** The canvas's pixels to one unit of the scene. */
  readonly density: number;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly painting: Painting,
  ) {
    this.density = context.getTransform().a;
  }

  get isDone(): boolean {
    return this.#at >= this.painting.numbers.length;
  }

  #next(): number {
    return this.painting.numbers[this.#at++] ?? 0;
  }

  #dip(packed: number): void {
    if (packed !== this.#colour) {
      this.#colour = packed;
      this.context.fillStyle = colour(packed);
      this.context.strokeStyle = colour(packed);
    }
  }

  skip(): void {
    const tag: Tag = this.#next();
    this.#at += FIXED_NUMBERS[tag];
    if (tag === Tag.Polygon || tag === Tag.Line) {
      const points = this.#next();
      this.#at += 2 * points;
    }
  }

  paint(): void {
    const { context } = this;
    const tag: Tag = this.#next();
    this.#dip(this.#next());
    context.beginPath();
    switch (tag) {
      case Tag.Rectangle:
        this.#rectangle();
        break;
      case Tag.Circle:
        context.arc(this.#next(), this.#next(), this.#next(), 0, 2 * Math.PI);
        context.fill();
        break;
      case Tag.Polygon:
        this.#trace();
        context.fill();
        break;
      case Tag.Line:
        context.lineWidth = this.#next();
        this.#trace();
        context.stroke();
        break;
      case Tag.Text:
        this.#text();
        break;
      case Tag.Emblem:
        this.#emblem();
        break;
    }
  }

  #trace(): void {
    for (let count = this.#next(); count > 0; count--) {
      this.context.lineTo(this.#next(), this.#next());
    }
  }

  #rectangle(): void {
    const area = [this.#next(), this.#next(), this.#next(), this.#next()] as const;
    const radius = this.#next();
    if (radius > 0) {
      this.context.roundRect(...area, radius);
      this.context.fill();
    } else {
      // Edges on whole pixels leave no seams between squares that touch.
      const [left, top, width, height] = area;
      const snapped = (length: number): number => Math.round(length * this.density) / this.density;
      const [x, y] = [snapped(left), snapped(top)];
      const isThin = Math.min(width, height) * this.density < 2;
      if (isThin) {
        this.context.fillRect(...area);
      } else {
        this.context.fillRect(x, y, snapped(left + width) - x, snapped(top + height) - y);
      }
    }
  }

  #text(): void {
    const [x, y, size] = [this.#next(), this.#next(), this.#next()];
    this.context.font = `${size}px ${FONT}`;
    this.context.textAlign = ANCHORS[this.#next()] ?? "left";
    this.context.fillText(
      this.painting.scene.texts[this.#next()] ?? "",
      x,
      y + HALF_CAPITAL * size,
    );
  }

  #emblem(): void {
    const { context } = this;
    const [x, y, scale, backing] = [this.#next(), this.#next(), this.#next(), this.#next()];
    const contours = this.painting.scene.emblems[this.#next()] ?? [];
    context.save();
    context.transform(scale, 0, 0, scale, x, y);
    context.fillStyle = colour(backing);
    for (const contour of contours) {
      context.fill(new Path2D(contour));
    }
    context.fillStyle = context.strokeStyle;
    context.fill(new Path2D(contours.join("")));
    context.restore();
  }
}

/** A canvas that keeps its scene's proportions, and a pixel for each of the screen's. */
export class Easel {
  readonly canvas: HTMLCanvasElement;
  /** Holds the canvas, and whatever is laid over it. The styles size it by `--ratio`. */
  readonly element: HTMLElement;
  #painting: Painting | undefined;
  #lifted: Lifted | undefined;
  #width = 0;

  constructor(description: string, left: AbortSignal) {
    this.canvas = element("canvas", description ? { role: "img", "aria-label": description } : {});
    this.element = element("div", { class: "easel" }, this.canvas);
    const observer = new ResizeObserver(([entry]) => {
      this.#width = entry?.contentRect.width ?? 0;
      this.#paint();
    });
    observer.observe(this.canvas);
    left.addEventListener("abort", () => observer.disconnect());
  }

  /** How many of the scene's units one pixel of the page is. */
  get unitsAPixel(): number {
    return (this.#painting?.scene.width ?? 1) / (this.#width || 1);
  }

  /** The scene's point under the pointer. */
  pointOf(event: MouseEvent): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [(event.clientX - left) * this.unitsAPixel, (event.clientY - top) * this.unitsAPixel];
  }

  show(painting: Painting, lifted?: Lifted): void {
    const { width, height } = painting.scene;
    if (width !== this.#painting?.scene.width || height !== this.#painting.scene.height) {
      this.element.style.setProperty("--ratio", String(width / height));
      this.element.style.setProperty("--width", `${width}px`);
    }
    this.#painting = painting;
    this.#lifted = lifted;
    this.#paint();
  }

  #paint(): void {
    const context = this.canvas.getContext("2d");
    if (!this.#painting || !context || this.#width === 0) {
      return;
    }
    const { scene } = this.#painting;
    const width = Math.round(this.#width * devicePixelRatio);
    const height = Math.round((width * scene.height) / scene.width);
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
    }
    context.setTransform(width / scene.width, 0, 0, width / scene.width, 0, 0);
    context.clearRect(0, 0, scene.width + 1, scene.height + 1);
    if (this.#painting.image) {
      context.drawImage(this.#painting.image, 0, 0, scene.width, scene.height);
    }
    context.lineCap = "round";
    context.lineJoin = "round";
    const [from, to] = this.#lifted?.shapes ?? [0, 0];
    paintSome(context, this.#painting, (index) => index < from || index >= to);
    if (this.#lifted) {
      context.translate(...this.#lifted.by);
      paintSome(context, this.#painting, (index) => index >= from && index < to);
    }
  }
}

function paintSome(
  context: CanvasRenderingContext2D,
  painting: Painting,
  isWanted: (index: number) => boolean,
): void {
  const brush = new Brush(context, painting);
  for (let index = 0; !brush.isDone; index++) {
    if (isWanted(index)) {
      brush.paint();
    } else {
      brush.skip();
    }
  }
}

/** Places an element over a part of a scene. */
export function layOver(
  target: HTMLElement,
  [x, y, width, height]: [number, number, number, number],
  scene: Scene,
): void {
  const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  target.style.left = percent(x, scene.width);
  target.style.top = percent(y, scene.height);
  target.style.width = percent(width, scene.width);
  target.style.height = percent(height, scene.height);
}
