// The files that a student or an instructor can take away.

import { strToU8, zipSync } from "fflate";
import { renderHandout } from "../diagram/export/handout";
import { renderPng } from "../diagram/export/png";
import { renderSvg } from "../diagram/export/svg";
import type { PictureOptions } from "../diagram/props";
import { sourceOf } from "../engine/project";
import type { View } from "../player/player";
import type { Session } from "../playground/session";
import { HEADERS } from "../project/headers";

const stemOf = ({ title }: Session) =>
  title.value
    ?.toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.slice(0, 8)
    .join("-") ?? "program";

function pictureOptions({ theme, detail, showReach, selected, openedFolds }: Session): PictureOptions {
  return {
    theme: theme.value,
    detail: detail.value,
    showReach: showReach.value,
    selected: selected.value,
    opened: openedFolds.value,
  };
}

export async function stepAsSvg(session: Session, { outline, snapshot }: View): Promise<File> {
  const svg = renderSvg(outline, snapshot, pictureOptions(session));
  return new File([svg], `${stemOf(session)}-step-${snapshot.step}.svg`, { type: "image/svg+xml" });
}

export async function stepAsPng(session: Session, { outline, snapshot }: View): Promise<File> {
  const png = await renderPng(outline, snapshot, pictureOptions(session));
  return new File([png], `${stemOf(session)}-step-${snapshot.step}.png`, { type: png.type });
}

export async function runAsHandout(session: Session, { program, outline, options, report }: View): Promise<File> {
  const html = renderHandout({
    ...(await session.engine.enqueue((ask) => ask("handout", program, options))),
    title: session.title.value ?? "A C++ program, step by step",
    source: sourceOf(program.project),
    outline,
    stdout: report.stdout,
    detail: session.detail.value,
  });
  return new File([html], `${stemOf(session)}-handout.html`, { type: "text/html" });
}

/** One file if the program needs none of our headers; else an archive with them. */
export async function programAsDownload(session: Session): Promise<File> {
  const stem = stemOf(session);
  const source = session.shownSource.value;
  const program = await session.engine.enqueue((ask) => ask("standalone", source));
  if (!Object.keys(HEADERS).some((header) => program.includes(header))) {
    return new File([withBuildLine(program, `${stem}.cpp`)], `${stem}.cpp`);
  }
  const files = { "main.cpp": withBuildLine(program, "main.cpp"), ...HEADERS };
  const archive = zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
  return new File([archive as Uint8Array<ArrayBuffer>], `${stem}.zip`, { type: "application/zip" });
}

/** It goes at the end, where it changes no `__LINE__`. */
function withBuildLine(program: string, file: string): string {
  return `${program.trimEnd()}\n\n// Build and run: g++ -std=c++20 -I. ${file} -o program && ./program\n`;
}
