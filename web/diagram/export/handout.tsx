// A run on paper: the program, then a picture for each line that changed something.

import { render } from "preact-render-to-string";
import type { Size } from "../geometry";
import { layOut } from "../layout/layout";
import type { Handout } from "../props";
import { Stage } from "../scene/stage";
import { FONT_FAMILY } from "../text";
import { Figure } from "./svg";

const HALF_A_PAGE: Size = { width: 760, height: 520 };

const STYLE = `
@page { margin: 15mm }
body { max-width: 180mm; margin: 0 auto; padding: 4mm; color: #1b2433; background: #fff; font: 10.5pt/1.4 system-ui, sans-serif }
h1 { font-size: 17pt }
h2 { margin: 0 0 1mm; font-size: inherit }
h2 code { margin-left: 1em; font-weight: normal }
code, pre, ol { font-family: ${FONT_FAMILY}; font-size: 9.5pt }
li, pre, code { white-space: pre-wrap; overflow-wrap: anywhere; tab-size: 4 }
li { min-height: 1.4em }
li::marker { color: #566177 }
section { padding: 3mm 0; border-top: 0.2mm solid #c8cfda; break-inside: avoid }
p { margin: 0 0 2mm }
svg { display: block; zoom: 0.7; max-width: 100%; max-height: 300mm; height: auto }`;

function Sentence({ text }: { text: string }) {
  return <p>{text.split("`").map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}</p>;
}

export function renderHandout({ title, source, outline, snapshots, isCut, stdout, detail }: Handout): string {
  const stage = new Stage(layOut(outline, { viewport: HALF_A_PAGE, detail }));
  const lines = source.trimEnd().split(/\r?\n/);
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
        <ol>
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ol>
        {snapshots.map((snapshot, index) => (
          <section key={snapshot.step}>
            {isCut && index === snapshots.length - 1 && (
              <p>The run is too long to print in full. This is how it ends.</p>
            )}
            <h2>
              Line {snapshot.place.line}
              <code>{lines[snapshot.place.line - 1]?.trim()}</code>
            </h2>
            <Sentence text={snapshot.sentence} />
            <Figure stage={stage} snapshot={snapshot} />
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
