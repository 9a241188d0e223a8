// What a file's name says of it.

const LONGEST_PATH = 200;

/** What tools leave beside a program. CMake's folders hold sources of their own, each with a `main`. */
const CLUTTER_FOLDER =
  /^(\..*|__MACOSX|build|cmake-build-.*|CMakeFiles|Debug|Release|x64|DerivedData|nbproject|node_modules|html|latex|.*\.(dSYM|xcodeproj|xcworkspace))$/;
const CLUTTER_FILE =
  /^\.|~$|^(-|CMakeCache\.txt|compile_commands\.json|Thumbs\.db|desktop\.ini)$|\.(o|obj|d|a|so|dll|exe|lib|[gp]ch|pdb|ilk|cmake|ninja|sln|vcxproj|filters|user|cbp|depend|layout|iml|code-workspace|zip|gz|jar|pdf|docx?|pptx?|xlsx?|png|jpe?g|gif|svg|mp4|mov)$/i;

export const isClutterFolder = (name: string) => CLUTTER_FOLDER.test(name);

/** Files that start with a dot are among these, since they may hold secrets. */
export function isClutter(path: string): boolean {
  const folders = path.split("/");
  return CLUTTER_FILE.test(folders.pop() ?? "") || folders.some(isClutterFolder);
}

export const isCode = (name: string) => /^$|\.([chit](pp|xx)?|cc|hh|inl|tcc)$/i.test(name);

export const isZip = (name: string) => /\.zip$/i.test(name);

export const isInTests = (name: string) => name.startsWith("tests/");

/** One of these makes a project an exercise. */
export const isTestProgram = (name: string) => /^tests\/([Hh]idden\/)?[^/]+\.(cpp|cc|cxx)$/.test(name);

/** A file that joins a test to a submission, and that nobody wrote. */
export const isGlue = (name: string) => name.startsWith("(");

/** An exercise's secret tests, which no link or export may hold. */
export const isHiddenTest = (name: string) => /(^|\/)tests\/hidden\//i.test(name);

/** In a folder whose name suggests that it was meant to be in `tests/hidden/`. */
export const looksSecret = (name: string) =>
  !isHiddenTest(name) && /(^|\/)(sol|solutions?|answers?|[^/]*hidden[^/]*)\//i.test(name);

export const baseName = (path: string) => path.slice(path.lastIndexOf("/") + 1);

export const includesOf = (text: string) =>
  Array.from(text.matchAll(/^[ \t]*#[ \t]*include[ \t]*["<](.+?)[">]/gm), ([, name]) => name);

/** With `/` between its parts, and nothing that could lead out of a folder that it is written to. */
export const safePath = (path: string) =>
  path
    .replace(/[\p{Cc}:]/gu, "_")
    .split(/[/\\]/)
    .filter((part) => !/^\.*$/.test(part))
    .join("/")
    .slice(-LONGEST_PATH)
    .replace(/^[./]*\//, "");

/** Only a lone file may have no name. */
export const areGoodNames = (names: string[]) =>
  new Set(names).size === names.length &&
  names.every((name) => name === safePath(name) && (name !== "" || names.length === 1));
