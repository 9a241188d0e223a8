// Text is measured by counting monospace columns, so that a picture is the same in Node as in a browser.

export const FONT_FAMILY = "ui-monospace, 'DejaVu Sans Mono', Menlo, Consolas, 'Liberation Mono', monospace";

/** All type has one size, since the smallest decides how far a picture may shrink. */
export const FONT_SIZE = 15;

/** The advance of a monospace glyph, in ems. */
const ADVANCE = 0.602;

const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60\u{20000}-\u{3ffff}]|\p{Emoji_Presentation}/u;

export const columnsWidth = (columns: number) => columns * FONT_SIZE * ADVANCE;

function columnsOf(character: string): number {
  if (character < "\u0300") return 1;
  if (/[\p{Mark}\p{Format}]/u.test(character)) return 0;
  return WIDE.test(character) ? 2 : 1;
}

export function textWidth(text: string): number {
  let columns = 0;
  for (const character of text) columns += columnsOf(character);
  return columnsWidth(columns);
}

/** Replaces what XML cannot hold. Line breaks and tabs stay. */
export function printable(text: string): string {
  return text.replace(/[^\P{Control}\n\t]|[\p{Surrogate}\ufffe\uffff]/gu, "\ufffd");
}

/** As much of `text` as fits into `width`, with an ellipsis if that is not all. */
export function clipped(text: string, width: number): string {
  if (textWidth(text) <= width + 0.5) return text;
  let room = Math.floor(width / columnsWidth(1)) - 1;
  let kept = "";
  for (const character of text) {
    room -= columnsOf(character);
    if (room < 0) break;
    kept += character;
  }
  return kept && `${kept}…`;
}

/** Breaks at spaces into lines no wider than `width`. */
export function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(clipped(word, width));
  }
  return lines;
}
