// The engine's JSON and web/engine/types.ts are each written by hand. These tests fail when they part.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { projectOf } from "../../engine/project";
import { freshEngine } from "../support/engine";
import { projectPath } from "../support/paths";
import { execute, scratchFolder } from "../support/process";
import { brokenPointers, lessons, readCases } from "../support/programs";

const { engine } = await freshEngine();
const declarations = ["types", "picture", "lifetimes"]
  .map((name) => readFileSync(projectPath(`web/engine/${name}.ts`), "utf8"))
  .join("\n")
  .replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, "")
  .replace(/^.* from "\..*/gm, "");

/** What the page sends, or does not get as JSON. */
const NOT_ANSWERS = ["Project", "ViewOptions", "ChartOptions", "DeltaRequest", "Grain", "Queries", "Run", "Engine"];
const MOST_STEPS = 200;
const LEAKS = "struct N { Ptr<N> next; }; Ptr<N> a = new N; a->next = a; Ptr<N> b = new N; new N{b}; new int;";
const RARER_PROGRAMS = [
  LEAKS,
  "for (;;) {}",
  "Ptr<int> a = new int; for (int i = 0; i < 20; i++) Ptr<int> b = a; a = nullptr;",
  "int x; shared_ptr<int> p(&x, [](int*) {});",
  "int* p[30] = {}; p[8] = new int; p[29] = p[8]; int* q; { int x; q = &x; } delete p[8];",
  "try { throw 1; } catch (int) {}",
  "int x = ;",
  "int x = 1\nint y = x;",
  "struct N { N* next; }; N* a = new N; N* b = new N;\na->next = b;\nnew int[2]{\n(delete a, 1),\n(delete b, 2)};",
  "vector<unique_ptr<int>> all(21); for (auto& one : all) one.reset(new int);\nall.clear();",
];

function* answersAbout(project) {
  const run = engine.run(project, MOST_STEPS);
  const { steps } = run.report();
  const options = { showRuntime: true, grain: "line" };
  yield* [
    ["report", run.report()],
    ["outline", run.outline(options)],
    ["marks", run.marks()],
    ["explanation", run.explanation(Math.max(steps - 3, 0))],
    ["summaries", run.summaries(0, MOST_STEPS)],
    ["neighbour", run.neighbour(0, 1, "line")],
    ...run
      .outline({})
      .heap.slice(0, 3)
      .map(({ id }) => ["lanes", run.lanes(0, 30, { selected: id })]),
    ["nextVisit", run.nextVisit(0, 1, { line: 1 })],
    ["stepAt", run.stepAt("end")],
    ["stepAt", run.stepAt({ line: 1e6 })],
  ];
  for (let step = 0; step <= steps; step++) {
    const snapshot = run.snapshot(step, step % 2 ? options : {});
    yield* [
      ["snapshot", snapshot],
      ["anchorOf", run.anchorOf(step)],
      ["nextLine", run.nextLine(step)],
      ["details", run.details(snapshot.heap[0]?.id ?? "f1", step)],
    ];
  }
  yield ["fix", run.fix(0)];
  run.dispose();
}

/** Where in an answer each field lies, with its type and any word that could be one of a union's. */
function* featuresOf(value, path: string) {
  if (Array.isArray(value)) for (const item of value) yield* featuresOf(item, path);
  else if (typeof value === "object" && value !== null) {
    yield `${path} {${Object.keys(value)}}`;
    for (const [key, field] of Object.entries(value)) yield* featuresOf(field, `${path}.${key}`);
  } else
    yield `${path} ${/\.(kind|ending|transit|status|state|cause|severity|result)$|^anchorOf$/.test(path) ? value : typeof value}`;
}

const pointer = readCases().find(({ name }) => name === "pointers/weak-twin-by-hand.cpp").source;
const sources = [...lessons.map(({ code }) => code), ...RARER_PROGRAMS];
const features = new Set<string>();
/** Only those that show something new, which keeps the type checker quick. */
const samples = [];
function sample(query: string, answer: unknown) {
  const known = features.size;
  for (const feature of featuresOf(answer, query)) features.add(feature);
  if (features.size > known) samples.push([query, answer]);
}
for (const source of sources) for (const [query, answer] of answersAbout(projectOf(source))) sample(query, answer);
for (const [query, answer] of answersAbout({ files: [{ name: "main.cpp", text: LEAKS }], input: "" }))
  sample(query, answer);
for (const [query, answer] of answersAbout({ ...projectOf("int n; cin >> n >> n;"), input: "1\n", isInputOpen: true }))
  sample(query, answer);
sample("report", engine.run({ files: [{ name: "main.cpp", text: "exit(1);" }], input: "" }).report());
const twoMains = {
  files: ["a.cpp", "b.cpp"].map((name) => ({ name, text: "int main() {}" })),
  main: "a.cpp",
  input: "",
};
for (const [query, answer] of answersAbout(twoMains)) sample(query, answer);
for (const text of ["", brokenPointers(pointer)[0].broken])
  sample("checkPointer", engine.checkPointer({ files: [{ name: "main.cpp", text }], input: "" }));

test("every query of the engine is declared, and asked here", () => {
  const [, body] = /interface Queries \{(.*?)\n\}/s.exec(declarations);
  const declared = Array.from(body.matchAll(/^ {2}(\w+)\(/gm), ([, name]) => name);
  expect(declared.toSorted()).toEqual(engine.queries.toSorted());
  expect(declared.filter((name) => !samples.some(([query]) => query === name))).toEqual([]);
});

test("every answer has its declared type, with no field too many", async () => {
  const file = join(scratchFolder(), "answers.ts");
  const lines = samples.map(
    ([query, answer]) => `(${JSON.stringify(answer)}) satisfies ReturnType<(Queries & Engine)["${query}"]>;`,
  );
  writeFileSync(file, [declarations, ...lines].join("\n"));
  const tsc = projectPath("node_modules/.bin/tsc");
  const { status, stdout } = await execute(tsc, ["--noEmit", "--strict", "--ignoreConfig", "--types", "", file]);
  expect([status, stdout.slice(0, 2000)]).toEqual([0, ""]);
});

test("every declared field and kind is in some answer", () => {
  const wordsAt = new Map<string, Set<string>>();
  for (const feature of features) {
    for (const word of feature.match(/[\w-]+/g).slice(1)) {
      const [path] = feature.split(/[ .]/);
      wordsAt.set(path, (wordsAt.get(path) ?? new Set()).add(word));
    }
  }
  const unsent = declarations.split(/^export (?:interface|type) /m).flatMap((declaration) => {
    const [name] = declaration.split(" ");
    const words = Array.from(declaration.matchAll(/(\w+)\??:|"([\w-]+)"/g), ([, field, kind]) => field ?? kind);
    const missing = Array.from(wordsAt.values(), (sent) => words.filter((word) => !sent.has(word)));
    const [fewest] = missing.toSorted((left, right) => left.length - right.length);
    return NOT_ANSWERS.includes(name) ? [] : fewest.map((word) => `${name}: ${word}`);
  });
  expect(unsent).toEqual([]);
});
