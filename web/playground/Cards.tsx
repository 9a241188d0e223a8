// What lies under the code: the lesson's notes, and whatever needs the student's attention now.
import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isSame } from "../engine/project";
import { stepOf } from "../player/player";
import { Icon } from "../ui/Icon";
import { CheckCard } from "./CheckCard";
import { NoticeBar } from "./NoticeBar";
import { PredictCard } from "./PredictCard";
import type { Session } from "./session";
import { TaskCard } from "./TaskCard";
import { Verdict } from "./Verdict";

/** Whether a card has more to say than its heading. What is merely there to be looked up then makes way. */
export function useCardsNeedRoom(session: Session): boolean {
  return useComputed(() => {
    const { view, trouble, isPredicting } = session.player;
    if (trouble.value || isPredicting.value || session.check.value) return true;
    const report = view.value?.report;
    return report?.diagnostics.some((each) => stepOf(each, report) <= session.toldUntil.value) ?? false;
  }).value;
}

function Notes({ makesWay, children }: { makesWay: boolean; children: ComponentChildren }) {
  const [isHidden, setHidden] = useState(false);
  const [isInsisted, setInsisted] = useState(false);
  useLayoutEffect(() => setInsisted(false), [makesWay]);
  const isOpen = makesWay ? isInsisted : !isHidden;
  const toggle = () => (makesWay ? setInsisted(!isOpen) : setHidden(isOpen));
  return (
    <section class="notes" aria-label="Lesson" data-open={isOpen}>
      <button type="button" class="notes-title" aria-expanded={isOpen} onClick={toggle}>
        <Icon name={isOpen ? "down" : "next"} />
        Notes
      </button>
      {isOpen && children}
    </section>
  );
}

interface Props {
  session: Session;
  reminder: ComponentChildren;
  notes: ComponentChildren;
  onward: ComponentChildren;
}

export function Cards({ session, reminder, notes, onward }: Props) {
  const { player, room } = session;
  const needsRoom = useCardsNeedRoom(session);
  useLayoutEffect(() => room.takeFrom(needsRoom ? "dock" : "verdict"), [needsRoom]);
  // The last answer is read first. The verdict comes with the final score.
  const showsAnswer = player.quiz.attempt.value?.outcome;
  const listsChecks = isSame(session.check.value?.project, session.project.value) && !session.scenario.value;
  const showsVerdict = player.trouble.value || !(showsAnswer || listsChecks);
  return (
    <div class="cards">
      <NoticeBar session={session} />
      {reminder}
      <CheckCard session={session} />
      {player.isPredicting.value && <PredictCard player={player} />}
      {showsVerdict && <Verdict session={session} />}
      <TaskCard session={session} onward={onward} />
      {notes && <Notes makesWay={needsRoom}>{notes}</Notes>}
    </div>
  );
}
