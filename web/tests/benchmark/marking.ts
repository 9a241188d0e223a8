// Marking a class, beside a script that compiles and runs each test with g++.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { projectPath } from "../support/paths";
import { writeFolder } from "../support/projects";
import { figure, timeInTurns } from "./timing";

const SUBMISSIONS = 100;
const TESTS = 10;
const ROUNDS = 3;

const ofExercise = (path: string) => readFileSync(projectPath(`examples/exercise-list/${path}`), "utf8");

function testOf(index: number) {
  const values = Array.from({ length: 5 * index }, (_, value) => value);
  const use = ["List b = a;", "List b;\n  b.push(1);\n  b = a;"][index % 2];
  return {
    [`tests/${index}.cpp`]: `#include "list.h"
int main() {
  List a;
  for (int n; std::cin >> n;) a.push(n);
  ${use}
  b.print();
}`,
    [`tests/${index}.in`]: values.join(" "),
    [`tests/${index}.out`]: `${values.toReversed().join("")}\n`,
  };
}

/** Half are right, a quarter leak, and a quarter use freed memory. No two have the same text. */
function submissionOf(index: number) {
  const right = ofExercise("tests/hidden/solution/list.h");
  const texts = [right, ofExercise("list.h"), right, right.replace(/(head = old->next;)(\s*delete old;)/, "$2$1")];
  return {
    [`${index}/list.h`]: texts[index % texts.length].replaceAll("head", `head${index}`),
    [`${index}/main.cpp`]: ofExercise("main.cpp"),
  };
}

export function measureMarking() {
  const cwd = projectPath("build/benchmark/marking");
  const upTo = (length: number) => Array.from({ length }, (_, index) => index);
  rmSync(cwd, { recursive: true, force: true });
  writeFolder(cwd, Object.assign({}, ...upTo(TESTS).map(testOf), ...upTo(SUBMISSIONS).map(submissionOf)));

  let scores: number[];
  const markAll = () => {
    const args = [projectPath("build/package/cli.js"), "check", ...upTo(SUBMISSIONS).map(String), "--tests", "tests"];
    const { stdout } = spawnSync(process.execPath, [...args, "--json"], { cwd, encoding: "utf8" });
    scores = JSON.parse(stdout).submissions.map(({ score }) => score);
  };
  const markOne = (submission: number) => {
    const passed = upTo(TESTS).filter((test) => {
      const flags = ["-std=c++20", "-fsanitize=address", `-I${submission}`];
      execFileSync("g++", [...flags, `tests/${test}.cpp`, "-o", "program"], { cwd });
      const [input, output] = ["in", "out"].map((ending) => readFileSync(`${cwd}/tests/${test}.${ending}`, "utf8"));
      const env = { LSAN_OPTIONS: "use_stacks=0:use_registers=0", ASAN_OPTIONS: "symbolize=0" };
      const { status, stdout } = spawnSync("./program", { cwd, input, env, encoding: "utf8" });
      return status === 0 && stdout === output;
    });
    if (passed.length !== scores[submission]) throw new Error(`The scores of submission ${submission} differ.`);
  };
  const [ours, one] = timeInTurns(ROUNDS, [markAll, markOne]);
  const theirs = one * SUBMISSIONS;
  return [
    {
      what: `Marking ${SUBMISSIONS} submissions with ${TESTS} tests each`,
      measured: `${figure(ours / 1000)} s; g++ with ASan ${figure(theirs / 1000)} s, from a sample: ${figure(theirs / ours)} times`,
      target: "10 times",
      holds: theirs / ours >= 10,
    },
  ];
}
