import { useMemo, useRef, useState } from "preact/hooks";
import { PALETTES } from "../../ui/palette";
import { describeStep } from "../describe";
import { strokesIn } from "../draw/ArrowShape";
import { layOut } from "../layout/layout";
import type { DiagramProps } from "../props";
import { SceneBuilder } from "../scene/builder";
import { Footer, type Tool } from "./Footer";
import { useCamera } from "./useCamera";
import { type Measured, useViewport } from "./useViewport";
import { Viewport } from "./Viewport";

const NONE: ReadonlySet<string> = new Set();

export function Diagram(props: DiagramProps) {
  const area = useRef<HTMLDivElement>(null);
  const measured = useViewport(area);
  return (
    <div class="pd">
      <div ref={area} class="pd-area" />
      {measured && <MeasuredDiagram {...props} measured={measured} />}
    </div>
  );
}

function MeasuredDiagram({ measured: { exact, settled }, ...props }: DiagramProps & { measured: Measured }) {
  const { outline, snapshot, detail, question } = props;
  const [opened, setOpened] = useState(NONE);
  const [isText, setIsText] = useState(false);
  const showReach = props.showReach && !question;

  const builder = useMemo(
    () => new SceneBuilder(layOut(outline, { viewport: settled, detail, opened })),
    [outline, settled, detail, opened],
  );
  const scene = useMemo(() => builder.sceneAt(snapshot, showReach), [builder, snapshot, showReach]);
  const controls = useCamera(scene, exact);

  const tools = viewTools(props, scene.layout.isFull);
  if (opened.size > 0 || props.options.unfolded?.length) {
    const use = () => {
      setOpened(NONE);
      if (props.options.unfolded?.length) props.onOptions({ ...props.options, unfolded: [] });
    };
    tools.unshift({ name: "Fold", hint: "Fold again all that you opened", use });
  }
  tools.push({
    name: "Text",
    hint: "Say in words what the picture shows",
    isOn: isText,
    use: () => setIsText(!isText),
  });

  const open = (id: string) => setOpened(new Set([...opened, id]));
  return (
    <>
      <Viewport {...props} scene={scene} size={exact} controls={controls} onOpenFold={open} />
      {isText && (
        <ul class="pd-text" aria-label="Memory in words" tabindex={0}>
          {describeStep(snapshot).map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      )}
      <Footer strokes={strokesIn(scene.connectors)} palette={PALETTES[props.theme]} tools={tools} controls={controls} />
    </>
  );
}

/** A switch is offered only if this run has something for it to show. */
function viewTools(
  { outline, options, onOptions, onDetail, showReach, onShowReach }: DiagramProps,
  isFull: boolean,
): Tool[] {
  const tools: Tool[] = [];
  if (outline.heap.some((box) => box.kind === "counter")) {
    const hint = "Show both fields of each smart pointer, and the counters of null pointers";
    tools.push({ name: "Counter arrows", hint, isOn: isFull, use: () => onDetail(isFull ? "compact" : "full") });
  }
  if (outline.hasRuntime) {
    const isOn = options.showRuntime === true;
    const hint = "Show vtables and class objects";
    tools.push({ name: "Vtables", hint, isOn, use: () => onOptions({ ...options, showRuntime: !isOn }) });
  }
  if (outline.heap.length > 0) {
    const hint = "Mark what a tracing collector would reach from the variables, and the garbage that it would free";
    tools.push({ name: "Collector", hint, isOn: showReach, use: () => onShowReach(!showReach) });
  }
  return tools;
}
