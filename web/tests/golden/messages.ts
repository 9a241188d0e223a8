// The words in the engine's source, found by their look: a string of at least four words is part of a message.
import { readdirSync, readFileSync } from "node:fs";
import { projectPath } from "../support/paths";

const NO_MESSAGE = /\/\/.*|assert\(.*|'(?:\\.|[^'\\])'|R"\([\s\S]*?\)"/;
const ADJACENT_STRINGS = /(?:"(?:\\.|[^"\\\n])*"\s*)+/;
const TOKENS = new RegExp(`${NO_MESSAGE.source}|(${ADJACENT_STRINGS.source})`, "g");
const FOUR_WORDS = /(?:[A-Za-z][a-z']*[,.:]? ){3}[a-z]/;

const unquoted = (strings: string) =>
  Array.from(strings.matchAll(/"((?:\\.|[^"\\])*)"/g), ([, text]) => text.replace(/\\(["\\])/g, "$1")).join("");

/** A message with holes for names comes in pieces. */
export function messagePieces(): string[] {
  const files = readdirSync(projectPath("cpp"), { recursive: true, encoding: "utf8" }).filter(
    (file) => /\.(cpp|h)$/.test(file) && !/^(tests|runtime)\//.test(file),
  );
  const pieces = files
    .flatMap((file) => Array.from(readFileSync(projectPath(`cpp/${file}`), "utf8").matchAll(TOKENS)))
    .flatMap(([, strings]) => (strings ? unquoted(strings).split(/\{\d*\}|\\n/) : []))
    .filter((piece) => FOUR_WORDS.test(piece));
  return [...new Set(pieces.map((piece) => piece.trim()))].sort();
}
