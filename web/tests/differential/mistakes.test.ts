// Whether the comparison has teeth: each deliberate mistake in a copy of the engine must cause a disagreement.
// It builds that copy, so it runs only with MISTAKES=1.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { projectPath } from "../support/paths";
import { scratchFolder } from "../support/process";
import { compareBatch } from "./compare";

const MISTAKES = [
  {
    name: "a variable's initializer keeps its temporaries to the end of the block",
    file: "lowering/statements.cpp",
    right: "context_.temporaryLevel = openScope();\n  if (locals_",
    wrong: "openScope();\n  context_.temporaryLevel = context_.blockLevel;\n  if (locals_",
  },
  {
    name: "a reference does not extend a temporary's life",
    file: "lowering/objects.cpp",
    right: "node.isExtended ? context_.blockLevel : context_.temporaryLevel",
    wrong: "context_.temporaryLevel",
  },
  {
    name: "break and continue end no scopes",
    file: "lowering/statements.cpp",
    right: "leaveScopesFrom(exit.level);",
    wrong: "",
  },
  {
    name: "a variable built in the result is destroyed on return",
    file: "lowering/statements.cpp",
    right: "emit({.opcode = Opcode::CancelDestroy, .a = result_});",
    wrong: ";",
  },
  {
    name: "a throw forgets an array's finished elements",
    file: "lowering/objects.cpp",
    right: "isGuarded = !node.isAssignment",
    wrong: "isGuarded = false",
  },
  {
    name: "new keeps its memory when the constructor throws",
    file: "machine/interpreter/exceptions.cpp",
    right: "if (!runCleanup(",
    wrong: "if (cleanup.isOnlyOnThrow && cleanup.kind == CleanupKind::Release) continue;\nif (!runCleanup(",
  },
  {
    name: "an array is destroyed from its first element",
    file: "machine/interpreter/lifetimes.cpp",
    right: "last.address = advance(objects.address, objects.size);",
    wrong: "objects.address = advance(objects.address, last.size);",
  },
  {
    name: "statics are destroyed in the order they were made",
    file: "machine/interpreter/statics.cpp",
    right: "statics_.push_back(",
    wrong: "statics_.insert(statics_.begin(), ",
  },
  {
    name: "a rethrown exception ends with its first handler",
    file: "machine/interpreter/exceptions.cpp",
    right: "if (--exceptionUses_[exception] != 0) return;",
    wrong: "",
  },
  {
    name: "Ptr's copy constructor does not count",
    file: "runtime/ptr.h",
    right: "++*counter;",
    wrong: "",
  },
];

const BUILD_MILLISECONDS = 1_800_000;

describe.runIf(process.env.MISTAKES)("a copy of the engine", { timeout: BUILD_MILLISECONDS }, () => {
  const copy = scratchFolder();
  const cmake = (...args: string[]) => execFileSync("cmake", args, { cwd: copy });

  async function disagreements() {
    cmake("--build", "build", "--target", "run_native");
    const file = join(copy, "program.cpp");
    const compared = await compareBatch(1, (source) => {
      writeFileSync(file, source);
      const { stdout } = spawnSync(join(copy, "build/cpp/tests/run_native"), [file, "--json"], { encoding: "utf8" });
      return stdout ? JSON.parse(stdout) : { status: "crash", diagnostics: [] };
    });
    return compared.disagreements.length;
  }

  beforeAll(() => {
    for (const path of ["CMakeLists.txt", "cpp"]) cpSync(projectPath(path), join(copy, path), { recursive: true });
    cmake("-B", "build", "-G", "Ninja", "-DCMAKE_CXX_COMPILER=clang++", "-DCMAKE_UNITY_BUILD=ON");
  });

  test("agrees with clang++ as it is", async () => expect(await disagreements()).toBe(0));

  test.each(MISTAKES)("is caught if $name", async ({ name, file, right, wrong }) => {
    const path = join(copy, "cpp", file);
    const text = readFileSync(path, "utf8");
    expect(text).toContain(right);
    writeFileSync(path, text.replace(right, wrong));
    onTestFinished(() => writeFileSync(path, text));
    const count = await disagreements();
    console.log(`${count} programs disagree if ${name}`);
    expect(count).toBeGreaterThan(0);
  });
});
