// "Show a fix", and then what its trial gave.
import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { inFile, lineName } from "../engine/project";
import type { Diagnostic, Fix, Project } from "../engine/types";
import { diffOf, NO_FIX, outputChange } from "../text/difference";
import { plural } from "../text/numbers";
import { Button } from "../ui/Button";
import { Prose } from "../ui/Prose";
import { revealInScroller } from "../ui/Scroller";
import { Diff } from "./Diff";
import type { Session } from "./session";

function OutputChange({ before, after }: { before: string; after: string }) {
  const change = outputChange(before, after);
  if (!change) return null;
  return (
    <>
      <p>{change.sentence}</p>
      {change.lines.length > 0 && <Diff lines={change.lines} />}
      {change.omitted > 0 && <p class="muted">And {plural(change.omitted, "more line")}.</p>}
    </>
  );
}

function TriedFix({ session, fix, project }: { session: Session; fix: Fix; project: Project }) {
  return (
    <>
      <div class="fix-head">
        <b>
          <Prose text={fix.title} />
        </b>
        {session.isEditable && (
          <Button look="primary" onClick={() => session.applyFix(fix, project)}>
            Apply fix
          </Button>
        )}
      </div>
      {project.files.map(({ name, text }) =>
        diffOf(text, inFile(fix.edits, name), 0).map(({ oldStart, lines }, index) => (
          <Fragment key={oldStart}>
            {name && index === 0 && <p class="muted">In {name}:</p>}
            <Diff lines={lines} isCode />
          </Fragment>
        )),
      )}
      <p>
        <Prose text={fix.outcome} />
      </p>
      <OutputChange before={session.diagnosed.value?.report.stdout ?? ""} after={fix.stdout} />
    </>
  );
}

export function FixOffer({ session, diagnostic }: { session: Session; diagnostic: Diagnostic }) {
  const box = useRef<HTMLElement>(null);
  const isAwaited = useRef(false);
  const trial = session.trials.of(diagnostic);
  useLayoutEffect(() => {
    if (!isAwaited.current || trial?.state === "running") return;
    isAwaited.current = false;
    if (trial && box.current) revealInScroller(box.current);
  }, [trial]);

  function ask() {
    isAwaited.current = true;
    // The button is about to go, and the keyboard must not lose its place.
    box.current?.focus({ preventScroll: true });
    if (box.current?.closest(".small")) session.room.give("verdict");
    session.tryFix(diagnostic);
  }

  return (
    <section ref={box} class="fix" aria-label={`Fix for ${lineName(diagnostic)}`} aria-live="polite" tabIndex={-1}>
      {trial?.state === "running" && <p class="muted">Trying the fix…</p>}
      {trial?.state === "vetoed" && <p>{NO_FIX}</p>}
      {trial?.state === "passed" && <TriedFix session={session} fix={trial.fix} project={trial.project} />}
      {trial?.state === "failed" && (
        <p>
          The fix could not be tried. <Prose text={trial.reason} />
        </p>
      )}
      {(!trial || trial.state === "failed") && (
        <Button disabled={session.isDiagnosisStale} onClick={ask}>
          Show a fix
        </Button>
      )}
    </section>
  );
}
