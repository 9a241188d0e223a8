// Everything that can be opened: the student's drafts, and the course by chapter.
import { Dialog } from "../ui/Dialog";
import { DraftList } from "./DraftList";
import { LessonLink } from "./LessonLink";
import type { Workspace } from "./workspace";

interface Props {
  workspace: Workspace;
  onClose(): void;
}

export function CourseDialog({ workspace, onClose }: Props) {
  const { menu: lessons, session } = workspace;
  const chapters = [...new Set(lessons.map(({ chapter }) => chapter))];
  function open(name: string) {
    workspace.openLesson(name);
    onClose();
  }
  return (
    <Dialog title="Lessons" isWide onClose={onClose}>
      <DraftList workspace={workspace} onOpened={onClose} />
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
