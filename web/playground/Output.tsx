import { useRef } from "preact/hooks";
import type { View } from "../player/player";
import { plural } from "../text/numbers";
import { Scroller } from "../ui/Scroller";
import { useAfterRender } from "../ui/use-after-render";

/** Laying out a megabyte of text at every step would make scrubbing stutter. */
const SHOWN_CHARACTERS = 20_000;

function Stream({ text, length }: { text: string; length: number }) {
  const start = Math.max(0, length - SHOWN_CHARACTERS);
  return (
    <>
      {start > 0 && <p class="muted">… after {plural(start, "earlier character")}</p>}
      {text.slice(start, length)}
    </>
  );
}

/** What the program has printed up to this step. */
export function Output({ view: { report, snapshot } }: { view: View }) {
  const scroller = useRef<HTMLDivElement>(null);
  const { stdoutLength, stderrLength } = snapshot;
  useAfterRender("measure", () => scroller.current?.scrollTo(0, scroller.current.scrollHeight), [
    stdoutLength,
    stderrLength,
  ]);
  return (
    <Scroller ref={scroller} class="output">
      <Stream text={report.stdout} length={stdoutLength} />
      {stderrLength > 0 && (
        <div class="standard-error">
          <p class="muted">Standard error:</p>
          <Stream text={report.stderr} length={stderrLength} />
        </div>
      )}
    </Scroller>
  );
}
