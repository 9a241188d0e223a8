import { COMPACT_PANELS } from "../playground/session";
import { NARROW_PX } from "../playground/shape";
import { isCode } from "../project/names";
import type { Link } from "../share/link";

const PX = { bars: 125, tabs: 26, line: 18, output: 62, pane: 200, question: 80, least: 400, most: 640, stacked: 640 };

/** A good height for the compact view. No step or edit changes it, so the host's page never jumps. */
export function naturalHeight({ project, predict, panels = COMPACT_PANELS }: Link, width = NARROW_PX): number {
  if (width < NARROW_PX && panels.includes("diagram") && (panels.length > 1 || predict)) return PX.stacked;
  const files = project?.files.filter(({ name }) => isCode(name)) ?? [];
  const lines = Math.max(1, ...files.map(({ text }) => text.trimEnd().split("\n").length));
  const code = lines * PX.line + (files.length > 1 ? PX.tabs : 0);
  const panes = { code: 0, diagram: 0, header: PX.pane, events: PX.pane, lifetimes: PX.pane, output: PX.output };
  const dock = Math.max(...panels.map((panel) => panes[panel]));
  const side = (panels.includes("code") ? code : 0) + dock + (predict ? PX.question : 0);
  return Math.round(Math.max(PX.least, Math.min(PX.bars + side, PX.most)));
}

/** From a frame. The height is no secret, so any host may hear it. Canvas acts on the second message by itself. */
export function tellHostHeight(height: number): void {
  parent.postMessage({ type: "ptr-playground:height", height }, "*");
  parent.postMessage({ subject: "lti.frameResize", height }, "*");
}
