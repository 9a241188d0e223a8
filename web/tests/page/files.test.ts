// A program of several files.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { execute, scratchFolder } from "../support/process";
import { lessons } from "../support/programs";
import { DANGLING, filesOf, linkToFiles, STACK, TWO_MAINS, WRONG_CASE, writeFolder } from "../support/projects";
import { code, count, LIST, see, useSite } from "./driver";

const site = useSite();
const scratch = scratchFolder();

async function open(address: string, options = {}) {
  const parts = await site.open(address, options);
  const tabs = parts.page.getByRole("tablist", { name: "Files" }).getByRole("tab");
  const name = async (text: string) => {
    await parts.page.getByRole("textbox", { name: /name/i }).fill(text);
    await parts.page.keyboard.press("Enter");
  };
  return { ...parts, tabs, name, shown: tabs.and(parts.page.locator("[aria-selected=true]")) };
}

const zipOf = (texts) => ({
  name: "hw.zip",
  mimeType: "application/zip",
  buffer: Buffer.from(
    zipSync(Object.fromEntries(filesOf(texts).map(({ name, text }) => [`hw/${name}`, strToU8(text)]))),
  ),
});

test("files are added, renamed and deleted, each with Undo, and a lone one has no tabs", async () => {
  const { page, append, button, choose, name, ran, shown, tab, tabs, text, verdict } = await open(code(LIST, "at=end"));
  await ran();
  await count(tabs).toBe(0);
  await choose("Menu", "Add a file");
  await name("MAIN.cpp");
  await see(page.getByRole("alert")).toContain("already");
  await name("../seven.h");
  await see(page.getByRole("alert")).toContain("cannot be");
  await name("seven.h");
  await see(tabs).toBe("main.cpp\nseven.h");
  await button("Undo").click();
  await count(tabs).toBe(0);

  await choose("Menu", "Add a file");
  await name("seven.h");
  await see(shown).toBe("seven.h");
  await page.keyboard.insertText("int seven() { return 7; }");
  await tab("main.cpp").click();
  await append('#include "seven.h"\ncout << seven();');
  await see(page.getByRole("tab", { name: "Output" })).toBe("Output");
  await tab("seven.h").click();
  await choose("File menu", "Rename seven.h");
  await name("eight.h");
  await see(verdict).toContain("no file seven.h");
  await see(tabs).toMatch(/main\.cpp\s*, has an error\neight\.h/);
  await button("Undo").click();
  await see(shown).toBe("seven.h");

  await choose("File menu", "Delete seven.h");
  await count(tabs).toBe(0);
  await button("Undo").click();
  await expect.poll(text).toBe("int seven() { return 7; }");
  await page.reload();
  await see(tabs).toBe("main.cpp\nseven.h");
});

test("each file keeps its own undo history, also under a new name, and its own scroll", async () => {
  const long = `${STACK["stack.h"]}${"//\n".repeat(200)}`;
  const { page, append, choose, editor, name, ran, tab, text } = await open(linkToFiles({ ...STACK, "stack.h": long }));
  const scrolled = () => page.locator(".cm-scroller").evaluate(({ scrollTop }) => Math.round(scrollTop));
  await ran();
  await append("// one");
  await tab("stack.cpp").click();
  await append("// two");
  await tab("stack.h").click();
  await page.locator(".cm-scroller").evaluate((scroller) => scroller.scrollTo(0, 900));
  await tab("main.cpp").click();
  await choose("File menu", "Rename main.cpp");
  await name("app.cpp");
  await editor.press("ControlOrMeta+z");
  await expect.poll(text).toBe(STACK["main.cpp"]);
  await tab("stack.cpp").click();
  await expect.poll(text).toContain("// two");
  await tab("stack.h").click();
  await expect.poll(scrolled).toBe(900);
});

test("stepping follows the file, but leaves a student who is typing where they are", async () => {
  const link = linkToFiles(STACK, { at: { file: "stack.cpp", line: 3 }, by: "line" });
  const { page, append, button, editor, marked, move, region, shown, step, tab } = await open(link);
  await see(shown).toBe("stack.cpp");
  await see(marked).toContain("new Node");
  await see(region("Lifetimes")).toContain("deleted, main.cpp:8");
  await move(() => page.keyboard.press("Shift+ArrowLeft"));
  await see(shown).toBe("main.cpp");
  await tab("stack.cpp").click();
  await count(marked).toBe(0);
  await move(() => page.locator(".cm-gutterElement", { hasText: /^4$/ }).click());
  await see(marked).toContain("top = node");

  await editor.press("ControlOrMeta+Home");
  await page.keyboard.insertText("// above\n");
  await expect.poll(() => page.url()).toContain("at=stack.cpp:5&");
  await tab("stack.h").click();
  await append("// mine");
  await expect.poll(() => page.locator(".running").count()).toBe(0);
  await button("Play").click();
  await tab("stack.h").click();
  await editor.focus();
  const [file, before] = [await shown.innerText(), await step()];
  await expect.poll(step).toBeGreaterThan(before);
  expect(await shown.innerText()).toBe(file);
});

