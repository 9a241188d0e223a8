import type { Leap, Player } from "./player";

const ACTIONS: Partial<Record<string, (player: Player) => void>> = {
  ArrowLeft: (player) => player.step(-1),
  ArrowRight: (player) => player.step(1),
  Home: (player) => player.jump(0),
  End: (player) => player.jump(["end"]),
  " ": (player) => player.togglePlay(),
};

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

/** In a text that is longer than its pane, these keys scroll. */
function scrolls(target: Element, key: string): boolean {
  const text = ["Home", "End", " "].includes(key) && target.closest(".scroller:not([role=listbox])");
  return Boolean(text && text.scrollHeight > text.clientHeight);
}

export function handleShortcut(player: Player, event: KeyboardEvent): void {
  const { key, shiftKey } = event;
  const leap = LEAPS.find((each) => each.key === key)?.leap;
  const action = shiftKey ? leap && (() => player.leap(leap)) : ACTIONS[key];
  if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const [target] = event.composedPath() as Element[];
  if (target.closest(KEEPS_KEYS) || (key === " " && target.closest(KEEPS_SPACE)) || scrolls(target, key)) return;
  event.preventDefault();
  action(player);
}
