// A model's readings, charts and laws.

import { box, element, fill, setText } from "../../dom";
import { say } from "../../language";
import { Easel, painting } from "../../painter";
import type { Point } from "../../types";
import type { Panel } from "./types";

/** Charts stand side by side if each gets this many ems. */
const LEAST_CHART_WIDTH = 26;
const LEAST_CHART_UNITS = 430;
const CHART_HEIGHT = 240;
/** The size of a chart's letters in its own units, which should come out as the page's. */
const CHART_EM = 15;

export class Instruments {
  readonly readings = element("dl", { class: "readings" });
  /** The first chart, which stands beside the scene. */
  readonly lead = box("charts lead");
  readonly charts = box("charts");
  readonly laws = box("stack");
  readonly #left: AbortSignal;
  #easels: Easel[] = [];
  #lawOutline = "";

  constructor(left: AbortSignal) {
    this.#left = left;
  }

  /** The sizes at which the first chart and the others are to be drawn. */
  get chartSizes(): [Point, Point] {
    const ems = (holder: HTMLElement): number =>
      holder.clientWidth / Number.parseFloat(getComputedStyle(holder).fontSize);
    const size = (ems: number): Point => [
      Math.max(CHART_EM * ems, LEAST_CHART_UNITS),
      CHART_HEIGHT,
    ];
    const columns = this.#easels.length > 2 && ems(this.charts) > 2 * LEAST_CHART_WIDTH ? 2 : 1;
    this.charts.style.setProperty("--columns", String(columns));
    return [size(ems(this.lead)), size(ems(this.charts) / columns)];
  }

  /** Shows the panel, and tells whether the charts have changed in number, and so in size. */
  show(panel: Panel, numbers: Float32Array): boolean {
    this.#showReadings(panel);
    this.#showLaws(panel);
    const hasChanged = this.#easels.length !== panel.charts.length;
    if (hasChanged) {
      this.#easels = panel.charts.map(({ title }) => new Easel(title, this.#left));
      const [first, ...others] = this.#easels.map((easel) => box("card chart", easel.element));
      fill(this.lead, first);
      fill(this.charts, ...others);
    }
    panel.charts.forEach(({ scene }, index) => {
      this.#easels[index]?.show(painting(scene, numbers));
    });
    return hasChanged;
  }

  #showReadings({ readings }: Panel): void {
    if (this.readings.children.length === 0) {
      for (const { label, colour } of readings) {
        const reading = box("", element("dt", {}, label), element("dd"));
        reading.style.setProperty("--series", colour);
        this.readings.append(reading);
      }
    }
    this.readings.querySelectorAll("dd").forEach((value, index) => {
      setText(value, readings[index]?.value ?? "");
    });
  }

  /** The elements stay while only their words change, so that a selection and a reader's place do too. */
  #showLaws({ laws }: Panel): void {
    const outline = laws.map(({ checks }) => checks.length).join();
    if (outline !== this.#lawOutline) {
      this.#lawOutline = outline;
      fill(
        this.laws,
        ...laws.map(({ checks }) =>
          box("law", element("p"), checks.length > 0 && blankTable(checks.length)),
        ),
      );
    }
    const texts = laws.flatMap(({ statement, checks }) => [statement, ...checks.flat()]);
    this.laws.querySelectorAll("p, tbody :is(th, td)").forEach((cell, index) => {
      setText(cell, texts[index] ?? "");
    });
  }
}

function blankTable(rows: number): HTMLElement {
  const titles = [
    say("Quantity", "Величина"),
    say("Predicted", "По закону"),
    say("Measured", "В опыте"),
  ];
  const row = (): HTMLElement =>
    element("tr", {}, element("th", { scope: "row" }), element("td"), element("td"));
  return element(
    "table",
    {},
    element(
      "thead",
      {},
      element("tr", {}, ...titles.map((title) => element("th", { scope: "col" }, title))),
    ),
    element("tbody", {}, ...Array.from({ length: rows }, row)),
  );
}
