import type { Draft } from "../drafts/storage";
import { isSame, textOf } from "../engine/project";
import type { Project } from "../engine/types";
import { type Lesson, projectOfLesson } from "../lessons/lesson";
import { LessonText } from "../playground/LessonText";
import { isTestProgram } from "../project/names";
import { Button } from "../ui/Button";
import { Scroller } from "../ui/Scroller";
import { LessonLink } from "./LessonLink";
import type { Workspace } from "./workspace";

function Twins({ workspace, lesson }: { workspace: Workspace; lesson: Lesson }) {
  const twins = workspace.lessons.filter(({ name, repaired }) => name === lesson.repaired || repaired === lesson.name);
  return twins.map((twin) => (
    <p key={twin.name}>
      <b>{twin.name === lesson.repaired ? "Repaired in:" : "Repairs:"}</b>{" "}
      <LessonLink lesson={twin} onOpen={(name) => workspace.openLesson(name)} />
    </p>
  ));
}

function Further({ workspace, lesson }: { workspace: Workspace; lesson: Lesson }) {
  const others = lesson.further?.flatMap((name) => workspace.lessons.find((other) => other.name === name) ?? []);
  if (!others?.length) return null;
  return (
    <p>
      <b>Further:</b>
      {others.map((other, index) => [
        index > 0 ? " · " : " ",
        <LessonLink key={other.name} lesson={other} onOpen={(name) => workspace.openLesson(name)} />,
      ])}
    </p>
  );
}

/** From a task that is done: to the next lesson of its chapter, or else to the menu. */
export function Onward({ workspace, onMenu }: { workspace: Workspace; onMenu(): void }) {
  const lesson = workspace.session.lesson.value;
  const chapter = workspace.menu.filter((other) => other.chapter === lesson?.chapter);
  const next = lesson && chapter[chapter.indexOf(lesson) + 1];
  return (
    <Button look="primary" onClick={next ? () => workspace.openLesson(next.name) : onMenu}>
      {next ? "Continue" : "Choose what is next"}
    </Button>
  );
}

export function LessonNote({ workspace, lesson }: { workspace: Workspace; lesson: Lesson }) {
  return (
    <Scroller key={lesson.name} class="lesson-body">
      <LessonText lesson={lesson} />
      <Twins workspace={workspace} lesson={lesson} />
      <Further workspace={workspace} lesson={lesson} />
    </Scroller>
  );
}

const testsOf = ({ files }: Project) => files.filter(({ name }) => isTestProgram(name));

/** The student has an edit of this lesson or exercise, but is looking at the original. */
export function WayToEdit({ workspace }: { workspace: Workspace }) {
  const { session } = workspace;
  const { project, example, notes } = session.content();
  const lesson = session.lesson.value;
  if (workspace.draft.value || (lesson?.name && !isSame(project, projectOfLesson(lesson)))) return null;
  // One that came in a link has no name.
  const hasItsTests = (other: Project) => testsOf(other).some(({ name, text }) => textOf(project, name) === text);
  const beganAsIt = (draft: Draft) =>
    example ? draft.example === example : (notes && draft.notes === notes) || hasItsTests(draft.project);
  const edit = workspace.drafts.listed.value.find((draft) => beganAsIt(draft) && !isSame(draft.project, project));
  if (!edit) return null;
  return (
    <div class="notice" data-tone="plain">
      <p>You have edited this {session.isExercise.value ? "exercise" : "lesson"}.</p>
      <Button onClick={() => workspace.openDraft(edit)}>Open your version</Button>
    </div>
  );
}
