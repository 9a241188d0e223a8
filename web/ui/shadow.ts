const sheets = new Map<string, CSSStyleSheet>();

function sheetOf(css: string): CSSStyleSheet {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  return sheet;
}

/** Keeps the host's styles out. Ours are adopted, since a strict policy forbids `<style>` elements. */
export function styledShadow(host: HTMLElement, styles: string[]): ShadowRoot {
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = styles.map(sheetOf);
  return root;
}

/** The focused element of the shadow root that `inside` is in. */
export const activeElementNear = (inside: Node | null) =>
  (inside?.getRootNode() as ShadowRoot | undefined)?.activeElement;
