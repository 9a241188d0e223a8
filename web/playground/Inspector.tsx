// Who owns the selected object, and how its count came to be what it is.
import type { ArrowKind, ObjectDetails } from "../engine/types";
import type { View } from "../player/player";
import { formatNumber } from "../text/numbers";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Prose } from "../ui/Prose";
import { Card } from "./Card";
import type { Session } from "./session";
import { useAnswer } from "./use-answer";

const MOST_OWNERS = 20;

const RELATIONS: [string, ArrowKind[]][] = [
  ["Owned by", ["owning", "counter"]],
  ["Watched, weakly, by", ["weak"]],
  ["Pointed to, but not owned, by", ["raw"]],
  ["Left dangling:", ["dangling"]],
];

function Owners({ owners }: Pick<ObjectDetails, "owners">) {
  if (owners.length === 0) return <p>Nothing points to it at this step.</p>;
  return RELATIONS.map(([relation, kinds]) => {
    const names = owners.filter(({ kind }) => kinds.includes(kind)).map(({ name }) => `\`${name}\``);
    const rest = names.length > MOST_OWNERS ? ` and ${formatNumber(names.length - MOST_OWNERS)} more` : "";
    return (
      names.length > 0 && (
        <p key={relation}>
          <Prose text={`${relation} ${names.slice(0, MOST_OWNERS).join(", ")}${rest}.`} />
        </p>
      )
    );
  });
}

export function Inspector({ session, view, box }: { session: Session; view: View; box: string }) {
  const { player } = session;
  const now = view.snapshot.step;
  const details = useAnswer(session.engine, view, `${box} ${now}`, (ask) => ask("details", view.program, box, now));
  if (!details) return null;
  const history = details.history.filter(({ step }) => step <= player.visibleUntil.value);
  const latest = history.findLast(({ step }) => step <= now);
  return (
    <Card label="Selected object" title={details.title} onClose={() => session.select(null)}>
      <Owners owners={details.owners} />
      {history.length > 0 && (
        <ol class="history" aria-label="History of its count">
          {history.map((change) => (
            <li key={change.step} class={classes({ muted: change.step > now })}>
              <Button
                aria-pressed={change === latest}
                title={change.label.replaceAll("`", "")}
                onClick={() => player.jump(change.step)}
              >
                <b>{change.count}</b> line {change.line}
              </Button>
            </li>
          ))}
        </ol>
      )}
    </Card>
  );
}
