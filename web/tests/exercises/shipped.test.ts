// The exercises of the course: their tests tell right from wrong, and mean the same to a real compiler.
import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { readSubmission, readTestFolder } from "../../cli/exercise";
import { judge } from "../../exercises/judge";
import { realCompiler } from "../support/compiler";
import { freshEngine } from "../support/engine";
import { projectPath } from "../support/paths";
import { scratchFolder } from "../support/process";
import { course } from "../support/programs";

/** Mistakes that students make, each as a change of the solution. */
const MISTAKES: Record<string, Record<string, [RegExp, string]>> = {
  "exercise-pointer": {
    "keeps the counter": [/delete counter;/, ""],
    "tests the count before it falls": [/--\*counter == 0/, "(*counter)-- == 0"],
    "never lets go of the old object": [/Counted old = \*this;/, ""],
    "lets go first": [/Counted old = \*this;\s*--\*counter;/, "if (this == &right) return *this; this->~Counted();"],
    "always deletes the old object": [
      /Counted old.*?;\s*--\*counter;/,
      "if (this == &right) return *this; Counted old = *this; *counter = 1;",
    ],
    "returns a new owner": [/Counted& (operator=.*?)return \*this;/s, "Counted $1return addr;"],
  },
  "exercise-list": {
    "deletes only the head": [/while \(head\)/, "if (head)"],
    "reads a node that it has deleted": [/(head = old->next;)\s*(delete old;)/, "$2 $1"],
    "copies backwards": [/\*end = new.*?next;\s*\}/s, "push(n->value); }"],
    "cannot copy an empty list": [/Node\*\* end/, "int first = other.head->value; Node** end"],
    "forgets the old nodes": [/std::swap.*;/, "head = copy.head; copy.head = nullptr;"],
    "clears itself first": [/List copy = right;/, "{ List old; std::swap(head, old.head); } List copy = right;"],
    "has no assignment": [/List& operator=.*?return \*this;\s*\}/s, ""],
  },
  "exercise-cycle": {
    "keeps a raw pointer": [
      /weak_ptr<Folder> parent(.*?)parent.lock\(\)(.*?)= parent;/s,
      "Folder* parent = nullptr$1parent$2= parent.get();",
    ],
    "weakens the children too": [/vector<shared_ptr/, "vector<weak_ptr"],
    "forgets the parent": [/child->parent = parent;/, ""],
  },
  "exercise-java": {
    "inherits __delete": [/__rt::__delete<__Ticket>/, "(void (*)(__Ticket*))__rt::__delete<__Object>"],
    "swaps two slots": [/(int32_t \(\*hashCode.*?;)(.*?)(String \(\*toString.*?;)/s, "$3$2$1"],
    "inherits hashCode": [/\(Ticket\) = __Ticket::hashCode/, "(Object) = __Object::hashCode"],
    "has no superclass": [/__Object::__class\(\)/, "nullptr"],
  },
};

const { engine } = await freshEngine();
const scratch = scratchFolder();
let compileAndRun: Awaited<ReturnType<typeof realCompiler>>;
beforeAll(async () => {
  compileAndRun = await realCompiler(scratch);
});

test("every exercise is held here, and none brings a hidden file to the site", () => {
  const exercises = course.filter(({ project }) => project?.files.some(({ name }) => name.startsWith("tests/")));
  expect(exercises.map(({ name }) => name)).toEqual(Object.keys(MISTAKES));
  expect(readFileSync(projectPath("dist/examples.js"), "utf8")).toMatch(/^(?!.*tests\/hidden).*tests\/2-copy\.cpp/s);
});

describe.each(Object.entries(MISTAKES))("%s", async (name, mistakes) => {
  const folder = projectPath(`examples/${name}`);
  const tests = await readTestFolder(`${folder}/tests`);
  const [starter, solution] = await Promise.all([folder, `${folder}/tests/hidden/solution`].map(readSubmission));
  const failed = (files, some = tests) => some.map((each) => judge(engine, each, files)).filter(({ reason }) => reason);

  test("the starter fails every test, and the solution none", () => {
    expect(new Set(tests.map(({ isHidden }) => isHidden))).toEqual(new Set([false, true]));
    expect(failed(starter)).toHaveLength(tests.length);
    expect(failed(solution)).toEqual([]);
  });

  test.each(Object.entries(mistakes))("a solution that %s fails as it runs", (_, [from, to]) => {
    const verdicts = failed(solution.map(({ name, text }) => ({ name, text: text.replace(from, to) }))).map(
      ({ verdict }) => verdict,
    );
    expect(verdicts).not.toEqual([]);
    expect(verdicts).not.toContain("compile-error");
  });

  test.concurrent.each(tests)("$name runs as under clang++ with sanitizers, before and after", async (each) => {
    for (const files of [starter, solution]) {
      const { project, verdict } = judge(engine, each, files);
      const inlined = (text: string) =>
        text.replace(/#include "(.*)"/g, (line, header) => {
          const file = project.files.find(({ name }) => name.replace("tests/", "") === header);
          return file ? inlined(file.text) : line;
        });
      const real = await compileAndRun(inlined(each.file.text), each.input);
      const run = engine.run(project);
      expect([real.verdict, real.stdout], real.details).toEqual([verdict.replace(/ \d+$/, ""), run.report().stdout]);
      run.dispose();
    }
  });
});
