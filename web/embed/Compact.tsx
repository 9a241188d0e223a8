// The view for someone else's page, in a frame or as an element.
import { useEffect, useState } from "preact/hooks";
import { CheckButton } from "../playground/CheckCard";
import { Playground } from "../playground/Playground";
import type { Session } from "../playground/session";
import { linkTo } from "../share/link";
import { pageUrl } from "../site/assets";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { naturalHeight } from "./height";

function OpenLink({ session }: { session: Session }) {
  const address = linkTo(pageUrl(), { ...session.link(), readonly: false, panels: undefined });

  /** A sandbox may forbid new windows, and a plain link would then do nothing at all. */
  function openFromSandbox(event: MouseEvent) {
    event.preventDefault();
    const opened = window.open(address);
    if (opened) opened.opener = null;
    else session.notify({ text: "This page allows no new windows. Paste this link into a new tab.", address });
  }

  return (
    <a
      class="button"
      data-look="quiet"
      href={address}
      target="_blank"
      rel="noopener"
      onClick={window.origin === "null" ? openFromSandbox : undefined}
    >
      Open in playground
      <Icon name="leave" />
    </a>
  );
}

function Toolbar({ session }: { session: Session }) {
  const { source } = session.opened.value;
  return (
    <div class="compact-bar">
      <b>{session.title.value ?? "Ptr Playground"}</b>
      <CheckButton session={session} />
      {source && (
        <Button look="quiet" icon="reset" onClick={() => session.reset()}>
          Reset
        </Button>
      )}
      <OpenLink session={session} />
    </div>
  );
}

export function Compact({ session, onHeight }: { session: Session; onHeight?(height: number): void }) {
  const [width, setWidth] = useState<number>();
  const height = naturalHeight(session.opened.value, width);
  useEffect(() => onHeight?.(height), [height]);
  return <Playground session={session} toolbar={<Toolbar session={session} />} height={height} onWidth={setWidth} />;
}
