// Everything that can be opened: the student's drafts, and the course by chapter.
import { useState } from "preact/hooks";
import { titleOf } from "../playground/program-text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Draft } from "./drafts";
import { LessonLink } from "./LessonLink";
import type { Workspace } from "./workspace";

interface Props {
  workspace: Workspace;
  onClose(): void;
}

const nameOf = ({ source }: Draft) => titleOf(source) ?? /\S.{0,50}/.exec(source)?.[0] ?? "Empty program";
const timeOf = ({ saved }: Draft) => new Date(saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

function DraftList({ workspace, onClose }: Props) {
  const { drafts } = workspace;
  const [deleted, setDeleted] = useState<Draft>();
  function open(draft?: Draft) {
    if (draft) workspace.openDraft(draft);
    else workspace.startDraft();
    onClose();
  }
  function remove(draft: Draft) {
    drafts.remove(draft.id);
    setDeleted(draft);
  }
  function restore(draft: Draft) {
    drafts.save(draft);
    setDeleted(undefined);
  }
  return (
    <section class="drafts">
      <div>
        <h3>Your drafts</h3>
        <Button onClick={() => open()}>New program</Button>
        {deleted && <Button onClick={() => restore(deleted)}>Undo delete</Button>}
        <p class="muted">Whatever you edit is kept here, in this browser.</p>
      </div>
      <ul>
        {drafts.all.value.map((draft) => (
          <li key={draft.id}>
            <Button look="link" onClick={() => open(draft)}>
              {nameOf(draft)}
            </Button>
            <span class="muted">{timeOf(draft)}</span>
            <Button look="quiet" icon="close" label={`Delete ${nameOf(draft)}`} onClick={() => remove(draft)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function CourseDialog({ workspace, onClose }: Props) {
  const { lessons, session } = workspace;
  const chapters = [...new Set(lessons.map(({ chapter }) => chapter))];
  function open(name: string) {
    workspace.openLesson(name);
    onClose();
  }
  return (
    <Dialog title="Examples" isWide onClose={onClose}>
      <DraftList workspace={workspace} onClose={onClose} />
      <div class="course">
        {chapters.map((chapter) => (
          <section key={chapter}>
            <h3>{chapter}</h3>
            <ol>
              {lessons
                .filter((lesson) => lesson.chapter === chapter)
                .map((lesson) => (
                  <li key={lesson.name}>
                    <span class="muted">{lesson.position?.join(".")}</span>
                    <LessonLink lesson={lesson} isCurrent={lesson === session.lesson.value} onOpen={open} />
                  </li>
                ))}
            </ol>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
