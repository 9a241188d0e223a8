import diagram from "../diagram/view/diagram.css?inline";
import editor from "../editor/editor.css?inline";
import player from "../player/player.css?inline";
import { paletteRule } from "../ui/palette";
import theme from "../ui/theme.css?inline";
import widgets from "../ui/widgets.css?inline";
import cards from "./cards.css?inline";
import dock from "./dock.css?inline";
import files from "./files.css?inline";
import layout from "./layout.css?inline";
import lifetimes from "./lifetimes/lifetimes.css?inline";
import predict from "./predict.css?inline";

const palettes = (["light", "dark"] as const).map((name) => paletteRule(`.app[data-theme="${name}"]`, name));

export const PLAYGROUND_STYLES = [
  theme,
  ...palettes,
  widgets,
  editor,
  player,
  layout,
  dock,
  files,
  lifetimes,
  cards,
  predict,
  diagram,
];
