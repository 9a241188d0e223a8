/** A browser lays a page out for paper without letting it measure again, so print.css shrinks the view as it is. */
export function measureBeforePrinting(root: ShadowRoot, signal?: AbortSignal): void {
  const measure = () => {
    const view = root.querySelector<HTMLElement>(".app");
    if (view?.offsetWidth) view.style.setProperty("--screen-width", `${view.offsetWidth}`);
  };
  addEventListener("beforeprint", measure, { signal });
}
