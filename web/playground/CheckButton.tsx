import { Button } from "../ui/Button";
import { POINTER_CHECK } from "./checks/pointer-check";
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
  if (session.isExercise.value) return <TestsButton session={session} />;
  const { files } = session.project.value;
  if (!files.some(({ text }) => mayDefinePointer(text)) && !session.lesson.value?.tools.includes("check")) return null;
  return (
    <Button class="button check-button" onClick={() => session.runCheck(POINTER_CHECK)}>
      Check my pointer
    </Button>
  );
}
