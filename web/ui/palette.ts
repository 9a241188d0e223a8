// The colours of both themes. Style sheets read them as variables, such as `--accent-wash`. The diagram writes them
// into its SVG as plain attributes, so that any program that opens an exported file shows them.

export type Theme = "light" | "dark";

/** Light, then dark. */
const COLOURS = {
  paper: ["#fff", "#161a22"],
  wash: ["#f2f4f7", "#202631"],
  line: ["#dde1e7", "#2e3644"],
  edge: ["#c2c9d4", "#495467"],
  ink: ["#1b2230", "#e6eaf1"],
  muted: ["#535e70", "#a5b0c1"],
  accent: ["#2152cf", "#8db1ff"],
  onAccent: ["#fff", "#0f1626"],
  accentWash: ["#eaf0fe", "#1d2a47"],
  selection: ["#c4d6fb", "#2d4475"],
  good: ["#08693f", "#6bd9a3"],
  goodWash: ["#e6f6ed", "#142b22"],
  bad: ["#b3231a", "#ff9c92"],
  badWash: ["#fdefed", "#34191a"],
  warn: ["#7a4d00", "#f2c561"],
  warnWash: ["#fff6e0", "#2e2511"],
  stepLine: ["#fff6d6", "#2e2a18"],
  stepMark: ["#ffe083", "#56460f"],
  keyword: ["#7d1fb0", "#dfb0ff"],
  type: ["#0a5c78", "#86d8ee"],
  string: ["#96300f", "#f8b895"],
  number: ["#17499f", "#abc8ff"],
  comment: ["#4f5f58", "#adbfb6"],
  shadow: ["#1b223030", "#0009"],

  // The diagram's boxes and arrows.
  canvas: ["#f6f7f9", "#13171f"],
  box: ["#ffffff", "#1e2531"],
  heading: ["#eef1f6", "#29323f"],
  border: ["#76839a", "#76839a"],
  divider: ["#dde2ea", "#343e4e"],
  block: ["#dde2ea", "#343e4e"],
  owning: ["#2155d6", "#7fabff"],
  owningTint: ["#e6edfd", "#22345a"],
  safe: ["#0a7550", "#55d3a0"],
  safeTint: ["#e0f4ea", "#14382d"],
  weak: ["#7c3fc4", "#c9a2ff"],
  danger: ["#c4261d", "#ff8a80"],
  dangerTint: ["#fde5e2", "#4a2123"],
  leak: ["#a8480a", "#ffad66"],
  leakTint: ["#ffe6d0", "#472b15"],
  leakGlow: ["#ffcfa3", "#633a17"],
  change: ["#865f00", "#ffd75e"],
  changeTint: ["#fff0b3", "#453b12"],
  changeGlow: ["#ffd84d", "#7d6612"],
};

export type Palette = Record<keyof typeof COLOURS, string>;

const column = (index: number) =>
  Object.fromEntries(Object.entries(COLOURS).map(([name, pair]) => [name, pair[index]])) as Palette;

/** For a photocopier: all that is a ground is white, and nothing glows. Strokes and words tell things apart. */
function inPrint(name: string): string {
  if (name.endsWith("Glow")) return "none";
  return /^(paper|canvas|box|heading|block)$|Tint$|Wash$/.test(name) ? "#fff" : "#000";
}

export const PALETTES: Record<Theme | "print", Palette> = {
  light: column(0),
  dark: column(1),
  print: Object.fromEntries(Object.keys(COLOURS).map((name) => [name, inPrint(name)])) as Palette,
};

/** A CSS rule that gives a theme's colours to what `selector` matches. */
export function paletteRule(selector: string, theme: keyof typeof PALETTES): string {
  const variableOf = (name: string) => `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
  const colours = Object.entries(PALETTES[theme]).map(([name, colour]) => `${variableOf(name)}: ${colour}`);
  return `${selector} { color-scheme: ${theme === "dark" ? theme : "light"}; ${colours.join("; ")} }`;
}
