// The page's side of a worker: calls go one at a time, and a long one can be stopped.

import { fromBase64, unzipped } from "./bytes";
import { language, say } from "./language";
import type { Fault } from "./types";

declare const WORKER_SOURCE: string;

export type ToWorker =
  { kind: "module"; bytes: ArrayBuffer } | { kind: "call"; call: string; language: string };

export type FromWorker =
  | { kind: "reply"; json: string; numbers: Float32Array; file: Uint8Array }
  | { kind: "progress"; done: number; total: number }
  | { kind: "crash" };

export interface Reply<Answer> {
  answer: Answer;
  /** The shapes of the scenes in the answer. */
  numbers: Float32Array;
  file: Uint8Array;
}

export interface Watch {
  signal?: AbortSignal;
  /** Hears how much is done, and out of how much, or 0 if that is not known. */
  onProgress?: (done: number, total: number) => void;
}

/** Why a call has no answer, in the user's words. */
export class Refusal extends Error {
  readonly field: string | null;

  constructor({ message, field }: Fault) {
    super(message);
    this.field = field;
  }
}

/** The worker has died, and all that it held is gone. */
class Crash extends Refusal {
  constructor() {
    const message = say(
      "The calculation ran out of memory, and olymp has started afresh. Try a smaller task.",
      "Расчёту не хватило памяти, и olymp запущен заново. Попробуйте задачу поменьше.",
    );
    super({ message, field: null });
  }
}

/** A call that is no longer wanted gets this many milliseconds to finish before its worker is ended. */
const GRACE = 150;

const module = unzipped(fromBase64(document.getElementById("engine")?.textContent ?? ""));
const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

class Engine {
  /** How many of its workers have ended, each with all that it held. */
  deaths = 0;
  #worker: Promise<Worker> | undefined;
  /** The last call in the queue. */
  #last: Promise<unknown> = Promise.resolve();

  /** Starts the worker ahead of the first call. */
  start(): Promise<Worker> {
    if (!this.#worker) {
      const worker = new Worker(source);
      this.#worker = module.then((bytes) => {
        worker.postMessage({ kind: "module", bytes } satisfies ToWorker);
        return worker;
      });
    }
    return this.#worker;
  }

  /** Waits for the calls that are in the queue. */
  async idle(): Promise<void> {
    await this.#last;
  }

  call<Answer>(call: unknown, watch: Watch = {}): Promise<Reply<Answer>> {
    const reply = this.#last.then(() => this.#send<Answer>(call, watch));
    this.#last = reply.catch(() => {});
    return reply;
  }

  async #send<Answer>(call: unknown, { signal, onProgress }: Watch): Promise<Reply<Answer>> {
    const worker = await this.start();
    signal?.throwIfAborted();
    const message = await new Promise<FromWorker>((resolve) => {
      let timer = 0;
      const finish = (last: FromWorker): void => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", giveUp);
        resolve(last);
      };
      const giveUp = (): void => {
        timer = window.setTimeout(() => finish({ kind: "crash" }), GRACE);
      };
      signal?.addEventListener("abort", giveUp);
      worker.onerror = () => finish({ kind: "crash" });
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
        data.kind === "progress" ? onProgress?.(data.done, data.total) : finish(data);
      // JSON would escape half of a cut emoji, and the engines would refuse the whole call.
      const json = JSON.stringify(call, (_, value: unknown) =>
        typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
      );
      worker.postMessage({ kind: "call", call: json, language: language() } satisfies ToWorker);
    });
    if (message.kind !== "reply") {
      worker.terminate();
      this.#worker = undefined;
      this.deaths += 1;
    }
    signal?.throwIfAborted();
    if (message.kind !== "reply") {
      throw new Crash();
    }
    const { answer, refusal } = JSON.parse(message.json) as { answer: Answer; refusal?: Fault };
    if (refusal) {
      throw new Refusal(refusal);
    }
    return { answer, numbers: message.numbers, file: message.file };
  }
}

/** Holds the game or the model on show, and answers what must come at once. */
export const live = new Engine();
/** Does the searches. It holds nothing, so it can be ended at any time. */
export const thinker = new Engine();
