// node assemble.mjs BUILD ICON PAGE SITE writes the single page, and the folder of separate files.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";
import { buildSync } from "esbuild";

const [build, icon, page, site] = process.argv.slice(2);
const code = readFileSync(`${build}/flowstate.wasm`);
const script = buildSync({
  entryPoints: [resolve(import.meta.dirname, "page/main.ts")],
  alias: { "flowstate-module": resolve(build, "flowstate.js") },
  bundle: true,
  minify: true,
  legalComments: "none", // `flowstate licences` has them
  target: "es2022",
  write: false,
}).outputFiles[0].text;

const editorStyle = buildSync({
  entryPoints: ["prism-code-editor/layout.css"],
  bundle: true,
  minify: true,
  write: false,
}).outputFiles[0].text;

/** @param {string} program */
function pageWith(program) {
  return readFileSync(resolve(import.meta.dirname, "page/page.html"), "utf8")
    .replace(
      "<!-- ICON -->",
      `<link rel="icon" href="data:image/png;base64,${readFileSync(icon, "base64")}" />`,
    )
    .replace("<!-- EDITOR STYLE -->", () => `<style>${editorStyle}</style>`)
    .replace("<!-- PROGRAM -->", () => program);
}

writeFileSync(
  page,
  pageWith(
    `<script id="code" type="application/wasm">${code.toString("base64")}</script><script>${script}</script>`,
  ),
);
rmSync(site, { recursive: true, force: true });
mkdirSync(site, { recursive: true });
writeFileSync(`${site}/flowstate.wasm`, code);
writeFileSync(`${site}/flowstate.js`, script);
writeFileSync(
  `${site}/index.html`,
  pageWith(
    '<link id="code" rel="preload" as="fetch" href="flowstate.wasm" crossorigin /><script src="flowstate.js"></script>',
  ),
);
