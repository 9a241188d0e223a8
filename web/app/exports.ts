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
import type { Range } from "../queries/handout-steps";

/** Long enough for a browser that first asks where to save. */
const KEEP_FILE_MS = 600_000;

const stemOf = ({ title }: Session) =>
  title.value
    ?.toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.slice(0, 8)
    .join("-") ?? "program";

export function pictureOptions({ theme, detail, showReach, selected, openedFolds }: Session): PictureOptions {
  return {
    theme: theme.value,
    detail: detail.value,
    showReach: showReach.value,
    selected: selected.value,
    opened: openedFolds.value,
  };
}

export async function stepAsSvg(session: Session, { outline, snapshot }: View, more?: PictureOptions): Promise<File> {
  const svg = renderSvg(outline, snapshot, { ...pictureOptions(session), ...more });
  return new File([svg], `${stemOf(session)}-step-${snapshot.step}.svg`, { type: "image/svg+xml" });
}

export async function stepAsPng(session: Session, { outline, snapshot }: View, more?: PictureOptions): Promise<File> {
  const png = await renderPng(outline, snapshot, { ...pictureOptions(session), ...more });
  return new File([png], `${stemOf(session)}-step-${snapshot.step}.png`, { type: png.type });
}

export async function runAsHandout(session: Session, view: View, range?: Range, theme?: "print"): Promise<File> {
  const html = renderHandout({
    ...view,
    ...pictureOptions(session),
    ...(await session.engine.enqueue((ask) => ask("handout", view.program, view.options, range))),
    title: session.title.value,
    project: view.program.project,
    theme,
  });
  return new File([html], `${stemOf(session)}-handout.html`, { type: "text/html" });
}

/** One file if that is all that a compiler needs; else an archive. */
export async function programAsDownload(session: Session): Promise<File> {
  const [stem, project] = [stemOf(session), session.sharedProject.value];
  const whole = await session.engine.enqueue((ask) => ask("standalone", project));
  const files = exportedFiles(withReplaced(project, whole), session.mains.value, stem);
  if (files.length === 1) return new File([files[0].text], files[0].name);
  const archive = zipSync(Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)])));
  return new File([archive as Uint8Array<ArrayBuffer>], `${stem}.zip`, { type: "application/zip" });
}

function download(file: File) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/** Hands the file to the browser, or says why there is none. */
export const saveFile = (session: Session, file: Promise<File>) =>
  file.then(download, (error) => session.report(error));
