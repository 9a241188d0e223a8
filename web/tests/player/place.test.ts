import { expect, test } from "vitest";
import { anchorsAfterEdit, anchorsAtEdit } from "../../player/place";

const text = (letters: string) => [...letters].join("\n");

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

test("the picture follows typing, but not a paste", () => {
  expect(anchorsAtEdit(text("abcd"), text("abXcd"))[0]).toEqual({ line: 3 });
  expect(anchorsAtEdit(text("abcd"), text("uvwxyz"))).toEqual([]);
});
