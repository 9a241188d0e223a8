// Runs in the page, so it may use nothing from outside itself.

/** What a student could not press, and whatever lies over the picture. `app` is the playground's root. */
export function findCovered(app: HTMLElement): string[] {
  const root = app.getRootNode() as ShadowRoot;
  const nameOf = (element?: Element | null) =>
    element
      ? `<${element.localName}.${element.getAttribute("class")}> ${element.ariaLabel ?? element.textContent?.slice(0, 30)}`
      : "nothing";
  const holds = (box: DOMRect, x: number, y: number) =>
    x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

  function isScrolledAway(control: Element, x: number, y: number): boolean {
    for (let parent = control.parentElement; parent && parent !== app; parent = parent.parentElement) {
      const scrolls = /auto|scroll/.test(getComputedStyle(parent).overflowY) && parent.clientHeight > 20;
      if (scrolls && !holds(parent.getBoundingClientRect(), x, y + 1)) return true;
    }
    return false;
  }

  const faults: string[] = [];
  for (const control of app.querySelectorAll("button, a[href], input, select")) {
    const [box] = control.getClientRects();
    if (!box) continue;
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    const hit = root.elementFromPoint(x, y);
    if (!control.contains(hit) && !isScrolledAway(control, x, y))
      faults.push(`${nameOf(control)} is under ${nameOf(hit)}`);
  }

  const picture = app.querySelector(".picture");
  if (!picture) return faults;
  const { left, top, width, height } = picture.getBoundingClientRect();
  const POINTS = 8;
  for (let point = 0; point < POINTS ** 2; point++) {
    const [across, down] = [point % POINTS, Math.floor(point / POINTS)].map((index) => index / (POINTS - 1));
    const hit = root.elementFromPoint(left + 3 + across * (width - 6), top + 3 + down * (height - 6));
    if (!picture.contains(hit)) faults.push(`${nameOf(hit)} is over the picture`);
  }
  return [...new Set(faults)];
}
