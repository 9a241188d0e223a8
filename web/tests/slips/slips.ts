// Small typing slips in a program's text.
import type { Random } from "../differential/generator/random";

const SKIPPED = String.raw`^[ \t]*#(?:.*\\\n)*.*|//.*|/\*[^]*?\*/`;
const LITERAL = String.raw`R"\([^]*?\)"|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\d[\w.']*`;
const SYMBOL = String.raw`\.\.\.|<=>|->|::|\+\+|--|&&|\|\||<<|[-+*/%&|^<>=!]=|\S`;
const TOKEN = new RegExp(`(${SKIPPED})|${LITERAL}|\\w+|${SYMBOL}`, "gm");

/** All but directives and comments. */
function tokensOf(source: string) {
  const matches = [...source.matchAll(TOKEN)].filter(([, skipped]) => skipped === undefined);
  return matches.map(({ 0: text, index }) => ({ text, begin: index, end: index + text.length }));
}

function misspelt(word: string, random: Random) {
  const at = random.between(0, word.length - 1);
  const [before, letter, after] = [word.slice(0, at), word[at], word.slice(at + 1)];
  const otherCase = letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase();
  return random.pick([
    before + after,
    before + letter + letter + after,
    before + otherCase + after,
    before + after.slice(0, 1) + letter + after.slice(1),
  ]);
}

/** The source with one name misspelt, one token dropped, or two neighbours swapped. */
export function withSlip(source: string, random: Random) {
  const tokens = tokensOf(source);
  const replace = ({ begin }, { end }, text: string) => ({
    source: `${source.slice(0, begin)} ${text} ${source.slice(end)}`,
    line: source.slice(0, begin).split("\n").length,
  });
  const misspell = () => {
    const word = random.pick(tokens.filter(({ text }) => /^[a-z_]\w*$/i.test(text)));
    const text = misspelt(word.text, random);
    return text !== word.text && replace(word, word, text);
  };
  const drop = () => {
    const token = random.pick(tokens);
    return replace(token, token, "");
  };
  const swap = () => {
    const index = random.between(0, tokens.length - 2);
    const [first, second] = [tokens[index], tokens[index + 1]];
    const between = source.slice(first.end, second.begin) || " ";
    return first.text !== second.text && replace(first, second, second.text + between + first.text);
  };
  return random.oneOf([
    [1, misspell],
    [1, drop],
    [1, swap],
  ]);
}
