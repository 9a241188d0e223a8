// The files that a student or an instructor can take away.

import { strToU8, zipSync } from "fflate";
import { renderHandout } from "../diagram/export/handout";
import { renderPng } from "../diagram/export/png";
import { renderSvg } from "../diagram/export/svg";
import type { PictureOptions } from "../diagram/props";
import { withReplaced } from "../engine/project";
import type { View } from "../player/player";
import type { Session } from "../playground/session";
import { exportedFiles } from "../project/export";
import { isCode } from "../project/names";
import { transcriptOf } from "../queries/transcript";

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
    files: program.project.files.filter(({ name }) => isCode(name)),
    outline,
    stdout: transcriptOf(report, report.steps, Infinity)
      .map(({ text }) => text)
      .join(""),
    detail: session.detail.value,
  });
  return new File([html], `${stemOf(session)}-handout.html`, { type: "text/html" });
}

/** One file if that is all that a compiler needs; else an archive. */
export async function programAsDownload(session: Session): Promise<File> {
  const [stem, project] = [stemOf(session), session.shownProject.value];
  const whole = await session.engine.enqueue((ask) => ask("standalone", project));
  const files = exportedFiles(withReplaced(project, whole), session.mains.value, stem);
  if (files.length === 1) return new File([files[0].text], files[0].name);
  const archive = zipSync(Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)])));
  return new File([archive as Uint8Array<ArrayBuffer>], `${stem}.zip`, { type: "application/zip" });
}
