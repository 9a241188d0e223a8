// Speed beside the other ways to run a small C++ program.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { freshEngine } from "../support/engine";
import { projectPath } from "../support/paths";
import { loopWithCall, sharedList, withoutHeap } from "./programs";
import { assignment } from "./project";
import { figure, showResult, timeInTurns } from "./timing";

const EDITS_IN_A_ROUND = 20;

export async function measureEdit() {
  const { withRun } = await freshEngine();
  let edits = 0;
  const edit = () => {
    for (let i = 0; i < EDITS_IN_A_ROUND; i++) withRun(sharedList(++edits), showResult);
  };
  mkdirSync(projectPath("build/benchmark"), { recursive: true });
  const binary = projectPath("build/benchmark/program");
  const compileAndRun = () => {
    execFileSync("g++", ["-std=c++20", "-fsanitize=address", "-x", "c++", "-", "-o", binary], { input: sharedList(1) });
    return execFileSync(binary, { encoding: "utf8" });
  };
  if (withRun(sharedList(1), showResult).stdout !== compileAndRun()) throw new Error("The outputs differ.");
  timeInTurns(3, [edit]);

  const [round, theirs] = timeInTurns(9, [edit, compileAndRun]);
  const ours = round / EDITS_IN_A_ROUND;
  return [
    {
      what: "Edit to result, 50 lines of `shared_ptr`",
      measured: `${figure(ours)} ms; g++ with ASan ${figure(theirs)} ms: ${figure(theirs / ours)} times`,
      target: "50 times",
      holds: theirs / ours >= 50,
    },
  ];
}

export async function measureProject() {
  const { withRun } = await freshEngine();
  const cwd = projectPath("build/benchmark/project");
  mkdirSync(cwd, { recursive: true });
  const { files } = assignment(1);
  for (const { name, text } of files) writeFileSync(`${cwd}/${name}`, text);
  const sources = files.map(({ name }) => name).filter((name) => name.endsWith(".cpp"));
  const rebuild = (changed: string[]) => {
    const compile = (...words: string[]) =>
      execFileSync("g++", ["-std=c++20", "-fsanitize=address", ...words], { cwd });
    compile("-c", ...changed);
    compile(...sources.map((name) => name.replace(/cpp$/, "o")), "-o", "program");
    return execFileSync("./program", { cwd, encoding: "utf8" });
  };
  if (withRun(assignment(1), showResult).stdout !== rebuild(sources)) throw new Error("The outputs differ.");

  let edits = 0;
  const edit = () => withRun(assignment(++edits), showResult);
  timeInTurns(5, [edit]);
  const [ours, all, one] = timeInTurns(5, [edit, () => rebuild(sources), () => rebuild(["main.cpp"])]);
  const lines = files.reduce((sum, { text }) => sum + text.split("\n").length, 0);
  return [
    {
      what: `Edit to result, ${files.length} files of ${figure(lines)} lines`,
      measured: `${figure(ours)} ms; g++ with ASan ${figure(all)} ms: ${figure(all / ours)} times; or ${figure(one / ours)} times if it compiles one file`,
      target: "20 times",
      holds: all / ours >= 20,
    },
  ];
}

export async function measureLoop() {
  const jscpp = createRequire(projectPath("package.json"))("JSCPP");
  const { withRun } = await freshEngine();
  const [ourTurns, theirTurns] = [150_000, 10_000];
  const [ours, theirs] = timeInTurns(9, [
    () => withRun(loopWithCall(ourTurns), showResult),
    () => jscpp.run(withoutHeap(loopWithCall(theirTurns)), "", { stdio: { write() {} } }),
  ]);
  const [ourRate, theirRate] = [(ourTurns / ours) * 1000, (theirTurns / theirs) * 1000];
  return [
    {
      what: "Turns a second of a loop with a call, from text to first picture",
      measured: `${figure(ourRate)}; JSCPP ${figure(theirRate)}: ${figure(ourRate / theirRate)} times`,
      target: "25 times",
      holds: ourRate / theirRate >= 25,
    },
  ];
}
