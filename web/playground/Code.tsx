import { useMemo } from "preact/hooks";
import { Editor } from "../editor/Editor";
import type { StepMark } from "../editor/step-mark";
import { Icon } from "../ui/Icon";
import { FileTabs } from "./FileTabs";
import type { Session } from "./session";

export function ReadOnly({ session }: { session: Session }) {
  if (!session.shows("code") || !session.opened.value.readonly) return null;
  return (
    <span class="read-only muted">
      <Icon name="lock" /> Read-only
    </span>
  );
}

function FileEditor({ session }: { session: Session }) {
  const { player, files } = session;
  const [view, place, file] = [player.freshView.value, session.markedPlace.value, files.shown.value];
  const kind = player.quiz.open ? "question" : view?.snapshot.kind === "fault" ? "fault" : "step";
  const mark: StepMark | undefined = place && { ...place, kind };
  const [opened, scenario] = [session.opened.value, session.scenario.value];
  return (
    <Editor
      opened={scenario ?? opened}
      fileId={files.idOf(file.name)}
      file={file}
      isReadOnly={Boolean(opened.readonly || scenario)}
      // The steps of one expression leave the editor alone.
      mark={useMemo(() => mark, [view?.program, mark?.file, mark?.from, mark?.to, mark?.kind])}
      diagnostics={session.diagnostics.value}
      cursor={session.cursor.value}
      onEdit={(text, removed) => session.edit(text, removed)}
      onLine={(line) => session.jumpToLine(line)}
      onFocus={(isTyping) => (files.isTyping = isTyping)}
      onRefused={() =>
        scenario && session.notify({ text: "To edit, press Back to my code.", project: scenario.project })
      }
    />
  );
}

export function Code({ session }: { session: Session }) {
  return (
    <>
      <FileTabs session={session} />
      <FileEditor session={session} />
    </>
  );
}
