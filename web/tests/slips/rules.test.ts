// The one-line programs are accepted or refused as their list says. JUDGE=1 has clang++ confirm the lists themselves.
import { describe, expect, test } from "vitest";
import { run } from "../../cli/index";
import { firstError } from "../support/programs";
import { judgeFor, ourRefusal } from "./refusals";
import { INCLUDES, linesOf, programOf } from "./rules";

const clangRefusal = process.env.JUDGE ? await judgeFor(INCLUDES) : undefined;
const judges = [{ name: "the playground", refusal: ourRefusal }];
if (clangRefusal) judges.push({ name: "clang++", refusal: clangRefusal });

describe.each(judges)("$name", ({ refusal }) => {
  test.each(linesOf("valid.txt"))("accepts %s", async (line) => {
    expect(await refusal(programOf(line))).toBeUndefined();
  });

  test.each(linesOf("invalid.txt"))("refuses %s", async (line) => {
    expect(await refusal(programOf(line))).toBeDefined();
  });
});

describe.each(linesOf("unsupported.txt"))("%s", (line) => {
  test("is refused by name, not called a mistake", async () => {
    expect(firstError(await run(programOf(line), { maxSteps: 1 }))?.kind).toBe("unsupported");
  });

  test.runIf(clangRefusal)("is accepted by clang++", async () => {
    expect(await clangRefusal(programOf(line))).toBeUndefined();
  });
});
