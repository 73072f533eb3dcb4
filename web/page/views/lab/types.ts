// A model, as `src/page/lab` gives it.

import type { Point, Range, Scene } from "../../types";

export interface Slider {
  label: string;
  number: number | null;
  ends: Range;
  step: number;
}

export interface Control {
  name: string;
  kind: "number" | "list" | "word" | "file";
  label: string;
  meaning: string;
  unit: string;
  /** What a word looks like, such as WxH. */
  shape: string;
  text: string | null;
  choices: string[];
  isLive: boolean;
  sliders: Slider[];
  /** How many of a list's sliders belong to one item. */
  itemLength: number;
  hasRoom: boolean;
}

export interface Panel {
  controls: Control[];
  readings: { label: string; value: string; colour: string | null }[];
  laws: { statement: string; checks: [name: string, predicted: string, measured: string][] }[];
  charts: { scene: Scene; title: string }[];
  /** What opens this run again, at its start. */
  address: [name: string, value: string][];
}

export interface Frame {
  scene: Scene;
  /** The points of the scene that can be dragged. */
  handles: Point[];
  step: number;
  panel: Panel | null;
}
