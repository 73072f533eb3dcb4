// Work that may be long or be refused, and the place on the page that says so.

import { box, button, element, fill } from "./dom";
import { Refusal, type Watch } from "./engine";
import { say } from "./language";
import { prose } from "./prose";

/** Work that takes fewer milliseconds than this shows no progress. */
const PATIENCE = 300;

/** Says what is being done, with a bar and a button that stops it. */
export function progress(doing: string, stop: () => void): HTMLElement {
  return box(
    "notice row",
    doing,
    element("progress", { "aria-label": doing }),
    button(say("Stop", "Остановить"), stop),
  );
}

/** Runs one piece of work at a time: a new one stops the last. */
export class Job {
  readonly element = element("div", { class: "job", "aria-live": "polite" });
  readonly #left: AbortSignal;
  #current = new AbortController();

  /** `left` tells when the page is left, which stops the work too. */
  constructor(left: AbortSignal) {
    this.#left = left;
    left.addEventListener("abort", () => this.cancel());
  }

  /** Stops the work, and says nothing. */
  cancel(): void {
    this.#current.abort();
    fill(this.element);
  }

  /** Shows a refusal. Anything else that is thrown is a bug, unless the work was stopped. */
  fail(error: unknown): void {
    if (error instanceof Refusal) {
      fill(this.element, box("notice fault", prose(error.message)));
    } else if (!(error instanceof DOMException && error.name === "AbortError")) {
      throw error;
    }
  }

  /** Runs the work, and gives its refusal if it had one. */
  async run(
    work: (watch: Watch) => Promise<void>,
    doing = say("Working…", "Идёт расчёт…"),
  ): Promise<Refusal | null> {
    this.cancel();
    if (this.#left.aborted) {
      return null;
    }
    this.#current = new AbortController();
    const { signal } = this.#current;
    const notice = progress(doing, () => {
      this.cancel();
      const again = button(say("Try again", "Запустить снова"), () => this.run(work, doing));
      fill(this.element, box("notice row", say("Stopped.", "Остановлено."), again));
    });
    const timer = setTimeout(() => signal.aborted || fill(this.element, notice), PATIENCE);
    const onProgress = (done: number, total: number): void => {
      if (total > 0) {
        notice.querySelector("progress")?.setAttribute("value", String(done / total));
      }
    };
    try {
      await work({ signal, onProgress });
      if (!signal.aborted) {
        fill(this.element);
      }
      return null;
    } catch (error) {
      if (signal.aborted) {
        return null;
      }
      this.fail(error);
      return error instanceof Refusal ? error : null;
    } finally {
      clearTimeout(timer);
    }
  }
}
