// Builds the static site: `node web/site/build.mjs [--out DIR]`. The engine must have been compiled first.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build, runnerImport } from "vite";

// Else `runnerImport` would choose development, and each JSX element would carry its place in the source.
process.env.NODE_ENV = "production";

const root = fileURLToPath(new URL("../..", import.meta.url));
const importSource = async (path) => (await runnerImport(join(root, path), { root })).module;

/** Base64 of raw WebAssembly compresses badly on the wire, so it is compressed first. worker/script.ts undoes this. */
async function packedWasm() {
  const { splitWasm } = await importSource("web/worker/wasm-streams.ts");
  const input = splitWasm(readFileSync(join(root, "build/engine/engine.wasm")));
  const python = process.env.EMSDK_PYTHON ?? "python3";
  return execFileSync(python, [join(root, "web/site/xz.py")], { input }).toString("base64");
}

const inlineWasm = {
  name: "inline-wasm",
  enforce: "pre",
  resolveId: (id) => (id === "virtual:packed-wasm" ? `\0${id}` : null),
  load: async (id) => (id === "\0virtual:packed-wasm" ? `export default "${await packedWasm()}"` : null),
  // Emscripten's loader is handed the bytes. Were it left to look for its file too, Vite would inline a second copy.
  transform: (code, id) => (id.endsWith("build/engine/engine.js") ? code.replaceAll("import.meta.url", '""') : null),
};

/** One classic script, whose exports land in the variable `name`. */
async function bundle(entry, name, { target = "es2022", define } = {}) {
  const [{ output }] = await build({
    root,
    configFile: false,
    logLevel: "warn",
    plugins: [inlineWasm],
    resolve: { alias: { "preact-render-to-string": join(root, "web/site/markup.ts") } },
    define,
    build: {
      write: false,
      rolldownOptions: { checks: { bundlerTimings: false } },
      target,
      // Only a browser that passes browser-check.ts is given the styles.
      cssTarget: ["safari16.4", "firefox121", "chrome111"],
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

/** A browser must be able to parse a script to be told that it is too old. Our own page loads the check alone too. */
const [OLD_SYNTAX, OLDEST_SYNTAX] = ["es2020", "es2015"];

function ifRecentEnough(check, code = "") {
  return `(function(){${check}\nif(!check.isRecentEnough())return check.sayTooOld();\n${code}})();`;
}

const { out } = parseArgs({ options: { out: { type: "string", default: join(root, "dist") } } }).values;
const SOURCES = ["site/files", "site/names", "cli/course"];
const [{ siteFiles, versionOf }, { ENGINE_SCRIPT }, { readCourse }] = await Promise.all(
  SOURCES.map((name) => importSource(`web/${name}.ts`)),
);
const engine = wrapEngine(await bundle("web/worker/script.ts", "engine"), ENGINE_SCRIPT.global);
const define = { ENGINE_VERSION: JSON.stringify(versionOf(engine)) };
const checker = await bundle("web/site/browser-check.ts", "check", { target: OLDEST_SYNTAX });
const playground = ifRecentEnough(
  checker,
  await bundle("web/app/main.ts", "playground", { target: OLD_SYNTAX, define }),
);
const { lessons } = await readCourse(join(root, "examples"));
const files = siteFiles({ check: ifRecentEnough(checker), playground, engine, lessons });
mkdirSync(out, { recursive: true });
for (const [name, text] of Object.entries(files)) writeFileSync(join(out, name), text);
