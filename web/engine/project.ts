// So far every project is one file with no name, and has no input.
import type { Project } from "./types.ts";

export const projectOf = (source: string): Project => ({ files: [{ name: "", text: source }], input: "" });

export const sourceOf = ({ files }: Project) => files[0].text;
