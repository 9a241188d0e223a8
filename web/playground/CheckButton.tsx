import { Button } from "../ui/Button";
import { POINTER_CHECK } from "./pointer-check";
import { mayDefinePointer } from "./program-text";
import type { Session } from "./session";

export function CheckButton({ session }: { session: Session }) {
  const { files } = session.project.value;
  const isOffered = !session.isExercise.value && files.some(({ text }) => mayDefinePointer(text));
  if (!isOffered && !session.lesson.value?.tools.includes("check")) return null;
  return (
    <Button class="button check-button" onClick={() => session.runCheck(POINTER_CHECK)}>
      Check my pointer
    </Button>
  );
}
