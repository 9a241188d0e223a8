// What lies under the code: the cards of the moment, then ptr.h, the events and the output.
import { isAtEnd } from "../player/player";
import { Pane } from "../ui/Pane";
import { EventLog } from "./EventLog";
import { HeaderPane } from "./HeaderPane";
import { Inspector } from "./Inspector";
import { Output } from "./Output";
import { PredictCard } from "./PredictCard";
import type { Session } from "./session";
import { Verdict } from "./Verdict";

export function Dock({ session, isNarrow }: { session: Session; isNarrow: boolean }) {
  const { player } = session;
  const view = player.freshView.value;
  const selected = session.selected.value;
  const isPredicting = player.isPredicting.value;
  // The last answer is read first. The verdict comes with the final score.
  const showsAnswer = view && player.quiz.attempt.value?.outcome;
  // On a phone there is room for the code or for these, unless the link has asked for them.
  const startsFolded = isNarrow && !session.opened.value.panels;
  const isFollowingStory = view && session.toldUntil.value > view.snapshot.step;
  const cardNeedsRoom =
    selected || isPredicting || isFollowingStory || (view && isAtEnd(view) && !view.snapshot.header);
  const showsHeader = session.shows("header") && view?.outline.usesPtrHeader && !cardNeedsRoom;
  const showsOutput = session.shows("output") && (view?.report.stdout || view?.report.stderr);
  return (
    <div class="dock">
      {view && isPredicting && <PredictCard player={player} view={view} />}
      {view && selected && <Inspector session={session} view={view} box={selected} />}
      {!showsAnswer && <Verdict session={session} />}
      {view && showsHeader && <HeaderPane header={view.snapshot.header} startsFolded={startsFolded} />}
      {view && (
        <div class="logs">
          {session.shows("events") && (
            <Pane title="Events" class="events-pane" startsFolded={startsFolded}>
              <EventLog player={player} view={view} />
            </Pane>
          )}
          {showsOutput && (
            <Pane title="Output" class="output-pane" startsFolded={startsFolded && session.shows("events")}>
              <Output view={view} />
            </Pane>
          )}
        </div>
      )}
    </div>
  );
}
