import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { formatNumber } from "../../text/numbers";
import { Button } from "../../ui/Button";
import { findObjects, isNamed } from "../find";
import type { DiagramProps } from "../props";

type FinderProps = Pick<DiagramProps, "outline" | "snapshot" | "selected" | "onSelect" | "onJump"> & {
  onClose(): void;
};

/** Selects the first object that matches as one types, and the next on Enter. */
export function Finder({ outline, snapshot, selected, onSelect, onJump, onClose }: FinderProps) {
  const [query, setQuery] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus({ preventScroll: true }), []);
  const found = useMemo(() => findObjects(snapshot.heap, query), [snapshot, query]);
  const index = found.findIndex(({ id }) => id === selected);
  const absent =
    found.length === 0 && onJump && outline.heap.find(({ kind, title }) => kind === "object" && isNamed(title, query));

  function search(text: string) {
    setQuery(text);
    const [first] = findObjects(snapshot.heap, text);
    if (first) onSelect(first.id);
  }

  function goOn(by: number) {
    if (found.length > 0) onSelect(found[(index + by + found.length) % found.length].id);
    if (!absent) return;
    onSelect(absent.id);
    onJump?.(absent.first);
    field.current?.focus({ preventScroll: true });
  }

  function onKeyDown(event: KeyboardEvent) {
    event.stopPropagation();
    if (event.key === "Enter") goOn(event.shiftKey && index >= 0 ? -1 : 1);
    if (event.key === "Escape") onClose();
  }

  const count = `${index < 0 ? "" : `${formatNumber(index + 1)} of `}${formatNumber(found.length)}`;
  return (
    <div class="pd-finder">
      <input
        ref={field}
        aria-label="Find an object"
        placeholder="Node#2, or a value"
        autocapitalize="off"
        spellcheck={false}
        value={query}
        onInput={(event) => search(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <span role="status">{query.trim() && (found.length > 0 ? count : "None at this step")}</span>
      {found.length > 1 && <Button onClick={() => goOn(1)}>Next</Button>}
      {absent && <Button onClick={() => goOn(1)}>Go to it</Button>}
    </div>
  );
}
