// What several views get from the engines. The Rust in `src/page` writes all of it.

export type Point = [x: number, y: number];
export type Range = [from: number, to: number];
/** What is typed in a form, by the fields' names. A switch that is on holds "true". */
export type Values = Record<string, string>;

export interface Fault {
  message: string;
  field: string | null;
}

export interface Field {
  name: string;
  label: string;
  help: string;
  kind: "switch" | "choice" | "line" | "lines";
  choices: [value: string, label: string][];
}

/** A drawing to paint. Its shapes lie in the reply's numbers. */
export interface Scene {
  width: number;
  height: number;
  numbers: Range;
  texts: string[];
  /** The contours of each emblem, as SVG paths. */
  emblems: string[][];
  /** The width of the image that a crowded scene comes as, in place of shapes. */
  pixelsAcross?: number;
}

export interface Picture {
  svg: string;
  width: number;
}

export interface Member {
  name: string;
  title: string;
  summary: string;
}

export interface Questionnaire {
  main: Field[];
  more: Field[];
  examples: { title: string; values: Values }[];
}

export interface Problem extends Questionnaire {
  name: string;
  letter: string;
  title: string;
  statement: string;
  limits: string;
}

export interface BoardGame extends Member {
  sides: [string, string] | null;
  moveForm: string;
  fields: Field[];
  levels: number | null;
  hasSolver: boolean;
  hasCounter: boolean;
  hasLayout: boolean;
  hasReview: boolean;
  format: { name: string; extension: string } | null;
}

export interface ArcadeGame extends Member {
  rules: string;
  fields: Field[];
  keys: { keys: string[]; buttons: string[]; action: string }[];
}

export interface Model extends Member {
  rules: string;
  isStill: boolean;
  hasChance: boolean;
  hasEditor: boolean;
}

export interface Catalogue {
  exam: Field[];
  nim: Questionnaire;
  grundy: Questionnaire;
  problems: Problem[];
  boards: BoardGame[];
  arcades: ArcadeGame[];
  models: Model[];
}
