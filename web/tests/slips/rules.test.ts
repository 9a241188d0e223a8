// Each line of the two lists is a program on one rule of C++. JUDGE=1 has clang++ confirm the lists themselves.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { judgeFor, ourRefusal } from "./refusals";

const HEADERS = "algorithm cassert cstring functional iostream list map memory set string utility vector".split(" ");
const INCLUDES = HEADERS.map((name) => `#include <${name}>\n`).join("");

const linesOf = (name: string) =>
  readFileSync(new URL(name, import.meta.url), "utf8")
    .trim()
    .split("\n");
const programOf = (line: string) => `${INCLUDES}${line}\n${line.includes("main(") ? "" : "int main() {}"}`;

const judges = [{ name: "the playground", refusal: ourRefusal }];
if (process.env.JUDGE) judges.push({ name: "clang++", refusal: await judgeFor(INCLUDES) });

describe.each(judges)("$name", ({ refusal }) => {
  test.each(linesOf("valid.txt"))("accepts %s", async (line) => {
    expect(await refusal(programOf(line))).toBeUndefined();
  });

  test.each(linesOf("invalid.txt"))("refuses %s", async (line) => {
    expect(await refusal(programOf(line))).toBeDefined();
  });
});
