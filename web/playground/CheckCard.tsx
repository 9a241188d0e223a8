// The results of Check my pointer.
import type { PointerCheck, Scenario } from "../engine/types";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { Card } from "./Card";
import { LongCard } from "./LongCard";
import type { Session } from "./session";

const LABEL = "Pointer check";

const RESULTS = {
  passed: { words: "passed", tone: "good", icon: "tick" },
  failed: { words: "failed", tone: "bad", icon: "close" },
  "not-applicable": { words: "not applicable", tone: "plain", icon: "dash" },
} as const;

/** The list can be long, so what needs attention comes first. */
const LIST_ORDER: Scenario["result"][] = ["failed", "not-applicable", "passed"];

export function CheckButton({ session }: { session: Session }) {
  if (!session.offersCheck) return null;
  return <Button onClick={() => session.checkPointer()}>Check my pointer</Button>;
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
    <Card label={LABEL} {...look} title={`Scenario “${scenario.name}”: ${words}`} actions={back}>
      <p>
        <Prose text={`${scenario.description} ${scenario.message}`} />
      </p>
    </Card>
  );
}

export function CheckCard({ session }: { session: Session }) {
  const [check, scenario] = [session.check.value, session.scenario.value];
  if (scenario) return <OpenScenario session={session} scenario={scenario} />;
  if (!check?.result) return check && <Card label={LABEL} title="Checking…" />;

  const { problem, scenarios } = check.result;
  const isStale = check.source !== session.source.value;
  const title = <Prose text={`${summary(check.result)}${isStale ? " (before your last edit)" : ""}`} />;
  const again = isStale && <Button onClick={() => session.checkPointer()}>Check again</Button>;
  return (
    <LongCard room={session.room} label={LABEL} title={title} actions={again} onClose={() => session.closeCheck()}>
      {problem && (
        <p>
          <Prose text={[problem.line > 0 ? `Line ${problem.line}:` : "", problem.message, problem.advice].join(" ")} />
        </p>
      )}
      <ul class="scenarios">
        {LIST_ORDER.flatMap((result) => scenarios.filter((each) => each.result === result)).map((each) => (
          <ScenarioRow key={each.name + each.source} session={session} scenario={each} />
        ))}
      </ul>
    </LongCard>
  );
}
