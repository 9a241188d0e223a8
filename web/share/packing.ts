// The `v1` form of a program: UTF-8, raw deflate, base64url without padding.
import { deflateSync, FlateErrorCode, Inflate } from "fflate";

import { bytesIn, MOST_BYTES_ALONE } from "../project/limits";

export const isTooLarge = (source: string) => bytesIn(source) > MOST_BYTES_ALONE;

const PROBLEMS = {
  "cut-short": "This link is cut short: the end of its program is missing. Copy the whole link again.",
  "too-large": "The program in this link is too large: the limit is 256 KiB.",
  "past-limit": "This program is more than a link can hold.",
  "newer-format": "This link is in a newer format than this copy of Ptr Playground can read.",
  damaged: "This link is damaged, so its program cannot be read.",
};

export class LinkError extends Error {
  constructor(
    readonly problem: keyof typeof PROBLEMS,
    advice?: string,
  ) {
    super(advice ? `${PROBLEMS[problem]} ${advice}` : PROBLEMS[problem]);
  }
}

export function pack(source: string): string {
  const bytes = deflateSync(new TextEncoder().encode(source), { level: 9 });
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Deflate expands at most about a thousandfold, so small chunks cannot overshoot the limit by much. */
const CHUNK_BYTES = 1024;

function inflateText(bytes: Uint8Array, most: number, tooLarge: LinkError): string {
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  let text = "";
  let size = 0;
  const inflater = new Inflate((chunk, isLast) => {
    size += chunk.length;
    if (size > most) throw tooLarge;
    text += decoder.decode(chunk, { stream: !isLast });
  });
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    inflater.push(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= bytes.length);
  }
  return text;
}

export function unpack(packed: string, most = MOST_BYTES_ALONE, tooLarge = new LinkError("too-large")): string {
  const base64 = packed.replace(/=+$/, "").replaceAll("-", "+").replaceAll("_", "/");
  if (/[^A-Za-z0-9+/]/.test(base64)) throw new LinkError("damaged");
  if (base64.length === 0 || base64.length % 4 === 1) throw new LinkError("cut-short");
  try {
    return inflateText(
      Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)),
      most,
      tooLarge,
    );
  } catch (error) {
    if (error instanceof LinkError) throw error;
    throw new LinkError((error as { code?: unknown }).code === FlateErrorCode.UnexpectedEOF ? "cut-short" : "damaged");
  }
}
