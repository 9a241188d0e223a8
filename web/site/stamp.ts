// For Node. Each file that we write ends in a comment with a digest of the rest, which proves later that the file is
// ours and that nobody has changed it.
import { createHash } from "node:crypto";

const STAMP = /\n(?:<!--|\/\/) Written by ptr-playground: ([\da-f]{16})(?: -->)?\n$/;

export const digestOf = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 16);

export const withoutStamp = (text: string) => text.replace(STAMP, "");

export function stamped(text: string, syntax: "markup" | "script"): string {
  const words = `Written by ptr-playground: ${digestOf(text)}`;
  return `${text}\n${syntax === "script" ? `// ${words}` : `<!-- ${words} -->`}\n`;
}

export function isAsWritten(file: string): boolean {
  // Git may have changed the line ends.
  const text = file.replaceAll("\r\n", "\n");
  return STAMP.exec(text)?.[1] === digestOf(withoutStamp(text));
}
