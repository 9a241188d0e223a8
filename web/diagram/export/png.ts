import type { Outline, Snapshot } from "../../engine/types";
import type { PictureOptions } from "../props";
import { renderSvg } from "./svg";

/** Sharp on a projector, and within what every browser's canvas holds. */
const SCALE = 2;
const MOST_PIXELS = 16_000_000;

export async function renderPng(outline: Outline, snapshot: Snapshot, options?: PictureOptions): Promise<Blob> {
  const image = new Image();
  // In a sandboxed frame, an image from a blob address would taint the canvas.
  image.src = `data:image/svg+xml,${encodeURIComponent(renderSvg(outline, snapshot, options))}`;
  await image.decode().catch(() => {
    throw new Error("This page may not load pictures, so it cannot make a PNG. Export the SVG instead.");
  });
  const scale = Math.min(SCALE, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const canvas = new OffscreenCanvas(Math.floor(image.width * scale), Math.floor(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
