// Puts the site together from its built scripts and a course. The build and the `site` command both do it this way.
import type { Lesson } from "../lessons/lesson";
import { CHECK_FILE, ENGINE_SCRIPT, EXAMPLES_SCRIPT, PAGE_ELEMENT, PLAYGROUND_FILE } from "./names";
import { digestOf, stamped } from "./stamp";

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" \
fill="#2456d6"/><circle cx="9" cy="16" r="3.5" fill="#fff"/><path d="M9 16h15m-5-6 6 6-6 6" fill="none" stroke="#fff" \
stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/></svg>`;

/** No inline styles, no modules and no absolute addresses: each of those fails on some host. */
function page(icon: string, scripts: string[]): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="description" content="Watch reference counting work, step by step, in real C++.">
<title>Ptr Playground</title>
<link rel="icon" href="${icon}">
</head>
<body>
<noscript>Ptr Playground needs JavaScript. If this page is in a sandboxed frame, that needs allow-scripts.</noscript>
<${PAGE_ELEMENT}></${PAGE_ELEMENT}>
${scripts.join("\n")}
</body>
</html>
`;
}

/** These two sequences would end or derail the element. They occur only in strings, where `\x3C` means the same. */
const inline = (script: string) => `<script>${script.replace(/<(?=\/script|!--)/gi, "\\x3C")}</script>`;

/** A host page may be in any encoding, and a script sent without one is read in the page's. */
const asciiOnly = (script: string) =>
  script.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** A script's address changes with its content, so that no cache can pair a new page with an old script. */
export const versionOf = (script: string) => digestOf(asciiOnly(script));

interface Parts {
  check: string;
  playground: string;
  engine: string;
  lessons: Lesson[];
}

/** Every file of the site, by name. */
export function siteFiles(parts: Parts): Record<string, string> {
  const scripts: Record<string, string> = {
    [CHECK_FILE]: asciiOnly(parts.check),
    [EXAMPLES_SCRIPT.file]: asciiOnly(`globalThis.${EXAMPLES_SCRIPT.global}=${JSON.stringify(parts.lessons)};`),
    [ENGINE_SCRIPT.file]: asciiOnly(parts.engine),
    [PLAYGROUND_FILE]: asciiOnly(parts.playground),
  };
  const addressOf = (file: string) => `${file}?v=${versionOf(scripts[file])}`;
  const linked = [
    // After the scripts, it would fetch the engine a second time.
    `<link rel="preload" as="script" fetchpriority="low" href="${addressOf(ENGINE_SCRIPT.file)}">`,
    ...[EXAMPLES_SCRIPT.file, PLAYGROUND_FILE, CHECK_FILE].map((file) => `<script src="${addressOf(file)}"></script>`),
  ];
  const files = {
    ...scripts,
    "icon.svg": ICON,
    "index.html": page("icon.svg", linked),
    "offline.html": page(`data:image/svg+xml,${encodeURIComponent(ICON)}`, Object.values(scripts).map(inline)),
  };
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, stamped(text, name in scripts ? "script" : "markup")]),
  );
}
