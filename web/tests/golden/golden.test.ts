// What the engine says, against what it said before. After a change of wording, `npm run golden` renews `text/`.
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { linesOf, programOf } from "../slips/rules";
import { freshEngine } from "../support/engine";
import { projectPath } from "../support/paths";
import { brokenPointers, lessons, readCases } from "../support/programs";
import { messagePieces } from "./messages";
import { checkTranscript, diagnosticLines, transcript } from "./transcript";

const LESSON_STEPS_IN_FULL = 300;

const { withRun, report, checkPointer } = await freshEngine();
const folder = projectPath("web/tests/golden/text");
const cases = readCases();

const told = (program, inFull) => withRun(program, (run) => transcript(run, inFull));
const refusalOf = (line: string) => [line, ...report(programOf(line)).diagnostics.flatMap(diagnosticLines), ""];
const checksOf = (source: string) =>
  [source, ...brokenPointers(source).map(({ broken }) => broken)].map((text) => checkTranscript(checkPointer(text)));

const texts = new Map<string, string>([
  ...lessons.map(({ name, code }) => [`lessons/${name}`, told(code, LESSON_STEPS_IN_FULL)]),
  ...cases.map(({ name, project }) => [`cases/${name.replace(/\.cpp$/, "")}`, told(project, 0)]),
  ...cases
    .filter(({ name }) => /^(own|pointers|classes)\//.test(name))
    .map(({ name, source }) => [`checks/${name.replace(/\.cpp$/, "")}`, checksOf(source).join("\n")]),
  ["invalid", linesOf("invalid.txt").flatMap(refusalOf).join("\n")],
  ["unsupported", linesOf("unsupported.txt").flatMap(refusalOf).join("\n")],
]);

test.each([...texts.keys()])("%s is told as before", async (name) => {
  await expect(texts.get(name)).toMatchFileSnapshot(`${folder}/${name}.txt`);
});

test("no text outlives its program", () => {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".txt"));
  expect(files.filter((file) => !texts.has(file.replace(/\.txt$/, "")))).toEqual([]);
});

test("the messages that no text holds are listed", async () => {
  const said = [...texts.values()].join("\n").toLowerCase();
  const unreached = messagePieces().filter((piece) => !said.includes(piece.toLowerCase()));
  await expect(`${unreached.join("\n")}\n`).toMatchFileSnapshot(projectPath("web/tests/golden/unreached.txt"));
});
