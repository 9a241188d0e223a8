import { useMemo } from "preact/hooks";
import { Editor } from "../editor/Editor";
import type { StepMark } from "../editor/step-mark";
import type { Question } from "../engine/types";
import type { View } from "../player/player";
import { Icon } from "../ui/Icon";
import type { Session } from "./session";

function markOf(view: View | null, question?: Question): StepMark | undefined {
  if (question) return question.place.line ? { ...question.place, kind: "question" } : undefined;
  if (!view?.snapshot.place.line) return undefined;
  return { ...view.snapshot.place, kind: view.snapshot.kind === "fault" ? "fault" : "step" };
}

export function ReadOnly({ session }: { session: Session }) {
  if (!session.shows("code") || !session.opened.value.readonly) return null;
  return (
    <span class="read-only muted">
      <Icon name="lock" /> Read-only
    </span>
  );
}

export function Code({ session }: { session: Session }) {
  const { player } = session;
  const view = player.freshView.value;
  const mark = markOf(view, player.quiz.open?.question);
  const [opened, scenario] = [session.opened.value, session.scenario.value];
  return (
    <Editor
      opened={scenario ?? opened}
      isReadOnly={Boolean(opened.readonly || scenario)}
      // The steps of one expression leave the editor alone.
      mark={useMemo(() => mark, [view?.program, mark?.from, mark?.to, mark?.kind])}
      diagnostics={session.diagnostics.value}
      command={session.command.value}
      onEdit={(source, removed) => session.edit(source, removed)}
      onLine={(line) => session.jumpToLine(line)}
    />
  );
}
