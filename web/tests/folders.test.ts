// Which folder of web/ may import from which. Tests may import anything.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { projectPath } from "./support/paths";

/** A folder may use only folders that stand above it here, so there can be no cycle. */
const USES: Record<string, string[]> = {
  text: [],
  ui: [],
  engine: ["../build/engine"],
  project: ["../cpp/runtime", "text", "engine"],
  exercises: ["text", "engine", "project"],
  queries: ["text", "engine"],
  predict: ["engine"],
  lessons: ["text", "engine", "exercises"],
  drafts: ["engine", "lessons"],
  share: ["text", "engine", "project", "lessons"],
  site: ["lessons"],
  worker: ["engine", "exercises", "queries", "lessons", "site"],

  diagram: ["text", "ui", "engine"],
  "diagram/layout": ["ui", "engine", "diagram"],
  "diagram/routing": ["ui", "engine", "diagram", "diagram/layout"],
  "diagram/scene": ["text", "ui", "engine", "diagram", "diagram/layout", "diagram/routing"],
  "diagram/draw": ["text", "ui", "engine", "diagram", "diagram/layout", "diagram/routing", "diagram/scene"],
  "diagram/view": ["text", "ui", "diagram", "diagram/layout", "diagram/routing", "diagram/scene", "diagram/draw"],
  "diagram/export": [
    ...["text", "ui", "engine", "project", "queries", "lessons"],
    "diagram",
    "diagram/layout",
    "diagram/scene",
    "diagram/draw",
  ],

  editor: ["text", "ui", "engine"],
  player: ["text", "ui", "engine", "predict", "lessons", "worker"],
  "playground/lifetimes": ["text", "ui", "engine", "player"],
  "playground/checks": ["engine", "worker"],
  playground: [
    ...["text", "ui", "engine", "project", "queries", "predict", "lessons", "drafts", "share", "site", "worker"],
    ...["diagram", "diagram/view", "editor", "player", "playground/lifetimes", "playground/checks"],
  ],
  embed: ["ui", "engine", "project", "queries", "lessons", "drafts", "share", "site", "worker", "player", "playground"],
  app: [
    ...["text", "ui", "engine", "project", "queries", "lessons", "drafts", "share", "site", "worker"],
    ...["diagram", "diagram/export", "player", "playground", "embed"],
  ],

  cli: ["text", "engine", "project", "exercises", "lessons", "share", "site"],
  "cli/commands": [
    "..",
    "text",
    "ui",
    "engine",
    "project",
    "exercises",
    "queries",
    "lessons",
    "share",
    "site",
    "diagram",
    "diagram/export",
    "cli",
  ],
};

const MOST_FILES = 40;
const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?"(\.[^"]*)"/g;

const sources = readdirSync(projectPath("web"), { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.(tsx?|m?js|css)$/.test(path));

function foldersUsedBy(path: string): string[] {
  const imports = readFileSync(projectPath(`web/${path}`), "utf8").matchAll(RELATIVE_IMPORT);
  return Array.from(imports, ([, target]) => posix.dirname(posix.join(posix.dirname(path), target)));
}

test("each file imports only from the folders that its own may use", () => {
  const wrong = sources
    .filter((path) => !path.startsWith("tests/"))
    .flatMap((path) => {
      const folder = posix.dirname(path);
      if (!(folder in USES)) return `${path} is in a folder that the table lacks`;
      const allowed = [folder, ...USES[folder]];
      return foldersUsedBy(path).flatMap((used) => (allowed.includes(used) ? [] : `${path} imports from ${used}`));
    });
  expect(wrong).toEqual([]);
});

test("the table has no cycle", () => {
  const order = Object.keys(USES);
  const wrong = order.flatMap((folder, row) =>
    USES[folder].filter((used) => order.indexOf(used) > row).map((used) => `${folder} uses ${used}, below it`),
  );
  expect(wrong).toEqual([]);
});

test(`no folder has more than ${MOST_FILES} source files`, () => {
  const folders = sources.map((path) => posix.dirname(path));
  const isTooLarge = (folder: string) => folders.filter((each) => each === folder).length > MOST_FILES;
  expect([...new Set(folders)].filter(isTooLarge)).toEqual([]);
});
