import { PALETTES } from "../draw/palette";

const variables = Object.entries(PALETTES).map(([theme, palette]) => {
  const colours = Object.entries(palette).map(([name, colour]) => `--pd-${name}: ${colour}`);
  return `.pd-${theme} { ${colours.join("; ")} }`;
});

export const diagramCss = `${variables.join("\n")}
.pd { --pd-footer: 32px; position: relative; width: 100%; height: 100%; overflow: hidden; container-type: inline-size;
  background: var(--pd-paper); color: var(--pd-ink); font: 12.5px/1.2 system-ui, sans-serif }
.pd-area, .pd-picture, .pd-text { position: absolute; inset: 0 0 var(--pd-footer) }

.pd-picture { user-select: none; -webkit-user-select: none; touch-action: pan-x pan-y; outline: none }
.pd-picture.pd-is-partial { touch-action: none; cursor: grab }
.pd-picture:focus-visible, .pd-text:focus-visible { outline: 2px solid var(--pd-owning); outline-offset: -2px }
.pd-picture text { white-space: pre; font-variant-ligatures: none; text-rendering: geometricPrecision }
.pd-tile, .pd-tile > svg { display: block; overflow: visible; pointer-events: none }
.pd-picture [data-box], .pd-picture [data-fold] { cursor: pointer; pointer-events: auto }
.pd-picture [data-fold]:hover text, .pd-picture [data-rows]:hover text { text-decoration: underline }

.pd-text { margin: 0; padding: 12px 16px 12px 32px; overflow: auto; overflow-wrap: anywhere;
  background: var(--pd-paper); font-size: 14px; line-height: 1.6 }

.pd-footer { position: absolute; inset: auto 0 0; height: var(--pd-footer); display: flex; align-items: center; gap: 8px; padding: 0 6px 0 12px }
.pd-legend { flex: 1; min-width: 0; height: 28px; display: flex; flex-wrap: wrap; align-content: safe center; column-gap: 12px;
  overflow: hidden; color: var(--pd-quiet); font-size: 12px; line-height: 14px }
.pd-legend span { display: flex; gap: 4px; white-space: nowrap }
.pd-tools, .pd-zoom { display: flex; gap: 4px }
.pd .pd-footer button { min-width: 26px; min-height: 0; height: 26px; padding: 0 8px; border: 1px solid var(--pd-rule); border-radius: 6px;
  background: var(--pd-box); color: var(--pd-ink); font: inherit; white-space: nowrap; cursor: pointer }
.pd .pd-footer button:hover { border-color: var(--pd-border) }
.pd .pd-footer button:is([aria-pressed="true"], [aria-expanded="true"]) { border-color: var(--pd-owning); background: var(--pd-owningTint) }
.pd .pd-footer button[aria-pressed="true"]::before { content: "✓ " / "" }
.pd .pd-menu { display: none }

@container (width < 620px) {
  .pd .pd-menu { display: block }
  .pd-tools { display: none; position: absolute; right: 6px; bottom: 100%; flex-direction: column; padding: 6px;
    border: 1px solid var(--pd-border); border-radius: 8px; background: var(--pd-paper) }
  .pd-tools.pd-is-open { display: flex }
  .pd-zoom button { flex: 1 }
}

@media (prefers-reduced-motion: no-preference) {
  .pd-enter { animation: pd-enter 200ms ease-out }
  .pd-is-crowded .pd-enter { animation: none }
  .pd-glide { transition: transform 220ms ease-out }
}
@keyframes pd-enter { from { opacity: 0 } }
`;
