/** A key handler that stands in for submitting a form, which a sandboxed frame may not do. */
export const onEnter = (action: () => void) => (event: KeyboardEvent) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  action();
};
