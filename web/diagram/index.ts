// The memory diagram. The page mounts `Diagram`; everything else but `renderPng` works in Node too.

export { renderHandout } from "./export/handout";
export { renderPng } from "./export/png";
export { renderSvg } from "./export/svg";
export type { Detail, DiagramProps, Handout, PictureOptions, Question, Theme } from "./props";
export { Diagram } from "./view/Diagram";
export { diagramCss } from "./view/styles";
