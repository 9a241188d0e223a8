import type { Lesson } from "../lessons/lesson";
import { formatFragment } from "../share/link";
import { Prose } from "../ui/Prose";

interface Props {
  lesson: Lesson;
  isCurrent?: boolean;
  onOpen(name: string): void;
}

/** A real link, so that it can be copied or opened in a new tab. */
export function LessonLink({ lesson, isCurrent, onOpen }: Props) {
  function onClick(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onOpen(lesson.name);
  }
  return (
    <a href={`#${formatFragment({ example: lesson.name })}`} aria-current={isCurrent || undefined} onClick={onClick}>
      <Prose text={lesson.title} />
    </a>
  );
}
