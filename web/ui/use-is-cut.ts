import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Its padding may be cut off. */
const SLACK_PX = 8;

/** Whether a scroller holds more than it shows. `inputs` change when it gets other children. */
export function useIsCut(element: RefObject<HTMLElement | null>, inputs: unknown[] = []): boolean {
  const [isCut, setCut] = useState(false);
  useLayoutEffect(() => {
    const scroller = element.current;
    if (!scroller) return setCut(false);
    const observer = new ResizeObserver(() => {
      setCut(scroller.clientHeight === 0 || scroller.scrollHeight > scroller.clientHeight + SLACK_PX);
    });
    for (const part of [scroller, ...scroller.children]) observer.observe(part);
    return () => observer.disconnect();
  }, inputs);
  return isCut;
}
