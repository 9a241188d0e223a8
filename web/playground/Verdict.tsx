// How the run has gone so far, or why there is none.
import { lineName } from "../engine/project";
import type { Diagnostic, Leak } from "../engine/types";
import { stepOf } from "../player/player";
import { conclusion, isError, kindInWords, leaksOf, toldOf } from "../queries/conclusion";
import { formatNumber } from "../text/numbers";
import { Button } from "../ui/Button";
import { Prose } from "../ui/Prose";
import { Card } from "./Card";
import { MainChoice } from "./FileTabs";
import { LongCard } from "./LongCard";
import { Story } from "./Story";
import type { Session } from "./session";

const MOST_LISTED = 12;

const CAUSES: Record<Leak["cause"], string> = {
  cycle: "is part of a cycle",
  "held-by-leak": "is held by another leaked object",
  lost: "has nothing pointing to it",
};

const subjectOf = (diagnostics: Diagnostic[]) => diagnostics.map(({ message }) => message).join();

function Stories({ session, diagnostics }: { session: Session; diagnostics: Diagnostic[] }) {
  return toldOf(diagnostics).map((diagnostic, index) => (
    <Story key={index} session={session} diagnostic={diagnostic} />
  ));
}

function Leaks({ session, leaks }: { session: Session; leaks: Leak[] }) {
  return (
    <ul class="story">
      {leaks.slice(0, MOST_LISTED).map(({ id, name, cause, ...made }) => (
        <li key={id}>
          <Button look="link" onClick={() => session.select(id)}>
            {name}
          </Button>
          , made on {lineName(made)}, {CAUSES[cause]}.
        </li>
      ))}
      {leaks.length > MOST_LISTED && <li>And {formatNumber(leaks.length - MOST_LISTED)} more.</li>}
    </ul>
  );
}

function Trouble({ session }: { session: Session }) {
  const { report, message } = session.player.trouble.value ?? {};
  const diagnostics = report?.diagnostics;
  if (session.needsMain) {
    return (
      <Card label="Verdict" title={<Prose text="Several files have a `main`. Which should run?" />}>
        <div class="mains">
          <MainChoice session={session} />
        </div>
      </Card>
    );
  }
  if (diagnostics) {
    const isOurs = diagnostics.some(({ kind }) => kind === "unsupported" || kind === "limit");
    const hasStarted = diagnostics.some(({ step }) => step !== undefined);
    const refusal = hasStarted ? "The playground cannot run this to its end" : "The playground cannot run this";
    return (
      <LongCard
        room={session.room}
        subject={subjectOf(diagnostics)}
        label="Verdict"
        tone="bad"
        icon="warning"
        title={isOurs ? refusal : "This does not compile"}
      >
        <Stories session={session} diagnostics={diagnostics} />
      </LongCard>
    );
  }
  const retry = session.source.value && (
    <Button onClick={() => session.player.rerun(session.shownProject.value)}>Try again</Button>
  );
  return (
    <Card label="Verdict" tone="bad" icon="warning" title="This could not be run" actions={retry}>
      <p role="alert">
        <Prose text={message ?? ""} />
      </p>
    </Card>
  );
}

export function Verdict({ session }: { session: Session }) {
  const view = session.player.view.value;
  if (session.player.trouble.value) return <Trouble session={session} />;
  if (!view) return null;

  const diagnostics = session.diagnostics.value;
  const toldUntil = session.toldUntil.value;
  const onClose = toldUntil > view.snapshot.step ? () => session.closeStory() : undefined;
  const reached = diagnostics.filter((diagnostic) => stepOf(diagnostic, view.report) <= toldUntil);
  const stories = reached.length > 0 && <Stories session={session} diagnostics={reached} />;
  const waits = view.report.status === "waiting";
  if (toldUntil === view.report.steps && !waits) {
    const leaks = leaksOf(view.report);
    const { title, tone } = conclusion(view.report);
    return (
      <LongCard
        room={session.room}
        subject={subjectOf(diagnostics)}
        label="Verdict"
        tone={tone}
        icon={tone === "good" ? "tick" : "warning"}
        title={title}
        onClose={onClose}
      >
        {(stories || leaks.length > 0) && (
          <>
            {stories}
            {leaks.length > 0 && <Leaks session={session} leaks={leaks} />}
          </>
        )}
      </LongCard>
    );
  }

  // A lecturer keeps the ending to themselves.
  if (!stories && session.isPresenting.value) return null;
  const latest = reached.at(-1) ?? diagnostics.find(isError) ?? diagnostics.at(0);
  if (!latest && waits && !session.isAsking.value && !session.player.hidesFuture.value) {
    const goThere = <Button onClick={() => session.player.jump(["end"])}>Go there</Button>;
    return <Card label="Ahead" title="Ahead: it asks for input" actions={goThere} />;
  }
  if (!latest) return null;
  const what = isError(latest) && view.report.limit ? "a limit of the playground's" : kindInWords(latest);
  const title = `${stories ? "Warning" : "Ahead"}: ${what}${latest.line ? ` on ${lineName(latest)}` : ""}`;
  const goThere = !stories && <Button onClick={() => session.player.jump(latest.step ?? ["end"])}>Go there</Button>;
  return (
    <LongCard
      room={session.room}
      subject={subjectOf(diagnostics)}
      label="Problems"
      tone="warn"
      icon="warning"
      title={title}
      actions={goThere}
      onClose={onClose}
    >
      {stories}
    </LongCard>
  );
}
