// Builds the static site: `node web/site/build.mjs [--out DIR]`. The engine must have been compiled first.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build, runnerImport } from "vite";

const root = fileURLToPath(new URL("../..", import.meta.url));
const importSource = async (path) => (await runnerImport(join(root, path), { root })).module;

/** Base64 of raw WebAssembly compresses badly on the wire, so it is compressed first. */
const inlineWasm = {
  name: "inline-wasm",
  enforce: "pre",
  resolveId: (id) => (id === "virtual:packed-wasm" ? `\0${id}` : null),
  load(id) {
    if (id !== "\0virtual:packed-wasm") return null;
    return `export default "${readFileSync(join(root, "build/engine/engine.wasm.xz"), "base64")}"`;
  },
  // Emscripten's loader is handed the bytes. Were it left to look for its file too, Vite would inline a second copy.
  transform: (code, id) => (id.endsWith("build/engine/engine.js") ? code.replaceAll("import.meta.url", '""') : null),
};

/** One classic script, whose exports land in the variable `name`. */
async function bundle(entry, name) {
  const [{ output }] = await build({
    root,
    configFile: false,
    logLevel: "warn",
    plugins: [inlineWasm],
    build: {
      write: false,
      rolldownOptions: { checks: { bundlerTimings: false } },
      target: "es2022",
      lib: { entry: join(root, entry), formats: ["iife"], name },
    },
  });
  return output[0].code;
}

/** The page makes a worker from this function's text. Loaded as a worker itself, the script starts at once. */
function wrapEngine(code, global) {
  return `globalThis.${global}=function(){${code}\nreturn engine};
if(typeof importScripts=="function")${global}().serveAsWorker();`;
}

const { out } = parseArgs({ options: { out: { type: "string", default: join(root, "dist") } } }).values;
const [playground, engine, { siteFiles }, { ENGINE_SCRIPT }, { readExamples }, { parseCourse }] = await Promise.all([
  bundle("web/app/main.ts", "playground"),
  bundle("web/worker/script.ts", "engine"),
  ...["site/files", "site/names", "lessons/folder", "lessons/lesson"].map((name) => importSource(`web/${name}.ts`)),
]);
const lessons = parseCourse(readExamples(join(root, "examples")));
const files = siteFiles({ playground, engine: wrapEngine(engine, ENGINE_SCRIPT.global), lessons });
mkdirSync(out, { recursive: true });
for (const [name, text] of Object.entries(files)) writeFileSync(join(out, name), text);
