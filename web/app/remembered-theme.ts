// The theme that the reader last chose. Where storage is forbidden or full, a choice lasts as long as the page.
import type { Theme } from "../ui/palette";

const KEY = "ptr-playground:theme";

export function rememberedTheme(): Theme | undefined {
  try {
    const stored = localStorage.getItem(KEY);
    return stored === "light" || stored === "dark" ? stored : undefined;
  } catch {
    return undefined;
  }
}

export function rememberTheme(theme: Theme): void {
  try {
    localStorage.setItem(KEY, theme);
  } catch {
    // The address still has it.
  }
}
