// The site's scripts. They are classic scripts, which load from anywhere, so each hands over its content in a global.

interface SiteScript {
  file: string;
  global: string;
}

export const PAGE_ELEMENT = "ptr-playground-page";
export const PLAYGROUND_FILE = "ptr-playground.js";
export const CHECK_FILE = "browser-check.js";
export const ENGINE_SCRIPT: SiteScript = { file: "ptr-engine.js", global: "ptrPlaygroundEngine" };
export const EXAMPLES_SCRIPT: SiteScript = { file: "examples.js", global: "ptrPlaygroundExamples" };
