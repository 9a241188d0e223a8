import { signal } from "@preact/signals";

/** Undefined outside a browser. */
const darkQuery: MediaQueryList | undefined = globalThis.matchMedia?.("(prefers-color-scheme: dark)");

export const systemIsDark = signal(darkQuery?.matches ?? false);
darkQuery?.addEventListener("change", () => {
  systemIsDark.value = darkQuery.matches;
});
