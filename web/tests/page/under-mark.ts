// What the step's mark lies behind, judged as the eye would: by where both are on the screen. These run in the page,
// on an editor's scroller.

/** A selector engine. It finds the line that the band covers from edge to edge. */
export function markedLineEngine() {
  function queryAll(scroller: Element) {
    const band = scroller.querySelector(".marked-line")?.getBoundingClientRect();
    return [...scroller.querySelectorAll(".cm-line")].filter((line) => {
      const rect = line.getBoundingClientRect();
      return band && ["left", "top", "right", "bottom"].every((edge) => Math.abs(rect[edge] - band[edge]) < 2);
    });
  }
  return { queryAll, query: (scroller: Element) => queryAll(scroller)[0] };
}

/** The characters whose middles are marked. */
export function markedText(scroller: Element): string {
  const marks = [...scroller.querySelectorAll(".marked-text")].map((mark) => mark.getBoundingClientRect());
  const texts = document.createTreeWalker(scroller.querySelector(".cm-content"), NodeFilter.SHOW_TEXT);
  const range = new Range();
  let found = "";
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    for (let at = 0; at < text.length; at++) {
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      const { left, top, right, bottom } = range.getBoundingClientRect();
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      if (marks.some((mark) => mark.left < x && x < mark.right && mark.top < y && y < mark.bottom))
        found += text.data[at];
    }
  }
  return found;
}
