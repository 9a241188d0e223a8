import { PLAYGROUND_STYLES } from "../playground/styles";
import compact from "./compact.css?inline";

export const COMPACT_STYLES = [...PLAYGROUND_STYLES, compact];
