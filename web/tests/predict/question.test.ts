import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadEngine } from "../../engine/load";
import { projectOf } from "../../engine/project";
import { nextQuestion } from "../../predict/question";
import { projectPath } from "../support/paths";
import { lessons } from "../support/programs";

const engine = await loadEngine(readFileSync(projectPath("build/engine/engine.wasm")));

/** The questions that a student meets on the way through a run, each with the step at which it is asked. */
function questionsOf(run) {
  const questions = [];
  const end = Math.min(run.report().steps, 400);
  for (let step = 0; step < end; ) {
    const question = nextQuestion(run, step);
    if (question) questions.push({ ...question, step });
    step = question?.until ?? run.neighbour(step, 1, "line");
  }
  return questions;
}

function askedOf(source: string) {
  return questionsOf(engine.run(projectOf(source))).map(({ place, counters, objects }) => [
    place.line,
    counters.map(({ object, answer }) => `${object}=${answer}`).join(" "),
    objects
      .filter(({ isDeleted }) => isDeleted)
      .map(({ name }) => name)
      .join(" "),
  ]);
}

test("only lines that change a count or delete are asked about", () => {
  const source = `struct N { int v; };
auto a = make_shared<N>();
auto b = a;
b->v = 1;
a.reset();
b.reset();
N* raw = new N;
delete raw;`;
  expect(askedOf(source)).toEqual([
    [3, "N#1=2", ""],
    [5, "N#1=1", ""],
    [6, "N#1=0", "N#1"],
    [8, "", "N#2"],
  ]);
});

test("a question does not stop inside a destructor, which would give the deletion away", () => {
  const source = "struct N {\n~N() {\ncout << 1;\n}\n};\nPtr<N> p = new N;\np = nullptr;";
  expect(askedOf(source)).toEqual([[7, "N#1=0", "N#1"]]);
});

test.each(lessons)("the answers in $name are what the picture then shows", ({ code }) => {
  const run = engine.run(projectOf(code));
  const disagreements = questionsOf(run).flatMap(({ until, counters, objects }) => {
    const boxOf = (id: string) => run.snapshot(until, {}).heap.find((box) => box.id === id);
    return [
      ...counters.filter(({ box, answer }) => (boxOf(box)?.count ?? 0) !== answer),
      ...objects.filter(({ box, isDeleted }) => ((boxOf(box)?.state ?? "deleted") === "deleted") !== isDeleted),
    ];
  });
  run.dispose();
  expect(disagreements).toEqual([]);
});
