// C++ in colour, for the editor and for listings alike.
import { cppLanguage } from "@codemirror/lang-cpp";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";

export const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.processingInstruction, tags.standard(tags.typeName)], class: "token-keyword" },
  { tag: [tags.typeName, tags.namespace], class: "token-type" },
  { tag: [tags.string, tags.character, tags.escape], class: "token-string" },
  { tag: [tags.number, tags.bool, tags.null], class: "token-number" },
  { tag: tags.comment, class: "token-comment" },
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
