import { PLAYGROUND_STYLES } from "../playground/styles";
import compact from "./compact.css?inline";
import print from "./print.css?inline";

export const COMPACT_STYLES = [...PLAYGROUND_STYLES, compact, print];
