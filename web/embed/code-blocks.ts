// Turns the listings of a course page into playgrounds. docs/code-blocks.md has the markup of each tool.
//
// A listing is hidden, not removed, since the page's own scripts may still hold it. Its playground is the element that
// follows it. Each pass starts from what the page holds, so a page may add, change, copy or remove its listings at any time.
import { LINK_KEYS, PROGRAM_KEYS } from "../share/link";
import { dedent, parsed } from "./element";

const MARKED = ".ptr-playground";
const OURS = "ptr-playground[from-listing]";
const TITLE = ".filename";
/** What tools put among the text: line numbers, titles, annotations and buttons. */
const FURNITURE = `${OURS}, .linenos, .lineno, .hljs-ln-numbers, ${TITLE}, .code-with-filename-file,
  .code-annotation-anchor, .md-annotation, button`;
/** What tools put around it, with a look or a button of its own. */
const WRAPPERS = `.highlight, .codehilite, .highlighter-rouge, div[class*="highlight-"], .sourceCode,
  .code-copy-outer-scaffold, .highlighttable, .highlighttable *`;

function withoutFurniture(element: Element): Element {
  const copy = element.cloneNode(true) as Element;
  for (const piece of copy.querySelectorAll(FURNITURE)) piece.remove();
  return copy;
}

function textOf(listing: Element): string {
  // Only the first `code`: reveal.js adds a copy for each step of its highlighting.
  const code = withoutFurniture(listing.querySelector("code") ?? listing);
  for (const lineBreak of code.querySelectorAll("br")) lineBreak.replaceWith("\n");
  const cells = [...code.querySelectorAll(".rouge-code, .hljs-ln-code")];
  return dedent(cells.length > 0 ? cells.map((cell) => cell.textContent?.trimEnd()).join("\n") : code.textContent);
}

/** The listing, with the wrappers that hold nothing else. */
function blockOf(listing: HTMLElement): HTMLElement {
  const words = (element: Element) => withoutFurniture(element).textContent.trim();
  const { parentElement: parent } = listing;
  return parent?.matches(WRAPPERS) && words(parent) === words(listing) ? blockOf(parent) : listing;
}

/** From `data-at="end"`, or from a class `at=end`, anywhere from the outermost element of the block in to its `code`. */
function keysOf(listing: Element, block: Element): Map<string, string> {
  const outermost = block.closest(MARKED) ?? block;
  const keys = new Map<string, string>();
  let element: Element | null = listing.querySelector(`code, ${MARKED}`) ?? listing;
  for (; element && outermost.contains(element); element = element.parentElement) {
    for (const key of LINK_KEYS.filter((each) => !PROGRAM_KEYS.includes(each) && !keys.has(each))) {
      // A class can hold no comma.
      const word = [...element.classList].find((name) => name.startsWith(`${key}=`))?.replaceAll("+", ",");
      const value = element.getAttribute(`data-${key}`) ?? word?.slice(key.length + 1);
      // Python's Markdown gives a bare attribute its own name as its value.
      if (value !== undefined) keys.set(key, value === `data-${key}` ? "" : value);
    }
  }
  return keys;
}

/** Gives the block that it has hidden. */
function show(listing: HTMLElement): HTMLElement {
  const block = blockOf(listing);
  const attributes = keysOf(listing, block).set("code", textOf(listing));
  attributes.set("from-listing", block.querySelector(TITLE)?.textContent ?? "");
  const next = block.nextElementSibling;
  const playground = next?.matches(OURS) ? next : document.createElement("ptr-playground");
  for (const key of [...LINK_KEYS, "from-listing"]) {
    const value = attributes.get(key);
    if (value === undefined) playground.removeAttribute(key);
    else if (value !== playground.getAttribute(key)) playground.setAttribute(key, value);
  }
  if (playground !== next) block.after(playground);
  // Not `hidden`, which any rule of the host's outweighs.
  block.style.setProperty("display", "none", "important");
  // Each would still take a press of the lecturer's clicker.
  for (const step of block.querySelectorAll("code + code.fragment")) step.remove();
  return block;
}

let hidden: HTMLElement[] = [];

function showAll(): void {
  const listings = document.querySelectorAll<HTMLElement>(`pre:is(${MARKED}, ${MARKED} *, :has(${MARKED}))`);
  for (const block of hidden) block.style.removeProperty("display");
  hidden = [...listings].filter((one) => !one.closest(FURNITURE) && !one.matches("pre *")).map(show);
  for (const playground of document.querySelectorAll(OURS)) {
    if (!hidden.some((block) => block.nextElementSibling === playground)) playground.remove();
  }
}

/** Most changes of a page, such as typesetting its formulas, have nothing to do with its listings. */
function concernsListings({ target, addedNodes, removedNodes }: MutationRecord): boolean {
  const isMarked = (node: Node) => node instanceof Element && (node.matches(MARKED) || node.querySelector(MARKED));
  const element = target instanceof Element ? target : target.parentElement;
  const isInListing = element?.closest(MARKED) || element?.closest("pre")?.querySelector(MARKED);
  const wasMarked = element?.matches(`:has(+ ${OURS}), :has(> ${OURS})`);
  return Boolean(isInListing || wasMarked) || [...addedNodes, ...removedNodes].some(isMarked);
}

export async function watchCodeBlocks(): Promise<void> {
  await parsed;
  const attributeFilter = ["class", ...LINK_KEYS.map((key) => `data-${key}`)];
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter };
  new MutationObserver((records) => records.some(concernsListings) && showAll()).observe(document, changes);
  showAll();
}
