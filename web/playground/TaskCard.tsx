// The lesson's task. Each edit is checked as soon as it has run, wherever the student is in the run.
import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isSame } from "../engine/project";
import { type Lesson, projectOfLesson } from "../lessons/lesson";
import type { Task } from "../lessons/task";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { isDone, markDone } from "./progress";
import type { Session } from "./session";

/** What is missing, or null if nothing is. Undefined until an edit of the lesson has been checked. */
function useMissing(session: Session, lesson: Lesson, task: Task): string | null | undefined {
  const { player } = session;
  const [missing, setMissing] = useState<string | null>();
  const program = useComputed(() => player.freshView.value?.program).value;
  const trouble = player.trouble.value;
  useEffect(() => {
    const view = player.freshView.peek();
    const project = trouble?.project ?? view?.program.project;
    if (!project || isSame(project, projectOfLesson(lesson))) return setMissing(undefined);
    if (!view) return setMissing("The program cannot be run.");
    const settle = (answer: string | null) => {
      setMissing(answer);
      if (answer === null) markDone(lesson.name);
    };
    // A later edit brings its own result. After a failure, the one on show would be of another text.
    const giveUp = () => view.lifetime.signal.aborted || setMissing(undefined);
    player.query(view, (ask) => ask("checkTask", view.program, task)).then(settle, giveUp);
  }, [program, trouble]);
  return missing;
}

interface Props {
  session: Session;
  /** What to offer once it is done. */
  onward?: ComponentChildren;
}

function CheckedTask({ session, onward, lesson, task }: Props & { lesson: Lesson; task: Task }) {
  const missing = useMissing(session, lesson, task);
  const isMet = missing === null;
  return (
    <section class="task" aria-label="Task" data-tone={isMet ? "good" : "plain"} data-tried={missing !== undefined}>
      <p>
        <b>Task{!isMet && isDone(lesson.name) && " (done before)"}: </b>
        <Prose text={task.Task ?? ""} />
      </p>
      <div class="task-result">
        <p aria-live="polite">
          {isMet && (
            <b>
              <Icon name="tick" /> Done.
            </b>
          )}
          {missing && <b>Not yet. </b>}
          {missing && <Prose text={missing} />}
        </p>
        {isMet && onward}
      </div>
    </section>
  );
}

/** Not under Predict, since a task tells what the program does. */
export function TaskCard(props: Props) {
  const { session } = props;
  const lesson = session.lesson.value;
  if (!lesson?.task || !session.isEditable || session.player.hidesFuture.value || session.isPresenting.value)
    return null;
  return <CheckedTask key={lesson} {...props} lesson={lesson} task={lesson.task} />;
}
