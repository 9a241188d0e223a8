// Finds the site's other files, which lie beside this script wherever it was loaded from.
import type { Lesson } from "../lessons/lesson";
import { EXAMPLES_SCRIPT, PAGE_ELEMENT, type SiteScript } from "./names";

const ownScript = document.currentScript as HTMLScriptElement | null;
const loading = new Map<string, Promise<void>>();

/** Null in the offline file, which has no neighbours. */
export function siteUrl(file: string): string | null {
  return ownScript?.src ? new URL(file, ownScript.src).href : null;
}

/** The full page: this very one, or the one beside the script if an element is in someone else's. */
export function pageUrl(): string {
  const isOurPage = document.querySelector(PAGE_ELEMENT) !== null;
  return (isOurPage ? null : siteUrl("index.html")) ?? location.href.split("#")[0];
}

function loadScript(file: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = siteUrl(file) ?? file;
    script.nonce = ownScript?.nonce ?? "";
    script.onload = () => resolve();
    script.onerror = () => {
      loading.delete(file);
      reject(new Error(`The playground could not load \`${script.src}\`. Check the connection and reload.`));
    };
    document.head.append(script);
  });
}

export async function loadGlobal<Value>({ file, global }: SiteScript): Promise<Value> {
  if (!(global in globalThis)) {
    if (!loading.has(file)) loading.set(file, loadScript(file));
    await loading.get(file);
  }
  return Reflect.get(globalThis, global);
}

export function loadLessons(): Promise<Lesson[]> {
  return loadGlobal(EXAMPLES_SCRIPT);
}
