import { expect, test } from "vitest";
import { byChapter } from "../../lessons/course";
import { lessonOf, parseLesson } from "../../lessons/lesson";

const CODE = "// A title\nint main() {}\n";
const FILE = `${CODE}
/* Lesson
Chapter: 2.10 Lists and trees
Watch: The \`head\`.
About: Two lines,
  joined. Try: not a field here.
Try: Something.
Repaired: mended.cpp
Tools: inside, collector
Expect: leak 2
*/
`;

test("reads every field, and leaves the notes out of the code", () => {
  expect(parseLesson("broken", FILE)).toEqual({
    name: "broken",
    title: "A title",
    chapter: "Lists and trees",
    position: [2, 10],
    code: CODE,
    watch: [[{ text: "The `head`." }]],
    about: [[{ text: "Two lines, joined. Try: not a field here." }]],
    tryThis: [[{ text: "Something." }]],
    repaired: "mended",
    tools: ["collector", "inside"],
    expect: "leak 2",
  });
});

test.each([
  ["a byte order mark and CRLF", `\uFEFF${FILE.replaceAll("\n", "\r\n")}`],
  ["indented fields", FILE.replace(/^(?=\w+:)/gm, "\t")],
  ["a star before each line", FILE.replace(/^(?=\w+:| {2}joined)/gm, " * ")],
  ["no closing newline", FILE.trimEnd()],
])("a file with %s reads the same", (_, text) => {
  expect(parseLesson("broken", text)).toEqual(parseLesson("broken", FILE));
});

test.each(["int main() {}", "//-----\nint x;", "/* Lesson\nWatch: x\n*/\nint main() {} /* end */\n"])(
  "a plain file is kept whole, under its name: %j",
  (code) => {
    expect(parseLesson("week1", code)).toEqual({ name: "week1", title: "week1", code, tools: [] });
  },
);

test("a course is ordered by number, and then by name", () => {
  const at = (chapter: string) => `/* Lesson\nChapter: ${chapter}\n*/`;
  const files = { week10: "", a: at("10.1 X"), b: at("2.10 Y"), c: at("2.9 Y"), week2: "" };
  const course = byChapter(Object.entries(files).map(([name, text]) => parseLesson(name, text)));
  expect(course.map(({ name }) => name)).toEqual(["c", "b", "a", "week2", "week10"]);
});

test("notes from a link keep no address that could run a script", () => {
  const spans = ["javascript:alert(1)", " javascript:a.b", "data:text/html,x", "w.html"].map((href) => ({
    text: "x",
    href,
  }));
  const { about, watch } = lessonOf("", CODE, `About: ${JSON.stringify([spans])}\nWatch: [1]`);
  expect(about[0].map(({ href }) => href)).toEqual([undefined, undefined, undefined, "w.html"]);
  expect(watch).toEqual([[{ text: "[1]" }]]);
});

test("a word that names a field of a task is prose where there is no task", () => {
  expect(lessonOf("", CODE, "About: Then\nCount: two.").about).toEqual([[{ text: "Then Count: two." }]]);
});
