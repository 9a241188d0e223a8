import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { command } from "../support/command";
import { execute, scratchFolder } from "../support/process";
import { lessons } from "../support/programs";
import { code, count, LIST, partsOf, see, useSite } from "./driver";

const { open, host } = useSite();
const scratch = scratchFolder();

async function download({ page, button }, name: RegExp) {
  await button("Share").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
  return readFileSync(await file.path());
}

test("Predict asks before a line runs, gives nothing away, and then explains", async () => {
  const { page, button, marked, objects, region, step, tab } = await open(code(LIST, "at=3&predict=1"));
  await tab("Events").click();
  const card = region("Predict");
  await see(card).toContain("After line 4");
  await see(marked).toContain("second");
  await count(page.locator("[data-mark]")).toBe(0);
  await count(region("Events").getByRole("option").last().and(page.locator("[aria-selected=true]"))).toBe(1);
  expect(await button("Next step").isEnabled()).toBe(false);

  const asked = await step();
  await card.getByLabel("counter of Node#2").fill("2");
  await page.keyboard.press("Enter");
  await see(card).toContain("Right (1 of 1");
  expect(await step()).toBeGreaterThan(asked);

  await page.keyboard.press("Enter");
  await see(card).toContain("After line 5");
  await count(objects()).toBe(2);
  await card.getByLabel("counter of Node#2").fill("3");
  await card.getByLabel("counter of Node#1").fill("0");
  await card.getByRole("checkbox", { name: "Node#1" }).check();
  await button("Check").click();
  await see(card).toMatch(/Not quite[\s\S]*Node#2 ends at 2\. You said 3\.[\s\S]*Deleted: Node#1\./);
  await count(objects()).toBe(1);
});

test("Predict asks about raw links, covers comments, and ends with a score", async () => {
  const source = `struct Node { Node* next; };
Node* head = new Node{new Node{}};
Node* cur = head->next; // the second
cur->next = head;
delete cur; delete head;`;
  const { page, button, objects, region } = await open(code(source, "at=2&predict=1"));
  const card = region("Predict");
  await see(card).toContain("After line 3");
  const inkOfComment = () => page.locator(".token-comment").evaluate((comment) => getComputedStyle(comment).color);
  expect(await inkOfComment()).toBe("rgba(0, 0, 0, 0)");
  await card.getByLabel("Where will cur point?").selectOption("Node#2");
  await button("Check").dblclick();
  await see(card).toContain("Right (1 of 1");

  await button("Continue").click();
  await see(card).toContain("Where will cur->next (Node#2.next) point?");
  await objects().filter({ hasText: "Node#2" }).click();
  await button("Check").click();
  await see(card).toMatch(/Not quite[\s\S]*points to Node#1\. You said Node#2\./);

  await button("Continue").click();
  await button("Skip").click();
  await button("Continue").click();
  await see(card).toContain("Final score: 1 of 2 right, 1 skipped");
  expect(await inkOfComment()).not.toBe("rgba(0, 0, 0, 0)");
});

test("where the last question ends the run, its answer comes before the score and the verdict", async () => {
  const { button, region } = await open("#example=two-counters&at=12&predict=1");
  await button("Skip").click();
  await see(region("Predict")).toContain("The run stops on this line");
  await count(region("Verdict")).toBe(0);
  await button("Continue").click();
  await see(region("Predict")).toContain("Final score");
  await see(region("Verdict")).toContain("double delete");
});

test("Predict says so where it has nothing to ask", async () => {
  const { region } = await open(code("int x = 1;\nx++;", "predict=1"));
  await see(region("Predict")).toContain("Nothing to predict");
});

test("Predict keeps back a lesson's notes and the fault ahead", async () => {
  const { page, button, region } = await open("#example=dangling-raw-pointer");
  await see(region("Problems")).toContain("Ahead");
  await button("Predict").click();
  await count(region("Problems")).toBe(0);
  await count(page.locator(".underline")).toBe(0);
  await count(region("Lesson")).toBe(0);
});

test("Check my pointer opens a failing scenario, and passes the finished exercise", async () => {
  const { append, button, editor, region, step, text, ran } = await open("#example=exercise");
  const card = region("Pointer check");
  await ran();
  await append("// mine");
  await button("Check my pointer").click();
  await see(card.getByRole("heading")).toMatch(/^Ptr: \d+ failed/);
  // The focus goes to the first failure, and from there to the way back.
  await card.locator("li:first-child :focus").press("Enter");
  await see(card).toMatch(/Scenario.*failed/);
  await expect.poll(step).toBeGreaterThan(0);
  await see(card.locator(":focus")).toBe("Back to my code");
  await button("Back to my code").click();
  await editor.press("ControlOrMeta+End");
  await expect.poll(text).toContain("// mine");

  await editor.fill(lessons.find(({ name }) => name === "exercise-solved").code);
  await button("Check again").click();
  await see(card.getByRole("heading")).toMatch(/^Ptr: \d+ passed(, \d+ not applicable)?$/);
});

test("Check my class appears with a class that owns memory, and opens its shallow copy", async () => {
  const { button, editor, region, step, ran } = await open(code("int* p = new int(1);\ndelete p;"));
  await ran();
  await count(button("Check my class")).toBe(0);
  await editor.fill("struct Box { int* p = new int(1); ~Box() { delete p; } };\nBox box;");
  await button("Check my class").click();
  const card = region("Class check");
  await see(card.getByRole("heading")).toMatch(/^Box: 2 failed/);
  await card.getByRole("button", { name: "copy", exact: true }).click();
  await see(card).toMatch(/has no copy constructor/);
  await expect.poll(step).toBeGreaterThan(0);
});

test("stepping goes over the members of a student's pointer, or into them", async () => {
  const { button, choose, marked, move, ran } = await open(
    code(lessons.find(({ name }) => name === "exercise-solved").code),
  );
  const linesSteppedOn = async () => {
    const lines = [];
    for (let steps = 0; steps < 8; steps++) {
      await move(() => button("Next step").click());
      lines.push(...(await marked.allInnerTexts()));
    }
    return lines.join("\n");
  };
  await ran();
  expect(await linesSteppedOn()).not.toContain("new int(1)");
  await move(() => button("First step").click());
  await choose("By operation", "Into my pointer");
  expect(await linesSteppedOn()).toContain("new int(1)");
});

/** Follows the line that the file gives for building it. */
async function buildAndRun(program: string) {
  const [, line] = /^\/\/ Build and run: (.*)/m.exec(program);
  const { stdout, stderr, status } = await execute("sh", ["-c", line], { cwd: scratch });
  expect(status, stderr).toBe(0);
  return stdout;
}

test("a snippet downloads with our headers, and builds by the line that is in it", async () => {
  const playground = await open(code(LIST));
  await playground.ran();
  const files = unzipSync(await download(playground, /g\+\+/));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(scratch, name), content);
  expect(await buildAndRun(Buffer.from(files["main.cpp"]).toString())).toBe("2");
});

test("a program that needs none downloads as one file, whose lines keep their numbers", async () => {
  const playground = await open(code('// $(Week) 1\n#include <cstdio>\nint main() { printf("%d", __LINE__); }'));
  await playground.ran();
  const program = await download(playground, /g\+\+/);
  writeFileSync(join(scratch, "week-1.cpp"), program);
  expect(await buildAndRun(program.toString())).toBe("3");
});

test("For paper saves a range of steps, and a figure with blanks", async () => {
  const { page, button, choose, ran } = await open(code(LIST, "at=4&collector=1"));
  async function saved(name: string) {
    const [file] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
    return readFileSync(await file.path(), "utf8");
  }
  await ran();
  await choose("Share", /range/);
  await page.getByLabel("From step").fill("999");
  await see(page.getByRole("alert")).toContain("the earlier one first");
  await page.getByLabel("From step").fill("9");
  expect(await saved("Save the handout")).toMatch(/Steps 1 to \d+ are left out.*>reached<.*Verdict: All freed/s);
  await choose("Share", /range/);
  await page.getByLabel("Blank counts").check();
  const figure = await saved("Save SVG");
  expect([/data-arrow/.test(figure), /data-count/.test(figure)]).toEqual([true, false]);
});

test("markup stays text in the page, the pictures, the handout and the snippets", async () => {
  const markup = "</title></script><img id=injected src=x>";
  const source = `// "'>${markup} {{ x }}
template <class T> struct img { T text; };
Ptr<img<string>> p = new img<string>{"<i id=injected>]]>"};
cout << "${markup}";
p = nullptr;`;
  const playground = await open(code(source, "at=4"));
  const { page, button, objects, region } = playground;
  await see(region("Output")).toContain(markup);
  expect(await objects().textContent()).toContain("<i id=");
  expect(await page.title()).toContain(markup);
  await count(page.locator("#injected")).toBe(0);

  expect((await download(playground, /PNG/)).subarray(1, 4).toString()).toBe("PNG");
  for (const [name, type] of [
    [/SVG/, "image/svg+xml"],
    [/handout/, "text/html"],
  ]) {
    const file = (await download(playground, name)).toString();
    const parsed = await page.evaluate(
      ([file, type]) => {
        const document = new DOMParser().parseFromString(file, type);
        return {
          text: document.documentElement.textContent,
          strays: document.querySelectorAll("#injected, parsererror").length,
        };
      },
      [file, type],
    );
    expect(parsed).toEqual({ text: expect.stringContaining("<i id="), strays: 0 });
  }

  await button("Share").click();
  await button("Embed").click();
  const iframe = await page.getByLabel("HTML to paste").inputValue();
  await page.getByLabel("Embed as").selectOption({ index: 1 });
  await expect.poll(() => page.getByLabel("HTML to paste").inputValue()).toContain("<ptr-playground");
  const course = await host(iframe + (await page.getByLabel("HTML to paste").inputValue()));
  await expect.poll(partsOf(course.page.frameLocator("iframe")).text).toBe(source);
  await expect.poll(course.text).toBe(source);
  expect(await course.page.locator("iframe").getAttribute("title")).toContain(markup);
  await count(course.page.locator("#injected")).toBe(0);
});

test("the Embed dialog's preview and snippet follow its options", async () => {
  const { page, button, ran } = await open(code(LIST, "at=3"));
  await ran();
  await button("Share").click();
  await button("Embed").click();
  const dialog = page.getByRole("dialog");
  const preview = partsOf(dialog.getByRole("region", { name: "Preview" }));
  await count(preview.objects()).toBe(2);

  await dialog.getByLabel("Read-only").check();
  await dialog.getByRole("checkbox", { name: "Events" }).check();
  await dialog.getByLabel("Theme").selectOption("Dark");
  await dialog.getByLabel("Starting step").selectOption("The end");
  await see(preview.verdict).toContain("All freed");
  await preview.tab("Events").waitFor();
  expect(await preview.editor.getAttribute("aria-readonly")).toBe("true");
  expect(await dialog.getByLabel("HTML to paste").inputValue()).toMatch(
    /#embed=1&amp;readonly=1&amp;theme=dark&amp;panels=code,diagram,events,output&amp;at=end.* title=.* height="\d+".* allow="clipboard-write"/,
  );
});

test("the page's figure is the command line's, though each writes its own markup", async () => {
  const source = 'struct N { string s; Ptr<N> n; };\nPtr<N> a = new N{"<b>&\\u00a0 ]]>"};\na->n = a;\n';
  const playground = await open(code(source, "at=3"));
  await count(playground.objects()).toBe(1);
  const files = [`${await download(playground, /SVG/)}`, (await command(["svg", "-", "--at", "3"], source)).stdout];
  const [ours, theirs] = await playground.page.evaluate((texts) => {
    const elementsOf = (text) => new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("*");
    const told = ({ tagName, textContent, attributes }) => [
      tagName,
      textContent,
      ...[...attributes].map(({ name, value }) => `${name}=${value}`).sort(),
    ];
    return texts.map((text) => Array.from(elementsOf(text), told));
  }, files);
  expect(ours.length).toBeGreaterThan(20);
  expect(ours).toEqual(theirs);
});
