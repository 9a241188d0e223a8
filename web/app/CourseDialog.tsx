// Everything that can be opened: the student's drafts, and the course by chapter.
import type { Lesson } from "../lessons/lesson";
import { forgetDone, isDone } from "../playground/progress";
import { isInTests } from "../project/names";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { DraftList } from "./DraftList";
import { LessonLink } from "./LessonLink";
import type { Workspace } from "./workspace";

const canBeDone = ({ task, project }: Lesson) => task || project?.files.some(({ name }) => isInTests(name));

interface ChapterProps {
  lessons: Lesson[];
  current?: Lesson;
  isOpen: boolean;
  onOpen(name: string): void;
}

function Chapter({ lessons, current, isOpen, onOpen }: ChapterProps) {
  const toDo = lessons.filter(canBeDone);
  const done = toDo.filter(({ name }) => isDone(name));
  return (
    <details open={isOpen}>
      <summary>
        <h3>{lessons[0].chapter}</h3>
        {toDo.length > 0 && <progress aria-hidden="true" value={done.length} max={toDo.length} />}
        <span class="muted">{toDo.length > 0 && `${done.length} of ${toDo.length} done`}</span>
      </summary>
      <ol>
        {lessons.map((lesson) => (
          <li key={lesson.name}>
            <span class="muted">{lesson.position?.join(".")}</span>
            <LessonLink lesson={lesson} isCurrent={lesson === current} onOpen={onOpen} />
            {done.includes(lesson) && (
              <b class="done">
                <Icon name="tick" /> Done
              </b>
            )}
          </li>
        ))}
      </ol>
    </details>
  );
}

export function CourseDialog({ workspace, onClose }: { workspace: Workspace; onClose(): void }) {
  const { menu, session } = workspace;
  const current = session.lesson.value;
  const chapters = [...new Set(menu.map(({ chapter }) => chapter))];
  const names = menu.map(({ name }) => name);
  // Where a course starts with tasks, that chapter is its path, and the others are for those who want more.
  const path = menu[0]?.task && menu[0].chapter;
  function open(name: string) {
    workspace.openLesson(name);
    onClose();
  }
  return (
    <Dialog title="Lessons" isWide onClose={onClose}>
      <DraftList workspace={workspace} onOpened={onClose} />
      <div class="course">
        {chapters.map((chapter) => (
          <Chapter
            key={chapter}
            lessons={menu.filter((lesson) => lesson.chapter === chapter)}
            current={current}
            isOpen={!path || chapter === path || chapter === current?.chapter}
            onOpen={open}
          />
        ))}
      </div>
      {names.some(isDone) && (
        <Button look="link" onClick={() => forgetDone(names)}>
          Forget what is done
        </Button>
      )}
    </Dialog>
  );
}
