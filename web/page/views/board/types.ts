// A turn-based game, as `src/page/board` gives it.

import type { Point, Range, Scene } from "../../types";

export type Square = [file: number, rank: number];

/** A place on the board that can be picked. */
export interface Spot {
  square: Square;
  area: [x: number, y: number, width: number, height: number];
  /** The shapes of the figure that stands there. */
  figure: Range;
  label: string;
  mark: string | null;
}

export interface Motion {
  scene: Scene;
  figure: Range;
  way: Point[];
}

export interface Shown {
  save: string;
  board: { scene: Scene; spots: Spot[]; columns: number };
  motion: Motion | null;
  picked: Square[];
  choices: { move: string; gloss: string }[];
  hint: string | null;
  standing: string;
  isOver: boolean;
  isComputersTurn: boolean;
  computer: string;
  level: number;
  canTurn: boolean;
  isTurned: boolean;
  notes: string[];
  rules: string;
  position: string;
  played: number;
  known: number;
  moves: { name: string; round: number; played: number }[];
}

export interface Found {
  moves: string[];
  words: string;
}
