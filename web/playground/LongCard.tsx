// A card whose text can be longer than it is. While some is out of sight, a button gives it more room.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/Button";
import { useIsCut } from "../ui/use-is-cut";
import { Card, type CardProps } from "./Card";
import type { Part, Room } from "./room";

interface Props extends CardProps {
  room: Room;
  part?: Part;
  /** Another subject is read from its start. The same one keeps its place, while the student types what it says. */
  subject?: string;
}

export function LongCard({ room, part = "verdict", subject, actions, ...card }: Props) {
  const body = useRef<HTMLDivElement>(null);
  const isCut = useIsCut(body, [subject, card.title, Boolean(card.children)]);
  useLayoutEffect(() => void body.current?.scrollTo(0, 0), [subject]);

  const isEnlarged = room.enlarged.value === part && Boolean(card.children);
  const word = isEnlarged ? "Less" : "More";
  const more = (isCut || isEnlarged) && (
    <Button
      // Two worded buttons would leave the title no room.
      {...(actions ? { label: word } : { children: word })}
      icon={isEnlarged ? "down" : "up"}
      onClick={() => (isEnlarged ? room.takeFrom(part) : room.give(part))}
    />
  );
  return <Card {...card} bodyRef={body} isEnlarged={isEnlarged} actions={[actions, more]} />;
}
