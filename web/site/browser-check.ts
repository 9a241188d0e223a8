// Runs before the rest of ptr-playground.js, so that an old browser is told why it shows no playground.
import { PAGE_ELEMENT } from "./names";

const TOO_OLD =
  "This browser is too old for Ptr Playground, which needs Safari or iOS 16.4, Firefox 121, " +
  "Chrome or Edge 111, or later.";

/** The newest things that the page uses. Each is the last that one of those browsers gained. */
export function isRecentEnough(): boolean {
  return "adoptedStyleSheets" in document && "toWellFormed" in String.prototype && CSS.supports("selector(:has(*))");
}

/** In place of each playground, also of those that the page adds later. */
export function sayTooOld(): void {
  const tags = [PAGE_ELEMENT, "ptr-playground"].filter((tag) => !customElements.get(tag));
  for (const tag of tags) {
    customElements.define(
      tag,
      class extends HTMLElement {
        constructor() {
          super();
          const message = document.createElement("p");
          message.setAttribute("role", "alert");
          message.textContent = TOO_OLD;
          this.attachShadow({ mode: "open" }).appendChild(message);
        }
      },
    );
  }
}
