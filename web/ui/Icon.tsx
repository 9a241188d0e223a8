const PATHS = {
  first: "M3.5 3v10M12 3 7 8l5 5",
  previous: "M10.5 3l-5 5 5 5",
  next: "M5.5 3l5 5-5 5",
  last: "M12.5 3v10M4 3l5 5-5 5",
  play: "M4.5 3v10l8.5-5z",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  down: "M4 6l4 4 4-4",
  up: "M4 10l4-4 4 4",
  more: "M3 8h.1M8 8h.1M13 8h.1",
  share: "M8 10V2.5M5 5l3-3 3 3M3 8.5v5h10v-5",
  lock: "M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5",
  close: "M4 4l8 8M12 4l-8 8",
  tick: "M3 8.5 6.5 12 13 4.5",
  pencil: "M2.5 13.5l.8-3.3L11 2.5 13.5 5l-7.7 7.7z",
  dash: "M4 8h8",
  warning: "M8 2 1.5 13.5h13zM8 6.5v2.5M8 11.3v.1",
  reset: "M3 8a5 5 0 1 0 1.7-3.8L3 6M3 2.5V6h3.5",
  leave: "M9.5 2.5h4v4M13.5 2.5 8 8M12 10v3.5H2.5V4H6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
