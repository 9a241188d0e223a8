import { h } from "preact";
import { useState } from "preact/hooks";
import { naturalHeight } from "../embed/height";
import { COMPACT_PANELS } from "../playground/session";
import { type Link, linkEntries, PANELS, type Panel } from "../share/link";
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

function Options({ link, here, onChange }: { link: Link; here: Link["at"]; onChange(link: Link): void }) {
  const panels = link.panels ?? COMPACT_PANELS;
  const starts: [Link["at"], string][] = [[undefined, "The start"]];
  if (typeof here === "object") starts.push([here, `This step, on line ${here.line}`]);
  starts.push(["end", "The end"]);
  const toggled = (panel: Panel) => PANELS.filter((each) => panels.includes(each) !== (each === panel));
  return (
    <>
      <Choice
        label="Starting step"
        showsLabel
        value={link.at}
        options={starts}
        onChange={(at) => onChange({ ...link, at })}
      />
      <Choice
        label="Theme"
        showsLabel
        value={link.theme}
        options={THEMES}
        onChange={(theme) => onChange({ ...link, theme })}
      />
      <fieldset>
        <legend>Options</legend>
        {(["readonly", "autoplay", "predict"] as const).map((flag) => (
          <Checkbox key={flag} checked={link[flag] ?? false} onChange={(isOn) => onChange({ ...link, [flag]: isOn })}>
            {FLAGS[flag]}
          </Checkbox>
        ))}
        <Checkbox
          checked={link.fixes !== false}
          onChange={(isOn) => onChange({ ...link, fixes: isOn ? undefined : false })}
        >
          Offer fixes
        </Checkbox>
      </fieldset>
      <fieldset>
        <legend>Panels</legend>
        {PANELS.map((panel) => (
          <Checkbox
            key={panel}
            checked={panels.includes(panel)}
            disabled={toggled(panel).length === 0}
            onChange={() => onChange({ ...link, panels: toggled(panel) })}
          >
            {PANEL_NAMES[panel]}
          </Checkbox>
        ))}
      </fieldset>
    </>
  );
}

export function EmbedDialog({ workspace: { session }, onClose }: { workspace: Workspace; onClose(): void }) {
  const [current] = useState(() => session.link());
  const [link, setLink] = useState(current);
  const [form, setForm] = useState<(typeof FORMS)[number][0]>("iframe");
  // An element remembers its reader's edits by its id, and each preview must start from the program itself.
  const [previewId] = useState(() => `preview-${Date.now()}`);
  const base = pageUrl();
  const snippet =
    form === "element"
      ? elementSnippet(base, link)
      : iframeSnippet(base, link, { title: session.title.value, height: naturalHeight(link) });
  // The offline file has no script beside it for an element to load.
  const forms = siteUrl(PLAYGROUND_FILE) ? FORMS : FORMS.slice(0, 1);
  return (
    <Dialog title="Embed" isWide onClose={onClose}>
      <div class="embedding">
        <div class="embed-options">
          <Options link={link} here={current.at} onChange={setLink} />
          <Choice label="Embed as" showsLabel value={form} options={forms} onChange={setForm} />
          <CopyField label="HTML to paste" text={snippet} rows={6} />
          {isPageLocal() && (
            <p class="muted">This points to your own computer. For students, publish the site and embed from there.</p>
          )}
        </div>
        <section aria-label="Preview">
          {h("ptr-playground", { id: previewId, ...Object.fromEntries(linkEntries(link)) })}
        </section>
      </div>
    </Dialog>
  );
}
