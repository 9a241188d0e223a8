// `link` and `embed`: what the page's Share and Embed dialogs give, from a file.
import { type Command, InvalidArgumentError } from "commander";
import { type Lesson, notesOf, parseLesson } from "../../lessons/lesson.ts";
import { type Link, linkTo, PANELS, type Panel } from "../../share/link.ts";
import { MAX_SOURCE_BYTES } from "../../share/packing.ts";
import { viewOf } from "../../share/program.ts";
import { DEFAULT_EMBED_HEIGHT, elementSnippet, iframeSnippet } from "../../share/snippet.ts";
import {
  atOption,
  countersOption,
  readSource,
  requireReadable,
  themeOption,
  UsageError,
  wholeNumber,
} from "../input.ts";
import { DEFAULT_PORT } from "./serve.ts";

type LinkOptions = Link & { base: string };

function siteAddress(text: string): string {
  const protocol = URL.canParse(text) ? new URL(text).protocol : undefined;
  if (protocol && !["http:", "https:", "file:"].includes(protocol)) {
    throw new InvalidArgumentError("It must start with https://, http:// or file://, or be a relative address.");
  }
  // Each of these would end the address in Markdown.
  return text.replace(/[ "()<>]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}

function panelList(text: string): Panel[] {
  const names = text.split(",").map((name) => name.trim());
  const panels = PANELS.filter((panel) => names.includes(panel));
  if (panels.length === new Set(names).size) return panels;
  throw new InvalidArgumentError(`The panels are ${PANELS.join(", ")}.`);
}

async function readProgram(path: string) {
  const file = await readSource(path);
  requireReadable(file.path, file.text);
  const lesson = parseLesson(file.name, file.text);
  if (Buffer.byteLength(lesson.code) > MAX_SOURCE_BYTES) {
    throw new UsageError(`${file.path} is larger than the ${MAX_SOURCE_BYTES / 1024} KiB that a link can hold`);
  }
  return lesson;
}

const linkOf = (lesson: Lesson, view: Link): Link => ({
  ...viewOf(lesson),
  ...view,
  fixes: view.fixes ? undefined : false,
  notes: notesOf(lesson),
  source: lesson.code,
});

async function printLink(path: string, { base, ...view }: LinkOptions) {
  console.log(linkTo(base, linkOf(await readProgram(path), view)));
}

async function printEmbed(path: string, options: LinkOptions & { element?: boolean; title?: string; height: number }) {
  const program = await readProgram(path);
  const { base, element, title = program.title, height, ...view } = options;
  const link = linkOf(program, view);
  console.log(element ? elementSnippet(base, link) : iframeSnippet(base, link, { title, height }));
}

function linkCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .argument("<file>", "a C++ program or snippet; - reads standard input")
    .option("--base <url>", "where the site is published", siteAddress, `http://127.0.0.1:${DEFAULT_PORT}/`)
    .addOption(atOption())
    .option("--readonly", "the reader cannot edit the program")
    .option("--autoplay", "start playing at once")
    .option("--predict", "ask the reader what will happen next")
    .option("--no-fixes", "do not offer the reader a fix")
    .option("--panels <list>", `which to show, of ${PANELS.join(",")}`, panelList)
    .addOption(themeOption())
    .addOption(countersOption())
    .option("--collector", "mark what a tracing collector would reach")
    .option("--vtables", "show vtables and class objects");
}

export function addShare(program: Command) {
  linkCommand(program, "link")
    .description("print a link that opens a program in the playground")
    .option("--embed", "open the compact view")
    .action(printLink);
  linkCommand(program, "embed")
    .description("print the HTML that puts a program into a page")
    .option("--element", "use <ptr-playground> in place of an iframe")
    .option("--title <text>", "the iframe's title (default: the file's opening comment, or its name)")
    .option("--height <pixels>", "the iframe's height", wholeNumber(100, 10_000), DEFAULT_EMBED_HEIGHT)
    .action(printEmbed);
}
