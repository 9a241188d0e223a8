// A lesson's notes as the page gets them, with their Markdown already read.

export interface Span {
  /** `Backticks` mark code. */
  text: string;
  href?: string;
  isBold?: boolean;
}

export type Paragraphs = Span[][];

/** An address with no scheme has some punctuation in it, which tells `[notes](week3.html)` from `table[i](x)`. */
export const isSafeAddress = (address: string) => /^(https?:\/\/|mailto:|(?=.*[./#])[^:/?#]*([/?#]|$))/i.test(address);

const isPlain = (spans: Span[]) => spans.every(({ href, isBold }) => !href && !isBold);

/** For a link: the text itself if nothing in it is marked, and else JSON. */
export const formatParagraphs = (paragraphs: Paragraphs): string =>
  paragraphs.every(isPlain)
    ? paragraphs.map((spans) => spans.map(({ text }) => text).join("")).join("\n\n")
    : JSON.stringify(paragraphs);

/** Anyone may have written it. Whatever is not spans in JSON is plain text. */
export function parseParagraphs(written: string): Paragraphs {
  try {
    return (JSON.parse(written) as Paragraphs).map((spans) =>
      spans.map(({ text, href, isBold }) => ({
        text: String(text),
        href: href && isSafeAddress(href) ? String(href) : undefined,
        isBold,
      })),
    );
  } catch {
    return written.split("\n\n").map((text) => [{ text }]);
  }
}
