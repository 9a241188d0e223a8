// A program's file is UTF-8. No other encoding is guessed at: what is not UTF-8 is pointed out.

const UNREADABLE = "\ufffd";

/** Drops a byte order mark, and puts U+FFFD for each byte that is not UTF-8. */
export const decodeText = (bytes: Uint8Array | ArrayBuffer) => new TextDecoder().decode(bytes);

/** As the editor holds it, so that the engine's offsets and the editor's agree. */
export const cleanText = (text: string) => text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

/** Literals are matched so that a `//` in one starts no comment. */
const LITERAL_OR_COMMENT = /R"(\w*)\([\s\S]*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(\/\/.*|\/\*[\s\S]*?\*\/)/g;

export interface EncodingProblem {
  /** A sentence that follows the file's name. */
  message: string;
  /** How much is unreadable. With only `comments`, the program still means the same. */
  spoils: "comments" | "code" | "everything";
}

export function encodingProblem(text: string): EncodingProblem | undefined {
  if (text.includes("\0")) {
    return {
      spoils: "everything",
      message: "is not UTF-8 text; it may be UTF-16. If it is a program, save it as UTF-8.",
    };
  }
  if (!text.includes(UNREADABLE)) return undefined;
  const code = text.replace(LITERAL_OR_COMMENT, (found, _, comment) => comment?.replaceAll(UNREADABLE, " ") ?? found);
  const spoils = code.includes(UNREADABLE) ? "code" : "comments";
  const line = (spoils === "code" ? code : text).split(/\r\n?|\n/).findIndex((each) => each.includes(UNREADABLE)) + 1;
  const part = spoils === "code" ? "the code" : "a comment";
  return { spoils, message: `is not UTF-8, so ${part} on line ${line} cannot be read in full. Save it as UTF-8.` };
}
