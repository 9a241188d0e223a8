import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const KEY_MOVES: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props<Tab> {
  label: string;
  tabs: [Tab, ComponentChildren][];
  /** A list, if several can be open. */
  selected: Tab | Tab[];
  onSelect(tab: Tab): void;
}

/** Tabs are one stop for the Tab key, and the arrows move among them. */
export function Tabs<Tab extends string>({ label, tabs, selected, onSelect }: Props<Tab>) {
  const list = useRef<HTMLDivElement>(null);
  const open = [selected].flat();
  // `scrollIntoView` would scroll the host page too.
  useLayoutEffect(() => {
    const [row, tab] = [list.current, list.current?.querySelector<HTMLElement>("[aria-selected=true]")];
    if (!row || !tab || Array.isArray(selected)) return;
    const nearest = (now: number, start: number, size: number, room: number) =>
      Math.min(start, Math.max(start + size - room, now));
    row.scrollTo(
      nearest(row.scrollLeft, tab.offsetLeft, tab.offsetWidth, row.clientWidth),
      nearest(row.scrollTop, tab.offsetTop, tab.offsetHeight, row.clientHeight),
    );
  }, [open[0]]);

  function onKeyDown(event: KeyboardEvent, index: number) {
    const move = KEY_MOVES[event.key];
    const buttons = list.current?.querySelectorAll("button");
    if (!move || !buttons) return;
    event.preventDefault();
    buttons[(index + move + tabs.length) % tabs.length].focus();
  }
  return (
    <div ref={list} class="tabs" role="tablist" aria-label={label} aria-multiselectable={Array.isArray(selected)}>
      {tabs.map(([tab, title], index) => (
        <button
          key={tab}
          type="button"
          role="tab"
          aria-selected={open.includes(tab)}
          tabIndex={tab === (open[0] ?? tabs[0][0]) ? 0 : -1}
          onClick={() => onSelect(tab)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}
