import type { Lesson } from "../lessons/lesson";
import type { Span } from "../lessons/paragraphs";
import { Prose } from "../ui/Prose";
import type { Session } from "./session";

/** The lesson, if it has notes to show now. They say what is going to happen, so Predict hides them. */
export function lessonWithNotes({ lesson: { value: lesson }, player, isPresenting }: Session): Lesson | undefined {
  if (player.hidesFuture.value || isPresenting.value) return undefined;
  return lesson?.watch || lesson?.about || lesson?.tryThis || lesson?.further ? lesson : undefined;
}

/** A link opens in a new tab, so that no embed is replaced. In the full page, one to a lesson is followed in place. */
function Marked({ text, href, isBold, page }: Span & { page?: string }) {
  const Type = isBold ? "b" : "span";
  const words = (
    <Type>
      <Prose text={text} />
    </Type>
  );
  if (!href) return words;
  const isOurs = href.startsWith("#");
  return (
    <a href={isOurs ? (page ?? "") + href : href} target={isOurs && !page ? undefined : "_blank"} rel="noreferrer">
      {words}
    </a>
  );
}

/** `page` is the full page's address, if this is not it. */
export function LessonText({ lesson, page }: { lesson: Lesson; page?: string }) {
  const fields = Object.entries({ "Watch:": lesson.watch, "": lesson.about, "Try:": lesson.tryThis });
  return fields.flatMap(([lead, paragraphs = []]) =>
    paragraphs.map((spans, index) => (
      <p key={lead + index}>
        {lead && index === 0 && <b>{lead} </b>}
        {spans.map((span, place) => (
          <Marked key={place} {...span} page={page} />
        ))}
      </p>
    )),
  );
}
