import { diagramCss } from "../diagram/view/styles";
import editor from "../editor/editor.css?inline";
import player from "../player/player.css?inline";
import theme from "../ui/theme.css?inline";
import widgets from "../ui/widgets.css?inline";
import dock from "./dock.css?inline";
import layout from "./layout.css?inline";

export const PLAYGROUND_STYLES = [theme, widgets, editor, player, layout, dock, diagramCss];
