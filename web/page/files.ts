// Files that the user takes away, and files that the user brings.

import { button, element } from "./dom";
import { Refusal } from "./engine";
import { say } from "./language";

const MAX_MEGABYTES = 20;
/** How long a browser is given to take a download, in milliseconds. */
const DOWNLOAD_TIME = 60_000;

export function download(name: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

async function textOf(file: File): Promise<string> {
  if (file.size > MAX_MEGABYTES * 1e6) {
    const message = say(
      `The file is over ${MAX_MEGABYTES} MB; open it on the command line.`,
      `Файл больше ${MAX_MEGABYTES} МБ; откройте его в командной строке.`,
    );
    throw new Refusal({ message, field: null });
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    const message = say(
      "The file is not text in UTF-8; save it in that encoding.",
      "Файл — не текст в кодировке UTF-8; сохраните его в этой кодировке.",
    );
    throw new Refusal({ message, field: null });
  }
}

/** A button that asks for a file, and hands over the promise of its text. */
export function openButton(label: string, take: (text: Promise<string>) => unknown): HTMLElement {
  const input = element("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) {
      take(textOf(file));
    }
    input.value = "";
  });
  return element(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}
