import { useState } from "preact/hooks";
import type { Lesson } from "../lessons/lesson";
import { Button } from "../ui/Button";
import { Prose } from "../ui/Prose";
import { Scroller } from "../ui/Scroller";
import { LessonLink } from "./LessonLink";
import type { Workspace } from "./workspace";

function Remark({ lead, text }: { lead?: string; text?: string }) {
  if (!text) return null;
  return (
    <p>
      {lead && <b>{lead} </b>}
      <Prose text={text} />
    </p>
  );
}

function Twins({ workspace, lesson }: { workspace: Workspace; lesson: Lesson }) {
  const twins = workspace.lessons.filter(({ name, repaired }) => name === lesson.repaired || repaired === lesson.name);
  return twins.map((twin) => (
    <p key={twin.name}>
      <b>{twin.name === lesson.repaired ? "Repaired in:" : "Repairs:"}</b>{" "}
      <LessonLink lesson={twin} onOpen={(name) => workspace.openLesson(name)} />
    </p>
  ));
}

function WayToEdit({ workspace, lesson }: { workspace: Workspace; lesson: Lesson }) {
  if (workspace.draft.value || workspace.session.source.value !== lesson.code) return null;
  const edit = workspace.drafts.listed.value.find(
    ({ example, source }) => example === lesson.name && source !== lesson.code,
  );
  if (!edit) return null;
  return (
    <p class="lesson-edit">
      You have edited this lesson.{" "}
      <Button look="link" onClick={() => workspace.openDraft(edit)}>
        Open your version
      </Button>
    </p>
  );
}

export function LessonNote({ workspace, startsFolded }: { workspace: Workspace; startsFolded: boolean }) {
  const [isToggled, setToggled] = useState(false);
  const { session, lessons } = workspace;
  const lesson = session.lesson.value;
  if (!lesson) return null;

  const index = lessons.indexOf(lesson);
  const isInCourse = index >= 0;
  const neighbour = (other: Lesson | undefined) => ({
    disabled: !other,
    onClick: () => other && workspace.openLesson(other.name),
  });
  // The notes say what is going to happen.
  const hasNotes = !session.player.hidesFuture.value && (lesson.watch || lesson.about || lesson.tryThis);
  const isOpen = startsFolded === isToggled;
  return (
    <section class="lesson" aria-label="Lesson">
      <div class="lesson-head">
        <h2>
          {lesson.position?.join(".")} <Prose text={lesson.title || "About this program"} />{" "}
          {isInCourse && <span class="muted">{lesson.chapter}</span>}
        </h2>
        {hasNotes && (
          <Button look="quiet" aria-expanded={isOpen} onClick={() => setToggled(!isToggled)}>
            {isOpen ? "Hide notes" : "Notes"}
          </Button>
        )}
        {isInCourse && (
          <>
            <Button icon="previous" label="Previous lesson" {...neighbour(lessons[index - 1])} />
            <Button icon="next" label="Next lesson" {...neighbour(lessons[index + 1])} />
          </>
        )}
      </div>
      <WayToEdit workspace={workspace} lesson={lesson} />
      {hasNotes && isOpen && (
        <Scroller class="lesson-body">
          <Remark text={lesson.about} />
          <div>
            <Remark lead="Watch:" text={lesson.watch} />
            <Remark lead="Try:" text={lesson.tryThis} />
            <Twins workspace={workspace} lesson={lesson} />
          </div>
        </Scroller>
      )}
    </section>
  );
}
