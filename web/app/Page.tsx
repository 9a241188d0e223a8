import { useSignalEffect } from "@preact/signals";
import { useState } from "preact/hooks";
import { lessonWithNotes } from "../playground/LessonText";
import { Playground } from "../playground/Playground";
import { CourseDialog } from "./CourseDialog";
import { EmbedDialog } from "./EmbedDialog";
import { HelpDialog } from "./HelpDialog";
import { LessonNote, Onward, WayToEdit } from "./LessonNote";
import { PaperDialog } from "./PaperDialog";
import { Toolbar } from "./Toolbar";
import type { Workspace } from "./workspace";

const DIALOGS = { course: CourseDialog, embed: EmbedDialog, paper: PaperDialog, help: HelpDialog };

export function Page({ workspace }: { workspace: Workspace }) {
  const { session } = workspace;
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const OpenDialog = dialog && DIALOGS[dialog];
  useSignalEffect(() => {
    document.title = [session.title.value, "Ptr Playground"].filter(Boolean).join(" · ");
  });
  const lesson = lessonWithNotes(session);
  return (
    <Playground
      session={session}
      toolbar={(isTight) => <Toolbar workspace={workspace} isTight={isTight} onDialog={setDialog} />}
      reminder={!session.isPresenting.value && <WayToEdit workspace={workspace} />}
      onward={<Onward workspace={workspace} onMenu={() => setDialog("course")} />}
      notes={lesson && <LessonNote workspace={workspace} lesson={lesson} />}
    >
      {OpenDialog && <OpenDialog workspace={workspace} onClose={() => setDialog(undefined)} />}
    </Playground>
  );
}
