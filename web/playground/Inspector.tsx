// Who owns the selected object, and how its count came to be what it is.
import type { ObjectDetails, OmittedChanges, Relation } from "../engine/types";
import type { View } from "../player/player";
import { formatNumber } from "../text/numbers";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Prose } from "../ui/Prose";
import { Card } from "./Card";
import type { Session } from "./session";
import { useAnswer } from "./use-answer";

const MOST_OWNERS = 20;

const RELATIONS: [Relation, string][] = [
  ["owning", "Owned by"],
  ["uncounted", "Not counted yet:"],
  ["letting-go", "Letting go of it:"],
  ["weak", "Watched, weakly, by"],
  ["raw", "Pointed to, but not owned, by"],
  ["dangling", "Left dangling:"],
];

const TRANSITS = { arriving: " (about to point to it)", leaving: " (about to give up its count)" };

function Owners({ owners }: Pick<ObjectDetails, "owners">) {
  if (owners.length === 0) return <p>Nothing points to it at this step.</p>;
  return RELATIONS.map(([relation, words]) => {
    const names = owners
      .filter(({ kind }) => kind === relation)
      .map(({ name, transit }) => `\`${name}\`${transit ? TRANSITS[transit] : ""}`);
    const rest = names.length > MOST_OWNERS ? ` and ${formatNumber(names.length - MOST_OWNERS)} more` : "";
    return (
      names.length > 0 && (
        <p key={relation}>
          <Prose text={`${words} ${names.slice(0, MOST_OWNERS).join(", ")}${rest}.`} />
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
  const { earlier } = details;
  // The number of later changes would give away what Predict hides.
  const later = details.later && details.later.last <= player.visibleUntil.value ? details.later : undefined;
  const goTo = (step: number, text: string) => (
    <li>
      <Button onClick={() => player.jump(step)}>{text}</Button>
    </li>
  );
  const rest = ({ changes }: OmittedChanges, when: string) =>
    `${formatNumber(changes)} ${when} ${changes === 1 ? "change" : "changes"}`;
  return (
    <Card label="Selected object" title={details.title} onClose={() => session.select(null)}>
      <Owners owners={details.owners} />
      {history.length > 0 && (
        <ol class="history" aria-label="History of its count">
          {earlier && earlier.changes > 1 && goTo(earlier.first, "First")}
          {earlier && goTo(earlier.last, rest(earlier, "earlier"))}
          {history.map((change) => (
            <li key={change.step} class={classes({ muted: change.step > now })}>
              <Button
                aria-pressed={change === latest}
                title={change.label.replaceAll("`", "")}
                onClick={() => player.jump(change.step)}
              >
                <b>{change.count}</b> {change.line ? `line ${change.line}` : "at the end"}
              </Button>
            </li>
          ))}
          {later && goTo(later.first, rest(later, "later"))}
          {later && later.changes > 1 && goTo(later.last, "Last")}
        </ol>
      )}
    </Card>
  );
}
