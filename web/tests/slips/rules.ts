// Each line of the lists here is a program on one rule of C++.
import { readFileSync } from "node:fs";

const HEADERS = "algorithm cassert cstring functional iostream list map memory set string utility vector".split(" ");
export const INCLUDES = HEADERS.map((name) => `#include <${name}>\n`).join("");

export const linesOf = (name: string) =>
  readFileSync(new URL(name, import.meta.url), "utf8")
    .trim()
    .split("\n");

export const programOf = (line: string) => `${INCLUDES}${line}\n${line.includes("main(") ? "" : "int main() {}"}`;
