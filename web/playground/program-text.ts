/** Whether a good part of `original` is still there, line for line. Remarks do not count. */
export function isEditOf(text: string, original: string): boolean {
  const tellingLines = (source: string) =>
    source
      .replace(/\s*\/\/>.*/g, "")
      .match(/\S.{8,}/g)
      ?.filter((line) => !isBoilerplate(line)) ?? [];
  const kept = new Set(tellingLines(text));
  const lines = tellingLines(original);
  return lines.filter((line) => kept.has(line)).length >= lines.length / 3;
}

const isBoilerplate = (line: string) => /^(#include|using |int main)/.test(line);

/** Only a reason to offer Check my pointer. The engine decides whether there is one. */
export const mayDefinePointer = (source: string) => /\boperator\s*->/.test(source);
