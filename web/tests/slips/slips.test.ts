// A program with a typing slip is accepted here only if clang++ accepts it. PROGRAMS=250 makes it 2,500 slips.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Random } from "../differential/generator/random";
import { projectPath } from "../support/paths";
import { lessons, readCases } from "../support/programs";
import { judgeFor, ourRefusal } from "./refusals";
import { withSlip } from "./slips";

const SEED = Number(process.env.SEED ?? 1);
const PROGRAMS = Number(process.env.PROGRAMS ?? 12);
const SLIPS_IN_EACH = 10;
const SAVED = projectPath("build/slips");

async function compareSlips(name: string, original: string, random: Random) {
  const realRefusal = await judgeFor(original);
  // A case may show where we follow C++20 and clang 14 does not.
  if (await realRefusal(original)) return [];
  const results = [];
  for (let i = 0; i < SLIPS_IN_EACH; i++) {
    const { source, line } = withSlip(original, random);
    const [real, ours] = await Promise.all([realRefusal(source), ourRefusal(source)]);
    const agrees = !real === !ours;
    const account = `${name}:${line}: ${real ? `only clang++ refuses: ${real}` : `only we refuse: ${ours}`}`;
    if (!agrees) writeFileSync(join(SAVED, `${name.replace(/\W/g, "-")}-${line}-${i}.cpp`), `${source}// ${account}\n`);
    results.push({ agrees, isRefused: Boolean(real), account });
  }
  return results;
}

test("slips are accepted or refused as by clang++", { timeout: PROGRAMS * 60_000 }, async () => {
  rmSync(SAVED, { recursive: true, force: true });
  mkdirSync(SAVED, { recursive: true });
  const random = new Random(SEED);
  const programs = [
    ...lessons.map(({ name, code, expect }) => ({ name, source: code, verdict: expect })),
    ...readCases().filter(({ name }) => name.endsWith(".cpp")),
  ];
  const usable = programs.filter(
    ({ source, verdict }) => /\bmain\(/.test(source) && !["compile-error", "unsupported"].includes(verdict),
  );
  const results = [];
  for (const { name, source } of random.shuffled(usable).slice(0, PROGRAMS)) {
    results.push(...(await compareSlips(name, source, random)));
  }

  const disagreements = results.filter(({ agrees }) => !agrees).map(({ account }) => account);
  const accepted = results.filter(({ isRefused }) => !isRefused).length;
  console.log(`${results.length} slips, ${accepted} of them valid C++; ${disagreements.length} disagreements`);
  // The judge must accept most programs as they were, and refuse most slips, or agreeing with it shows nothing.
  expect(results.length).toBeGreaterThan((PROGRAMS * SLIPS_IN_EACH) / 2);
  expect(accepted).toBeLessThan(results.length / 2);
  expect(disagreements.length / results.length, disagreements.join("\n")).toBeLessThanOrEqual(0.01);
});
