import { useRef } from "preact/hooks";
import type { View } from "../player/player";
import { type Stretch, transcriptOf } from "../queries/transcript";
import { plural } from "../text/numbers";
import { Scroller } from "../ui/Scroller";
import { useAfterRender } from "../ui/use-after-render";
import { InputField } from "./Input";
import type { Session } from "./session";

/** Laying out a megabyte of text at every step would make scrubbing stutter. */
const SHOWN_CHARACTERS = 20_000;
const SHOWN_STRETCHES = 400;

const lengthOf = (stretches: Stretch[]) => stretches.reduce((sum, { text }) => sum + text.length, 0);

function Stream({ stretches }: { stretches: Stretch[] }) {
  const hidden = Math.max(lengthOf(stretches) - SHOWN_CHARACTERS, lengthOf(stretches.slice(0, -SHOWN_STRETCHES)));
  let start = 0;
  return (
    <>
      {hidden > 0 && <p class="muted">… after {plural(hidden, "earlier character")}</p>}
      {stretches.flatMap(({ text, isTyped }) => {
        const shown = text.slice(Math.max(0, hidden - start));
        start += text.length;
        return !shown ? [] : isTyped ? <kbd>{shown}</kbd> : shown;
      })}
    </>
  );
}

/** What the program has printed and read up to this step. */
export function Output({ session, view: { report, snapshot } }: { session: Session; view: View }) {
  const scroller = useRef<HTMLDivElement>(null);
  const { step, stdoutLength, stderrLength } = snapshot;
  const stretches = transcriptOf(report, step, stdoutLength);
  const isAsking = session.isAsking.value;
  useAfterRender(
    () => scroller.current?.scrollTo(0, scroller.current.scrollHeight),
    [lengthOf(stretches), stderrLength, isAsking],
  );
  return (
    <>
      <Scroller ref={scroller} class="output">
        <Stream stretches={stretches} />
        {stderrLength > 0 && (
          <div class="standard-error">
            <p class="muted">Standard error:</p>
            <Stream stretches={[{ text: report.stderr.slice(0, stderrLength), isTyped: false }]} />
          </div>
        )}
      </Scroller>
      {isAsking && <InputField session={session} />}
    </>
  );
}
