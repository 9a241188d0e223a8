// Every way to pass the program on: a link, an embed, or a file.
import { useLayoutEffect } from "preact/hooks";
import type { Session } from "../playground/session";
import { isHiddenTest } from "../project/names";
import { isTooLongForHosts, linkTo } from "../share/link";
import { linkProblem, passengersOf } from "../share/project-text";
import { isPageLocal, pageUrl } from "../site/assets";
import { formatNumber } from "../text/numbers";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { programAsDownload, runAsHandout, saveFile, stepAsPng, stepAsSvg } from "./exports";

const LOCAL_LINK =
  "This link points to your own computer, so it will not open for anyone else. " +
  "To pass the program on, save it as a file, or share it from a published playground.";

const OF_THE_RUN = {
  "This step as SVG": stepAsSvg,
  "This step as PNG": stepAsPng,
  "The run as a printable handout": runAsHandout,
};

interface Props {
  session: Session;
  onDialog(name: "embed" | "paper"): void;
  close(): void;
}

export function ShareMenu({ session, onDialog, close }: Props) {
  useLayoutEffect(() => session.player.pause(), []);
  const view = !isHiddenTest(session.shownProject.value.main ?? "") && session.player.freshView.value;
  const problem = linkProblem(session.sharedProject.value);
  const passengers = passengersOf(session.sharedProject.value);
  const address = problem ? "" : linkTo(pageUrl(), session.link());
  const save = (file: Promise<File>) => {
    close();
    saveFile(session, file);
  };
  const opener = (dialog: "embed" | "paper") => () => {
    close();
    onDialog(dialog);
  };
  return (
    <>
      <div class="share-link">
        {problem ? (
          <p role="alert">{problem.message}</p>
        ) : (
          <>
            <p>{isPageLocal() ? LOCAL_LINK : "This link opens this program at this step."}</p>
            <CopyField label="Link" text={address} rows={2} takesFocus />
            {passengers && <p>{passengers}</p>}
          </>
        )}
        {isTooLongForHosts(address) && (
          <div class="notice" data-tone="warn">
            <p>Mail and chats may cut a link of {formatNumber(address.length)} characters. A file is safer.</p>
            <Button onClick={() => save(programAsDownload(session))}>Save the file</Button>
          </div>
        )}
      </div>
      <Button look="quiet" aria-haspopup="dialog" disabled={Boolean(problem)} onClick={opener("embed")}>
        Embed
      </Button>
      <hr />
      {Object.entries(OF_THE_RUN).map(([name, make]) => (
        <Button key={name} look="quiet" disabled={!view} onClick={() => view && save(make(session, view))}>
          {name}
        </Button>
      ))}
      <Button look="quiet" aria-haspopup="dialog" disabled={!view} onClick={opener("paper")}>
        A range of steps, or an exam figure
      </Button>
      <Button look="quiet" onClick={() => save(programAsDownload(session))}>
        {session.isExercise.value ? "My work, to hand in or for g++" : "The program, ready for g++"}
      </Button>
    </>
  );
}
