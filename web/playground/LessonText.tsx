import type { Lesson } from "../lessons/lesson";
import { Markdown } from "../ui/Markdown";
import type { Session } from "./session";

/** The lesson, if it has notes to show now. They say what is going to happen, so Predict hides them. */
export function lessonWithNotes({ lesson: { value: lesson }, player, isPresenting }: Session): Lesson | undefined {
  if (player.hidesFuture.value || isPresenting.value) return undefined;
  return lesson?.watch || lesson?.about || lesson?.tryThis || lesson?.further ? lesson : undefined;
}

/** `page` is the full page's address, if this is not it. */
export function LessonText({ lesson, page }: { lesson: Lesson; page?: string }) {
  const fields = Object.entries({ "Watch:": lesson.watch, "": lesson.about, "Try:": lesson.tryThis });
  return fields.map(
    ([lead, text]) => text && <Markdown key={lead} lead={lead && <b>{lead} </b>} text={text} base={page} />,
  );
}
