// The results of Check my pointer.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isSame, lineTitle } from "../engine/project";
import type { PointerCheck, Scenario } from "../engine/types";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { activeElementNear } from "../ui/shadow";
import { Card } from "./Card";
import { LongCard } from "./LongCard";
import { mayDefinePointer } from "./program-text";
import type { Session } from "./session";

const LABEL = "Pointer check";

/** What needs attention comes first, in the heading and in the list. */
const RESULTS = {
  failed: { words: "failed", tone: "bad", icon: "close" },
  passed: { words: "passed", tone: "good", icon: "tick" },
  "not-applicable": { words: "not applicable", tone: "plain", icon: "dash" },
} as const;

export function CheckButton({ session }: { session: Session }) {
  const { files } = session.project.value;
  if (!files.some(({ text }) => mayDefinePointer(text)) && !session.lesson.value?.tools.includes("check")) return null;
  return (
    <Button class="button check-button" onClick={() => session.checkPointer()}>
      Check my pointer
    </Button>
  );
}

function summary({ pointer, problem, scenarios }: PointerCheck): string {
  if (!pointer || scenarios.length === 0) return "The check could not start";
  const counts = Object.entries(RESULTS).flatMap(([result, { words }]) => {
    const { length } = scenarios.filter((scenario) => scenario.result === result);
    return length > 0 ? `${length} ${words}` : [];
  });
  return `\`${pointer}\`${problem ? " is not fully checked" : ""}: ${counts.join(", ")}`;
}

function ScenarioRow({ session, scenario }: { session: Session; scenario: Scenario }) {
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

function OpenScenario({ session, scenario }: { session: Session; scenario: Scenario }) {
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
      label={LABEL}
      {...look}
      title={`Scenario “${scenario.name}”: ${words}`}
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
  if (scenario) return <OpenScenario session={session} scenario={scenario} />;
  if (!check?.result) return check && <Card label={LABEL} title="Checking…" />;

  const { problem, scenarios } = check.result;
  const isStale = !isSame(check.project, session.project.value);
  const title = <Prose text={`${summary(check.result)}${isStale ? " (before your last edit)" : ""}`} />;
  const hasFailed = scenarios.some(({ result }) => result === "failed");
  const tone = hasFailed ? "bad" : problem || scenarios.length === 0 ? "warn" : "good";
  const again = isStale && <Button onClick={() => session.checkPointer()}>Check again</Button>;
  return (
    <LongCard
      room={session.room}
      part="check"
      label={LABEL}
      tone={isStale ? "plain" : tone}
      title={title}
      actions={again}
      onClose={() => session.closeCheck()}
    >
      {problem && (
        <p>
          <Prose text={[problem.line > 0 ? `${lineTitle(problem)}:` : "", problem.message, problem.advice].join(" ")} />
        </p>
      )}
      <ul class="scenarios">
        {Object.keys(RESULTS)
          .flatMap((result) => scenarios.filter((each) => each.result === result))
          .map((each) => (
            <ScenarioRow key={each.name + each.source} session={session} scenario={each} />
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
