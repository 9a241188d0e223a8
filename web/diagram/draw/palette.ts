// Colours are written into the picture as plain attributes, so that any program that opens an SVG shows them.

import type { Theme } from "../props";

const light = {
  paper: "#f6f7f9",
  box: "#ffffff",
  heading: "#eef1f6",
  border: "#76839a",
  rule: "#dde2ea",
  ink: "#1b2433",
  quiet: "#566177",
  owning: "#2155d6",
  owningTint: "#e6edfd",
  good: "#0a7550",
  goodTint: "#e0f4ea",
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
  paper: "#13171f",
  box: "#1e2531",
  heading: "#29323f",
  border: "#76839a",
  rule: "#343e4e",
  ink: "#e9edf5",
  quiet: "#a5b0c4",
  owning: "#7fabff",
  owningTint: "#22345a",
  good: "#55d3a0",
  goodTint: "#14382d",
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
