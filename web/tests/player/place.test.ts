import { describe, expect, test } from "vitest";
import { projectOf } from "../../engine/project";
import { anchorsAfterEdit, anchorsAtEdit } from "../../player/place";

const text = (letters: string) => projectOf([...letters].join("\n"));

test.each([
  ["a line is added above", "aXbcd", 4],
  ["a line is added below", "abcXd", 3],
  ["a line above is removed", "bcd", 2],
  ["the line itself is changed", "abXd", 3],
  ["lines are added on both sides", "XabcYd", 4],
  ["the line itself is removed", "abd", 2],
])("the place stays when %s", (_, edited, line) => {
  const anchor = { line: 3, visit: 2, operation: 1 };
  expect(anchorsAfterEdit(anchor, text("abcd"), text(edited))[0]).toEqual({ ...anchor, line });
});

test("the place falls back to the line's first visit, and then to the lines above", () => {
  expect(anchorsAfterEdit({ line: 2, visit: 5 }, text("abc"), text("abX")).slice(-2)).toEqual([
    { line: 2 },
    { line: 1 },
  ]);
});

describe("with several files", () => {
  const project = (files) => ({
    files: Object.entries(files).map(([name, letters]) => ({ name, text: [...letters].join("\n") })),
    input: "",
  });
  const old = project({ "main.cpp": "abc", "list.h": "xyz" });
  const anchor = { file: "list.h", line: 2 };

  test.each([
    ["another file is edited", { "main.cpp": "Xabc", "list.h": "xyz" }, anchor],
    ["its file is edited", { "main.cpp": "abc", "list.h": "Xxyz" }, { ...anchor, line: 3 }],
    ["its file is renamed and edited", { "main.cpp": "abc", "l.h": "Xxyz" }, { file: "l.h", line: 3 }],
    ["its file is the last one left", { "": "xyz" }, { line: 2 }],
    ["its file is deleted", { "main.cpp": "abc" }, undefined],
  ])("the place follows when %s", (_, files, moved) => {
    expect(anchorsAfterEdit(anchor, old, project(files))[0]).toEqual(moved);
  });

  test("the place stays when a lone file gets a name, and the picture follows typing in any file", () => {
    expect(anchorsAfterEdit({ line: 2 }, text("abc"), old)[0]).toEqual({ file: "main.cpp", line: 2 });
    expect(anchorsAtEdit(old, project({ "main.cpp": "abc", "list.h": "xXz" }))[0]).toEqual(anchor);
  });
});

test("the picture follows typing, but not a paste", () => {
  expect(anchorsAtEdit(text("abcd"), text("abXcd"))[0]).toEqual({ line: 3 });
  expect(anchorsAtEdit(text("abcd"), text("uvwxyz"))).toEqual([]);
});
