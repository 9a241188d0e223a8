const [LEAST, MOST, STRIDE] = [20, 80, 3];

const BORDERS = {
  code: { label: "Width of the code", orientation: "vertical", keys: ["ArrowLeft", "ArrowRight"] },
  dock: { label: "Height of the picture", orientation: "horizontal", keys: ["ArrowUp", "ArrowDown"] },
} as const;

/** Where the dock begins until it is first moved, nearly. */
const USUAL_PERCENT = 66;

interface Props {
  of: keyof typeof BORDERS;
  /** Where it lies, from the left or the top of the playground. */
  percent?: number;
  onChange(percent: number): void;
}

/** A border of the picture, which can be dragged. */
export function Splitter({ of, percent = USUAL_PERCENT, onChange }: Props) {
  const { label, orientation, keys } = BORDERS[of];
  const moveTo = (wanted: number) => onChange(Math.max(LEAST, Math.min(wanted, MOST)));
  return (
    <hr
      class="splitter"
      tabIndex={0}
      aria-label={label}
      aria-orientation={orientation}
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      aria-valuenow={Math.round(percent)}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
        const whole = currentTarget.closest(".app")?.getBoundingClientRect();
        if (!whole || !currentTarget.hasPointerCapture(pointerId)) return;
        moveTo(100 * (of === "code" ? (clientX - whole.left) / whole.width : (clientY - whole.top) / whole.height));
      }}
      onKeyDown={(event) => {
        if (event.key !== keys[0] && event.key !== keys[1]) return;
        event.preventDefault();
        moveTo(percent + (event.key === keys[0] ? -STRIDE : STRIDE));
      }}
    />
  );
}
