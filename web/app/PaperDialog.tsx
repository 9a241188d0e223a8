// The choices that only a teacher needs, for a handout or a figure. Share itself saves either with none.
import { useMemo, useState } from "preact/hooks";
import { BLANKS, type Blank } from "../diagram/blank";
import { renderSvg } from "../diagram/export/svg";
import { Button } from "../ui/Button";
import { Checkbox } from "../ui/Checkbox";
import { Dialog } from "../ui/Dialog";
import { pictureOptions, runAsHandout, saveFile, stepAsPng, stepAsSvg } from "./exports";
import type { Workspace } from "./workspace";

export function PaperDialog({ workspace: { session }, onClose }: { workspace: Workspace; onClose(): void }) {
  const view = session.player.view.value;
  const steps = view?.report.steps ?? 0;
  const [isPrint, setPrint] = useState(true);
  const [blank, setBlank] = useState<Blank[]>([]);
  const [range, setRange] = useState({ from: "1", to: `${steps}` });
  const theme = isPrint ? "print" : undefined;
  const figure = { theme, blank } as const;
  const options = { ...pictureOptions(session), ...figure };
  // Typing a range must not lay the figure out again.
  const preview = useMemo(
    () => view && renderSvg(view.outline, view.snapshot, options),
    [view, ...Object.values(options)],
  );
  if (!view || !preview) return null;

  const [from, to] = [Number(range.from), Number(range.to)];
  const isRange = [from, to].every(Number.isInteger) && from >= 0 && from <= to && to >= 1 && to <= steps;
  const save = (file: Promise<File>) => saveFile(session, file.finally(onClose));
  const toggled = (part: Blank) => BLANKS.filter((each) => blank.includes(each) !== (each === part));
  const field = (end: keyof typeof range, label: string) => (
    <label>
      {label}{" "}
      <input
        type="number"
        min={1}
        max={steps}
        value={range[end]}
        onInput={(event) => setRange({ ...range, [end]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <Dialog title="For paper" onClose={onClose}>
      <div class="paper">
        <Checkbox checked={isPrint} onChange={setPrint}>
          Black on white
        </Checkbox>
        <fieldset>
          <legend>A handout</legend>
          {field("from", "From step")}
          {field("to", "to step")}
          <Button disabled={!isRange} onClick={() => save(runAsHandout(session, view, { from, to }, theme))}>
            Save the handout
          </Button>
          {!isRange && <p role="alert">Give two steps from 1 to {steps}, the earlier one first.</p>}
        </fieldset>
        <fieldset>
          <legend>A figure of step {view.snapshot.step}</legend>
          {BLANKS.map((part) => (
            <Checkbox key={part} checked={blank.includes(part)} onChange={() => setBlank(toggled(part))}>
              Blank {part}
            </Checkbox>
          ))}
          <Button onClick={() => save(stepAsSvg(session, view, figure))}>Save SVG</Button>
          <Button onClick={() => save(stepAsPng(session, view, figure))}>Save PNG</Button>
        </fieldset>
        <img alt="The figure" src={`data:image/svg+xml,${encodeURIComponent(preview)}`} />
      </div>
    </Dialog>
  );
}
