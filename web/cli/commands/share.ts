// `link` and `embed`: what the page's Share and Embed dialogs give, from files.
import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { anchorIn } from "../../engine/project.ts";
import { notesOf } from "../../lessons/lesson.ts";
import { readMarkdown } from "../../lessons/markdown.ts";
import { cleaned } from "../../project/changes.ts";
import { isCode, isHiddenTest } from "../../project/names.ts";
import { isTooLongForHosts, type Link, linkTo, PANELS } from "../../share/link.ts";
import { asLesson, viewOf } from "../../share/program.ts";
import { linkProblem, passengersOf } from "../../share/project-text.ts";
import { DEFAULT_EMBED_HEIGHT, elementSnippet, iframeSnippet } from "../../share/snippet.ts";
import { formatNumber } from "../../text/numbers.ts";
import { warnOfFields } from "../course-check.ts";
import {
  atOption,
  countersOption,
  type Given,
  namesAmong,
  requireNoSecrets,
  requireReadable,
  themeOption,
  UsageError,
  wholeNumber,
} from "../input.ts";
import { printable } from "../messages.ts";
import { anchorGiven, inputOption, type ProjectOptions, readProject, slashed, takesProject } from "../project.ts";
import { DEFAULT_PORT } from "./serve.ts";

type LinkOptions = Link & ProjectOptions & { base: string };

function siteAddress(text: string): string {
  const protocol = URL.canParse(text) ? new URL(text).protocol : undefined;
  if (protocol && !["http:", "https:", "file:"].includes(protocol)) {
    throw new InvalidArgumentError("It must start with https://, http:// or file://, or be a relative address.");
  }
  // Each of these would end the address in Markdown.
  return text.replace(/[ "()<>]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}

const panelList = (text: string) => namesAmong(PANELS, text, `The panels are ${PANELS.join(", ")}.`);

/** By their whole paths, as the names lack `tests/` if that is the folder given. A hidden file alone is meant to go. */
function withoutHidden(given: Given): Given {
  const files = given.project.files.filter(({ name }) => !isHiddenTest(slashed(resolve(given.pathOf(name)))));
  return files.length > 0 ? { ...given, project: { ...given.project, files } } : given;
}

/** Without `--input`, the page asks for whatever the program reads. */
async function linkOf(paths: string[], { input, main, ...view }: Link & ProjectOptions) {
  const given = withoutHidden(await readProject(paths, { input, main }));
  for (const { name, text } of given.project.files) if (isCode(name)) requireReadable(given.pathOf(name), text);
  requireNoSecrets(given);
  warnOfFields(given);
  const { project, lesson } = asLesson(
    cleaned({ ...given.project, isInputOpen: input === undefined }),
    given.name,
    readMarkdown,
  );
  const problem = linkProblem(project);
  if (problem) throw new UsageError(`${given.pathOf()}: ${problem.message}`);
  const passengers = passengersOf(project);
  if (passengers) console.error(`note: ${printable(passengers)}`);
  const at = anchorGiven(given, view.at);
  const link: Link = {
    ...viewOf(lesson),
    ...view,
    at: at && anchorIn(project, at),
    fixes: view.fixes ? undefined : false,
    notes: notesOf(lesson),
    project,
  };
  return { link, title: lesson.title };
}

async function printLink(paths: string[], { base, ...options }: LinkOptions) {
  const address = linkTo(base, (await linkOf(paths, options)).link);
  console.log(address);
  if (!isTooLongForHosts(address)) return;
  const length = formatNumber(address.length);
  console.error(`warning: mail and chats may cut a link of ${length} characters. Put it on a page, or send the files.`);
}

async function printEmbed(
  paths: string[],
  options: LinkOptions & { element?: boolean; title?: string; height: number },
) {
  const { base, element, title, height, ...view } = options;
  const { link, title: ownTitle } = await linkOf(paths, view);
  console.log(element ? elementSnippet(base, link) : iframeSnippet(base, link, { title: title ?? ownTitle, height }));
}

function linkCommand(program: Command, name: string): Command {
  return takesProject(program.command(name))
    .addOption(inputOption())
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
    .addOption(new Option("--present", "open Present, the view for a lecture hall").conflicts("embed"))
    .action(printLink);
  linkCommand(program, "embed")
    .description("print the HTML that puts a program into a page")
    .option("--element", "use <ptr-playground> in place of an iframe")
    .option("--title <text>", "the iframe's title (default: the file's opening comment, or its name)")
    .option("--height <pixels>", "the iframe's height", wholeNumber(100, 10_000), DEFAULT_EMBED_HEIGHT)
    .action(printEmbed);
}
