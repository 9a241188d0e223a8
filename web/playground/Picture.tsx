import type { DiagramQuestion } from "../diagram/props";
import { Diagram } from "../diagram/view/Diagram";
import type { Quiz } from "../predict/quiz";
import type { Session } from "./session";

function questionOf(quiz: Quiz): DiagramQuestion | undefined {
  if (!quiz.open) return undefined;
  const { question, picked } = quiz.open;
  return {
    about: question.counters.at(0)?.box,
    choices: question.objects.map(({ box }) => box),
    picked,
    onPick: (box) => quiz.togglePick(box),
  };
}

export function Picture({ session }: { session: Session }) {
  const { player } = session;
  const [view, trouble] = [player.view.value, player.trouble.value];
  return (
    <div class="picture" data-stale={view && trouble ? true : undefined}>
      {view && (
        <Diagram
          outline={view.outline}
          snapshot={view.snapshot}
          theme={session.theme.value}
          options={view.options}
          onOptions={(options) => player.setOptions(options)}
          detail={session.detail.value}
          onDetail={(detail) => (session.detail.value = detail)}
          selected={session.selected.value}
          onSelect={(box) => session.select(box)}
          showReach={session.showReach.value}
          onShowReach={(showReach) => (session.showReach.value = showReach)}
          question={questionOf(player.quiz)}
          embedded={session.isEmbedded}
        />
      )}
      {player.isRunning.value && <p class="badge running">Running…</p>}
      {trouble && <p class="badge">{view ? "Stale: this is the last version that ran" : "Nothing has run"}</p>}
    </div>
  );
}
