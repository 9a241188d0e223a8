// Undoes what mail programs, chats and course systems do to a link on its way. No repair here can change a link that
// arrived as it was written and holds a valid program.

/** An address that was escaped again as a whole has no `=` left. */
function unescapeWhole(fragment: string): string {
  const isEscaped = !fragment.includes("=") && /%(25)*3D/i.test(fragment);
  if (!isEscaped) return fragment;
  const once = fragment.replace(/%([2-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  return unescapeWhole(once);
}

/** Where only the escapes were escaped again, a program seems to have no space and no end to any statement. */
function unescapeCode(pair: string): string {
  const isEscaped = /^code=.*%25(20|3B)/i.test(pair) && !/[;}]|%(?!25)/.test(pair);
  return isEscaped ? pair.replaceAll("%25", "%") : pair;
}

/** The end of the sentence that the link stood in. A browser escapes quotes, `>` and all that is not ASCII. */
const PUNCTUATION = /(?:[.,;:!?*'")\]>]|%22|%3E|%60|%20|%E2%80%[9A][\dA-F]|%E3%80%8[12]|%EF%BC%8[9C])+$/i;

/** At the end of `code` it could be the program's own, and a bracket that was opened is part of an example's name. */
const withoutPunctuation = (pair: string) => (/^code=|\(/.test(pair) ? pair : pair.replace(PUNCTUATION, ""));

export function mendFragment(fragment: string): string {
  const pairs = unescapeWhole(fragment)
    .split(/&(?:amp(?:;|%3B))*/i)
    .map(unescapeCode);
  return pairs.with(-1, withoutPunctuation(pairs[pairs.length - 1])).join("&");
}
