import { expect, test } from "vitest";
import { projectOf } from "../../engine/project";
import { freshEngine } from "../support/engine";

const { withRun, report } = await freshEngine();

const GREETER = `#include <iostream>
int main() {
  int* kept = new int;
  std::string name;
  std::cout << "né😀? ";
  std::cin >> *kept;
  std::cout << "name? ";
  std::getline(std::cin >> std::ws, name);
  std::cout << name << *kept;
  delete kept;
}`;
const given = (input: string, isInputOpen = true) => ({ ...projectOf(GREETER), input, isInputOpen });
const sentencesOf = (input: string): string[] =>
  withRun(given(input), (run) => run.summaries(1, run.report().steps).map(({ sentence }) => sentence));

test("a read past the end of an open input waits, with no verdict", () => {
  expect(report(given("7\n"))).toMatchObject({ status: "waiting", stdout: "né😀? name? ", diagnostics: [], leaks: [] });
  expect(sentencesOf("7\n").at(-1)).toBe("The program waits for input.");
  expect(report(given("7\n", false)).status).toBe("ok");
});

test("more input leaves the steps so far as they were", () => {
  const whole = sentencesOf("7\n\nAnn Lee\n");
  expect(whole).toContain('From the input, the program reads `"Ann Lee"` into `name`.');
  for (const input of ["", "7\n", "7\n\n"]) {
    const before = sentencesOf(input).slice(0, -1);
    expect(whole.slice(0, before.length)).toEqual(before);
  }
});

test("the report says where and when each line began to be read", () => {
  const input = "7\nAnn\nnever read\n";
  const { typed } = report(given(input));
  expect(typed).toMatchObject([
    { at: "né😀? ".length, text: "7" },
    { at: "né😀? name? ".length, text: "Ann" },
  ]);
  expect(sentencesOf(input)[typed[0].step - 1]).toContain("reads 7 into");
});

test("a BOM and CRLF in the input change nothing", () => {
  expect(report(given("\uFEFF7\r\nAnn\r\n"))).toEqual(report(given("7\nAnn\n")));
});

test("a mebibyte of input is read within the limits", () => {
  const source = "long sum = 0; for (int n; cin >> n;) sum += n; cout << sum;";
  const { stdout, typed } = report({ ...projectOf(source), input: "123\n".repeat(2 ** 18) });
  expect(stdout).toBe(`${123 * 2 ** 18}`);
  expect(typed).toHaveLength(10_000);
});
