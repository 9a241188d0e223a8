// An instructor's folder of lessons, from `site` to the page.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { parseMenu } from "../../lessons/course";
import { fieldMistakes } from "../../lessons/mistakes";
import { count, partsOf, see, useSite } from "../page/driver";
import { command } from "../support/command";
import { scratchFolder } from "../support/process";
import { serveFolder } from "../support/server";

const { open } = useSite();
const scratch = scratchFolder();
const lesson = (notes: string, code = "int x = 1;") => `// Week one\n${code}\n/* Lesson\n${notes}\n*/\n`;

async function publish(files: Record<string, string>) {
  const folder = join(scratch, `${readdirSync(scratch).length}`);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, "in", name)), { recursive: true });
    writeFileSync(join(folder, "in", name), text);
  }
  const site = join(folder, "site");
  return { site, ...(await command(["site", site, "--examples", join(folder, "in")])) };
}

test("a menu reads the same with a byte order mark, CRLF, spaces and endings", () => {
  const plain = parseMenu("first\n# Week 1\na\n\nb\n# Week 2\nc\n");
  expect(plain.map(({ name, chapter, position }) => `${position.join(".")} ${chapter}: ${name}`)).toEqual([
    "1.1 Examples: first",
    "2.1 Week 1: a",
    "2.2 Week 1: b",
    "3.1 Week 2: c",
  ]);
  expect(parseMenu("\ufefffirst\r\n#\u00a0Week 1 \r\n\ta.cpp\r\n\r\nb/\u00a0\r\n## Week 2\r\nc")).toEqual(plain);
});

test("course.txt mixes lessons, and a built-in one that it leaves out still opens", async () => {
  const { site, stdout, stderr } = await publish({
    "course.txt": "# Week 1\nmine\ncycle\n# Week 2\nsplit\n",
    "mine.cpp": lesson("Chapter: 9.9 Ignored\nRepaired: cycle-broken\nExpect: ok"),
    "spare.cpp": "int spare;",
    "split/main.cpp": lesson("Expect: ok", '#include "half.h"\nint main() { return half(0); }'),
    "split/half.h": "int half(int n) { return n / 2; }",
    "split/tests/hidden/a.cpp": "int secretOfTheTests;",
    "solutions/mine.cpp": "int secretOfTheSolutions;",
  });
  expect(stdout).toContain("with 3 examples");
  expect(stderr).toMatch(/by name: spare\n.*left out.*: solutions\n$/);
  for (const file of readdirSync(site)) expect(readFileSync(join(site, file), "utf8")).not.toContain("secretOfThe");

  const server = await serveFolder(site);
  onTestFinished(server.close);
  const browser = (await open("/blank.html")).page.context().browser();
  const page = await browser.newPage({ baseURL: server.url });
  onTestFinished(() => page.close());
  const { button, text, tab, ran } = partsOf(page);
  await page.goto("/");
  await expect.poll(text).toContain("// Week one");
  await button(/^Lessons/).click();
  await see(page.getByRole("dialog")).toMatch(/Week 1.*1\.1\s+Week one.*1\.2.*Week 2.*2\.1\s+Week one/s);
  await count(page.getByRole("dialog").getByRole("link")).toBe(3);
  await page.keyboard.press("Escape");
  await button("Next lesson").click();
  await button("Next lesson").click();
  await count(tab("half.h")).toBe(1);
  await ran();
  await page.goto("/#example=shared-ptr");
  await expect.poll(text).toContain("shared_ptr");
});

