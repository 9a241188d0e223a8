import { useMemo, useRef } from "preact/hooks";
import { highlightLines } from "../editor/highlight";
import type { Snapshot } from "../engine/types";
import { HEADERS } from "../project/headers";
import { classes } from "../ui/classes";
import { useKeyedMemo } from "../ui/memo";
import { Scroller } from "../ui/Scroller";
import { useAfterRender } from "../ui/use-after-render";

function listing() {
  const classStart = HEADERS["ptr.h"].split("\n").findIndex((text) => text.startsWith("template"));
  return highlightLines(HEADERS["ptr.h"])
    .map((tokens, index) => ({
      line: index + 1,
      code: tokens.map((token, column) => (
        <span key={column} class={token.class}>
          {token.text}
        </span>
      )),
    }))
    .slice(classStart);
}

function Listing({ running }: { running?: number }) {
  const scroller = useRef<HTMLDivElement>(null);
  const lines = useMemo(listing, []);
  const memo = useKeyedMemo();
  useAfterRender(() => {
    const box = scroller.current;
    const row = box?.querySelector<HTMLElement>("[aria-current]");
    if (!box || !row) return;
    const linesAbove = Math.ceil((box.clientHeight / row.offsetHeight - 1.5) / 2);
    box.scrollTop = row.offsetTop - linesAbove * row.getBoundingClientRect().height;
  }, [running]);
  return (
    <Scroller ref={scroller} class="listing">
      {lines.map(({ line, code }) =>
        memo(line, [line === running], () => (
          <div
            key={line}
            class={classes({ "marked-line": line === running })}
            aria-current={line === running || undefined}
          >
            <span class="line-number">{line}</span>
            {code}
          </div>
        )),
      )}
    </Scroller>
  );
}

export function HeaderPane({ header }: { header: Snapshot["header"] }) {
  return (
    <>
      <p class="member muted">{header ? `Running: ${header.member}` : "Nothing here changes memory in this step"}</p>
      <Listing running={header?.line} />
    </>
  );
}
