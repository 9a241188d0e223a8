const KEY_MOVES: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props<Tab> {
  label: string;
  tabs: [Tab, string][];
  selected: Tab[];
  onSelect(tab: Tab): void;
}

/** Tabs of which several can be open. They are one stop for the Tab key, and the arrows move among them. */
export function Tabs<Tab extends string>({ label, tabs, selected, onSelect }: Props<Tab>) {
  function onKeyDown(event: KeyboardEvent, index: number) {
    const move = KEY_MOVES[event.key];
    const buttons = (event.target as Element).parentElement?.querySelectorAll("button");
    if (!move || !buttons) return;
    event.preventDefault();
    buttons[(index + move + tabs.length) % tabs.length].focus();
  }
  return (
    <div class="tabs" role="tablist" aria-label={label} aria-multiselectable>
      {tabs.map(([tab, title], index) => (
        <button
          key={tab}
          type="button"
          role="tab"
          aria-selected={selected.includes(tab)}
          tabIndex={tab === (selected[0] ?? tabs[0][0]) ? 0 : -1}
          onClick={() => onSelect(tab)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}
