// Which arrangement of the page suits its size.

/** Below this width the code goes under the picture. */
export const NARROW_PX = 540;
/** Below this one the player drops its words. */
const TIGHT_PX = 760;
/** Below this height a dock under the picture would leave it too little. */
const ROOMY_PX = 560;
/** A phone that is held sideways. */
const LOW_PX = 396;
/** Below this height the picture needs more than half of what it shares with the code under it. */
const SHORT_PX = 620;

export interface Shape {
  isNarrow: boolean;
  isTight: boolean;
  isLow: boolean;
  /** Narrow, with little height too. */
  isShort: boolean;
  /** The dock lies in the code's column, and not under the picture. */
  isSmall: boolean;
}

export function shapeOf({ width, height }: { width: number; height: number }, isEmbedded: boolean): Shape {
  const isBelow = (measured: number, limit: number) => measured > 0 && measured < limit;
  const isNarrow = isBelow(width, NARROW_PX);
  return {
    isNarrow,
    isTight: isBelow(width, TIGHT_PX),
    isLow: !isNarrow && isBelow(height, LOW_PX),
    isShort: isNarrow && isBelow(height, SHORT_PX),
    isSmall: isEmbedded || isNarrow || isBelow(height, ROOMY_PX),
  };
}
