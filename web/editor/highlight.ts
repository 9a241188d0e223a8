// C++ in colour, for the editor and for listings alike.
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { cppLanguage } from "./language";

export const highlighter = tagHighlighter([
  { tag: tags.keyword, class: "token-keyword" },
  { tag: tags.typeName, class: "token-type" },
  { tag: tags.string, class: "token-string" },
  { tag: tags.number, class: "token-number" },
  { tag: tags.derefOperator, class: "token-arrow" },
  { tag: tags.comment, class: "token-comment" },
  { tag: tags.docComment, class: "token-comment token-remark" },
]);

export interface Token {
  text: string;
  class: string;
}

export function highlightLines(source: string): Token[][] {
  const lines: Token[][] = [[]];
  const addToken = (text: string, style: string) => lines.at(-1)?.push({ text, class: style });
  highlightCode(source, cppLanguage.parser.parse(source), highlighter, addToken, () => lines.push([]));
  return lines;
}
