// A card for stories, which can be longer than it is. While what to do lies out of sight, a button leads there.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { revealInScroller } from "../ui/Scroller";
import { Card, type CardProps } from "./Card";

/** Of what to do, at least this much must show. */
const READABLE_PX = 48;
/** In a card too low for that, it is enough that it comes first. */
const NEAR_TOP_PX = 10;

/** Another `subject` is read from its start. The same one keeps its place, while the student types what it says. */
export function StoryCard({ subject, actions, ...card }: CardProps & { subject?: string }) {
  const body = useRef<HTMLDivElement>(null);
  const [unseen, setUnseen] = useState<HTMLElement | null>(null);
  useLayoutEffect(() => void body.current?.scrollTo(0, 0), [subject]);
  useLayoutEffect(() => {
    const scroller = body.current;
    const remedy = scroller?.querySelector<HTMLElement>(".remedy");
    if (!scroller || !remedy) return setUnseen(null);
    const look = () => {
      const { top, bottom } = remedy.getBoundingClientRect();
      const [frame, needed] = [scroller.getBoundingClientRect(), Math.min(bottom, top + READABLE_PX)];
      setUnseen(needed > frame.bottom + 1 && top > frame.top + NEAR_TOP_PX ? remedy : null);
    };
    const observer = new ResizeObserver(look);
    observer.observe(scroller);
    scroller.addEventListener("scroll", look);
    return () => {
      observer.disconnect();
      scroller.removeEventListener("scroll", look);
    };
  });

  const show = (remedy: HTMLElement) => {
    body.current?.focus({ preventScroll: true });
    revealInScroller(remedy);
  };
  const wayThere = unseen && (
    <div class="way-down">
      <Button icon="down" onClick={() => show(unseen)}>
        What to do
      </Button>
    </div>
  );
  return <Card {...card} bodyRef={body} actions={actions || wayThere} />;
}
