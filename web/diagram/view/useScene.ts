import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Snapshot } from "../../engine/types";
import { weakMemo } from "../../ui/memo";
import { planLayout } from "../layout/layout";
import type { DiagramProps } from "../props";
import { SceneBuilder } from "../scene/builder";
import type { Scene } from "../scene/model";
import { roomIn } from "./camera";
import type { Measured } from "./useViewport";

const memoScene = weakMemo<Snapshot, Scene>();

export function useScene(props: DiagramProps, { settled }: Measured): Scene {
  const { outline, snapshot, upcoming, detail, opened, question } = props;
  const layOut = useMemo(
    () => planLayout(outline, { room: roomIn(settled), detail, isForHall: settled.isForHall }),
    [outline, settled, detail],
  );
  const builder = useMemo(() => new SceneBuilder(layOut(opened)), [layOut, opened]);
  const showReach = props.showReach && !question;
  const selected = question ? null : props.selected;
  // An object that was just selected is what the reader wants to see, until the next step.
  const selectedAt = useMemo(() => snapshot.step, [props.selected]);

  function sceneOf(shown: Snapshot): Scene {
    const first = question?.about ?? (selectedAt === shown.step ? props.selected : null);
    const make = () => builder.sceneAt(shown, { showReach, selected, first });
    return memoScene(shown, [builder, showReach, selected, first], make);
  }

  useLayoutEffect(() => void upcoming?.then((next) => next && sceneOf(next)), [upcoming]);
  return sceneOf(snapshot);
}
