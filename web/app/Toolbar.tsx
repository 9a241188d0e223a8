import { nameOf } from "../drafts/labels";
import { CheckButton } from "../playground/CheckButton";
import { ReadOnly } from "../playground/Code";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Dropdown } from "../ui/Dropdown";
import { useFileChooser } from "../ui/FileChooser";
import { Icon } from "../ui/Icon";
import { ShareMenu } from "./ShareMenu";
import type { Workspace } from "./workspace";

interface Props {
  workspace: Workspace;
  /** What is seldom needed moves into the last menu. */
  isTight: boolean;
  onDialog(name: "course" | "embed" | "paper" | "help"): void;
}

function CourseButtons({ workspace, isTight, onDialog }: Props) {
  const { session, menu: lessons } = workspace;
  const lesson = lessons.find((each) => each === session.lesson.value);
  const neighbour = (direction: 1 | -1) => {
    const other = workspace.neighbour(direction);
    return { disabled: !other, onClick: () => other && workspace.openLesson(other.name) };
  };
  const title = lesson && [lesson.position?.join("."), lesson.title.replaceAll("`", "")].join(" ").trim();
  const draft = workspace.draft.value;
  const name = title ?? (draft ? nameOf(draft) : session.title.value);
  const list = title ? "Lessons" : "Lessons and drafts";
  return (
    <div class="course-buttons">
      <Button aria-haspopup="dialog" onClick={() => onDialog("course")}>
        <span>
          {name ? <span class={classes({ unseen: isTight })}>{list}: </span> : list}
          {name}
          {title && draft && <span class="muted"> (edited)</span>}
        </span>
        <Icon name="down" />
      </Button>
      {lesson && <Button icon="previous" label="Previous lesson" {...neighbour(-1)} />}
      {lesson && <Button icon="next" label="Next lesson" {...neighbour(1)} />}
    </div>
  );
}

export function Toolbar({ workspace, isTight, onDialog }: Props) {
  const { session } = workspace;
  const [chooser, choose] = useFileChooser((files) => workspace.openFiles(files));
  const isPredicting = session.player.isPredicting.value;
  const isPresenting = session.isPresenting.value;
  const otherTheme = session.theme.value === "dark" ? "light" : "dark";
  const programs = { New: () => workspace.startDraft(), Open: () => choose() };
  const more = {
    ...(isTight && programs),
    "Open a folder": () => choose("folder"),
    ...(session.isEditable && { "Add a file": () => (session.files.naming.value = "add") }),
    ...(!session.scenario.value && { "Give it input": () => (session.isEditingInput.value = true) }),
    Present: () => workspace.setPresenting(true),
    [`Use the ${otherTheme} theme`]: () => workspace.chooseTheme(otherTheme),
    Help: () => onDialog("help"),
  };
  return (
    <header class={classes({ toolbar: true, tight: isTight })}>
      <h1 class={classes({ unseen: isTight || isPresenting })}>Ptr Playground</h1>
      <CourseButtons workspace={workspace} isTight={isTight || isPresenting} onDialog={onDialog} />
      {!isTight &&
        !isPresenting &&
        Object.entries(programs).map(([name, run]) => (
          <Button key={name} look="quiet" onClick={run}>
            {name}
          </Button>
        ))}
      <span class="gap" />
      <ReadOnly session={session} />
      <CheckButton session={session} />
      <Button aria-pressed={isPredicting} onClick={() => session.player.setPredicting(!isPredicting)}>
        Predict
      </Button>
      {isPresenting ? (
        <Button look="quiet" icon="close" label="Leave Present" onClick={() => workspace.setPresenting(false)} />
      ) : (
        <>
          <Dropdown label="Share" icon={isTight ? "share" : undefined} look="primary">
            {(close) => <ShareMenu session={session} onDialog={onDialog} close={close} />}
          </Dropdown>
          <Dropdown label="Menu" icon="more" look="quiet" actions={more} />
        </>
      )}
      {chooser}
    </header>
  );
}
