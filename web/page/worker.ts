// Runs the engines off the page's thread. The first message is their module; each later one is a call.

import { Engine, initSync } from "../../target/web/engine.js";
import type { FromWorker, ToWorker } from "./engine";

/** The least time between two reports of progress, in milliseconds. */
const PROGRESS_PAUSE = 100;

let engine: Engine | undefined;
let lastReport = 0;

function send(message: FromWorker, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

function reportProgress(done: number, total: number): void {
  if (performance.now() - lastReport > PROGRESS_PAUSE) {
    lastReport = performance.now();
    send({ kind: "progress", done, total });
  }
}
Object.assign(self, { reportProgress });

self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  try {
    if (data.kind === "module") {
      initSync({ module: data.bytes });
      engine = new Engine();
    } else if (engine) {
      lastReport = performance.now();
      const reply = engine.call(data.call, data.language);
      const { json, numbers, file } = reply;
      reply.free();
      send({ kind: "reply", json, numbers, file }, [numbers.buffer, file.buffer]);
    }
  } catch {
    send({ kind: "crash" });
  }
};
