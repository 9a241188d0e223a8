import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isReleased } from "../worker/client";
import type { Program } from "../worker/service";

/**
 * The engine's latest answer about `program`, asked for again when `key` changes. Only one question is under way at a
 * time, so that fast scrolling or scrubbing builds up no backlog.
 */
export function useAnswer<Answer>(program: Program, key: unknown, question: () => Promise<Answer>) {
  const [last, setLast] = useState<{ program: Program; key: unknown; answer?: Answer }>();
  const isWaiting = useRef(false);
  // Before the paint, so that the engine works while the browser does.
  useLayoutEffect(() => {
    if (isWaiting.current || isReleased(program) || (last?.program === program && last.key === key)) return;
    isWaiting.current = true;
    question()
      // If the engine has failed, the player's next request says so.
      .catch(() => undefined)
      .then((answer) => {
        isWaiting.current = false;
        setLast({ program, key, answer });
      });
  }, [program, key, last]);
  return last?.answer;
}