test.each([
  [{ "a.cpp": lesson("Wacth: this") }, /a\.cpp:4: error: `Wacth:` is no field\. Did you mean `Watch:`/],
  [{ "a.cpp": lesson("Expect: ok", "int* p = new int;") }, /a\.cpp:4: error: .*its verdict is `leak 1`/],
  [{ "a.cpp": lesson("Expect: leak 2", "int* p = new int;") }, /its verdict is `leak 1`/],
  [{ "a.cpp": lesson("Repaired: b") }, /no b\.cpp/],
  [{ "a.cpp": lesson("Further: cycle, laek") }, /no laek\.cpp\. Did you mean `leak`/],
  [{ "a.cpp": lesson("Task: x\nMakes: two") }, /a\.cpp:5: error: .*“Makes: 2 Node”/],
  [{ "course.txt": "# One\ncylce\n" }, /course\.txt:2: error: .*Did you mean `cycle`/],
  [{ "course.txt": "cycle\ncycle\n" }, /course\.txt:2: error: .*already, on line 1/],
  [{ "hw/a.h": "int a;", "hw/tests/t.cpp": "", "hw/solution/a.h": "int b;" }, /students would get .*solution\/a\.h/],
  [{ "course.txt": "# Nothing\n" }, /names no lesson/],
])("site writes nothing, and says why, given %j", async (files, message) => {
  const { site, status, stderr } = await publish(files);
  expect([status, stderr, existsSync(site)]).toEqual([2, expect.stringMatching(message), false]);
});

test("site only warns of what may be meant", async () => {
  const { status, stderr } = await publish({ "a.cpp": lesson("About: x\nNote: y"), "b.cpp": "int x = ;" });
  expect([status, stderr]).toEqual([0, expect.stringMatching(/a\.cpp:5: warning: `Note:`.*\n.*b\.cpp:1: warning/)]);
});

test("the built-in lessons pass the same check", async () => {
  const { status, stderr } = await command(["site", join(scratch, "built-in"), "--examples", "examples"]);
  expect([status, stderr]).toEqual([0, ""]);
});

test.each([
  ["watch: x", /Did you mean `Watch:`/],
  ["About : x", /Did you mean `About:`/],
  ["About: x\nAbout: y", /second `About:`/],
  ["Tools: colector", /no tool `colector`/],
  ["Just words.", /in no field/],
  ["Makes: 1 int", /no `Task:`/],
  ["Task: x\nMakes: 1 int, 2 Jobs", /^The code has no `Jobs`[^,]*$/],
  ['Task: x\nPrints: "2"', /quotation marks/],
  ["About: see\n  Catch: this, and\nstd::string, and\nhttps://example.edu/", /^$/],
])("the notes %j draw %s", (notes, message) => {
  expect(
    fieldMistakes(lesson(notes))
      .map((mistake) => mistake.message)
      .join(),
  ).toMatch(message);
});

describe("notes in Markdown", () => {
  const NOTES = `About: Read [week \`3\`](https://example.edu/w?a=1&b=2), <https://example.edu/x> and **this**.

  Then *p = *q, __rt__, x*y*z, table[i](x), Ptr<Node> and <img src=x onerror=alert(1)>.
  [bad](javascript:alert(1)) ![no](https://example.edu/a.png) [next](#example=cycle)`;

  test.each(["link", "embed"])("travel with %s, and nothing else in them is markup", async (kind) => {
    const printed = (await command([kind, "-", "--base", "/dist/"], lesson(NOTES))).stdout;
    const { region } = await open(/\/dist\/[^"\s]*/.exec(printed)[0].replaceAll("&amp;", "&"));
    const notes = region("Lesson");
    await see(notes.getByRole("paragraph")).toMatch(
      /^Read week 3, https:\/\/example\.edu\/x and this\.\nThen \*p = \*q, __rt__, x\*y\*z, table\[i\]\(x\), Ptr<Node> and <img src=x onerror=alert\(1\)>\. \[bad\]/,
    );
    const addresses = await notes.getByRole("link").evaluateAll((links) => links.map((link) => link.href));
    expect(addresses).toEqual([
      "https://example.edu/w?a=1&b=2",
      "https://example.edu/x",
      expect.stringMatching(/\/dist\/#example=cycle$/),
    ]);
    await count(notes.locator("img")).toBe(0);
  });
});
