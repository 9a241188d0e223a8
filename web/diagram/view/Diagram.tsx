import { useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { PALETTES } from "../../ui/palette";
import { describeStep } from "../describe";
import { strokesIn } from "../draw/ArrowShape";
import { grown } from "../geometry";
import { PADDING } from "../layout/metrics";
import type { DiagramProps } from "../props";
import { shows } from "./camera";
import { Finder } from "./Finder";
import { Legend, OutOfView, type Tool, ViewMenu } from "./Footer";
import { useCamera } from "./useCamera";
import { useScene } from "./useScene";
import { type Measured, useViewport } from "./useViewport";
import { Viewport } from "./Viewport";

/** With fewer objects in a run, one sees them all at a glance. */
const FEWEST_TO_SEARCH = 2;

export function Diagram(props: DiagramProps) {
  const area = useRef<HTMLDivElement>(null);
  const measured = useViewport(area, props.embedded, props.isForHall);
  return (
    <div class="pd">
      <div ref={area} class="pd-area" />
      {measured && <MeasuredDiagram {...props} measured={measured} />}
    </div>
  );
}

function MeasuredDiagram({ measured, ...props }: DiagramProps & { measured: Measured }) {
  const { outline, snapshot, opened, options, question } = props;
  const [isText, setIsText] = useState(false);
  const [isFinding, setFinding] = useState(false);
  const findButton = useRef<HTMLButtonElement>(null);
  const scene = useScene(props, measured);
  const controls = useCamera(scene, measured.exact);

  const tools = viewTools(props, scene.layout.isFull);
  if (opened.size > 0 || options.unfolded?.length) {
    const use = () => {
      props.onOpened(new Set());
      if (options.unfolded?.length) props.onOptions({ ...options, unfolded: [] });
    };
    tools.unshift({ name: "Fold", hint: "Fold again all that you opened", use });
  }
  tools.push({
    name: "Text",
    hint: "Say in words what the picture shows",
    isOn: isText,
    use: () => setIsText(!isText),
  });

  function stopFinding() {
    setFinding(false);
    findButton.current?.focus({ preventScroll: true });
  }

  const canFind = !question && outline.heap.length >= FEWEST_TO_SEARCH;
  const outOfView = [...scene.boxes.filter(({ box }) => box.kind !== "counter"), ...scene.folds].filter(
    ({ rect }) => !shows(controls.camera, grown(rect, -PADDING), measured.exact),
  );
  return (
    <>
      {isText ? (
        <ul class="pd-text" aria-label="Memory in words" tabindex={0}>
          {describeStep(snapshot, scene.shown).map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      ) : (
        <Viewport {...props} scene={scene} size={measured.exact} controls={controls} />
      )}
      <div class="pd-footer">
        {isFinding && canFind ? (
          <Finder {...props} onClose={stopFinding} />
        ) : (
          <>
            <Legend strokes={isText ? [] : strokesIn(scene.connectors)} palette={PALETTES[props.theme]} />
            {!isText && <OutOfView boxes={outOfView.length} controls={controls} />}
          </>
        )}
        {canFind && (
          <Button
            ref={findButton}
            title="Find an object by name or value"
            aria-expanded={isFinding}
            onClick={() => setFinding(!isFinding)}
          >
            Find
          </Button>
        )}
        <ViewMenu tools={tools} controls={controls} />
      </div>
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
