import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseFragment } from "../../share/link";
import { code, count, LIST, see, useSite } from "../page/driver";
import { command } from "../support/command";
import { projectPath } from "../support/paths";
import { linkToFiles } from "../support/projects";

const { open } = useSite();
const SOLUTION = readFileSync(projectPath("examples/exercise-list/tests/hidden/solution/list.h"), "utf8");
const filesIn = (address: string) => parseFragment(address.split("#")[1]).link.project.files.map(({ name }) => name);

test("a student runs the tests, opens a failure, comes back, and solves the exercise", async () => {
  const { page, button, region, tab, editor, marked, ran } = await open("#example=exercise-list&at=end");
  await ran();
  await see(page.getByRole("tablist", { name: "Files" }).getByRole("tab")).toMatch(/^list.h\nmain.cpp/);
  await count(tab("tests/2-copy.cpp")).toBe(0);
  await tab("list.h").click();
  await button("Run tests").click();
  await see(region("Tests")).toContain("Tests: 4 failed");

  await button("3-assign").click();
  await see(marked).toContain("b = a;");
  await button("Share").click();
  expect(filesIn(await page.getByRole("textbox", { name: "Link" }).inputValue())).toContain("main.cpp");
  await page.keyboard.press("Escape");
  await editor.press("x");
  await count(page.getByText("To edit, press Back to my code.")).toBe(1);
  await button("Back to my code").click();
  await see(editor).toContain("// 1. A destructor.");

  await editor.fill(SOLUTION);
  await see(region("Tests")).toContain("before your last edit");
  await button("Run tests").click();
  await see(region("Tests")).toContain("Tests: 4 passed");
  expect(await page.evaluate(() => Object.keys(localStorage).join())).toMatch(/done:[^,]*exercise-list/);
});

test("in an embed on a phone, wrong output opens at the step that prints it, and no fix is offered", async () => {
  const files = {
    "main.cpp": '#include "two.h"\nint* p = new int;\ncout << *p',
    "two.h": "#include <iostream>\ninline void two() {\n  std::cout << 1;\n  std::cout << 3;\n}\n",
    "tests/print.cpp": '#include "two.h"\ntwo();\ncout << "!";\n',
    "tests/print.out": "12!",
  };
  const { button, region, marked, verdict, choose, editor } = await open(linkToFiles(files, { embed: true }), {
    viewport: { width: 390, height: 720 },
  });
  await see(verdict).toContain(";");
  await count(button(/fix/i)).toBe(0);
  await choose("Tests", "tests/print.out");
  await see(editor).toBe("12!");
  await button("Run tests").click();
  await see(region("Tests")).toContain('expected "12!", got "13!"');
  await button("print").click();
  await see(marked).toContain("std::cout << 3;");
});

test("a mistake in a test is told as the instructor's, and a program with no tests has no button", async () => {
  const { page, button, region, ran } = await open(linkToFiles({ "main.cpp": LIST, "tests/a.cpp": "// points: many" }));
  await button("Run tests").click();
  await see(region("Tests")).toMatch(/mistake of their own.*tests\/a.cpp is worth “many”/s);
  await page.goto(`/dist/${code(LIST)}`);
  await ran();
  await count(button("Run tests")).toBe(0);
});

test("a folder's hidden tests run in its author's page, and reach no link, embed or export", async () => {
  const folder = projectPath("examples/exercise-cycle");
  const { page, button, region, ran } = await open();
  await ran();
  await button("Menu").click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button("Open a folder").click()]);
  await chooser.setFiles(folder);
  await button("Run tests").click();
  await button("hidden/subtree").click();
  await see(region("Tests")).toContain("Test “hidden/subtree”: failed");
  await button("Share").click();
  expect(await button("The run as a printable handout").isDisabled()).toBe(true);

  const printed = await Promise.all([folder, `${folder}/tests`].map((path) => command(["link", path])));
  const addresses = [
    await page.getByRole("textbox", { name: "Link" }).inputValue(),
    ...printed.map(({ stdout }) => stdout.trim()),
  ];
  for (const address of addresses) expect(filesIn(address).join()).toMatch(/^(?!.*hidden).*1-path.cpp/);
});

test("an exercise's link, opened again, leads back to the student's work", async () => {
  const link = linkToFiles({ "main.cpp": LIST, "tests/a.cpp": "int tested;" });
  const { page, append, button, ran, text } = await open(link);
  await ran();
  await append("// mine");
  await page.goto("/blank.html");
  await page.goto(`/dist/${link}`);
  await button("Open your version").click();
  await expect.poll(text).toContain("// mine");
});
