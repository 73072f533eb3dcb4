// The calls to a model in the live worker. If the worker ends, the run is opened again from its start.

import { randomSeed } from "../../dom";
import { live, type Reply, type Watch } from "../../engine";
import type { Point } from "../../types";
import type { Frame } from "./types";

export class Run {
  readonly #name: string;
  /** What opens the run again, at its start. */
  #start: string[][] = [];
  /** The count of the worker's deaths at the time when it last had the run. */
  #deaths = live.deaths;
  step = 0;

  constructor(name: string) {
    this.#name = name;
  }

  /** What opens the run again, at its present step. */
  get address(): string[][] {
    return this.step > 0 ? [...this.#start, ["step", String(this.step)]] : this.#start;
  }

  opening(address: string[][]): unknown {
    return { open: { name: this.#name, address, seed: randomSeed() } };
  }

  /** Carries out an act. `charts` are the charts' sizes, if the panel is wanted. */
  async call(act: unknown, charts: Point[] | null, watch: Watch): Promise<Reply<Frame>> {
    await this.#revive(watch);
    const reply = await live.call<Frame>({ lab: { act, charts } }, watch);
    this.step = reply.answer.step;
    this.#start = reply.answer.panel?.address ?? this.#start;
    return reply;
  }

  async file(kind: string, watch: Watch): Promise<Uint8Array> {
    await this.#revive(watch);
    return (await live.call({ lab: { act: { download: kind } } }, watch)).file;
  }

  async #revive(watch: Watch): Promise<void> {
    await live.idle();
    if (this.#deaths !== live.deaths) {
      // These settings may be the very ones that ended it, so they get only one more try.
      const start = this.#start;
      this.#start = [];
      await live.call({ lab: { act: this.opening(start) } }, watch);
      this.#start = start;
      this.#deaths = live.deaths;
    }
  }
}
