// Why the selected object is alive, and all that points to it at this step.
import type { ChartOptions, ObjectDetails, Relation } from "../../engine/types";
import type { View } from "../../player/player";
import { useAnswer } from "../../player/use-answer";
import { formatNumber } from "../../text/numbers";
import { Button } from "../../ui/Button";
import type { IconName } from "../../ui/Icon";
import { Prose } from "../../ui/Prose";
import { Scroller } from "../../ui/Scroller";
import type { Session } from "./session";

const MOST_OWNERS = 8;

const RELATIONS: [Relation, string][] = [
  ["owning", "Owned by"],
  ["uncounted", "Not counted yet:"],
  ["letting-go", "Letting go of it:"],
  ["weak", "Watched, weakly, by"],
  ["raw", "Pointed to by"],
  ["dangling", "Left dangling:"],
];

const TRANSITS = { arriving: " (about to point to it)", leaving: " (about to give up its count)" };

function tellPointers(owners: ObjectDetails["owners"]): string {
  if (owners.length === 0) return "Nothing points to it at this step.";
  const sentences = RELATIONS.flatMap(([relation, words]) => {
    const pointers = owners.filter(({ kind }) => kind === relation);
    const names = pointers
      .slice(0, MOST_OWNERS)
      .map(({ name, transit }) => `\`${name}\`${transit ? TRANSITS[transit] : ""}`);
    const rest = pointers.length > MOST_OWNERS ? ` and ${formatNumber(pointers.length - MOST_OWNERS)} more` : "";
    return names.length > 0 ? `${words} ${names.join(", ")}${rest}.` : [];
  });
  return sentences.join(" ");
}

interface Props {
  session: Session;
  view: View;
  box: string;
  options: ChartOptions;
}

export function ObjectCard({ session, view, box, options }: Props) {
  const { step } = view.snapshot;
  const key = JSON.stringify([step, options]);
  const details = useAnswer(session.player, view, key, (ask) => ask("details", view.program, box, step, options));
  if (!details) return null;
  const { title, object, isAlive, why, owners } = details;
  const isOfCounter = object && object !== title;
  // The answer has already named a sole owner.
  const [owner, ...otherOwners] = owners.filter(({ kind }) => kind === "owning");
  const isOwnerSaid = isAlive && !isOfCounter && owner && !owner.transit && otherOwners.length === 0;
  const unsaid = isOwnerSaid ? owners.filter((one) => one !== owner) : owners;
  const goTo = (change: number | undefined, icon: IconName, which: string) => (
    <Button
      look="quiet"
      icon={icon}
      label={`${which} change of its owners`}
      // Not `disabled`, which would drop the focus at the last change.
      aria-disabled={change === undefined}
      onClick={() => change !== undefined && session.player.jump(change)}
    />
  );
  return (
    <section class="object-card" aria-label="Selected object">
      <Scroller class="object-words">
        <h2 aria-live="polite">{isAlive ? `Why is ${object} alive?` : (object ?? title)}</h2>{" "}
        {why && <Prose text={why} />}{" "}
        {(!isOwnerSaid || unsaid.length > 0) && (
          <span class="muted">
            <Prose text={`${isOfCounter ? `The ${title}: ` : ""}${tellPointers(unsaid)}`} />
          </span>
        )}
      </Scroller>
      {object && goTo(details.previousChange, "previous", "Previous")}
      {object && goTo(details.nextChange, "next", "Next")}
      <Button look="quiet" icon="close" label="Close Selected object" onClick={() => session.select(null)} />
    </section>
  );
}
