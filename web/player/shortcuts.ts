import type { Player } from "./player";

const ACTIONS: Partial<Record<string, (player: Player) => void>> = {
  ArrowLeft: (player) => player.step(-1),
  ArrowRight: (player) => player.step(1),
  Home: (player) => player.jump(0),
  End: (player) => player.jump(["end"]),
  " ": (player) => player.togglePlay(),
};

/** These have their own use for all of those keys, and buttons for the space bar. */
const KEEPS_KEYS = "dialog, select, textarea, input[type=number], [contenteditable=true]";
const KEEPS_SPACE = "button, input[type=checkbox]";

export function handleShortcut(player: Player, event: KeyboardEvent): void {
  const action = ACTIONS[event.key];
  if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  const [target] = event.composedPath() as Element[];
  if (target.closest(KEEPS_KEYS) || (event.key === " " && target.closest(KEEPS_SPACE))) return;
  event.preventDefault();
  action(player);
}
