// The entry of ptr-playground.js. A course page may well include it more than once.

import { watchCodeBlocks } from "../embed/code-blocks";
import { PlaygroundElement } from "../embed/element";
import { PAGE_ELEMENT } from "../site/names";
import { PageElement } from "./page-element";

if (!customElements.get("ptr-playground")) {
  customElements.define("ptr-playground", PlaygroundElement);
  customElements.define(PAGE_ELEMENT, PageElement);
  watchCodeBlocks();
}
