// Prints the notices that must travel with a build: those of each crate and font in it, and of
// Rust's own library. The arguments are a package and a target.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** A crate, as `cargo metadata` describes it. */
interface Crate {
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  /** Where it was fetched from, which olymp's own crates were not. */
  source: string | null;
  manifest_path: string;
}

const NOTICE_FILE = /^(licen[cs]e|copying|copyright|notice)/i;
const RULE = "=".repeat(78);

function output(program: string, ...words: string[]): string {
  return execFileSync(program, words, { encoding: "utf8", maxBuffer: 1 << 28 }).trim();
}

/** One of the standard licences, whose texts come with Rust. */
function standardText(licence: string): string {
  const folder = join(output("rustc", "--print", "sysroot"), "share/doc/rust/licenses");
  return readFileSync(join(folder, `${licence}.txt`), "utf8");
}

function mitLicenceOf(holders: string): string {
  return standardText("MIT").replace("<year> <copyright holders>", () => holders);
}

/** The crates whose code is in the build. Macros and build scripts only help to make it. */
function linkedCrates(root: string, target: string): Crate[] {
  const choice = ["--package", root, "--target", target, "--edges", "normal,no-proc-macro"];
  const tree = output("cargo", "tree", "--locked", "--prefix", "none", ...choice);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const metadata = output("cargo", "metadata", "--locked", "--format-version", "1");
  const crates: Crate[] = JSON.parse(metadata).packages;
  return crates.filter((crate) => crate.source && linked.has(`${crate.name} v${crate.version}`));
}

/** The texts in a crate, at any depth: a font or a table of data has its own, beside it. */
function textsOf(crate: Crate): string[] {
  const folder = dirname(crate.manifest_path);
  const texts = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .sort()
    .map((path) => join(folder, path))
    .filter((path) => NOTICE_FILE.test(basename(path)) && statSync(path).isFile())
    .map((path) => readFileSync(path, "utf8"));
  if (texts.length > 0) {
    return texts;
  }
  if (!crate.license?.match(/^MIT($|\/| OR )/) || crate.authors.length === 0) {
    throw new Error(`${crate.name} has no licence file, and names no authors under MIT`);
  }
  return [mitLicenceOf(crate.authors.join(", "))];
}

/** Each text once, with all that it covers. Texts that differ only in their spacing are one. */
const notices = new Map<string, { text: string; covered: Set<string> }>();

function add(covered: string, text: string): void {
  const words = text.trim().split(/\s+/).join(" ");
  const notice = notices.get(words) ?? { text, covered: new Set() };
  notice.covered.add(covered);
  notices.set(words, notice);
}

const [root, target] = process.argv.slice(2);
if (!root || !target) {
  throw new Error("expected a package and a target");
}
for (const crate of linkedCrates(root, target)) {
  for (const text of textsOf(crate)) {
    add(`${crate.name} ${crate.version} (${crate.license})`, text);
  }
}
add("Rust's standard library", mitLicenceOf("The Rust Project Developers"));
add("Rust's standard library", standardText("Unicode-3.0"));

console.log("olymp contains the code, fonts and data of others. These are their notices.");
for (const { text, covered } of notices.values()) {
  const plain = text.replaceAll("\r", "").replaceAll("\f", "").trimEnd();
  console.log(["", RULE, ...covered, RULE, "", plain].join("\n"));
}
