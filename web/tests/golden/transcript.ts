// All that the engine says of a program, as text for a person to compare.
import type { Diagnostic, PointerCheck, Run } from "../../engine/types";

/** A long run has said all that it has to say by then. */
const MOST_STEPS = 5000;

const placeOf = ({ file, line, column, step }) =>
  `${file ? `${file}:` : ""}${line}:${column}${step === undefined ? "" : ` (step ${step})`}`;

export function diagnosticLines(diagnostic: Diagnostic): string[] {
  const { severity, kind, message, notes, advice } = diagnostic;
  return [
    `${placeOf(diagnostic)} ${severity} [${kind}] ${message}`,
    ...notes.map((note) => `  ${placeOf(note)} ${note.message}`),
    ...(advice ? [`  advice: ${advice}`] : []),
  ];
}

/** `=` marks a stop by line, `-` a stop by operation, and `.` a step inside a student's pointer. */
function stopMarks(run: Run) {
  const marks = new Map<number, string>();
  for (const [grain, mark] of [
    ["operation", "-"],
    ["line", "="],
  ] as const) {
    for (let step = 0, next = 0; step < MOST_STEPS; step = next) {
      next = run.neighbour(step, 1, grain);
      if (next === step) break;
      marks.set(next, mark);
    }
  }
  return marks;
}

const formOf = (sentence: string) => sentence.replace(/`[^`]*`|"[^"]*"|-?\d[\d.,]*/g, "_");

/** After the first `inFull` steps, only those whose sentence has a new form, whatever the names and numbers in it. */
function stepLines(run: Run, inFull: number): string[] {
  const marks = stopMarks(run);
  const forms = new Set<string>();
  return run.summaries(0, MOST_STEPS).flatMap(({ step, place, label, sentence }) => {
    if (step >= inFull && forms.has(formOf(sentence))) return [];
    forms.add(formOf(sentence));
    return [
      `${step} ${marks.get(step) ?? "."} ${place.file ? `${place.file}:` : "L"}${place.line} ${label} | ${sentence}`,
    ];
  });
}

export function transcript(run: Run, inFull: number): string {
  const { status, steps, limit, diagnostics, leaks } = run.report();
  const lines = [
    `${status} after ${steps} steps${limit ? `, at the limit of ${limit}` : ""}`,
    ...diagnostics.flatMap(diagnosticLines),
    ...leaks.map(({ name, type, line, cause }) => `leaked: ${name}, a ${type} from line ${line}, ${cause}`),
    ...(steps > 0 ? ["", ...stepLines(run, inFull)] : []),
  ];
  return `${lines.join("\n")}\n`;
}

export function checkTranscript({ pointer, problem, scenarios }: PointerCheck): string {
  const lines = [
    `Check of ${pointer ?? "no pointer"}`,
    ...(problem ? diagnosticLines(problem) : []),
    ...scenarios.map(({ name, result, message }) => `${name}: ${result}${message && `. ${message}`}`),
  ];
  return `${lines.join("\n")}\n`;
}
