// A comment that starts with `//>` is the author's remark on its line, or on the next line of code if it stands alone.
// Remarks are read from the text alone, so they work in any program.
import type { Line } from "../engine/project";
import type { Project } from "../engine/types";

/** Comments, and all in which `//` starts none. Words are taken whole, or the `'` in `1'000` would open a character. */
const PIECES =
  /\/\/(?:\\\n|.)*|\/\*[\s\S]*?(?:\*\/|$)|(?:u8|[uUL])?R"([^\s()\\]{0,16})\([\s\S]*?(?:\)\1"|$)|(["'])(?:\\[\s\S]|(?!\2).)*\2?|\d(?:'?\w)*|\w+/g;
/** The last line of a statement, of a directive, or of the head of a block or a branch. */
const ENDS_STATEMENT = /[;{}:]$|^#|\b(?:else|do)$|^(?:\}?\s*else\s+)?(?:if|for|while)\b.*\)$/;
/** The heads of blocks that have a step of their own, and those of blocks that hold no statements. */
const KEEPS_ITS_REMARK =
  /\b(?:if|for|while|switch|catch|main)\s*\(|^[^(]*\s=\s|^(?:template.*>\s*)?(?:class|struct|namespace|public|private)\b/;

interface SplitLine {
  /** Without its comments. */
  code: string;
  remark?: string;
}

export function splitLines(text: string): SplitLine[] {
  const remarks = new Map<number, string>();
  let [line, counted] = [0, 0];
  const code = text.replace(PIECES, (piece: string, _end, _quote, at: number) => {
    if (!piece.startsWith("/")) return piece;
    for (; counted < at; counted++) if (text[counted] === "\n") line++;
    if (piece.startsWith("//>")) remarks.set(line, piece.slice(3).replaceAll("\\\n", ""));
    return ` ${piece.replace(/[^\n]/g, "")}`;
  });
  return code.split("\n").map((each, index) => ({ code: each.trim(), remark: remarks.get(index) }));
}

/**
 * By line number. Not every line has a step, so the lines of one statement share their remarks, and the head of a
 * function or a plain block hands its remark on to the first statement inside.
 */
function readRemarks(text: string): Map<number, Required<SplitLine>> {
  const found = new Map<number, Required<SplitLine>>();
  if (!text.includes("//>")) return found;
  const joined = (...parts: (string | undefined)[]) => parts.join(" ").replace(/\s+/g, " ").trim();
  let [waiting, handedOn] = ["", ""];
  let statement: { line: number; code: string; remark: string }[] = [];
  const endStatement = () => {
    const shared = joined(...statement.map(({ remark }) => remark));
    for (const { line, code, remark } of statement) {
      const shown = joined(handedOn, remark || shared);
      if (shown) found.set(line, { code, remark: shown });
    }
    const code = joined(...statement.map((each) => each.code));
    handedOn = /[{:]$/.test(code) && !KEEPS_ITS_REMARK.test(code) ? joined(handedOn, shared) : "";
    statement = [];
  };
  splitLines(text).forEach(({ code, remark }, index) => {
    if (remark) waiting = joined(waiting, remark);
    if (!code) return;
    statement.push({ line: index + 1, code, remark: waiting });
    waiting = "";
    if (ENDS_STATEMENT.test(code)) endStatement();
  });
  endStatement();
  return found;
}

const known = new WeakMap<Project, Map<string, ReturnType<typeof readRemarks>>>();

/** By file and line. A project is read once, so that a step only looks its remark up. */
function remarksOf(project: Project) {
  const remarks = known.get(project) ?? new Map(project.files.map(({ name, text }) => [name, readRemarks(text)]));
  known.set(project, remarks);
  return remarks;
}

/**
 * What to show at a step with this place. In it, `backticks` mark code. A remark of the lesson that was `handedOut` is
 * about its author's line, so it is left out where the student has changed that line, or typed theirs under the remark.
 */
export function remarkAt(project: Project, { file = "", line }: Line, handedOut?: Project): string | undefined {
  const here = remarksOf(project).get(file)?.get(line);
  if (!here || !handedOut) return here?.remark;
  const lines = [...(remarksOf(handedOut).get(file)?.values() ?? [])].filter(({ remark }) => remark === here.remark);
  return lines.length === 0 || lines.some(({ code }) => code === here.code) ? here.remark : undefined;
}

export const hasRemarks = (project: Project) => [...remarksOf(project).values()].some(({ size }) => size > 0);
