import { render } from "preact";
import { browserDrafts } from "../drafts/browser";
import { Compact } from "../embed/Compact";
import { Embed } from "../embed/embed";
import { tellHostHeight } from "../embed/height";
import { openLink } from "../embed/open-link";
import { measureBeforePrinting } from "../embed/print";
import { COMPACT_STYLES } from "../embed/styles";
import { whenVisible } from "../embed/visible";
import { projectOfLesson } from "../lessons/lesson";
import { handleShortcut } from "../player/shortcuts";
import type { Session } from "../playground/session";
import { droppedIn, type Picked } from "../project/picked";
import { parseFragment } from "../share/link";
import { loadLessons } from "../site/assets";
import { styledShadow } from "../ui/shadow";
import { browserEngine } from "../worker/browser";
import { browserAddress, isFramed } from "./address";
import { Page } from "./Page";
import page from "./page.css?inline";
import present from "./present.css?inline";
import { listenToPresenter } from "./presenter";
import { Workspace } from "./workspace";

interface Mode {
  session: Session;
  followAddress(): void;
}

const HEAD_START_MS = 30;

function isCompact(): boolean {
  const { embed = false, present } = parseFragment(location.hash).link;
  return embed && !present;
}

function startCompact(root: ShadowRoot): Mode {
  const embed = new Embed(browserEngine, browserDrafts);
  // An instructor who gave the frame more room than it needs meant it to stay so.
  const givenHeight = innerHeight;
  const onHeight = (height: number) => {
    if (isFramed) tellHostHeight(Math.max(height, givenHeight));
  };
  const firstLesson = async () => projectOfLesson((await loadLessons())[0]);
  render(<Compact embed={embed} onHeight={onHeight} />, root);
  measureBeforePrinting(root);
  whenVisible(root.host).then(() => embed.markSeen());
  const followAddress = () =>
    openLink(embed, parseFragment(location.hash), { place: location.pathname, otherProgram: firstLesson });
  followAddress();
  return { session: embed.session, followAddress };
}

async function startFull(root: ShadowRoot): Promise<Mode> {
  const lessons = await loadLessons(parseFragment(location.hash).link.example).catch(() => []);
  const workspace = new Workspace(browserEngine, lessons, browserDrafts, browserAddress);
  acceptDroppedFiles((files) => workspace.openFiles(files));
  addEventListener("beforeunload", (event) => {
    if (workspace.hasUnstoredWork) event.preventDefault();
  });
  listenToPresenter(workspace);
  workspace.followAddress();
  render(<Page workspace={workspace} />, root);
  return { session: workspace.session, followAddress: () => workspace.followAddress() };
}

/** Heard on the way down, before the editor can paste the file into the present text. */
function acceptDroppedFiles(open: (files: Picked[]) => void) {
  const take = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") open(droppedIn(event.dataTransfer));
  };
  // A drop is refused if it follows a `dragenter` that was not taken, as when the picture changes under the pointer.
  for (const type of ["dragenter", "dragover", "drop"] as const) addEventListener(type, take, true);
}

/** The whole of index.html: the full page, or with `embed=1` the compact view. */
export class PageElement extends HTMLElement {
  async connectedCallback(): Promise<void> {
    // A worker cannot start while this thread is busy. Once it has, it unpacks the engine while the page is drawn.
    await Promise.race([browserEngine.start(), new Promise((resolve) => setTimeout(resolve, HEAD_START_MS))]);
    const root = styledShadow(this, [...COMPACT_STYLES, page, present]);
    document.body.style.margin = "0";
    const startedCompact = isCompact();
    const mode = startedCompact ? startCompact(root) : await startFull(root);
    addEventListener("popstate", () => (isCompact() === startedCompact ? mode.followAddress() : location.reload()));
    addEventListener("keydown", (event) => handleShortcut(mode.session.player, event));
  }
}
