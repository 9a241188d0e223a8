// Finds the site's other files, which lie beside this script wherever it was loaded from.
import type { Lesson } from "../lessons/lesson";
import { ENGINE_SCRIPT, EXAMPLES_SCRIPT, PAGE_ELEMENT } from "./names";

/** A digest of the engine's script, which the build supplies. */
declare const ENGINE_VERSION: string;

/** A page that loads this script as a module has no `currentScript`, but a stack trace names the script too. */
const addressInStack = () => /(?:https?|file):\/\/\S+?(?=:\d+:\d+)/.exec(new Error().stack ?? "")?.[0];

const currentScript = document.currentScript as HTMLScriptElement | null;
const ownAddress = currentScript ? currentScript.src : addressInStack();
const ownScript = currentScript ?? Array.from(document.scripts).find(({ src }) => src === ownAddress);

/** Null in the offline file, which has no neighbours. */
export function siteUrl(file: string): string | null {
  return ownAddress ? new URL(file, ownAddress).href : null;
}

export const engineUrl = siteUrl(`${ENGINE_SCRIPT.file}?v=${ENGINE_VERSION}`);

/** An address that no cache has seen. Lessons change without this script changing, so it cannot know their version. */
const latestLessonsUrl = siteUrl(`${EXAMPLES_SCRIPT.file}?t=${Date.now()}`);

/** The full page: this very one, or the one beside the script if an element is in someone else's. */
export function pageUrl(): string {
  const isOurPage = document.querySelector(PAGE_ELEMENT) !== null;
  return (isOurPage ? null : siteUrl("index.html")) ?? location.href.split("#")[0];
}

/** Whether only this computer can open `pageUrl`. */
export const isPageLocal = () => !/^https?:\/\/(?!(localhost|127\.0\.0\.1|\[::1\])[:/])/.test(pageUrl());

const loading = new Map<string, Promise<void>>();

function loadOnce(address: string): Promise<void> {
  const loaded =
    loading.get(address) ??
    new Promise<void>((resolve, reject) => {
      const script = document.createElement("script");
      script.src = address;
      script.nonce = ownScript?.nonce ?? "";
      script.onload = () => resolve();
      script.onerror = () => {
        loading.delete(address);
        reject(
          new Error(`The playground could not load \`${address.split("?")[0]}\`. Check the connection and reload.`),
        );
      };
      document.head.append(script);
    });
  loading.set(address, loaded);
  return loaded;
}

export async function loadEngineScript<Script>(): Promise<Script> {
  if (engineUrl) await loadOnce(engineUrl);
  return Reflect.get(globalThis, ENGINE_SCRIPT.global);
}

/** If the page's own lessons lack the `wanted` one, the page may have come from a cache, so they are fetched afresh. */
export async function loadLessons(wanted?: string): Promise<Lesson[]> {
  const loaded = (): Lesson[] | undefined => Reflect.get(globalThis, EXAMPLES_SCRIPT.global);
  const areEnough = loaded()?.some(({ name }) => wanted === undefined || name === wanted);
  if (!areEnough && latestLessonsUrl) await loadOnce(latestLessonsUrl);
  return loaded() ?? [];
}
