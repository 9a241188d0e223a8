import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { run } from "../../cli/index";
import { parseFragment } from "../../share/link";
import { CLI, command } from "../support/command";
import { execute, scratchFolder } from "../support/process";
import { DANGLING, filesOf, STACK, SUM, TWO_MAINS, WRONG_CASE, writeFolder } from "../support/projects";

const scratch = scratchFolder();
let folders = 0;
const folderOf = (texts) => writeFolder(join(scratch, `project${folders++}`), texts);
const reportOf = async (args: string[], input = "") =>
  JSON.parse((await command(["run", ...args, "--json"], input)).stdout);
const linkOf = async (args: string[], input = "") =>
  parseFragment((await command(["link", ...args], input)).stdout.trim().split("#")[1]).link;

test("a folder, its files, a zip of it and the library give one report, whose places have files", async () => {
  const folder = folderOf({ ...DANGLING, "build/CMakeFiles/probe.cpp": "int main() {}", "main.o": "\0" });
  const zip = join(scratch, "hw.zip");
  writeFileSync(
    zip,
    zipSync({ hw: Object.fromEntries(filesOf(DANGLING).map(({ name, text }) => [name, strToU8(text)])) }),
  );
  const report = await run({ files: DANGLING });
  expect(report.diagnostics[0]).toMatchObject({ kind: "use-after-free", file: "main.cpp", line: 5 });
  for (const paths of [[folder], [zip], Object.keys(DANGLING).map((name) => join(folder, name))])
    expect(await reportOf(paths)).toEqual(report);
});

test("sources that are named bring their headers, and nothing else", async () => {
  const folder = folderOf({ ...STACK, "solution.h": "" });
  const { project } = await linkOf([join(folder, "stack.cpp"), join(folder, "main.cpp")]);
  expect(project.files.map(({ name }) => name)).toEqual(["stack.cpp", "main.cpp", "stack.h"]);
});

test("messages and the trace name each place's file, by the way to it", async () => {
  const folder = folderOf(DANGLING);
  const { stdout, stderr } = await command(["run", folder, "--trace"]);
  expect(stderr).toContain(`${folder}/main.cpp:5: error:`);
  expect(stderr).toContain(`  --> ${folder}/drop.cpp:2\n   2 |   delete p;`);
  expect(stdout).toMatch(/^ +\d+ +drop\.cpp:2 /m);
});

test("the diff of a fix in two files is one that git applies", async () => {
  const cwd = folderOf(WRONG_CASE);
  const { stderr } = await execute(process.execPath, [CLI, "run", ".", "--fixes"], { cwd });
  const [diff] = /^--- .*?\n(?=\n)/ms.exec(stderr);
  expect(await execute("git", ["apply", "-p0"], { cwd, input: diff })).toMatchObject({ status: 0 });
  expect(await reportOf([cwd])).toMatchObject({ status: "ok", stdout: "2" });
});

test("several mains are named, and --main chooses by name or by path", async () => {
  const folder = folderOf(TWO_MAINS);
  const refused = await command(["run", folder]);
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringMatching(/other\.cpp.*--main/s)]);
  expect((await reportOf([folder, "--main", "other.cpp"])).stdout).toBe("other\n");
  expect((await reportOf([folder, "--main", join(folder, "main.cpp")])).stdout).toBe("2");
  expect((await run({ files: TWO_MAINS }, { main: "./other.cpp" })).stdout).toBe("other\n");
});

test("the input comes from a file or a pipe, is ended in a link, and CRLF changes nothing", async () => {
  const folder = folderOf({ "sum.cpp": SUM, "in.txt": "\ufeff1\r\n2\r\n" });
  const [program, input] = [join(folder, "sum.cpp"), join(folder, "in.txt")];
  const report = await run(SUM, { input: "1\n2\n" });
  expect(report.stdout).toContain("Sum 3");
  expect(await reportOf([program, "--input", input])).toEqual(report);
  expect(await reportOf([program, "--input", "-"], "1\n2\n")).toEqual(report);
  expect((await reportOf([program], "5")).stdout).toContain("Sum 0");
  expect((await linkOf([program, "--input", input])).project).toMatchObject({ input: "1\n2\n", isInputOpen: false });
  expect((await linkOf([program])).project.isInputOpen).toBe(true);
});

test("no secret goes into a link", async () => {
  const outside = folderOf({ "secret.h": "SECRET" });
  const main = '#include "../secret.h"\n#include "linked.h"\n#include ".private/key.h"\n';
  const secrets = { ".env": "SECRET", ".private/key.h": "SECRET", "tests/hidden/one.cpp": "SECRET" };
  const folder = writeFolder(join(outside, "hw"), { ...STACK, "main.cpp": main, ...secrets });
  symlinkSync(join(outside, "secret.h"), join(folder, "linked.h"));
  symlinkSync(outside, join(folder, "up"));
  for (const paths of [[folder], [join(folder, "main.cpp"), join(folder, "stack.cpp")]])
    expect((await linkOf(paths)).project.files.map(({ name }) => name)).toEqual(Object.keys(STACK));
});

test("link names the files that go along and are no code", async () => {
  const { stderr } = await command(["link", folderOf({ ...STACK, "grades.csv": "A", "tests/hidden/one.txt": "" })]);
  expect(stderr).toMatch(/the link holds grades\.csv\.\n$/);
});

test("--at names a file, and a bare line is one of the file with main", async () => {
  const folder = folderOf(STACK);
  expect((await command(["link", folder, "--at", "stack.cpp:4.2"])).stdout).toContain("#at=stack.cpp:4.2&v2=");
  expect((await linkOf([folder, "--at", "5"])).at).toEqual({ file: "main.cpp", line: 5 });
  const picture = async (at: string) => (await command(["svg", folder, "--at", at])).stdout;
  expect(await picture("stack.cpp:4")).not.toContain("Node#2");
  expect(await picture("stack.cpp:4.2")).toContain("Node#2");
  expect((await command(["svg", folder, "--at", "queue.cpp:4"])).stderr).toContain("no file queue.cpp");
});

test("a long link comes with a warning", async () => {
  const numbers = Array.from({ length: 3000 }, (_, index) => (index * 7919) % 10_007).join(" ");
  const { status, stderr } = await command(["link", folderOf({ ...STACK, "data.txt": numbers })]);
  expect([status, stderr]).toEqual([0, expect.stringContaining("may cut a link")]);
});

test("past a limit, the exit status is 3 and --json still gives a report", async () => {
  const many = folderOf(Object.fromEntries(Array.from({ length: 101 }, (_, index) => [`${index}.cpp`, ""])));
  const endless = ["examples/cycle.cpp", "--input", "/dev/zero"];
  for (const [args, limit] of [
    [[many], "100"],
    [endless, "1 MiB"],
  ]) {
    const { status, stdout, stderr } = await command(["run", ...args, "--json"]);
    expect([status, JSON.parse(stdout).status, stderr]).toEqual([3, "limit", expect.stringContaining(limit)]);
  }
});

test("the library refuses files that are no texts, and a main that is none of them", async () => {
  for (const files of [{}, { "a.cpp": 7 }, { "a.cpp": "", "./a.cpp": "" }])
    await expect(run({ files })).rejects.toThrow(TypeError);
  await expect(run("", { input: 7 })).rejects.toThrow(TypeError);
  await expect(run({ files: STACK }, { main: "b.cpp" })).rejects.toThrow(RangeError);
});
