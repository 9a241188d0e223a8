// The one place for all that is looked up: Lifetimes, the events, the output and ptr.h.
import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { hasInput } from "../engine/project";
import type { Report } from "../engine/types";
import { Button } from "../ui/Button";
import { Tabs } from "../ui/Tabs";
import { useCardsNeedRoom } from "./Cards";
import { EventLog } from "./EventLog";
import { HeaderPane } from "./HeaderPane";
import { Lifetimes } from "./lifetimes/Lifetimes";
import { Output } from "./Output";
import { Splitter } from "./Splitter";
import type { Session } from "./session";

const TITLES = { notes: "Notes", lifetimes: "Lifetimes", events: "Events", output: "Output", header: "Inside ptr.h" };
type Tab = keyof typeof TITLES;

const PLAYER_EM = 6;

const readsInput = (report?: Report) => report?.status === "waiting" || report?.typed !== undefined;

/** Those that the link allows, and that this run has something for. */
export function tabsOf(session: Session): Tab[] {
  const view = session.player.view.value;
  const { stdout, stderr, status, typed } = view?.report ?? {};
  const has = {
    lifetimes: session.shows("lifetimes") || session.selected.value,
    events: session.shows("events"),
    // A program cannot go on without the place to type, whatever the link says.
    output:
      status === "waiting" ||
      (session.shows("output") && (stdout || stderr || typed || hasInput(session.project.value))),
    header: session.shows("header") && view?.outline.usesPtrHeader,
  };
  return (["lifetimes", "events", "output", "header"] as const).filter((tab) => has[tab]);
}

/** These two are wide, so one takes the other's place. The others open beside what is there. */
const isWide = (tab: Tab) => tab === "lifetimes" || tab === "events";

function afterChoosing(tab: Tab, shown: Tab[]): Tab[] {
  if (shown.includes(tab)) return [tab];
  return [...shown.filter((other) => !(isWide(tab) && isWide(other))).slice(-1), tab];
}

/** What a program prints is not to be missed, nor ptr.h where the link has picked it out. */
function firstShown(session: Session, tabs: Tab[], isSmall?: boolean): Tab[] {
  const isPicked = session.opened.value.panels;
  const beside = tabs.filter((tab) => tab === "output" || (tab === "header" && isPicked));
  // An embed has notes only where they say what the program is for.
  if (session.isEmbedded && tabs.includes("notes")) return ["notes"];
  if (isSmall) return isPicked ? tabs.filter((tab) => tab !== "notes").slice(0, 1) : beside;
  return [...tabs.filter(isWide).slice(0, 1), ...beside].slice(-2);
}

function Pane({ session, tab }: { session: Session; tab: Tab }) {
  const { player } = session;
  const view = player.view.value;
  if (!view) return null;
  if (tab === "events") return <EventLog player={player} view={view} />;
  if (tab === "output") return <Output session={session} view={view} />;
  if (tab === "header") return <HeaderPane header={view.snapshot.header} />;
  return <Lifetimes session={session} view={view} />;
}

interface Props {
  session: Session;
  notes?: ComponentChildren;
  /** It shares the code's column, so it shows one pane at most, and makes way for the cards. */
  isSmall?: boolean;
  isNarrow?: boolean;
}

export function Dock({ session, notes, isSmall, isNarrow }: Props) {
  const { room } = session;
  const [chosen, setChosen] = useState<Tab[]>();
  const [isFolded, setFolded] = useState(false);
  const [percent, setPercent] = useState<number>();
  // As one text, so that a step which changes no tab renders nothing here.
  const names = useComputed(() => tabsOf(session).join()).value;
  const tabs = [notes && "notes", ...names.split(",")].filter(Boolean) as Tab[];
  const makesWay = useCardsNeedRoom(session) && isSmall && session.shows("code") && !session.isPresenting.value;

  const kept = chosen?.filter((tab) => tabs.includes(tab)) ?? [];
  const wanted = (kept.length > 0 ? kept : firstShown(session, tabs, isSmall)).slice(isSmall ? -1 : -2);
  const isAsked = room.enlarged.value === "dock";
  const opensItself = !makesWay && (!isNarrow || session.isEmbedded || !session.shows("code"));
  const isOpen = wanted.length > 0 && !isFolded && (isAsked || opensItself);
  const shown = isOpen ? tabs.filter((tab) => wanted.includes(tab)) : [];

  function show(panes: Tab[]) {
    setChosen(panes);
    setFolded(false);
    if (isSmall) room.give("dock");
  }
  function fold() {
    setFolded(true);
    room.takeFrom("dock");
  }

  const selected = session.selected.value;
  useLayoutEffect(() => {
    if (!selected || (shown.includes("lifetimes") && (isAsked || !isSmall))) return;
    show(afterChoosing("lifetimes", shown));
    if (isSmall) return () => room.takeFrom("dock");
  }, [selected]);

  const isAsking = session.isAsking.value;
  useLayoutEffect(() => {
    if (!isAsking || shown.includes("output")) return;
    setChosen(afterChoosing("output", shown));
    setFolded(false);
    if (isSmall && !opensItself) room.give("dock");
  }, [isAsking]);
  const reads = useComputed(() => readsInput(session.player.view.value?.report)).value;
  const offersInput = useComputed(() => hasInput(session.project.value) && !session.scenario.value).value;

  if (tabs.length === 0) return null;
  return (
    <div
      class="dock"
      data-open={isOpen}
      data-reads={reads}
      style={{ "--dock-height": percent && `calc(${100 - percent}dvh - ${PLAYER_EM}em)` }}
    >
      {isOpen && !isSmall && <Splitter of="dock" percent={percent} onChange={setPercent} />}
      <div class="dock-head">
        <Tabs
          label="Dock"
          tabs={tabs.map((tab) => [tab, isSmall && tab === "header" ? "ptr.h" : TITLES[tab]])}
          selected={shown}
          onSelect={(tab) => show(afterChoosing(tab, isOpen ? wanted : []))}
        />
        {offersInput && shown.includes("output") && (
          <Button
            look="quiet"
            icon="pencil"
            label={isNarrow ? "Edit input" : undefined}
            aria-haspopup="dialog"
            onClick={() => (session.isEditingInput.value = true)}
          >
            {!isNarrow && "Edit input"}
          </Button>
        )}
        <Button
          look="quiet"
          icon={isOpen ? "down" : "up"}
          label={isOpen ? "Fold the dock" : "Open the dock"}
          onClick={() => (isOpen ? fold() : show(wanted.length > 0 ? wanted : tabs.slice(0, 1)))}
        />
      </div>
      {isOpen && (
        <div class="panes" role="tabpanel" aria-label="Dock">
          {shown.map((tab) => (
            <section key={tab} class="pane" data-pane={tab} aria-label={tab === "notes" ? "Lesson" : TITLES[tab]}>
              {tab === "notes" ? notes : <Pane session={session} tab={tab} />}
            </section>
          ))}
        </div>
      )}
    </div>
  );
}
