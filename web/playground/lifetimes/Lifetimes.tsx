// One lane for each object along the run, and under them the selected object's card.
import { useState } from "preact/hooks";
import type { View } from "../../player/player";
import { Lanes } from "./Lanes";
import { ObjectCard } from "./ObjectCard";
import type { Session } from "./session";

export function Lifetimes({ session, view }: { session: Session; view: View }) {
  const { program } = view;
  const [opened, setOpened] = useState({ program, folds: [] as number[] });
  // A fold's key means nothing in another run.
  const unfolded = opened.program === program ? opened.folds : [];
  const { hidesFuture, visibleUntil } = session.player;
  const selected = session.selected.value ?? undefined;
  const options = { until: hidesFuture.value ? visibleUntil.value : undefined, selected, unfolded };
  const toggleFold = (key: number) =>
    setOpened({ program, folds: unfolded.includes(key) ? unfolded.filter((one) => one !== key) : [...unfolded, key] });
  return (
    <div class="lifetimes">
      <Lanes session={session} view={view} options={options} onToggleFold={toggleFold} />
      {selected && <ObjectCard session={session} view={view} box={selected} options={options} />}
    </div>
  );
}
