const [LEAST, MOST, STRIDE] = [20, 75, 3];
const KEY_MOVES: Partial<Record<string, number>> = { ArrowLeft: -STRIDE, ArrowRight: STRIDE };

/** The border between code and picture. `percent` is the code's share of the width. */
export function Splitter({ percent, onChange }: { percent: number; onChange(percent: number): void }) {
  const moveTo = (wanted: number) => onChange(Math.max(LEAST, Math.min(wanted, MOST)));
  return (
    <hr
      class="splitter"
      tabIndex={0}
      aria-label="Width of the code"
      aria-orientation="vertical"
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      aria-valuenow={Math.round(percent)}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX }) => {
        const whole = currentTarget.parentElement?.getBoundingClientRect();
        if (whole && currentTarget.hasPointerCapture(pointerId)) moveTo((100 * (clientX - whole.left)) / whole.width);
      }}
      onKeyDown={(event) => {
        const move = KEY_MOVES[event.key];
        if (!move) return;
        event.preventDefault();
        moveTo(percent + move);
      }}
    />
  );
}
