// What the site's build puts in place of preact-render-to-string: a browser can write markup itself.
import { render as renderInto, type VNode } from "preact";

export function render(content: VNode): string {
  const holder = document.createElement("div");
  renderInto(content, holder);
  const [root] = holder.children;
  const markup = root instanceof SVGElement ? new XMLSerializer().serializeToString(root) : root.outerHTML;
  renderInto(null, holder);
  return markup;
}
