// The address holds a page's state: `#/simulate/gas?temperature=400&seed=7`.
//
// A long state is compressed into the one parameter `z`. That takes a moment, so the history entry
// holds the state too, and a reload loses nothing.

import { fromBase64, toBase64, unzipped, zipped } from "./bytes";
import { leaveParting, takeParting } from "./memory";

/** A longer query is compressed. */
const PLAIN_LENGTH = 300;
/** A longer state stays in the history entry alone, since no browser would take it as a link. */
const MAX_LENGTH = 4_000_000;
const MAX_LINK_LENGTH = 1_000_000;
/** Browsers refuse to change the address more often than once in about this many milliseconds. */
const WRITE_PAUSE = 400;

export function path(): string[] {
  const [before = ""] = location.hash.split("?");
  return before.split("/").slice(1).filter(Boolean);
}

/** The state of the present page; `null` if its link is damaged. */
export async function readState(): Promise<URLSearchParams | null> {
  const kept: unknown = takeParting() ?? history.state;
  if (typeof kept === "string") {
    return new URLSearchParams(kept);
  }
  const query = new URLSearchParams(location.hash.split("?").slice(1).join("?"));
  const packed = query.get("z");
  if (packed === null) {
    return query;
  }
  try {
    return new URLSearchParams(
      new TextDecoder().decode(await unzipped(fromBase64(packed), MAX_LENGTH)),
    );
  } catch {
    return null;
  }
}

export function link(route: string, state: Record<string, string> = {}): string {
  const query = new URLSearchParams(state).toString();
  return `#/${route}${query && `?${query}`}`;
}

/** Keeps one page's state in the address, until that page is left. */
export class Address {
  readonly #route = path().join("/");
  readonly #left: AbortSignal;
  #query = "";
  #isWritten = true;
  #pause = 0;

  constructor(left: AbortSignal) {
    this.#left = left;
    // A click may be on a link, and the next entry of the history must not get this page's state.
    addEventListener("click", () => this.flush(), { signal: left, capture: true });
    // By now it is too late to change the history, but not to leave a note for a reload.
    addEventListener("pagehide", () => this.#isWritten || leaveParting(this.#query), {
      signal: left,
    });
  }

  keep(state: Record<string, string> | string[][]): void {
    const query = new URLSearchParams(state).toString();
    this.#isWritten &&= query === this.#query && history.state === query;
    this.#query = query;
    if (!this.#pause) {
      this.flush();
    }
  }

  /** Writes the last state now. The promise is kept once the link holds it too. */
  async flush(): Promise<void> {
    if (this.#isWritten || !this.#isCurrent()) {
      return;
    }
    this.#isWritten = true;
    clearTimeout(this.#pause);
    this.#pause = window.setTimeout(() => {
      this.#pause = 0;
      this.flush();
    }, WRITE_PAUSE);
    const query = this.#query;
    if (query.length <= PLAIN_LENGTH) {
      return this.#write(query, query);
    }
    this.#write(query, null);
    const packed = query.length <= MAX_LENGTH ? `z=${toBase64(await zipped(query))}` : "";
    if (this.#isCurrent() && history.state === query) {
      this.#write(query, packed.length <= MAX_LINK_LENGTH ? packed : "");
    }
  }

  #isCurrent(): boolean {
    return !this.#left.aborted && path().join("/") === this.#route;
  }

  #write(state: string, query: string | null): void {
    const url = query === null ? null : `#/${this.#route}${query && `?${query}`}`;
    try {
      history.replaceState(state, "", url);
    } catch {
      // The browser has refused so large or so frequent a change. The page itself still has it.
    }
  }
}
