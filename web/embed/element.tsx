import { render } from "preact";
import { browserDrafts } from "../drafts/browser";
import { interactive } from "../engine/project";
import type { Project } from "../engine/types";
import { handleShortcut } from "../player/shortcuts";
import { LINK_KEYS, PROGRAM_KEYS, parseAttributes } from "../share/link";
import { fetchProgram } from "../share/program";
import { styledShadow } from "../ui/shadow";
import { browserEngine } from "../worker/browser";
import { Compact } from "./Compact";
import element from "./element.css?inline";
import { Embed } from "./embed";
import { openLink } from "./open-link";
import { measureBeforePrinting } from "./print";
import { COMPACT_STYLES } from "./styles";
import { whenIdle, whenVisible } from "./visible";

/** A script's or a listing's text is indented along with the page around it. */
export function dedent(text: string): string {
  const lines = text
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split("\n");
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const margin = indents.reduce((least, indent) => Math.min(least, indent), Infinity);
  return `${lines.map((line) => line.slice(margin)).join("\n")}\n`;
}

const programIn = (element: Element) =>
  [...[...PROGRAM_KEYS, "src"].map((name) => element.getAttribute(name)), element.textContent].join();

/** Until then, an element's children may not have been parsed. */
export const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

/** `<ptr-playground>`: the compact view, which starts when it is scrolled to, or before that if the page is idle. */
export class PlaygroundElement extends HTMLElement {
  static observedAttributes = ["src", ...LINK_KEYS];

  readonly #root = styledShadow(this, [...COMPACT_STYLES, element]);
  readonly #embed = new Embed(browserEngine, browserDrafts);
  /** Set while the element is in a document. */
  #connection?: AbortController;
  /** Set once it has started. */
  #loading?: AbortController;

  static embedOf(element: PlaygroundElement): Embed {
    return element.#embed;
  }

  constructor() {
    super();
    this.#root.addEventListener("keydown", (event) =>
      handleShortcut(this.#embed.session.player, event as KeyboardEvent),
    );
    // To the host, typing in here would look like keys pressed on a plain element, which slide shows act on.
    for (const type of ["keydown", "keypress", "keyup"]) {
      this.#root.addEventListener(type, (event) => event.stopPropagation());
    }
  }

  connectedCallback(): void {
    if (this.#connection) return;
    this.#connection = new AbortController();
    render(<div class="waiting" />, this.#root);
    measureBeforePrinting(this.#root, this.#connection.signal);
    this.#awaitTurn(this.#connection.signal);
  }

  /** Slide shows move elements about, and one that is only moved keeps its edits and its step. */
  disconnectedCallback(): void {
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.abort();
      this.#loading?.abort();
      this.#connection = this.#loading = undefined;
      this.#embed.session.close();
      render(null, this.#root);
    });
  }

  attributeChangedCallback(): void {
    if (this.#loading) this.#load();
  }

  async #awaitTurn(signal: AbortSignal): Promise<void> {
    await parsed;
    // A browser prints at once, and a run takes time. So whatever would be on paper must have run by then.
    whenIdle(async () => {
      if (signal.aborted || this.#loading || this.getClientRects().length === 0) return;
      await this.#load();
      await browserEngine.enqueue(() => {});
    });
    await whenVisible(this, signal);
    this.#embed.markSeen();
    if (!signal.aborted && !this.#loading) this.#load();
  }

  #load(): Promise<void> {
    this.#loading?.abort();
    this.#loading = new AbortController();
    const host = { place: this.#place(), otherProgram: () => this.#ownProgram(), signal: this.#loading.signal };
    render(<Compact embed={this.#embed} title={this.getAttribute("from-listing")} />, this.#root);
    return openLink(this.#embed, parseAttributes(this.attributes), host);
  }

  /** The page, and the element's id or else its number among those of the same program. */
  #place(): string {
    const elements = Array.from((this.getRootNode() as ParentNode).querySelectorAll(this.localName));
    const twins = elements.filter((other) => programIn(other) === programIn(this));
    return `${location.pathname} ${this.id || twins.indexOf(this)}`;
  }

  async #ownProgram(): Promise<Project> {
    const address = this.getAttribute("src");
    if (address) return fetchProgram(address);
    const script = this.querySelector('script[type="text/plain"]');
    if (script) return interactive(dedent(script.textContent ?? ""));
    throw new Error(
      'This element has no program. Give it `src`, `example`, `code`, `v1` or `v2`, or a `<script type="text/plain">` child: ' +
        "HTML would damage C++ that stood in it as plain text.",
    );
  }
}
