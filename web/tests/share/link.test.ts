import { deflateRawSync, inflateRawSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { interactive } from "../../engine/project";
import { MOST_BYTES_ALONE } from "../../project/limits";
import { formatFragment, linkEntries, parseAttributes, parseFragment } from "../../share/link";
import { pack } from "../../share/packing";
import { elementSnippet } from "../../share/snippet";
import { lessons } from "../support/programs";
// These stand for links in published course notes. Add to them, but never change one.
import frozenLinks from "./frozen-links.json";

const PIECES = [..."abz09 \t\n\r+%&=#<>\"'`\\/{}()[]*_-.é计\u00a0\u0000\ufeff", "🙂", "%2B", "Ptr<Node> "];

function seededTexts(count: number) {
  let state = 20240229;
  const below = (limit: number) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const text = (length: number) => Array.from({ length }, () => PIECES[below(PIECES.length)]).join("");
  return Array.from({ length: count }, (_, index) => text(below(index % 20 ? 60 : 6000)));
}

const problemOf = (fragment: string) => parseFragment(fragment).error?.problem;

test.each(frozenLinks)("the frozen link $fragment", ({ fragment, link: { source, ...frozen } }) => {
  const link = source === undefined ? frozen : { ...frozen, project: interactive(source) };
  expect(parseFragment(`#${fragment}`)).toEqual({ link });
  expect(parseFragment(formatFragment(link))).toEqual({ link });
  if (link.example) expect(lessons.map(({ name }) => name)).toContain(link.example);
});

describe("any text", () => {
  const texts = ["", "\ufeffint x;", ...seededTexts(400), ...lessons.map(({ code }) => code)];

  test("comes back from a link, in both forms", () => {
    for (const source of texts) {
      expect(parseFragment(formatFragment({ project: interactive(source) }))).toEqual({
        link: { project: interactive(source) },
      });
      expect(parseFragment(`code=${encodeURIComponent(source)}`)).toEqual({ link: { project: interactive(source) } });
    }
  });

  test("names an open fold, in a link and in an attribute", () => {
    const link = {
      example: "cycle",
      select: "Box<int, é>#2",
      open: ["a,b", "_2c_", "\ud800", ...seededTexts(20).filter(Boolean)],
    };
    expect(parseFragment(formatFragment(link))).toEqual({ link });
    expect(parseAttributes(linkEntries(link).map(([name, value]) => ({ name, value })))).toEqual({ link });
  });

  test("is packed as zlib would unpack it", () => {
    for (const source of texts) expect(inflateRawSync(Buffer.from(pack(source), "base64url")).toString()).toBe(source);
  });

  test("gives a link that Markdown leaves whole", () => {
    for (const source of texts) {
      expect(formatFragment({ project: interactive(source), panels: ["code", "output"] })).toMatch(
        /^[\w=&,.-]+[A-Za-z0-9]$/,
      );
    }
  });
});

describe("a link that cannot be read", () => {
  test("is cut short, wherever it was cut", () => {
    const packed = pack(lessons[0].code);
    const problems = Array.from(packed, (_, length) => problemOf(`v1=${packed.slice(0, length)}`));
    expect(new Set(problems)).toEqual(new Set(["cut-short"]));
    expect(problemOf("code=int%2")).toBe("cut-short");
  });

  test("is cut short also before its program begins", () => {
    const whole = formatFragment({
      project: interactive("int x;"),
      at: { line: 6, visit: 2 },
      theme: "dark",
      by: "line",
      lesson: "cycle",
      notes: "Try: This.",
    });
    const cuts = Array.from(whole, (_, length) => whole.slice(0, length));
    expect(cuts.filter((cut) => problemOf(cut) !== "cut-short")).toEqual(["", "theme=dark", "theme=dark&by=line"]);
    expect(["predict=0", "embed=1", "utm_source=mail"].map(problemOf)).toEqual([undefined, undefined, undefined]);
  });

  test("is too large only past the limit", () => {
    const packed = (bytes: number) => `v1=${deflateRawSync(Buffer.alloc(bytes, "x")).toString("base64url")}`;
    expect(problemOf(packed(MOST_BYTES_ALONE))).toBeUndefined();
    expect(problemOf(packed(MOST_BYTES_ALONE + 1))).toBe("too-large");
    expect(problemOf(packed(50_000_000))).toBe("too-large");
    expect(problemOf(`code=${"é".repeat(MOST_BYTES_ALONE / 2 + 1)}`)).toBe("too-large");
  });

  test("is newer, or damaged", () => {
    expect(problemOf("v3=abc")).toBe("newer-format");
    expect(["v1=a!b", "v1=____", "code=7%zz+1"].map(problemOf)).toEqual(["damaged", "damaged", "damaged"]);
  });

  test("keeps its look", () => {
    expect(parseFragment("embed=1&theme=dark&v9=x").link).toEqual({ embed: true, theme: "dark" });
  });
});

describe("a project", () => {
  const withFiles = (files, more = {}) => ({ files, input: "", isInputOpen: true, ...more });
  const v2 = (fields) => `v2=${pack(JSON.stringify(fields))}`;
  const [a, b] = ["a.cpp", "src/b é&#%.h"].map((name) => ({ name, text: `// ${name}` }));

  test("comes back from a link and from attributes, with any texts and the file of its step", () => {
    const texts = seededTexts(40);
    for (const [index, text] of texts.entries()) {
      const project = withFiles([{ ...a, text }, b], { input: texts.at(-index), isInputOpen: index % 2 === 0 });
      const link = { project, at: { file: b.name, line: 3, visit: 2 } };
      expect(parseFragment(formatFragment(link))).toEqual({ link });
      expect(parseAttributes(linkEntries(link).map(([name, value]) => ({ name, value })))).toEqual({ link });
    }
  });

  test("is v1 only as one file with no input", () => {
    const keyOf = (project) => formatFragment({ project }).slice(0, 2);
    const projects = [
      withFiles([a]),
      withFiles([a, b]),
      withFiles([a], { input: "7" }),
      withFiles([a], { isInputOpen: false }),
    ];
    expect(projects.map(keyOf)).toEqual(["v1", "v2", "v2", "v2"]);
    expect(formatFragment({ project: projects[1], at: { file: "a.cpp", line: 12 } })).toMatch(/^at=a\.cpp:12&/);
  });

  test("leaves its hidden tests behind", () => {
    const [open, hidden] = ["tests/one.cpp", "tests/hidden/two.cpp"].map((name) => ({ name, text: "" }));
    const { link } = parseFragment(formatFragment({ project: withFiles([a, hidden, open]) }));
    expect(link.project.files).toEqual([a, open]);
  });

  test("is cut short, wherever it was cut", () => {
    const whole = v2({ files: [["a.cpp", lessons[0].code]], input: "7" });
    expect(new Set(Array.from(whole.slice(1), (_, index) => problemOf(whole.slice(0, index + 1))))).toEqual(
      new Set(["cut-short"]),
    );
  });

  test.each([
    null,
    { files: [] },
    { files: { "a.cpp": "" } },
    { files: [["a.cpp", 7]] },
    { files: [["a.cpp", ""]], input: 7 },
    ...["a.cpp", "", "../b.h", "/b.h", "b\n.h"].map((name) => ({
      files: [
        ["a.cpp", ""],
        [name, ""],
      ],
    })),
  ])("is damaged as %j", (fields) => expect(problemOf(v2(fields))).toBe("damaged"));

  test("is refused past each limit, by its name", () => {
    const messageOf = (fields) => parseFragment(v2(fields)).error?.message;
    const files = (count: number, text = "") => Array.from({ length: count }, (_, index) => [`${index}.h`, text]);
    const half = "\n".repeat(2 ** 19);
    expect(messageOf({ files: files(2, half), input: half + half })).toBeUndefined();
    expect(messageOf({ files: files(101) })).toContain("limit is 100");
    expect(messageOf({ files: files(3, half) })).toContain("1 MiB in all");
    expect(messageOf({ files: files(30, half) })).toContain("1 MiB in all");
    expect(messageOf({ files: files(1), input: `${half + half} ` })).toContain("input is too large");
  });
});

const MARKS = [".", ")", ").", ",", ">", '"', "!", "。", "”"];

describe.each([
  formatFragment({ at: { line: 6, visit: 2 }, panels: ["code", "output"], project: interactive(lessons[0].code) }),
  "theme=dark&example=cycle",
  "example=cycle&at=6",
  frozenLinks.find(({ fragment }) => fragment.includes("list.h:3")).fragment,
  "example=cycle&open=a_3a_1,b&select=Node%232",
  `at=2&code=${encodeURIComponent('int é = 7 % 2;\ncout << "a&b";')}`,
])("on its way, the link %#", (fragment) => {
  const browserEscaped = (text: string) => new URL(`https://example.edu/#${text}`).hash;
  test.each([
    ["has its & written for HTML", fragment.replaceAll("&", "&amp;")],
    ["has that done twice", fragment.replaceAll("&", "&amp;amp;")],
    ["is escaped once more", encodeURIComponent(fragment)],
    ["is escaped twice more", encodeURIComponent(encodeURIComponent(fragment))],
    ["has its escapes escaped", encodeURI(fragment)],
    ...(fragment.includes("code=") ? [] : MARKS).map((mark) => [`gains ${mark}`, fragment + mark]),
  ])("%s, and still opens", (_, arrived) => {
    expect(parseFragment(browserEscaped(arrived))).toEqual({ link: parseFragment(fragment).link });
  });
});

test.each(["cout<<7%20;", "int x = 7 %20 + 1;", "f([] {})"])("%s is not mended", (source) => {
  expect(parseFragment(`code=${encodeURIComponent(source)}`)).toEqual({ link: { project: interactive(source) } });
});

test("line 0 is the start", () => {
  expect(parseFragment("example=cycle&at=0")).toEqual({ link: { example: "cycle" } });
});

test("attributes need no escapes, and a bare flag is on", () => {
  const attributes = Object.entries({ code: "x = 7 % 2;", readonly: "", predict: "0", class: "wide" });
  expect(parseAttributes(attributes.map(([name, value]) => ({ name, value })))).toEqual({
    link: { project: interactive("x = 7 % 2;"), readonly: true },
  });
});

test.each(["/oop", "/oop/", "/oop/index.html?a=1#b"])("the element's script lies beside %s", (base) => {
  expect(elementSnippet(base, { example: "cycle" })).toContain('<script src="/oop/ptr-playground.js"');
});
