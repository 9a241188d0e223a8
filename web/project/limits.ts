// How large a project may be. The engine has the same limits; these refuse before much has been read.
import type { Project } from "../engine/types";

export const MOST_FILES = 100;
/** Of all the files together, and again of the input. */
export const MOST_BYTES = 1024 * 1024;

/** Of a file that is a program by itself. */
export const MOST_BYTES_ALONE = 256 * 1024;

const LIMITS = {
  files: "There are too many files: the limit is 100.",
  source: "The files are too large: the limit is 1 MiB in all.",
  input: "The input is too large: the limit is 1 MiB.",
  zip: "The zip is too large, or unpacks to too much: the limit is 32 MiB, with 1 MiB of text.",
};

/** Why files cannot be opened. Its message is all that the user sees. */
export class ProjectError extends Error {}

export class LimitError extends ProjectError {
  constructor(limit: keyof typeof LIMITS) {
    super(LIMITS[limit]);
  }
}

export const bytesIn = (text: string) => new TextEncoder().encode(text).length;

export function limitPassedBy({ files, input }: Project): LimitError | undefined {
  if (files.length > MOST_FILES) return new LimitError("files");
  if (bytesIn(files.map(({ text }) => text).join("")) > MOST_BYTES) return new LimitError("source");
  return bytesIn(input) > MOST_BYTES ? new LimitError("input") : undefined;
}
