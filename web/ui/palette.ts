// The colours of both themes. Style sheets read them as variables, such as `--accent-wash`. The diagram writes them
// into its SVG as plain attributes, so that any program that opens an exported file shows them.

export type Theme = "light" | "dark";

const light = {
  paper: "#fff",
  wash: "#f2f4f7",
  line: "#dde1e7",
  edge: "#c2c9d4",
  ink: "#1b2230",
  muted: "#535e70",
  accent: "#2152cf",
  onAccent: "#fff",
  accentWash: "#eaf0fe",
  selection: "#c4d6fb",
  good: "#08693f",
  goodWash: "#e6f6ed",
  bad: "#b3231a",
  badWash: "#fdefed",
  warn: "#7a4d00",
  warnWash: "#fff6e0",
  stepLine: "#fff6d6",
  stepMark: "#ffe083",
  keyword: "#7d1fb0",
  type: "#0a5c78",
  string: "#96300f",
  number: "#17499f",
  comment: "#4f5f58",
  shadow: "#1b223030",

  // The diagram's boxes and arrows.
  canvas: "#f6f7f9",
  box: "#ffffff",
  heading: "#eef1f6",
  border: "#76839a",
  divider: "#dde2ea",
  owning: "#2155d6",
  owningTint: "#e6edfd",
  safe: "#0a7550",
  safeTint: "#e0f4ea",
  weak: "#7c3fc4",
  danger: "#c4261d",
  dangerTint: "#fde5e2",
  leak: "#a8480a",
  leakTint: "#ffe6d0",
  leakGlow: "#ffcfa3",
  change: "#865f00",
  changeTint: "#fff0b3",
  changeGlow: "#ffd84d",
};

export type Palette = typeof light;

const dark: Palette = {
  paper: "#161a22",
  wash: "#202631",
  line: "#2e3644",
  edge: "#495467",
  ink: "#e6eaf1",
  muted: "#a5b0c1",
  accent: "#8db1ff",
  onAccent: "#0f1626",
  accentWash: "#1d2a47",
  selection: "#2d4475",
  good: "#6bd9a3",
  goodWash: "#142b22",
  bad: "#ff9c92",
  badWash: "#34191a",
  warn: "#f2c561",
  warnWash: "#2e2511",
  stepLine: "#2e2a18",
  stepMark: "#56460f",
  keyword: "#dfb0ff",
  type: "#86d8ee",
  string: "#f8b895",
  number: "#abc8ff",
  comment: "#adbfb6",
  shadow: "#0009",

  canvas: "#13171f",
  box: "#1e2531",
  heading: "#29323f",
  border: "#76839a",
  divider: "#343e4e",
  owning: "#7fabff",
  owningTint: "#22345a",
  safe: "#55d3a0",
  safeTint: "#14382d",
  weak: "#c9a2ff",
  danger: "#ff8a80",
  dangerTint: "#4a2123",
  leak: "#ffad66",
  leakTint: "#472b15",
  leakGlow: "#633a17",
  change: "#ffd75e",
  changeTint: "#453b12",
  changeGlow: "#7d6612",
};

export const PALETTES: Record<Theme, Palette> = { light, dark };

/** A CSS rule that gives a theme's colours to what `selector` matches. */
export function paletteRule(selector: string, theme: Theme): string {
  const variableOf = (name: string) => `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
  const colours = Object.entries(PALETTES[theme]).map(([name, colour]) => `${variableOf(name)}: ${colour}`);
  return `${selector} { color-scheme: ${theme}; ${colours.join("; ")} }`;
}
