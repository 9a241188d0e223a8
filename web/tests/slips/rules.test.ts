// The one-line programs are accepted or refused as their list says. JUDGE=1 has clang++ confirm the lists themselves.
import { describe, expect, test } from "vitest";
import { judgeFor, ourRefusal } from "./refusals";
import { INCLUDES, linesOf, programOf } from "./rules";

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
