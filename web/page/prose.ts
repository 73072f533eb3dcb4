// The engines' texts and pictures as elements.

import { box, button, element } from "./dom";
import { download } from "./files";
import { say } from "./language";
import type { Picture } from "./types";

/** A line of a table or a tree: it has columns, or is drawn with lines. */
const ALIGNED = /\S {2,}\S|[─-╿]|^\s*[-=]{3,}\s*$/;

/** A shorter line was not broken for its length. */
const LONG_LINE = 55;

/** Text in which every character keeps its column. It scrolls by itself if it is too wide. */
export function listing(text: string): HTMLPreElement {
  return element("pre", { tabindex: 0 }, text);
}

function sentence(line: string): HTMLParagraphElement {
  const paragraph = element("p", {}, line.trim());
  paragraph.style.marginLeft = `${Math.min(line.search(/\S/), 12) / 2}em`;
  return paragraph;
}

/** Joins the lines of a sentence that was broken to fit a terminal. */
function unbroken(lines: string[]): string[] {
  const joined: string[] = [];
  for (const line of lines) {
    const last = joined.at(-1) ?? "";
    const isProse = !ALIGNED.test(last) && !ALIGNED.test(line);
    if (isProse && last.length >= LONG_LINE && /^\S.*[^:]$/.test(last) && /^\p{Ll}/u.test(line)) {
      joined[joined.length - 1] = `${last} ${line}`;
    } else {
      joined.push(line);
    }
  }
  return joined;
}

/** A paragraph's sentences wrap, and its tables and trees do not. */
function paragraph(text: string): HTMLElement {
  const lines = unbroken(text.split("\n"));
  const aligned = lines.map((line) => ALIGNED.test(line));
  const made = box("paragraph");
  for (let first = 0; first < lines.length; ) {
    // The rows of a table may be too short to look like one, so what is indented beside it joins it.
    let end = first;
    while (aligned[end] || lines[end]?.startsWith(" ")) {
      end += 1;
    }
    end = Math.max(end, first + 1);
    const run = lines.slice(first, end);
    if (aligned.slice(first, end).includes(true)) {
      made.append(listing(run.join("\n")));
    } else {
      made.append(...run.map(sentence));
    }
    first = end;
  }
  return made;
}

export function prose(text: string | null | undefined): HTMLElement | null {
  return text ? box("prose", ...text.split(/\n{2,}/).map(paragraph)) : null;
}

export function warnings(messages: string[]): HTMLElement[] {
  return messages.map((message) => box("notice warning", prose(message)));
}

/** A picture, with a button that saves it. As an image, an SVG can neither run nor load anything. */
export function picture({ svg, width }: Picture, description: string, name: string): HTMLElement {
  const image = element("img", {
    alt: description,
    src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
  });
  // Its letters stay readable: a wide picture scrolls rather than shrinks further.
  image.style.width = `clamp(${Math.round(0.7 * width)}px, 100%, ${Math.round(1.3 * width)}px)`;
  const sheet = element(
    "div",
    { class: "sheet", tabindex: 0, role: "group", "aria-label": description },
    image,
  );
  image.addEventListener("load", () =>
    sheet.scrollTo((sheet.scrollWidth - sheet.clientWidth) / 2, 0),
  );
  return element(
    "figure",
    {},
    sheet,
    button(say("Save the picture", "Сохранить рисунок"), () => download(`${name}.svg`, svg)),
  );
}