test("a verdict's lines name their files and lead there, and so do Predict and the events", async () => {
  const { page, button, marked, region, shown, tab, verdict } = await open(linkToFiles(DANGLING, { at: "end" }));
  await see(shown).toMatch(/^main\.cpp\s*, has an error/);
  await verdict.getByRole("button", { name: "Line 2 of drop.cpp" }).click();
  await see(shown).toBe("drop.cpp");
  await see(marked).toContain("delete p");
  await count(page.locator(".underline")).toBe(0);
  await tab("Events").click();
  await see(region("Events").locator("[aria-selected=true]")).toMatch(/^2.*drop\.cpp$/s);

  await page.goto(`/dist/${linkToFiles(DANGLING, { at: { line: 3 }, predict: true })}`);
  await see(region("Predict")).toContain("line 4 of main.cpp");
  await button("Skip").click();
  await button("Continue").click();
  await see(region("Predict")).toContain("After line 2 of drop.cpp");
  await see(marked).toContain("delete p");
});

test("a fix shows each of its files, changes them at once, and one Undo takes it all back", async () => {
  const { button, tab, text, verdict } = await open(linkToFiles(WRONG_CASE));
  await button("Show a fix").click();
  await see(verdict).toMatch(/In main\.cpp:.*In stack\.cpp:/s);
  await button("Apply fix").click();
  await count(verdict).toBe(0);
  await tab("stack.cpp").click();
  await expect.poll(text).toContain('"Stack.h"');
  await button("Undo").click();
  await see(verdict).toContain("letter case");
  await tab("stack.cpp").click();
  await expect.poll(text).toBe(STACK["stack.cpp"]);
});

test("of several mains the page asks which to run, remembers it, and lets it be changed", async () => {
  const { page, button, choose, region, shown, verdict } = await open(linkToFiles(TWO_MAINS));
  await see(verdict).toContain("Which should run");
  await button("Run other.cpp").click();
  await see(shown).toBe("other.cpp");
  await page.reload();
  await button("Last step").click();
  await see(region("Output")).toContain("other");
  await choose("File menu", "Run main.cpp");
  await button("Last step").click();
  await see(region("Output")).toBe("2");
});

test("a pointer in a header of the project's own is checked, and a scenario leaves the files as they were", async () => {
  const [pointer] = lessons.find(({ name }) => name === "exercise").code.split(/^(?=struct Node|int main)/m);
  const files = { "main.cpp": '#include "ptr.h"\nint main() {}\n', "ptr.h": pointer };
  const { button, region, shown, tab, text } = await open(linkToFiles(files));
  await button("Check my pointer").click();
  await region("Pointer check").locator(".scenarios button").first().click();
  await see(region("Pointer check")).toContain("Scenario");
  await count(shown).toBe(1);
  await button("Back to my code").click();
  await tab("main.cpp").click();
  await expect.poll(text).toBe(files["main.cpp"]);
});

test("a zip, a chosen folder and a dropped one open as one program, and too much is refused", async () => {
  const { page, button, choose, ran, tabs, text } = await open("#");
  const clutter = { ".env": "KEY=1", "main.o": "\0", "build/probe.cpp": "int main() {}" };
  const chooser = page.locator("header input[type=file]");
  await ran();
  await chooser.setInputFiles(zipOf({ Makefile: "all:", ...STACK, ...clutter }));
  await see(tabs).toBe("main.cpp\nstack.cpp\nstack.h\nMakefile");
  await button(/hw\.zip/).waitFor();
  await chooser.setInputFiles(zipOf({ "main.cpp": " ".repeat(40_000_000) }));
  await see(page.getByRole("alert")).toContain("unpacks to too much");
  expect(await text()).toBe(STACK["main.cpp"]);

  const [picker] = await Promise.all([page.waitForEvent("filechooser"), choose("Menu", "Open a folder")]);
  await picker.setFiles(writeFolder(join(scratch, "chosen"), { ...DANGLING, ...clutter }));
  await see(tabs).toMatch(/^drop\.cpp\nmain\.cpp[^.]*$/);
  await ran();

  const folder = writeFolder(join(scratch, "dropped"), { "main.cpp": "", "src/a.h": "", ...clutter });
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, x: 700, y: 300, data });
  await see(tabs).toBe("main.cpp\nsrc/a.h");
});

