import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Task } from "../worker/client";
import type { Program } from "../worker/service";
import type { Player, View } from "./player";

/**
 * The engine's latest answer about the run on show, asked for again when `key` changes. Only one query is under way at
 * a time, so that fast scrolling or scrubbing builds up no backlog.
 */
export function useAnswer<Answer>(player: Player, view: View, key: unknown, query: Task<Answer>) {
  const { program, lifetime } = view;
  const [last, setLast] = useState<{ program: Program; key: unknown; answer?: Answer }>();
  const isWaiting = useRef(false);
  // Before the paint, so that the engine works while the browser does.
  useLayoutEffect(() => {
    const isAnswered = last?.program === program && last.key === key;
    if (isAnswered || isWaiting.current) return;
    isWaiting.current = true;
    player
      .query(view, query)
      // After an edit, the old answer shows until the new run's arrives.
      .catch(() => (lifetime.signal.aborted ? last?.answer : undefined))
      .then((answer) => {
        isWaiting.current = false;
        setLast({ program, key, answer });
      });
  }, [program, key, last]);
  return last?.answer;
}
