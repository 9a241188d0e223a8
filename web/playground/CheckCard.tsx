// What a checker has found, and the trial of its that is open.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isSame } from "../engine/project";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { activeElementNear } from "../ui/shadow";
import { Card } from "./Card";
import { type Checker, RESULTS, type Trial } from "./checks/checker";
import { LongCard } from "./LongCard";
import type { Session } from "./session";

function ScenarioRow({ session, scenario }: { session: Session; scenario: Trial }) {
  const { name, description, message, result } = scenario;
  const { words, tone, icon } = RESULTS[result];
  return (
    <li data-tone={tone}>
      <b>
        <Icon name={icon} /> {words}
      </b>
      {result === "not-applicable" ? (
        <span>{name}</span>
      ) : (
        <Button look="link" onClick={() => session.showScenario(scenario)}>
          {name}
        </Button>
      )}
      <span>
        <Prose text={result === "passed" ? description : message} />
      </span>
    </li>
  );
}

function OpenScenario({ session, checker, scenario }: { session: Session; checker: Checker; scenario: Trial }) {
  const { words, ...look } = RESULTS[scenario.result];
  const back = (
    <Button look="primary" onClick={() => session.showScenario(null)}>
      Back to my code
    </Button>
  );
  return (
    <LongCard
      room={session.room}
      part="check"
      label={checker.label}
      {...look}
      title={`${checker.noun} “${scenario.name}”: ${words}`}
      actions={back}
    >
      <p class="what">
        <Prose text={scenario.message} />
      </p>
      <p>
        <Prose text={scenario.description} />
      </p>
    </LongCard>
  );
}

function Results({ session }: { session: Session }) {
  const [check, scenario] = [session.check.value, session.scenario.value];
  if (!check) return null;
  const { checker, result } = check;
  if (scenario) return <OpenScenario session={session} checker={checker} scenario={scenario} />;
  if (!result) return <Card label={checker.label} title="Checking…" />;

  const { problem, trials } = result;
  const isStale = !isSame(check.project, session.project.value);
  const title = <Prose text={`${result.title}${isStale ? " (before your last edit)" : ""}`} />;
  const has = (sought: Trial["result"]) => trials.some(({ result }) => result === sought);
  const tone = has("failed") ? "bad" : problem || has("unmarked") || trials.length === 0 ? "warn" : "good";
  const again = isStale && <Button onClick={() => session.runCheck(checker)}>Check again</Button>;
  return (
    <LongCard
      room={session.room}
      part="check"
      label={checker.label}
      tone={isStale ? "plain" : tone}
      title={title}
      actions={again}
      onClose={() => session.closeCheck()}
    >
      {problem && (
        <p>
          <Prose text={problem} />
        </p>
      )}
      <ul class="scenarios">
        {Object.keys(RESULTS)
          .flatMap((result) => trials.filter((each) => each.result === result))
          .map((each, index) => (
            <ScenarioRow key={`${index} ${each.name}`} session={session} scenario={each} />
          ))}
      </ul>
    </LongCard>
  );
}

export function CheckCard({ session }: { session: Session }) {
  const holder = useRef<HTMLDivElement>(null);
  const [result, scenario] = [session.check.value?.result, session.scenario.value];
  // A short column has no room for the list, or for why a scenario failed, beside the code.
  useLayoutEffect(() => {
    if (!result) return;
    if (holder.current?.closest(".small") && scenario?.result !== "passed") session.room.give("check");
    return () => session.room.takeFrom("check");
  }, [result, scenario]);
  // The focus goes to what comes next, unless the student has moved on: the first failure, or the way back from it.
  useEffect(() => {
    const card = holder.current;
    if (!card || !result || !activeElementNear(card)?.matches(".app, .check-button")) return;
    card.querySelector<HTMLElement>("[data-look=primary], .scenarios button")?.focus({ preventScroll: true });
  }, [result, scenario]);
  return (
    <div ref={holder} class="check">
      <Results session={session} />
    </div>
  );
}
