import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Editor } from "../editor/Editor";
import type { StepMark } from "../editor/step-mark";
import { Icon } from "../ui/Icon";
import { weakMemo } from "../ui/memo";
import type { Program } from "../worker/service";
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

/** It stays the same object over the steps of one expression, which so leave the editor alone. */
function markOf({ player, markedPlace }: Session) {
  const remember = weakMemo<Program, StepMark>();
  return computed(() => {
    const [view, place] = [player.view.value, markedPlace.value];
    if (!view || !place) return undefined;
    const { file, from, to } = place;
    const kind = player.quiz.open ? "question" : view.snapshot.kind === "fault" ? "fault" : "step";
    return remember(view.program, [file, from, to, kind], () => ({ file, from, to, kind }));
  });
}

function FileEditor({ session }: { session: Session }) {
  const { files } = session;
  const file = files.shown.value;
  const mark = useMemo(() => markOf(session), [session]);
  const [opened, scenario] = [session.opened.value, session.scenario.value];
  return (
    <Editor
      opened={scenario ?? opened}
      fileId={files.idOf(file.name)}
      file={file}
      isReadOnly={Boolean(opened.readonly || scenario)}
      mark={mark}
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
