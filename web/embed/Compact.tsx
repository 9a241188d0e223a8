// The view for someone else's page, in a frame or as an element.
import { useEffect, useState } from "preact/hooks";
import { nameOf, timeOf } from "../drafts/labels";
import { isSame, sourceOf } from "../engine/project";
import { CheckButton } from "../playground/CheckButton";
import { ReadOnly } from "../playground/Code";
import { LessonText, lessonWithNotes } from "../playground/LessonText";
import { Playground } from "../playground/Playground";
import { cleaned } from "../project/changes";
import { linkTo } from "../share/link";
import { pageUrl } from "../site/assets";
import { Button } from "../ui/Button";
import { Dropdown } from "../ui/Dropdown";
import { Icon } from "../ui/Icon";
import { Scroller } from "../ui/Scroller";
import type { Embed } from "./embed";
import { naturalHeight } from "./height";

function OpenLink({ embed }: { embed: Embed }) {
  const addressNow = () => linkTo(pageUrl(), embed.linkToPage);
  const address = addressNow();

  /** A sandbox may forbid new windows, and a plain link would then do nothing at all. */
  function openFromSandbox(event: MouseEvent) {
    event.preventDefault();
    const opened = window.open(address);
    if (opened) opened.opener = null;
    else
      embed.session.notify({
        text: "This page allows no new windows. Paste this link into a new tab.",
        address: addressNow,
      });
  }

  return (
    <a
      class="button open-link"
      title="Open in playground"
      data-look="quiet"
      href={address}
      target="_blank"
      rel="noopener"
      onClick={window.origin === "null" ? openFromSandbox : undefined}
    >
      <Icon name="leave" />
      <span>Open in playground</span>
    </a>
  );
}

/** Shown only once a paste, a cut or Reset has taken a text out of the editor. */
function Versions({ embed }: { embed: Embed }) {
  const others = embed.versions.value.filter(
    ({ id, project }) => id !== embed.draft.value?.id && project.files.some(({ text }) => text.trim()),
  );
  if (others.length === 0) return null;
  return (
    <Dropdown label="Your edits" look="quiet">
      {(close) =>
        others.map((version) => {
          const open = () => {
            close();
            embed.openVersion(version);
          };
          return (
            <Button key={version.id} look="quiet" onClick={open}>
              <span>{nameOf(version)}</span>
              <span class="muted">{timeOf(version)}</span>
            </Button>
          );
        })
      }
    </Dropdown>
  );
}

interface Props {
  embed: Embed;
  /** In place of the program's own. */
  title?: string | null;
  onHeight?(height: number): void;
}

function Toolbar({ embed, title }: Props) {
  const { session } = embed;
  const given = embed.given.value?.link.project;
  const isEdited = given && sourceOf(given) && !isSame(cleaned(given), session.project.value);
  return (
    <div class="compact-bar">
      <b>{title || session.title.value}</b>
      <ReadOnly session={session} />
      <CheckButton session={session} />
      <Versions embed={embed} />
      {isEdited && (
        <Button look="quiet" icon="reset" onClick={() => embed.reset()}>
          Reset
        </Button>
      )}
      <OpenLink embed={embed} />
    </div>
  );
}

export function Compact({ embed, title, onHeight }: Props) {
  const [width, setWidth] = useState<number>();
  const height = naturalHeight(embed.given.value?.link ?? {}, width);
  useEffect(() => onHeight?.(height), [height]);
  const { session } = embed;
  // A built-in lesson is embedded for its picture, unless its notes set an exercise.
  const { panels, notes: sent } = session.opened.value;
  const lesson = lessonWithNotes(session);
  const notes = lesson && !panels && (sent || lesson.project) && (
    <Scroller class="lesson-body">
      <LessonText lesson={lesson} page={pageUrl()} />
    </Scroller>
  );
  return (
    <Playground
      session={session}
      toolbar={() => <Toolbar embed={embed} title={title} />}
      notes={notes}
      height={height}
      onWidth={setWidth}
    />
  );
}
