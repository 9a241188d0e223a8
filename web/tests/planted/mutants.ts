// Breaks correct programs, one line at a time. Every other line keeps its number.
import { readdirSync, readFileSync } from "node:fs";
import { projectPath } from "../support/paths";
import { outlineOf, type Range } from "./outline";
import { RULES } from "./rules";

export const SETS = ["first", "second"];

export interface Program {
  name: string;
  source: string;
}

export interface Mutant {
  /** "graph:14:drop-statement", with ":2" for that rule's second way to break that line. */
  id: string;
  program: Program;
  rule: string;
  source: string;
  /** One line, or two that were swapped. */
  broken: Range;
  /** The function that holds them, with its header; for a field, its declaration. */
  guilty: Range;
}

export function readSet(set: string): Program[] {
  const folder = projectPath(`web/tests/planted/${set}`);
  return readdirSync(folder)
    .sort()
    .map((file) => ({ name: file.replace(/\.cpp$/, ""), source: readFileSync(`${folder}/${file}`, "utf8") }));
}

/** Whoever declares a link as `shared_ptr` does not write `lock()` on it either. */
function withoutLocks(source: string, declaration: string) {
  const [, name] = /(\w+);$/.exec(declaration);
  return source
    .replace(new RegExp(String.raw`\b${name}\.lock\(\)`, "g"), name)
    .replace(new RegExp(String.raw`\b${name}\.expired\(\)`, "g"), `${name}.use_count() == 0`);
}

export function mutantsOf(program: Program): Mutant[] {
  const lines = program.source.split("\n");
  const { parts, fields } = outlineOf(lines);
  const seen = new Set([program.source]);
  const mutants: Mutant[] = [];
  for (const part of parts) {
    for (let line = part.first; line <= part.last; line++) {
      const site = { text: lines[line - 1], below: line < part.last ? lines[line] : undefined, part, fields };
      for (const [rule, breakLine] of Object.entries(RULES)) {
        for (const [way, text] of breakLine(site).entries()) {
          const count = text.split("\n").length;
          const edited = lines.toSpliced(line - 1, count, text).join("\n");
          const source = rule === "weak-shared" ? withoutLocks(edited, text) : edited;
          if (seen.has(source)) continue;
          seen.add(source);
          mutants.push({
            id: `${program.name}:${line}:${rule}${way > 0 ? `:${way + 1}` : ""}`,
            program,
            rule,
            source,
            broken: { first: line, last: line + count - 1 },
            guilty: { first: part.first, last: part.last },
          });
        }
      }
    }
  }
  return mutants;
}
