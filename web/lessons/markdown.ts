// Reads Markdown's paragraphs, links and bold type. All else stays as it was written: HTML, and the `*` and `_` of C++.
// Only the command line and the build use this, so that no student downloads a parser.
import type { SyntaxNode } from "@lezer/common";
import { Autolink, parser } from "@lezer/markdown";
import { isSafeAddress, type Paragraphs, type Span } from "./paragraphs";

const BLOCKS = ["LinkReference", "IndentedCode", "FencedCode", "Blockquote", "HorizontalRule", "HTMLBlock"];
const LISTS_AND_HEADINGS = ["BulletList", "OrderedList", "ATXHeading", "SetextHeading"];
const markdown = parser.configure([Autolink, { remove: [...BLOCKS, ...LISTS_AND_HEADINGS] }]);

export function readMarkdown(source: string): Paragraphs {
  function spansIn(node: SyntaxNode, from = node.from, to = node.to): Span[] {
    const spans: Span[] = [];
    for (let child = node.childAfter(from); child && child.to <= to; child = child.nextSibling) {
      const marked = markupOf(child);
      if (!marked) continue;
      spans.push({ text: source.slice(from, child.from) }, ...marked);
      from = child.to;
    }
    return [...spans, { text: source.slice(from, to) }].filter(({ text }) => text);
  }

  /** Undefined for what stays text. */
  function markupOf(node: SyntaxNode): Span[] | undefined {
    const [opening, closing] = node.getChildren("LinkMark");
    const url = node.name === "URL" ? node : node.getChildren("URL").at(-1);
    const href = url ? source.slice(url.from, url.to).replace(/^<|>$/g, "") : "";
    switch (node.name) {
      case "Link":
        if (!url || url.from < closing.to || !isSafeAddress(href)) return undefined;
        return spansIn(node, opening.to, closing.from).map((span) => ({ ...span, href }));
      case "Autolink":
      case "URL":
        return /^https?:\/\//i.test(href) ? [{ text: href, href }] : undefined;
      case "StrongEmphasis":
        if (source[node.from] !== "*") return undefined;
        return spansIn(node, node.from + 2, node.to - 2).map((span) => ({ ...span, isBold: true }));
      case "Emphasis":
        return spansIn(node);
      case "Escape":
        return /[*[\]]/.test(source[node.to - 1]) ? [{ text: source[node.to - 1] }] : undefined;
    }
  }

  return markdown
    .parse(source)
    .topNode.getChildren("Paragraph")
    .map((paragraph) => spansIn(paragraph));
}
