// The engine as the page's worker holds it.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { expect, test } from "vitest";
import { loadEngine } from "../../engine/load";
import { projectOf } from "../../engine/project";
import { fullestStep } from "../../queries/fullest-step";
import { explainFailure } from "../../worker/failure";
import { createService } from "../../worker/service";
import { projectPath } from "../support/paths";

const engine = await loadEngine(readFileSync(projectPath("build/engine/engine.wasm")));
const service = createService(engine);
let programs = 0;
const programOf = (source: string) => ({ id: ++programs, project: projectOf(source) });

test("more runs than the engine's memory holds each reach their limit, and can still be viewed", () => {
  const greedy = Array.from({ length: 6 }, () => programOf("while (true) make_shared<int>(), new char[1 << 22];"));
  for (const program of greedy) expect(service.report(program).diagnostics[0].message).toContain("64 MiB");
  expect(service.summaries(greedy[0], 5, 1)[0].step).toBe(5);
});

test("two runs that copy pointers until their recordings are full fit in the engine together", () => {
  const source =
    "struct Row { int* cells[1000]; } a, b; int* n = new int; for (int*& p : a.cells) p = n; for (;;) b = a;";
  for (const program of [programOf(source), programOf(source)]) {
    expect(service.report(program).limit).toBe("128 MB of recorded history");
  }
});

test("half a surrogate pair does not swallow the end of its line", () => {
  const source = "// \ud83d\ncout << 7;";
  expect(service.report(programOf(source)).stdout).toBe("7");
  expect(service.standalone(projectOf(source))[0].text).toMatch(/^ *cout << 7;$/m);
});

const BUSY = "int sum = 0;\nfor (int i = 0; i < 900; i++)\n  sum += i;\n";
const fill = (name: string, count: number) => `int* ${name}[${count}];\nfor (int*& p : ${name})\n  p = new int(1);\n`;
const empty = (name: string) => `for (int* p : ${name})\n  delete p;\n`;

test.each([
  ["after a long loop", `${BUSY}int* a = new int(1);\nint* b = new int(2);\ndelete a;\ndelete b;`, 2],
  ["before one", `${fill("a", 3)}${empty("a")}${BUSY}`, 3],
  ["though ghosts crowd a later one", BUSY + fill("a", 300) + empty("a") + fill("b", 250) + empty("b"), 300],
  ["among ghosts", BUSY + fill("a", 250) + empty("a") + fill("b", 300) + empty("b"), 300],
])("the fullest step is found %s", (_, source, objects) => {
  const run = engine.run(projectOf(source));
  const { heap } = run.snapshot(fullestStep(run), {});
  run.dispose();
  expect(heap.filter(({ state }) => state === "live")).toHaveLength(objects);
});

const IN_A_WORKER = `const { parentPort, workerData: { script, project } } = require("node:worker_threads");
(0, eval)(script);
ptrPlaygroundEngine().start().then((answer) => parentPort.postMessage(answer({ method: "report", args: [{ id: 1, project }] })));`;

// WebKit has 512 kB and larger frames than Node, so the smaller stack here stands for it.
test.each([
  [0.5, /limit of (200 levels|the playground)/],
  [0.28, /nests deeper.*a limit of the playground/],
])("endless template recursion in a stack of %f MB ends at a limit of ours", async (stackSizeMb, message) => {
  const script = readFileSync(projectPath("dist/ptr-engine.js"), "utf8");
  const workerData = { script, project: projectOf("template <int N> struct A { A<N + 1> a; }; A<0> a;") };
  const worker = new Worker(IN_A_WORKER, { eval: true, workerData, resourceLimits: { stackSizeMb } });
  const [{ value, error }] = await once(worker, "message");
  expect(error ? explainFailure(error) : value.diagnostics[0].message).toMatch(message);
});
