// The HTML that an instructor pastes into a course page. The program travels packed, so no host's Markdown, Liquid or
// sanitiser can misread it. The command line uses this too, so it must not touch the DOM.
import { type Link, linkEntries, linkTo } from "./link";

export const DEFAULT_EMBED_HEIGHT = 440;

/** Braces too: Jekyll and MkDocs macros read `{{` in a page as a template. */
function attributes(entries: [string, string][]): string {
  const quote = (text: string) =>
    text.replaceAll("&", "&amp;").replace(/[<>"'{}\n]/g, (character) => `&#${character.charCodeAt(0)};`);
  return entries.map(([name, value]) => ` ${name}="${quote(value)}"`).join("");
}

export function iframeSnippet(base: string, link: Link, options: { title?: string; height?: number } = {}): string {
  return `<iframe${attributes([
    ["src", linkTo(base, { ...link, embed: true })],
    ["title", options.title ? `Ptr Playground: ${options.title}` : "Ptr Playground"],
    ["width", "100%"],
    ["height", `${options.height ?? DEFAULT_EMBED_HEIGHT}`],
    ["style", "border: 0"],
    ["allow", "clipboard-write"],
  ])}></iframe>`;
}

/** `base` is the page's address, or that of its folder with or without the closing slash. */
export function elementSnippet(base: string, link: Link): string {
  const page = base.split(/[?#]/)[0];
  const folder = /\.html?$/i.test(page) ? page.replace(/[^/]*$/, "") : page.replace(/([^/])$/, "$1/");
  return [
    `<script${attributes([["src", `${folder}ptr-playground.js`]])} defer></script>`,
    `<ptr-playground${attributes(linkEntries({ ...link, embed: false }))}></ptr-playground>`,
  ].join("\n");
}
