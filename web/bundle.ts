// Packs the scripts, the styles, the engines and their notices into one HTML file. It runs in `web`.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const OUT = "../target/web";

function bundled(entry: string, define: Record<string, string> = {}): string {
  const built = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target: ["chrome105", "firefox121", "safari16.4"],
    define,
  });
  return built.outputFiles.map((file) => file.text).join("");
}

const script = bundled("page/main.ts", {
  WORKER_SOURCE: JSON.stringify(bundled("page/worker.ts")),
  NOTICES: JSON.stringify(readFileSync(`${OUT}/notices.txt`, "utf8")),
});
const hash = createHash("sha256").update(script).digest("base64");
// The browser itself holds the page to one script, and to no network.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${hash}' 'wasm-unsafe-eval'`,
  "style-src 'unsafe-inline'",
  "worker-src blob:",
  "img-src blob: data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const parts: Record<string, string> = {
  policy,
  styles: `<style>${bundled("page/styles/index.css")}</style>`,
  engine: gzipSync(readFileSync(`${OUT}/engine_bg.wasm`), { level: 9 }).toString("base64"),
  script: `<script>${script}</script>`,
};
const page = readFileSync("page/index.html", "utf8").replace(
  /<!--(\w+)-->/g,
  (_, name: string) => parts[name] ?? "",
);
const bytes = Buffer.byteLength(page);
writeFileSync(`${OUT}/olymp.html`, page);
console.log(`target/web/olymp.html: ${(bytes / 1e6).toFixed(2)} MB`);
