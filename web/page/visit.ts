// What every view is given.

import type { Address } from "./address";
import { element, fill } from "./dom";

/** One showing of one page. */
export interface Visit {
  main: HTMLElement;
  /** The state that the page was opened with. */
  state: URLSearchParams;
  address: Address;
  /** Tells when the page is left. */
  left: AbortSignal;
}

/** Fills the page, under a heading that names the browser's tab too. */
export function lay(visit: Visit, title: string, ...parts: (Node | null)[]): void {
  document.title = `${title} · olymp`;
  fill(visit.main, element("h1", {}, title), ...parts);
}
