import type { Session } from "../playground/session";
import { Button } from "../ui/Button";
import { Dropdown } from "../ui/Dropdown";
import { programAsDownload, runAsHandout, stepAsPng, stepAsSvg } from "./exports";

/** Long enough for a browser that first asks where to save. */
const KEEP_FILE_MS = 600_000;

const OF_THE_RUN = {
  "This step as SVG": stepAsSvg,
  "This step as PNG": stepAsPng,
  "The run as a printable handout": runAsHandout,
};

function download(file: File) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

export function ExportMenu({ session }: { session: Session }) {
  const view = session.player.freshView.value;
  return (
    <Dropdown label="Export">
      {(close) => {
        const save = (file: Promise<File>) => {
          close();
          file.then(download, (error) => session.report(error));
        };
        return (
          <>
            {Object.entries(OF_THE_RUN).map(([name, make]) => (
              <Button key={name} look="quiet" disabled={!view} onClick={() => view && save(make(session, view))}>
                {name}
              </Button>
            ))}
            <Button look="quiet" onClick={() => save(programAsDownload(session))}>
              The program, ready for g++
            </Button>
          </>
        );
      }}
    </Dropdown>
  );
}
