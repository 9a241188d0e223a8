// One message in its three parts: what went wrong, what to do, and why. The history is the longest, so it is last.
import { lineTitle } from "../engine/project";
import type { Diagnostic, Note } from "../engine/types";
import { Button } from "../ui/Button";
import { Prose } from "../ui/Prose";
import { FixOffer } from "./FixOffer";
import type { Session } from "./session";

function LineLink({ session, spot }: { session: Session; spot: Note }) {
  const view = session.player.freshView.value;
  const hasStep = view !== null && spot.step !== undefined;
  if (!hasStep && !session.shows("code")) return <span>{lineTitle(spot)}</span>;
  const isOnShow = hasStep && spot.step === view.snapshot.step;
  return (
    <Button look="link" aria-current={isOnShow ? "step" : undefined} onClick={() => session.visit(spot)}>
      {lineTitle(spot)}
    </Button>
  );
}

function Sentence({ session, spot }: { session: Session; spot: Note }) {
  return (
    <>
      {spot.line > 0 && <LineLink session={session} spot={spot} />}
      {spot.line > 0 && ": "}
      <Prose text={spot.message} />
    </>
  );
}

export function Story({ session, diagnostic }: { session: Session; diagnostic: Diagnostic }) {
  const { notes, background, remedy, hasProposal } = diagnostic;
  const offersFix = hasProposal && session.offersFixes;
  return (
    <div class="story">
      <p class="what">
        <Sentence session={session} spot={diagnostic} />
      </p>
      {(remedy || offersFix) && (
        <div class="remedy">
          {remedy && (
            <>
              <h3>What to do:</h3> <Prose text={remedy} />
            </>
          )}
          {offersFix && <FixOffer session={session} diagnostic={diagnostic} />}
        </div>
      )}
      {(notes.length > 0 || background) && (
        <div class="why">
          <h3>Why</h3>
          <ol>
            {notes.map((note, index) => (
              <li key={index}>
                <Sentence session={session} spot={note} />
              </li>
            ))}
          </ol>
          {background?.split("\n\n").map((paragraph) => (
            <p key={paragraph}>
              <Prose text={paragraph} />
            </p>
          ))}
        </div>
      )}
    </div>
  );
}
