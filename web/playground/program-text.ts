import { parseLesson } from "../lessons/lesson";

/** As the editor holds it, so that the engine's offsets and the editor's agree. */
export function cleanText(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

/** A program's title is the comment on its first line, as a lesson's is. */
export function titleOf(source: string): string | undefined {
  return parseLesson("", source.split("\n", 1)[0]).title.slice(0, 80) || undefined;
}

/** Whether a good part of `original` is still there, line for line. */
export function isEditOf(text: string, original: string): boolean {
  const tellingLines = (source: string) => source.match(/\S.{8,}/g)?.filter((line) => !isBoilerplate(line)) ?? [];
  const kept = new Set(tellingLines(text));
  const lines = tellingLines(original);
  return lines.filter((line) => kept.has(line)).length >= lines.length / 3;
}

const isBoilerplate = (line: string) => /^(#include|using |int main)/.test(line);

/** Only a reason to offer Check my pointer. The engine decides whether there is one. */
export const mayDefinePointer = (source: string) => /\boperator\s*->/.test(source);
