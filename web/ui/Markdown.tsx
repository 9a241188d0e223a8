// Markdown's paragraphs, code, links and bold type. All else stays as it was written: HTML, and the `*` and `_` of C++.
import type { SyntaxNode } from "@lezer/common";
import { Autolink, parser } from "@lezer/markdown";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";

const BLOCKS = ["LinkReference", "IndentedCode", "FencedCode", "Blockquote", "HorizontalRule", "HTMLBlock"];
const LISTS_AND_HEADINGS = ["BulletList", "OrderedList", "ATXHeading", "SetextHeading"];
const markdown = parser.configure([Autolink, { remove: [...BLOCKS, ...LISTS_AND_HEADINGS] }]);

/** An address with no scheme has some punctuation in it, which tells `[notes](week3.html)` from `table[i](x)`. */
const SAFE_ADDRESS = /^(https?:\/\/|mailto:|(?=.*[./#])[^:/?#]*([/?#]|$))/i;

function paragraphsOf(text: string, base?: string): ComponentChildren[] {
  function childrenOf(node: SyntaxNode, from = node.from, to = node.to): ComponentChildren[] {
    const parts: ComponentChildren[] = [];
    for (let child = node.childAfter(from); child && child.to <= to; child = child.nextSibling) {
      parts.push(text.slice(from, child.from), markupOf(child) || childrenOf(child));
      from = child.to;
    }
    return [...parts, text.slice(from, to)];
  }

  /** It opens in a new tab, so that no embed is replaced. In the full page, one to a lesson is followed in place. */
  function link(address: string, label: ComponentChildren) {
    if (!SAFE_ADDRESS.test(address)) return undefined;
    const isOurs = address.startsWith("#");
    return (
      <a
        href={isOurs ? (base ?? "") + address : address}
        target={isOurs && !base ? undefined : "_blank"}
        rel="noreferrer"
      >
        {label}
      </a>
    );
  }

  function markupOf(node: SyntaxNode): ComponentChildren {
    const [opening, closing] = node.getChildren(node.name === "Link" ? "LinkMark" : "CodeMark");
    const url = node.name === "URL" ? node : node.getChildren("URL").at(-1);
    const address = url ? text.slice(url.from, url.to).replace(/^<|>$/g, "") : "";
    switch (node.name) {
      case "InlineCode":
        return <code>{text.slice(opening.to, closing.from)}</code>;
      case "Link":
        return url && url.from > closing.from && link(address, childrenOf(node, opening.to, closing.from));
      case "Autolink":
      case "URL":
        return /^http/i.test(address) && node.parent?.name !== "Link" && link(address, address);
      case "StrongEmphasis":
        return text[node.from] === "*" && <b>{childrenOf(node, node.from + 2, node.to - 2)}</b>;
      case "Escape":
        return /[`*[\]]/.exec(text[node.to - 1])?.[0];
    }
  }

  return markdown
    .parse(text)
    .topNode.getChildren("Paragraph")
    .map((paragraph) => childrenOf(paragraph));
}

interface Props {
  text: string;
  /** It opens the first paragraph. */
  lead?: ComponentChildren;
  /** The page that an address which starts with `#` belongs to, if not this one. */
  base?: string;
}

export function Markdown({ text, lead, base }: Props) {
  return useMemo(() => paragraphsOf(text, base), [text, base]).map((paragraph, index) => (
    <p key={index}>
      {index === 0 && lead}
      {paragraph}
    </p>
  ));
}
