// The student's drafts, and under a fold those that were deleted or that an edit cut lines from.
import { useRef, useState } from "preact/hooks";
import type { Drafts } from "../drafts/drafts";
import { nameOf, timeOf } from "../drafts/labels";
import type { Draft } from "../drafts/storage";
import { Button } from "../ui/Button";
import type { IconName } from "../ui/Icon";
import { NameField } from "../ui/NameField";
import type { Workspace } from "./workspace";

const REASONS = { deleted: "Deleted", earlier: "Earlier version" };

/** A row that goes lets the next move under the pointer, where the rest of a double click would land on it. */
function ignoreRepeatedClicks({ currentTarget }: { currentTarget: Element }) {
  const dialog = currentTarget.closest("dialog");
  const swallow = (event: MouseEvent) => {
    if (event.detail < 2) return dialog?.removeEventListener("click", swallow, true);
    event.preventDefault();
    event.stopPropagation();
  };
  dialog?.addEventListener("click", swallow, true);
}

function RowButton({ moveRow, ...props }: { icon: IconName; label: string; moveRow(): void }) {
  return (
    <Button
      look="quiet"
      {...props}
      onClick={(event) => {
        ignoreRepeatedClicks(event);
        moveRow();
      }}
    />
  );
}

function SetAside({ drafts, aside }: { drafts: Drafts; aside: Draft[] }) {
  if (aside.length === 0) return null;
  return (
    <details>
      <summary>Deleted drafts and earlier versions ({aside.length})</summary>
      <ul>
        {aside.map((draft) => (
          <li key={draft.id}>
            <span class="aside-name">
              {nameOf(draft)}
              <small class="muted">
                {draft.aside && REASONS[draft.aside.reason]}, {timeOf(draft)}
              </small>
            </span>
            <RowButton icon="reset" label={`Restore ${nameOf(draft)}`} moveRow={() => drafts.restore(draft)} />
          </li>
        ))}
      </ul>
      <Button onClick={() => drafts.emptyAside()}>Delete these for good</Button>
    </details>
  );
}

function Row({ workspace, draft, onOpen }: { workspace: Workspace; draft: Draft; onOpen(): void }) {
  const row = useRef<HTMLLIElement>(null);
  const [isRenaming, setRenaming] = useState(false);
  const isOpen = draft.id === workspace.draft.value?.id;
  function rename(name: string | undefined, byKey: boolean) {
    if (byKey) row.current?.querySelector("button")?.focus();
    if (name !== undefined) workspace.renameDraft(draft, name);
    setRenaming(false);
    return true;
  }
  return (
    <li ref={row}>
      {isRenaming ? (
        <NameField label="Name of the draft" name={nameOf(draft)} onDone={rename} />
      ) : (
        <Button look="link" aria-current={isOpen || undefined} onClick={onOpen}>
          {nameOf(draft)}
        </Button>
      )}
      {isOpen && <b>Open now</b>}
      {draft.lasts !== "browser" ? (
        <span class="muted">Only in this tab</span>
      ) : (
        !isOpen && <span class="muted">{timeOf(draft)}</span>
      )}
      <Button look="quiet" icon="pencil" label={`Rename ${nameOf(draft)}`} onClick={() => setRenaming(true)} />
      <RowButton icon="close" label={`Delete ${nameOf(draft)}`} moveRow={() => workspace.drafts.delete(draft)} />
    </li>
  );
}

export function DraftList({ workspace, onOpened }: { workspace: Workspace; onOpened(): void }) {
  const { drafts } = workspace;
  const aside = drafts.aside.value;
  const lastDeleted = aside.find((draft) => draft.aside?.reason === "deleted");
  function open(draft?: Draft) {
    if (draft) workspace.openDraft(draft);
    else workspace.startDraft();
    onOpened();
  }
  return (
    <section class="drafts">
      <div>
        <h3>Your drafts</h3>
        <Button onClick={() => open()}>New program</Button>
        {lastDeleted && (
          <Button title={`Bring back ${nameOf(lastDeleted)}`} onClick={() => drafts.restore(lastDeleted)}>
            Undo delete
          </Button>
        )}
        <p class="muted">Whatever you edit is kept here, in this browser.</p>
      </div>
      <ul>
        {drafts.listed.value.map((draft) => (
          <Row key={draft.id} workspace={workspace} draft={draft} onOpen={() => open(draft)} />
        ))}
      </ul>
      <SetAside drafts={drafts} aside={aside} />
    </section>
  );
}
