// A run on paper: the program, then a picture for each line that changed something.

import { Fragment } from "preact";
import { render } from "preact-render-to-string";
import { type Line, lineTitle } from "../../engine/project";
import { Prose } from "../../ui/Prose";
import { paletteRule } from "../../ui/palette";
import type { Size } from "../geometry";
import { planLayout } from "../layout/layout";
import type { Handout } from "../props";
import { SceneBuilder } from "../scene/builder";
import { FONT_FAMILY } from "../text";
import handoutCss from "./handout.css?inline";
import { Figure } from "./svg";

const HALF_A_PAGE: Size = { width: 950, height: 650 };

const STYLE = [paletteRule(":root", "light"), `:root { --mono: ${FONT_FAMILY} }`, handoutCss].join("\n");

export function renderHandout({ title, files, outline, snapshots, isCut, stdout, detail }: Handout): string {
  const builder = new SceneBuilder(planLayout(outline, { room: HALF_A_PAGE, detail })());
  const listings = new Map(files.map(({ name, text }) => [name, text.trimEnd().split(/\r?\n/)]));
  const codeAt = ({ file = "", line }: Line) => listings.get(file)?.[line - 1]?.trim();
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE }} />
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
        {snapshots.map((snapshot, index) => (
          <section key={snapshot.step}>
            {isCut && index === snapshots.length - 1 && (
              <p>The run is too long to print in full. This is how it ends.</p>
            )}
            <h2>
              {lineTitle(snapshot.place)}
              <code>{codeAt(snapshot.place)}</code>
            </h2>
            <p>
              <Prose text={snapshot.sentence} />
            </p>
            <Figure builder={builder} snapshot={snapshot} />
          </section>
        ))}
        {stdout && (
          <section>
            <h2>Output</h2>
            <pre>{stdout}</pre>
          </section>
        )}
      </body>
    </html>
  );
  return `<!doctype html>\n${render(page)}\n`;
}
