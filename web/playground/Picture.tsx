import type { DiagramQuestion } from "../diagram/props";
import { Diagram } from "../diagram/view/Diagram";
import type { Quiz } from "../predict/quiz";
import type { Session } from "./session";

/** A click on a box ticks it as deleted, or where that is not asked gives it as the place that a link will lead to. */
function questionOf(quiz: Quiz): DiagramQuestion | undefined {
  if (!quiz.open) return undefined;
  const { question, picked, given } = quiz.open;
  const objects = question.objects.map(({ box }) => box);
  const targets = objects.length === 0 && question.links.length === 1 ? question.links[0].choices : [];
  if (targets.length > 0) {
    return {
      choices: targets.flatMap(({ box }) => box ?? []),
      picked: targets.flatMap(({ name, box }) => (box && name === given[0] ? box : [])),
      onPick: (chosen) => quiz.give(0, targets.find(({ box }) => box === chosen)?.name ?? ""),
    };
  }
  // An object that holds its own count keeps its tick box.
  const about = question.counters.find(({ box }) => !objects.includes(box))?.box;
  return { about, choices: objects, picked, onPick: (box) => quiz.togglePick(box) };
}

export function Picture({ session }: { session: Session }) {
  const { player } = session;
  const [view, trouble] = [player.view.value, player.trouble.value];
  return (
    <div class="picture" data-stale={view && trouble ? true : undefined}>
      {view && (
        <Diagram
          // A zoom outlasts an edit, but not the program.
          key={session.opened.value}
          outline={view.outline}
          snapshot={view.snapshot}
          upcoming={view.upcoming}
          theme={session.theme.value}
          options={view.options}
          onOptions={(options) => player.setOptions(options)}
          detail={session.detail.value}
          onDetail={(detail) => (session.detail.value = detail)}
          selected={session.selected.value}
          onSelect={(box) => session.select(box)}
          opened={session.openedFolds.value}
          onOpened={(opened) => (session.openedFolds.value = opened)}
          onJump={player.isPredicting.value ? undefined : (step) => player.jump(step)}
          showReach={session.showReach.value}
          onShowReach={(showReach) => (session.showReach.value = showReach)}
          question={questionOf(player.quiz)}
          isForHall={session.isPresenting.value}
          embedded={session.isEmbedded}
        />
      )}
    </div>
  );
}
