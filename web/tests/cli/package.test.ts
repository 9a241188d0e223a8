// The package as its users get it: installed outside the checkout. It is packed here, unless INSTALL_FROM says where.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { beforeAll, expect, test } from "vitest";
import { startServing } from "../support/command";
import { projectPath } from "../support/paths";
import { execute, scratchFolder } from "../support/process";

const course = scratchFolder();
const installed = join(course, "node_modules/.bin/ptr-playground");

async function inCourse(program: string, ...args: string[]) {
  const { stdout, stderr, status } = await execute(program, args, { cwd: course });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

beforeAll(async () => {
  writeFileSync(join(course, "package.json"), '{ "type": "module", "private": true }');
  await inCourse(projectPath("scripts/release.sh"), "release");
  await inCourse(
    "npm",
    "install",
    "--no-audit",
    "--no-fund",
    process.env.INSTALL_FROM ?? "./release/ptr-playground.tgz",
  );
}, 1_800_000);

test("a release has the site as a zip with no folder in it, and the offline file", () => {
  const zipped = unzipSync(readFileSync(join(course, "release/ptr-playground-site.zip")));
  expect(Object.keys(zipped).sort()).toEqual(readdirSync(projectPath("dist")).sort());
  expect(readFileSync(join(course, "release/offline.html")).equals(zipped["offline.html"])).toBe(true);
});

test("the command runs a program and draws it", async () => {
  writeFileSync(join(course, "seven.cpp"), "Ptr<int> p = new int(7); cout << *p;");
  expect(await inCourse(installed, "run", "seven.cpp")).toBe("7");
  expect(await inCourse(installed, "svg", "seven.cpp")).toContain('data-box="counter"');
});

test("the command serves the page and writes the site", async () => {
  const address = await startServing(installed);
  expect(await (await fetch(address)).text()).toContain("<title>Ptr Playground</title>");
  expect((await fetch(`${address}ptr-engine.js`)).headers.get("content-type")).toContain("javascript");
  expect(await inCourse(installed, "site", "public")).toMatch(/with \d\d+ examples/);
});

test("the command marks a solution with the tests of an exercise that came with it", async () => {
  const exercise = "node_modules/ptr-playground/examples/exercise-list";
  const marks = await inCourse(installed, "check", `${exercise}/tests/hidden/solution`, "--tests", `${exercise}/tests`);
  expect(marks).toMatch(/: 9\/9\n/);
  expect(readdirSync(join(course, exercise)).sort()).toEqual(["list.h", "main.cpp", "tests"]);
});

test("the library has types, and runs a program", async () => {
  writeFileSync(
    join(course, "use.ts"),
    `import { type Report, run } from "ptr-playground";
const report: Report = await run("new int;", { maxSteps: 100 });
// @ts-expect-error: not one of the statuses
report.status === "crashed";
console.log(report.status, report.leaks[0].cause);`,
  );
  await inCourse(projectPath("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "use.ts");
  expect(await inCourse(process.execPath, "use.js")).toBe("leak lost\n");
});
