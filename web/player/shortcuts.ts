import type { Leap, Player } from "./player";

const ACTIONS: Partial<Record<string, (player: Player) => void>> = {
  ArrowLeft: (player) => player.step(-1),
  ArrowRight: (player) => player.step(1),
  PageUp: (player) => player.step(-1),
  PageDown: (player) => player.step(1),
  Home: (player) => player.jump(0),
  End: (player) => player.jump(["end"]),
  " ": (player) => player.togglePlay(),
};

/** What a presenter's clicker sends, and the way that each leads. */
export const PAGE_KEYS: Partial<Record<string, 1 | -1>> = { PageDown: 1, PageUp: -1 };

/** Each key goes with Shift. */
export const LEAPS: { leap: Leap; name: string; key: string; sign: string }[] = [
  { leap: "over", name: "Step over", key: "ArrowRight", sign: "→" },
  { leap: "out", name: "Step out", key: "ArrowLeft", sign: "←" },
  { leap: "previous", name: "Previous visit", key: "ArrowUp", sign: "↑" },
  { leap: "next", name: "Next visit", key: "ArrowDown", sign: "↓" },
];

/** These have their own use for all of those keys, and buttons for the space bar. */
const KEEPS_KEYS = "dialog, select, textarea, input:not([type=range], [type=checkbox]), [contenteditable=true]";
const KEEPS_SPACE = "button, input[type=checkbox]";
/** A field of one line has no pages to turn. */
const KEEPS_PAGE_KEYS = "dialog, [contenteditable=true]";

/** In a text that is longer than its pane, all but the arrows scroll. */
function scrolls(target: Element, key: string): boolean {
  const text = !key.startsWith("Arrow") && target.closest(".scroller:not([role=listbox]), .pd-text, textarea");
  return Boolean(text && text.scrollHeight > text.clientHeight);
}

/** Nothing has taken it yet, and it is none of the browser's. */
export const isPlainKey = ({ defaultPrevented, ctrlKey, metaKey, altKey }: KeyboardEvent) =>
  !(defaultPrevented || ctrlKey || metaKey || altKey);

export function handleShortcut(player: Player, event: KeyboardEvent): void {
  const { key, shiftKey } = event;
  const leap = LEAPS.find((each) => each.key === key)?.leap;
  const action = shiftKey ? leap && (() => player.leap(leap)) : ACTIONS[key];
  if (!action || !isPlainKey(event)) return;
  const [target] = event.composedPath() as Element[];
  const keeper = PAGE_KEYS[key] ? KEEPS_PAGE_KEYS : KEEPS_KEYS;
  if (target.closest(keeper) || (key === " " && target.closest(KEEPS_SPACE)) || scrolls(target, key)) return;
  event.preventDefault();
  action(player);
}
