import { useLayoutEffect, useMemo } from "preact/hooks";
import { planLayout } from "../layout/layout";
import type { DiagramProps } from "../props";
import { SceneBuilder } from "../scene/builder";
import type { Scene } from "../scene/model";
import { roomIn } from "./camera";
import type { Measured } from "./useViewport";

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

  const optionsAt = (step: number) => ({
    showReach,
    selected,
    first: question?.about ?? (selectedAt === step ? props.selected : null),
  });

  useLayoutEffect(() => {
    upcoming?.then((next) => next && builder.prepare(next, optionsAt(next.step)));
  }, [upcoming]);
  const options = optionsAt(snapshot.step);
  return useMemo(() => builder.sceneAt(snapshot, options), [builder, snapshot, ...Object.values(options)]);
}
