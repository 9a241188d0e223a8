import { useComputed } from "@preact/signals";
import { Button } from "../ui/Button";
import { CLASS_CHECK, POINTER_CHECK } from "./checks/pointer-check";
import { testsCheck } from "./checks/tests";
import { mayDefinePointer } from "./program-text";
import { markDone } from "./progress";
import type { Session } from "./session";

function TestsButton({ session }: { session: Session }) {
  const lesson = session.lesson.value?.name ?? "";
  return (
    <Button class="button check-button" onClick={() => session.runCheck(testsCheck(() => markDone(lesson)))}>
      Run tests
    </Button>
  );
}

export function CheckButton({ session }: { session: Session }) {
  // Of the last run that compiled, so that the button stays while a line is half typed.
  const isClass = useComputed(() => session.player.view.value?.outline.hasClassToCheck).value;
  if (session.isExercise.value) return <TestsButton session={session} />;
  const { files } = session.project.value;

  const isPointer = files.some(({ text }) => mayDefinePointer(text)) || session.lesson.value?.tools.includes("check");
  if (!isClass && !isPointer) return null;
  return (
    <Button class="button check-button" onClick={() => session.runCheck(isClass ? CLASS_CHECK : POINTER_CHECK)}>
      {isClass ? "Check my class" : "Check my pointer"}
    </Button>
  );
}
