// The keys of Present. A presenter's clicker has two, PageDown and PageUp, and they must lead through a whole lecture.
import { isAtEnd } from "../player/player";
import { isPlainKey, PAGE_KEYS } from "../player/shortcuts";
import type { Workspace } from "./workspace";

/** Resolves once all that the player has been asked for is on show. */
const settled = ({ session }: Workspace) => session.engine.enqueue(() => {});

async function forward(workspace: Workspace): Promise<unknown> {
  const { player } = workspace.session;
  const view = player.freshView.value;
  // The hall has had its say, and the next press shows the answer.
  if (player.quiz.open) return player.answer(!player.quiz.isComplete || !player.quiz.isTouched);
  // The last answer of Predict stands before the verdict.
  if (view && (!isAtEnd(view) || player.quiz.attempt.value)) return player.step(1);
  const next = workspace.neighbour(1);
  return next && workspace.openLesson(next.name);
}

async function back(workspace: Workspace): Promise<unknown> {
  const { player } = workspace.session;
  if (player.freshView.value?.snapshot.step) return player.step(-1);
  const previous = workspace.neighbour(-1);
  if (!previous) return;
  workspace.openLesson(previous.name, "end");
  // Predict opens every run at its start.
  return player.jump(["end"]);
}

export function listenToPresenter(workspace: Workspace): void {
  const isOurs = (event: KeyboardEvent) =>
    workspace.session.isPresenting.value &&
    isPlainKey(event) &&
    !event.shiftKey &&
    !(event.composedPath()[0] as Element).closest("dialog");

  // Whether a press steps or leaves the lesson depends on where the one before it has led.
  let presses: Promise<unknown> = Promise.resolve();
  function turn(event: KeyboardEvent) {
    const direction = PAGE_KEYS[event.key];
    if (!direction || !isOurs(event)) return;
    event.preventDefault();
    event.stopPropagation();
    presses = presses
      .then(() => settled(workspace))
      .then(() => (direction > 0 ? forward : back)(workspace))
      .catch((error) => workspace.session.report(error));
  }
  // On the way down, so that the clicker works wherever the last click of the mouse has left the focus.
  addEventListener("keydown", turn, true);
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && isOurs(event)) workspace.setPresenting(false);
  });
}
