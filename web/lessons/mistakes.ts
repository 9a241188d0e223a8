// What is wrong in a lesson's closing comment or in a course's menu, for their author.
import { closest, distance } from "fastest-levenshtein";
import { cleanText } from "../text/encoding";
import type { MenuEntry } from "./course";
import { fieldsIn, NOTES, TOOLS } from "./lesson";
import { TASK_FIELDS } from "./task";

export interface Mistake {
  line?: number;
  message: string;
  /** It may well be meant. */
  isDoubtful?: boolean;
}

const sortedLetters = (word: string) => [...word].sort().join("");

/** The one of `known` that `written` looks like a slip for. */
function meant(written: string, known: readonly string[]): string | undefined {
  const [word, words] = [written.toLowerCase(), known.map((each) => each.toLowerCase())];
  const swapped = words.find((each) => sortedLetters(each) === sortedLetters(word));
  const nearest = swapped ?? closest(word, words);
  const isNear = swapped || distance(word, nearest) <= (nearest.length > 5 ? 2 : 1);
  return isNear ? known[words.indexOf(nearest)] : undefined;
}

export function suggestion(written: string, known: readonly string[]): string {
  const name = meant(written, known);
  return name ? ` Did you mean \`${name}\`?` : "";
}

function toolMistakes(value: string, line: number): Mistake[] {
  return (value.match(/[^\s,;.]+/g) ?? [])
    .filter((word) => word !== "and" && !TOOLS.some((tool) => word.includes(tool)))
    .map((word) => ({ line, message: `There is no tool \`${word}\`. The tools are ${TOOLS.join(", ")}.` }));
}

/** What would make a task that nobody can do. */
function taskDoubts(label: string, value: string, code: string): string[] {
  if (label === "Prints" && /^\s*["`].*["`]\s*$/.test(value)) return ["The quotation marks must be printed too."];
  const names = label === "Makes" || label === "Alive" ? (value.match(/(?<=\d `?)[A-Za-z_]\w*/g) ?? []) : [];
  return names
    .filter((name) => !new RegExp(`\\b${name}\\b`).test(code))
    .map((name) => `The code has no \`${name}\`. Name the type as the picture does.`);
}

/** `file` is the whole text of the lead file. */
export function fieldMistakes(file: string): Mistake[] {
  const text = cleanText(file);
  const lineAt = (offset: number) => text.slice(0, offset).split("\n").length;
  const notes = NOTES.exec(text);
  if (!notes) {
    const stray = text.search(/^\s*\/\*+\s*Lesson\b[^\S\n]*(\n|\w+:)/im);
    const message = "These notes will show as code. They must end the file, and open with the line `/* Lesson`.";
    return stray < 0 ? [] : [{ line: lineAt(text.indexOf("/*", stray)), message, isDoubtful: true }];
  }

  const mistakes: Mistake[] = [];
  const fields = fieldsIn(notes[1]);
  const seen = new Set<string>();
  let margin = Infinity;
  notes[1].split("\n").forEach((written, index) => {
    const line = lineAt(notes.index) + 1 + index;
    const [, indent, label, colon, value] = /^([\s*]*)(?:(\p{L}+)(\s*:(?![:/])))?(.*)/u.exec(written) ?? [];
    if (fields.includes(label) && colon === ":") {
      if (seen.has(label)) mistakes.push({ line, message: `A second \`${label}:\` would replace the first.` });
      if (label === "Tools") mistakes.push(...toolMistakes(value, line));
      for (const message of taskDoubts(label, value, text.slice(0, notes.index)))
        mistakes.push({ line, message, isDoubtful: true });
      seen.add(label);
      margin = indent.length;
    } else if (TASK_FIELDS.some((field) => field === label) && colon === ":" && indent.length <= margin) {
      mistakes.push({ line, message: `\`${label}:\` does nothing, as there is no \`Task:\`.`, isDoubtful: true });
    } else if (label && indent.length <= margin) {
      const field = meant(label, fields);
      const advice = field ? `Did you mean \`${field}:\`?` : `The fields here are ${fields.join(", ")}.`;
      mistakes.push({ line, message: `\`${label}${colon}\` is no field. ${advice}`, isDoubtful: !field });
    } else if (seen.size === 0 && mistakes.length === 0 && value.trim()) {
      mistakes.push({ line, message: "This text is in no field. Write `About:` before it.", isDoubtful: true });
    }
  });
  return mistakes;
}

export function menuMistakes(menu: MenuEntry[], names: string[]): Mistake[] {
  return menu.flatMap(({ name, line }) => {
    if (!names.includes(name)) return { line, message: `There is no lesson \`${name}\`.${suggestion(name, names)}` };
    const first = menu.find((entry) => entry.name === name)?.line;
    return first === line ? [] : { line, message: `\`${name}\` is in the menu already, on line ${first}.` };
  });
}
