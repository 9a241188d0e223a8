import { h } from "preact";
import { useState } from "preact/hooks";
import { PlaygroundElement } from "../embed/element";
import { anchorsIn, withProject } from "../embed/embed";
import { naturalHeight } from "../embed/height";
import { lineName } from "../engine/project";
import type { Project } from "../engine/types";
import type { View } from "../player/player";
import { COMPACT_PANELS } from "../playground/session";
import { type Link, linkEntries, PANELS, type Panel } from "../share/link";
import { passengersOf } from "../share/project-text";
import { elementSnippet, iframeSnippet } from "../share/snippet";
import { isPageLocal, pageUrl, siteUrl } from "../site/assets";
import { PLAYGROUND_FILE } from "../site/names";
import { Checkbox } from "../ui/Checkbox";
import { Choice } from "../ui/Choice";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import type { Workspace } from "./workspace";

const FLAGS = { readonly: "Read-only", autoplay: "Autoplay", predict: "Predict" };
const PANEL_NAMES = {
  code: "Code",
  diagram: "Diagram",
  header: "ptr.h",
  events: "Events",
  output: "Output",
  lifetimes: "Lifetimes",
};

const FORMS = [
  ["iframe", "iframe (for any site)"],
  ["element", "<ptr-playground>"],
] as const;

const THEMES = [
  [undefined, "The reader's"],
  ["light", "Light"],
  ["dark", "Dark"],
] as const;

/** Both of these go on from where they start. */
const needsStepsAhead = ({ autoplay, predict }: Link) => autoplay || predict;

/** The panels that this program would leave blank. */
function emptyPanels(view?: View | null): Panel[] {
  if (!view) return [];
  const { outline, report } = view;
  const isEmpty = {
    header: !outline.usesPtrHeader,
    output: !report.stdout && !report.stderr && !report.typed && report.status !== "waiting",
  };
  return (["header", "output"] as const).filter((panel) => isEmpty[panel]);
}

/** What the dialog's choices come to. The selection and the folds belong to the picture that was on show. */
function settled(chosen: Link, current: Link): Link {
  const at = chosen.at === "end" && needsStepsAhead(chosen) ? undefined : chosen.at;
  const isSamePicture = at === current.at && (chosen.panels ?? COMPACT_PANELS).includes("diagram");
  return isSamePicture ? chosen : { ...chosen, at, select: undefined, open: undefined };
}

function edited(link: Link, project: Project): Link {
  return { ...withProject(link, project), at: anchorsIn(project, link)?.[0] };
}

interface OptionsProps {
  link: Link;
  here: Link["at"];
  empty: Panel[];
  onChange(change: Link): void;
}

function Options({ link, here, empty, onChange }: OptionsProps) {
  const panels = link.panels ?? COMPACT_PANELS;
  const starts: [Link["at"], string][] = [[undefined, "The start"]];
  if (typeof here === "object") starts.push([here, `This step, on ${lineName(here)}`]);
  if (!needsStepsAhead(link)) starts.push(["end", "The end"]);
  const toggled = (panel: Panel) => PANELS.filter((each) => panels.includes(each) !== (each === panel));
  return (
    <>
      <Choice label="Starting step" showsLabel value={link.at} options={starts} onChange={(at) => onChange({ at })} />
      <Choice label="Theme" showsLabel value={link.theme} options={THEMES} onChange={(theme) => onChange({ theme })} />
      <fieldset>
        <legend>Options</legend>
        {(["readonly", "autoplay", "predict"] as const).map((flag) => (
          <Checkbox key={flag} checked={link[flag] ?? false} onChange={(isOn) => onChange({ [flag]: isOn })}>
            {FLAGS[flag]}
          </Checkbox>
        ))}
        <Checkbox checked={link.fixes !== false} onChange={(isOn) => onChange({ fixes: isOn ? undefined : false })}>
          Offer fixes
        </Checkbox>
      </fieldset>
      <fieldset>
        <legend>Panels</legend>
        {PANELS.map((panel) => (
          <Checkbox
            key={panel}
            checked={panels.includes(panel)}
            disabled={panels.includes(panel) && toggled(panel).every((other) => empty.includes(other))}
            onChange={() => onChange({ panels: toggled(panel) })}
          >
            {PANEL_NAMES[panel]}
            {empty.includes(panel) && <span class="muted">(empty)</span>}
          </Checkbox>
        ))}
      </fieldset>
    </>
  );
}

export function EmbedDialog({ workspace: { session }, onClose }: { workspace: Workspace; onClose(): void }) {
  const [current] = useState(() => session.link());
  const [chosen, setChosen] = useState(current);
  const [element, setElement] = useState<PlaygroundElement | null>(null);
  const [form, setForm] = useState<(typeof FORMS)[number][0]>("iframe");
  // An element remembers its reader's edits by its id, and each preview must start from the program itself.
  const [previewId] = useState(() => `preview-${Date.now()}`);
  const preview = element && PlaygroundElement.embedOf(element);
  const given = settled(chosen, current);
  const edit = preview?.draft.value;
  const link = edit ? edited(given, edit.project) : given;
  const passengers = passengersOf((edit ? preview.session : session).sharedProject.value);
  const title = (edit ? preview.session : session).title.value;
  const empty = emptyPanels((edit ? preview.session : session).player.view.value);
  const base = pageUrl();
  const snippet =
    form === "element" ? elementSnippet(base, link) : iframeSnippet(base, link, { title, height: naturalHeight(link) });
  // The offline file has no script beside it for an element to load.
  const forms = siteUrl(PLAYGROUND_FILE) ? FORMS : FORMS.slice(0, 1);
  return (
    <Dialog title="Embed" isWide onClose={onClose}>
      <div class="embedding">
        <div class="embed-options">
          <Options
            link={link}
            here={current.at}
            empty={empty}
            onChange={(change) => setChosen({ ...chosen, ...change })}
          />
          <Choice label="Embed as" showsLabel value={form} options={forms} onChange={setForm} />
          <CopyField label="HTML to paste" text={snippet} rows={6} />
          {passengers && <p class="muted">{passengers}</p>}
          {isPageLocal() && (
            <p class="muted">This points to your own computer. For students, publish the site and embed from there.</p>
          )}
        </div>
        <section aria-label="Preview">
          {h("ptr-playground", { id: previewId, ref: setElement, ...Object.fromEntries(linkEntries(given)) })}
        </section>
      </div>
    </Dialog>
  );
}
