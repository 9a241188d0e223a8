import type { DiffLine } from "../text/difference";

const TAGS = { " ": "span", "-": "del", "+": "ins" } as const;
const SIGNS = { " ": " ", "-": "−", "+": "+" };

/** A line of a minified program, or of runaway output, may be far too long to read. */
const MOST_AROUND = 160;

const start = (text: string) => (text.length > MOST_AROUND ? `${text.slice(0, MOST_AROUND)}…` : text);
const end = (text: string) => (text.length > MOST_AROUND ? `…${text.slice(-MOST_AROUND)}` : text);

/** The indentation that all the lines share is left out, as a card is narrow. */
export function Diff({ lines, isCode }: { lines: DiffLine[]; isCode?: boolean }) {
  const indents = lines.map(({ text }) => text.search(/\S/)).filter((indent) => indent >= 0);
  const margin = isCode ? Math.min(...indents) : 0;
  return (
    <div class="diff">
      {lines.map(({ sign, number, text, changed }) => {
        const Tag = TAGS[sign];
        const [from, to] = changed?.map((at) => Math.max(at, margin)) ?? [margin, margin];
        return (
          <Tag key={sign + number}>
            {isCode && <span class="line-number">{number}</span>}
            <b>{SIGNS[sign]}</b>
            <span>
              {end(text.slice(margin, from))}
              {from < to && <mark>{start(text.slice(from, to))}</mark>}
              {start(text.slice(to).trimEnd())}
            </span>
          </Tag>
        );
      })}
    </div>
  );
}
