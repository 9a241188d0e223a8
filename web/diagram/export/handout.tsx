// A run on paper: the program, a picture for each line that changes ownership, the output and the verdict.

import { Fragment } from "preact";
import { render } from "preact-render-to-string";
import { type Line, lineTitle } from "../../engine/project";
import type { Diagnostic, Note, Outline, Project, Report } from "../../engine/types";
import { remarkAt, splitLines } from "../../lessons/remarks";
import { isCode, isHiddenTest } from "../../project/names";
import { conclusion, toldOf } from "../../queries/conclusion";
import type { HandoutSteps, Range } from "../../queries/handout-steps";
import { transcriptOf } from "../../queries/transcript";
import { formatNumber, plural } from "../../text/numbers";
import { Prose } from "../../ui/Prose";
import { paletteRule } from "../../ui/palette";
import type { Size } from "../geometry";
import { planLayout } from "../layout/layout";
import type { PictureOptions } from "../props";
import { SceneBuilder } from "../scene/builder";
import { FONT_FAMILY } from "../text";
import handoutCss from "./handout.css?inline";
import { Figure, lineOf, momentOf } from "./svg";

interface Handout extends HandoutSteps, Pick<PictureOptions, "detail" | "showReach"> {
  title?: string;
  project: Project;
  outline: Outline;
  report: Report;
  theme?: "light" | "print";
}

const THIRD_OF_A_PAGE: Size = { width: 950, height: 420 };
/** About two pages. */
const MOST_OUTPUT_LINES = 100;

function Gap({ from, to }: Range) {
  const steps = from < to ? `Steps ${formatNumber(from)} to ${formatNumber(to)} are` : `Step ${formatNumber(to)} is`;
  return <p class="gap">{steps} left out.</p>;
}

function Stream({ name, text }: { name: string; text: string }) {
  if (!text) return null;
  const lines = text.trimEnd().split("\n");
  const more = lines.splice(MOST_OUTPUT_LINES).length;
  return (
    <section>
      <h2>{name}</h2>
      <pre>{lines.join("\n")}</pre>
      {more > 0 && <p class="gap">And {plural(more, "more line")}.</p>}
    </section>
  );
}

const Told = (note: Note) => <Prose text={note.line > 0 ? `${lineTitle(note)}: ${note.message}` : note.message} />;

function Story({ notes, remedy, ...what }: Diagnostic) {
  return (
    <>
      <p>
        <Told {...what} />
      </p>
      <ul>
        {notes.map((note, index) => (
          <li key={index}>
            <Told {...note} />
          </li>
        ))}
      </ul>
      {remedy && (
        <p>
          <b>What to do:</b> <Prose text={remedy} />
        </p>
      )}
    </>
  );
}

export function renderHandout(handout: Handout): string {
  const { title = "A C++ program, step by step", theme = "light", project, report, detail, showReach } = handout;
  const builder = new SceneBuilder(planLayout(handout.outline, { room: THIRD_OF_A_PAGE, detail, isForPaper: true })());
  const isSecret = (name: string) => isHiddenTest(name) && !isHiddenTest(project.main ?? "");
  const files = project.files.filter(({ name }) => isCode(name) && !isSecret(name));
  const listings = new Map(files.map(({ name, text }) => [name, text.trimEnd().split(/\r?\n/)]));
  const uncommented = new Map(files.map(({ name, text }) => [name, splitLines(text)]));
  const codeAt = ({ file = "", line }: Line) => uncommented.get(file)?.[line - 1]?.code;
  const style = [paletteRule(":root", theme), `:root { --mono: ${FONT_FAMILY} }`, handoutCss].join("\n");
  const transcript = transcriptOf(report, report.steps, Infinity).map(({ text }) => text);

  // Once is enough, also in a loop.
  const said = new Set<string | undefined>();
  const pictures = handout.parts.map((part) => {
    if (!("step" in part)) return <Gap key={part.from} {...part} />;
    const line = lineOf(part);
    const remark = line && remarkAt(project, line);
    const isNew = remark && !said.has(remark);
    said.add(remark);
    return (
      <section key={part.step}>
        <small>Step {formatNumber(part.step)}</small>
        <h2>
          {momentOf(part)}
          {line && <code>{codeAt(line)}</code>}
        </h2>
        {isNew && (
          <p class="remark">
            <Prose text={remark} />
          </p>
        )}
        <p>
          <Prose text={part.sentence} />
        </p>
        <Figure builder={builder} snapshot={part} theme={theme} showReach={showReach} />
      </section>
    );
  });

  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: style }} />
      </head>
      <body>
        <h1>{title}</h1>
        {Array.from(listings, ([name, lines]) => (
          <Fragment key={name}>
            {name && <h2>{name}</h2>}
            <ol>
              {lines.map((line, index) => (
                <li key={index}>{line}</li>
              ))}
            </ol>
          </Fragment>
        ))}
        {handout.isThinned && <p class="gap">This run is too long to show in full, so some steps are left out.</p>}
        {pictures}
        <Stream name="Output" text={transcript.join("")} />
        <Stream name="Standard error" text={report.stderr} />
        <section>
          <h2>Verdict: {conclusion(report).title}</h2>
          {toldOf(report.diagnostics).map((diagnostic, index) => (
            <Story key={index} {...diagnostic} />
          ))}
        </section>
      </body>
    </html>
  );
  return `<!doctype html>\n${render(page)}\n`;
}
