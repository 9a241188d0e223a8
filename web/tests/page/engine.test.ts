import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { projectPath } from "../support/paths";
import { code, count, LIST, see, useSite } from "./driver";

const { open } = useSite();

test("all that the page loads is at most 750 kB gzipped", () => {
  const files = readdirSync(projectPath("dist")).filter((file) => file !== "offline.html");
  const sizes = files.map((file) => gzipSync(readFileSync(projectPath(`dist/${file}`))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(750_000);
});

/**
 * No known program traps the engine, so this worker is broken for good from outside. Only `method` is, since the panes
 * ask their own questions at any time, and the first request to meet a trap has the worker replaced.
 */
function trapAt(page, method: string) {
  return page.workers()[0].evaluate((method) => {
    const { apply } = Reflect;
    Reflect.apply = (called, service, args) => {
      if (called === service?.[method]) throw new WebAssembly.RuntimeError("unreachable");
      return apply(called, service, args);
    };
  }, method);
}

test("an engine that traps is reported and replaced, and the text is kept", async () => {
  const { page, append, button, objects, text, verdict } = await open(code(LIST, "at=3"));
  await count(objects()).toBe(2);
  await trapAt(page, "report");
  await append("// more");
  await see(verdict).toMatch(/engine stopped.*unreachable/);
  expect(await text()).toBe(`${LIST}// more`);

  await button("Try again").click();
  await button("Last step").click();
  await see(verdict).toContain("All freed");
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a trap in a pane's question is reported until the next edit, and the run can still be stepped", async () => {
  const { page, append, button, move, objects } = await open(code(LIST, "at=3"));
  await count(objects()).toBe(2);
  await trapAt(page, "details");
  await objects().first().click();
  await see(page.getByRole("alert")).toMatch(/engine stopped.*unreachable/);
  await move(() => button("Last step").click());
  await append("// more");
  await count(page.getByRole("alert")).toBe(0);
});

test("a task whose check traps does not keep the result of the text before", async () => {
  const { page, append, ran, region } = await open("#example=leak");
  await ran();
  await append("// tried");
  await see(region("Task")).toContain("Not yet. The program leaks.");
  await trapAt(page, "checkTask");
  await append(" again");
  await see(page.getByRole("alert")).toMatch(/engine stopped.*unreachable/);
  await see(region("Task")).not.toMatch(/Done|Not yet/);
});

const nested = (depth: number, opening: string, middle: string, closing: string) =>
  opening.repeat(depth) + middle + closing.repeat(depth);
const BOX = "template <class T> struct B { T t; };";
const doubling = Array.from({ length: 24 }, (_, i) => `#define M${i + 1} M${i} M${i}\n`).join("");

// A worker's stack is small, and smallest before the engine's code has been optimised.
test.each([
  ["brackets within the limit", `int x = ${nested(190, "(", "1", ")")};`, /All freed/],
  ["blocks within the limit", `int main() ${nested(190, "{", "int x = 1;", "}")}`, /All freed/],
  ["templates within the limit", `${BOX} ${nested(190, "B<", "int", ">")} b{};`, /All freed/],
  ["a long chain", `cout${" << 1".repeat(3000)};`, /All freed/],
  ["brackets", `int x = ${nested(5000, "(", "1", ")")};`, /200/],
  ["templates", "template <int N> struct A { A<N + 1> a; }; A<0> a;", /200/],
  ["macro expansion", `#define M0 x = 1;\n${doubling}int x; M24`, /4 MiB/],
  ["calls", "int f(int n) { return f(n + 1) + 1; } f(0);", /10,000/],
  ["memory", "while (true) new char[1 << 22];", /64 MiB/],
  ["output", "string s(5000, 'x'); while (true) cout << s;", /1 MiB/],
])("a cold worker meets %s", async (_, source, message) => {
  const { verdict } = await open(code(source, "at=end"), { isCold: true });
  await see(verdict).toMatch(message);
});

test("a text past the size limit is refused, and kept", async () => {
  const { page, button, editor, ran, verdict } = await open(code("int x;"));
  await ran();
  await editor.focus();
  await editor.evaluate((element) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", `// ${"x".repeat(96)}\n`.repeat(3000));
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await see(verdict).toContain("256 KiB");
  await page.reload();
  await see(verdict).toContain("256 KiB");
  await button("Share").click();
  await see(page.getByRole("alert")).toContain("too large");
});
