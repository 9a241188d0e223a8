// The files of a program that has several, and what can be done to them.
import { useComputed } from "@preact/signals";
import { inFile } from "../engine/project";
import { isGlue, isInTests } from "../project/names";
import { isError } from "../queries/conclusion";
import { Button } from "../ui/Button";
import { Dropdown } from "../ui/Dropdown";
import { useFileChooser } from "../ui/FileChooser";
import { Icon } from "../ui/Icon";
import { NameField } from "../ui/NameField";
import { Tabs } from "../ui/Tabs";
import { addPicked, chooseMain, deleteFile, nameFile } from "./file-actions";
import type { Session } from "./session";

/** One button for each file that has a `main`, if several have. */
export function MainChoice({ session, look, onChoice }: { session: Session; look?: "quiet"; onChoice?(): void }) {
  return session.mains.value.map((name) => {
    const choose = () => {
      onChoice?.();
      chooseMain(session, name);
    };
    return (
      <Button key={name} look={look} aria-pressed={name === session.project.value.main} onClick={choose}>
        Run {name}
      </Button>
    );
  });
}

function FileMenu({ session }: { session: Session }) {
  const { naming, shown } = session.files;
  const [chooser, choose] = useFileChooser((files) => addPicked(session, files));
  const hasMains = useComputed(() => session.mains.value.length > 0).value;
  if (session.scenario.value || !(session.isEditable || hasMains)) return null;
  const actions = {
    "Add a file": () => (naming.value = "add"),
    "Add from your computer": () => choose(),
    [`Rename ${shown.value.name}`]: () => (naming.value = "rename"),
    [`Delete ${shown.value.name}`]: () => deleteFile(session),
  };
  return (
    <>
      <Dropdown label="File menu" icon="more" look="quiet" actions={session.isEditable ? actions : {}}>
        {(close) => <MainChoice session={session} look="quiet" onChoice={close} />}
      </Dropdown>
      {session.isEditable && chooser}
    </>
  );
}

function Naming({ session }: { session: Session }) {
  const { naming, shown } = session.files;
  const isNew = naming.value === "add";
  function finish(name: string | undefined, byKey: boolean): boolean {
    const isRefused = Boolean(name?.trim()) && !nameFile(session, name?.trim() ?? "");
    if (isRefused && byKey) return false;
    naming.value = null;
    return true;
  }
  return (
    <NameField
      label={isNew ? "Name of the new file" : "New name of the file"}
      name={isNew ? "" : shown.value.name}
      placeholder="A name such as list.h, then Enter"
      onDone={finish}
    />
  );
}

export function FileTabs({ session }: { session: Session }) {
  const { files } = session.shownProject.value;
  const diagnostics = session.diagnostics.value;
  // Computed, so that a step within one file renders nothing here.
  const running = useComputed(() => session.markedPlace.value?.file).value;
  const isNaming = session.files.naming.value;
  if (files.length === 1 && !isNaming) return null;

  const shown = session.files.shown.value.name;
  // An exercise's tests have a menu, and a tab only while they are read or run.
  const isTrial = Boolean(session.scenario.value);
  const tests = isTrial ? [] : files.filter(({ name }) => isInTests(name));
  const tabbed = files.filter((file) => file.name === shown || !(isTrial ? isGlue(file.name) : tests.includes(file)));
  const openers = Object.fromEntries(
    tests
      .map(({ name }) => name)
      .sort()
      .map((name) => [name, () => session.files.show(name)]),
  );

  function faceOf(name: string) {
    const own = inFile(diagnostics, name);
    const hasError = own.some(isError);
    return (
      <span data-running={name === running || undefined} data-tone={hasError ? "bad" : "warn"}>
        {name}
        {own.length > 0 && (
          <>
            <Icon name="warning" />
            <span class="unseen">{hasError ? ", has an error" : ", has a warning"}</span>
          </>
        )}
      </span>
    );
  }
  return (
    <div class="file-tabs">
      {isNaming ? (
        <Naming session={session} />
      ) : (
        <>
          <Tabs
            label="Files"
            tabs={tabbed.map(({ name }) => [name, faceOf(name)])}
            selected={shown}
            onSelect={(name) => session.files.show(name)}
          />
          {tests.length > 0 && <Dropdown label="Tests" look="quiet" actions={openers} />}
          <FileMenu session={session} />
        </>
      )}
    </div>
  );
}
