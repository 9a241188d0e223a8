import { useSignalEffect } from "@preact/signals";
import { useState } from "preact/hooks";
import { CheckButton } from "../playground/CheckCard";
import { Playground } from "../playground/Playground";
import type { Session } from "../playground/session";
import { LinkError, linkTo } from "../share/link";
import { isTooLarge } from "../share/packing";
import { isPageLocal, pageUrl } from "../site/assets";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { CourseDialog } from "./CourseDialog";
import { EmbedDialog } from "./EmbedDialog";
import { ExportMenu } from "./ExportMenu";
import { HelpDialog } from "./HelpDialog";
import { LessonNote } from "./LessonNote";
import { OpenButton } from "./OpenButton";
import type { Workspace } from "./workspace";

const DIALOGS = { course: CourseDialog, embed: EmbedDialog, help: HelpDialog };
type DialogName = keyof typeof DIALOGS;

const LOCAL_LINK =
  "This link points to your own computer, so it will not open for anyone else. " +
  "To pass the program on, use Export, or share it from a published playground.";

function share(session: Session) {
  session.player.pause();
  session.notify({
    text: isPageLocal() ? LOCAL_LINK : "This link opens this program at this step.",
    address: () => linkTo(pageUrl(), session.link()),
  });
}

function Toolbar({ workspace, onDialog }: { workspace: Workspace; onDialog(name: DialogName): void }) {
  const { session } = workspace;
  const isPredicting = session.player.isPredicting.value;
  const lesson = workspace.lessons.find((each) => each === session.lesson.value);
  const otherTheme = session.theme.value === "dark" ? "light" : "dark";
  const ifLinkable = (action: () => void) => () =>
    isTooLarge(session.shownSource.value) ? session.report(new LinkError("too-large")) : action();
  return (
    <header class="toolbar">
      <h1>Ptr Playground</h1>
      <div class="course-button">
        <Button aria-haspopup="dialog" onClick={() => onDialog("course")}>
          <span>
            {lesson ? `Examples: ${lesson.title}` : "Examples and drafts"}
            {lesson && workspace.draft.value && <span class="muted"> (edited)</span>}
          </span>
          <Icon name="down" />
        </Button>
      </div>
      <div class="tools">
        <CheckButton session={session} />
        <Button
          aria-pressed={isPredicting}
          icon={isPredicting ? "tick" : undefined}
          onClick={() => session.player.setPredicting(!isPredicting)}
        >
          Predict
        </Button>
        <OpenButton workspace={workspace} />
        <ExportMenu session={session} />
        <Button aria-haspopup="dialog" onClick={ifLinkable(() => onDialog("embed"))}>
          Embed
        </Button>
        <Button look="primary" onClick={ifLinkable(() => share(session))}>
          Share
        </Button>
      </div>
      <div class="extras">
        <Button
          look="quiet"
          icon="theme"
          label={`Use the ${otherTheme} theme`}
          onClick={() => (session.chosenTheme.value = otherTheme)}
        />
        <Button look="quiet" icon="help" label="Help" aria-haspopup="dialog" onClick={() => onDialog("help")} />
      </div>
    </header>
  );
}

export function Page({ workspace }: { workspace: Workspace }) {
  const { session } = workspace;
  const [dialog, setDialog] = useState<DialogName>();
  const OpenDialog = dialog && DIALOGS[dialog];
  useSignalEffect(() => {
    document.title = [session.title.value, "Ptr Playground"].filter(Boolean).join(" · ");
  });
  return (
    <Playground
      session={session}
      toolbar={<Toolbar workspace={workspace} onDialog={setDialog} />}
      note={(isNarrow) => <LessonNote workspace={workspace} startsFolded={isNarrow} />}
    >
      {OpenDialog && <OpenDialog workspace={workspace} onClose={() => setDialog(undefined)} />}
    </Playground>
  );
}
