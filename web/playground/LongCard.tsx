// A card whose text can be longer than it is. While some is out of sight, a button gives it more room.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Card, type CardProps } from "./Card";
import type { Room } from "./room";

/** Its padding may be cut off. */
const SLACK_PX = 8;

/** Another `subject` is read from its start. The same one keeps its place, while the student types what it says. */
export function LongCard({ room, subject, actions, ...card }: CardProps & { room: Room; subject?: string }) {
  const body = useRef<HTMLDivElement>(null);
  const [isCut, setCut] = useState(false);
  useLayoutEffect(() => void body.current?.scrollTo(0, 0), [subject]);
  useLayoutEffect(() => {
    const scroller = body.current;
    if (!scroller) return setCut(false);
    const observer = new ResizeObserver(() => {
      setCut(scroller.clientHeight === 0 || scroller.scrollHeight > scroller.clientHeight + SLACK_PX);
    });
    for (const part of [scroller, ...scroller.children]) observer.observe(part);
    return () => observer.disconnect();
  }, [subject, card.title, Boolean(card.children)]);

  const isEnlarged = room.enlarged.value === "cards" && Boolean(card.children);
  const more = (isCut || isEnlarged) && (
    <Button
      icon={isEnlarged ? "down" : "up"}
      onClick={() => (isEnlarged ? room.takeFrom("cards") : room.give("cards"))}
    >
      {isEnlarged ? "Less" : "More"}
    </Button>
  );
  return <Card {...card} bodyRef={body} actions={[actions, more]} />;
}
