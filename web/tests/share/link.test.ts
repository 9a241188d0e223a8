import { deflateRawSync, inflateRawSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { formatFragment, linkEntries, parseAttributes, parseFragment } from "../../share/link";
import { MAX_SOURCE_BYTES, pack } from "../../share/packing";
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

test.each(frozenLinks)("the frozen link $fragment", ({ fragment, link }) => {
  expect(parseFragment(`#${fragment}`)).toEqual({ link });
  expect(parseFragment(formatFragment(link))).toEqual({ link });
  if (link.example) expect(lessons.map(({ name }) => name)).toContain(link.example);
});

describe("any text", () => {
  const texts = ["", "\ufeffint x;", ...seededTexts(400), ...lessons.map(({ code }) => code)];

  test("comes back from a link, in both forms", () => {
    for (const source of texts) {
      expect(parseFragment(formatFragment({ source }))).toEqual({ link: { source } });
      expect(parseFragment(`code=${encodeURIComponent(source)}`)).toEqual({ link: { source } });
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
      expect(formatFragment({ source, panels: ["code", "output"] })).toMatch(/^[\w=&,.-]+[A-Za-z0-9]$/);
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
      source: "int x;",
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
    expect(problemOf(packed(MAX_SOURCE_BYTES))).toBeUndefined();
    expect(problemOf(packed(MAX_SOURCE_BYTES + 1))).toBe("too-large");
    expect(problemOf(packed(50_000_000))).toBe("too-large");
    expect(problemOf(`code=${"é".repeat(MAX_SOURCE_BYTES / 2 + 1)}`)).toBe("too-large");
  });

  test("is newer, or damaged", () => {
    expect(problemOf("v2=abc")).toBe("newer-format");
    expect(["v1=a!b", "v1=____", "code=7%zz+1"].map(problemOf)).toEqual(["damaged", "damaged", "damaged"]);
  });

  test("keeps its look", () => {
    expect(parseFragment("embed=1&theme=dark&v9=x").link).toEqual({ embed: true, theme: "dark" });
  });
});

const MARKS = [".", ")", ").", ",", ">", '"', "!", "。", "”"];

describe.each([
  formatFragment({ at: { line: 6, visit: 2 }, panels: ["code", "output"], source: lessons[0].code }),
  "theme=dark&example=cycle",
  "example=cycle&at=6",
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
  expect(parseFragment(`code=${encodeURIComponent(source)}`)).toEqual({ link: { source } });
});

test("line 0 is the start", () => {
  expect(parseFragment("example=cycle&at=0")).toEqual({ link: { example: "cycle" } });
});

test("attributes need no escapes, and a bare flag is on", () => {
  const attributes = Object.entries({ code: "x = 7 % 2;", readonly: "", predict: "0", class: "wide" });
  expect(parseAttributes(attributes.map(([name, value]) => ({ name, value })))).toEqual({
    link: { source: "x = 7 % 2;", readonly: true },
  });
});

test.each(["/oop", "/oop/", "/oop/index.html?a=1#b"])("the element's script lies beside %s", (base) => {
  expect(elementSnippet(base, { example: "cycle" })).toContain('<script src="/oop/ptr-playground.js"');
});