test("files that the program lacks join it when they are opened, and the file menu replaces one", async () => {
  const { page, button, choose, ran, tabs, text, verdict } = await open(code(STACK["main.cpp"]));
  const upload = (texts) =>
    filesOf(texts).map(({ name, text }) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) }));
  await see(verdict).toContain("no file stack.h");
  await page.locator("header input[type=file]").setInputFiles(upload({ ...STACK, "main.cpp": undefined }));
  await see(tabs).toBe("main.cpp\nstack.cpp\nstack.h");
  await ran();
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), choose("File menu", "Add from your computer")]);
  await picker.setFiles(upload({ "stack.cpp": "// newer\r\n" }));
  await expect.poll(text).toBe("// newer\n");
  await button("Undo").click();
  await expect.poll(text).toBe(STACK["stack.cpp"]);
});

test("the export builds with g++ by its own line, and opens again as the same program", async () => {
  const files = {
    "main.cpp":
      '#include "ds/stack.h"\nint n;\ncin >> n;\nStack stack;\nstack.push(same(n));\ncout << stack.top->value;\n',
    "it's $(a) dir/stack.cpp": STACK["stack.cpp"],
    "include/ds/stack.h": `${STACK["stack.h"]}#include "same.cpp"\n`,
    "include/ds/same.cpp": '#include "stack.h"\ntemplate <class T> T same(T value) { return value; }\n',
    "tests/one.cpp": "int main() {}\n",
  };
  const { page, button, choose, ran, region, tabs } = await open(linkToFiles(files, {}, { input: "42\n" }));
  await ran();
  const [download] = await Promise.all([page.waitForEvent("download"), choose("Share", /g\+\+/)]);
  const buffer = readFileSync(await download.path());
  const texts = Object.fromEntries(
    Object.entries(unzipSync(buffer)).map(([name, bytes]) => [name, `${Buffer.from(bytes)}`]),
  );
  expect(Object.keys(texts)).toEqual([...Object.keys(files), "ptr.h", "input.txt"]);
  const [, line] = /^\/\/ Build and run: (.*)/m.exec(texts["main.cpp"]);
  const cwd = writeFolder(join(scratch, "export"), texts);
  expect(await execute("sh", ["-c", line], { cwd })).toEqual({ status: 0, stdout: "42", stderr: "" });

  await page
    .locator("header input[type=file]")
    .setInputFiles({ name: "back.zip", mimeType: "application/zip", buffer });
  await button(/back\.zip/).waitFor();
  await count(tabs).toBe(4);
  await button("Last step").click();
  await see(region("Output")).toBe("42\n42");
  await choose("Tests", "tests/one.cpp");
  await count(tabs).toBe(5);
});

test("a link that is too long for mail says so and offers the file, and a handout lists every file", async () => {
  const numbers = Array.from({ length: 3000 }, (_, index) => (index * 7919) % 10_007).join(" ");
  const { page, choose, ran } = await open(linkToFiles({ ...STACK, "data.txt": numbers }));
  const saved = async (name) => (await Promise.all([page.waitForEvent("download"), choose("Share", name)]))[0];
  await ran();
  expect((await saved("Save the file")).suggestedFilename()).toBe("program.zip");
  const handout = readFileSync(await (await saved(/handout/)).path(), "utf8");
  expect(handout).toMatch(/<h2>stack\.h<\/h2>.*Line 4 of stack\.cpp<code>top = node;/s);
});

test("an element takes a project from its attribute, and Reset brings back a deleted file", async () => {
  const v2 = /v2=([\w-]*)/.exec(linkToFiles(STACK))[1];
  const { page, button, choose, marked } = await site.host(
    `<script src="/dist/ptr-playground.js"></script><ptr-playground at="stack.cpp:4" v2="${v2}"></ptr-playground>`,
  );
  await see(marked).toContain("top = node");
  await choose("File menu", "Delete stack.cpp");
  await page.reload();
  await button("Reset").click();
  await see(marked).toContain("top = node");
});
