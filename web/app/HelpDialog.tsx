import { Fragment } from "preact";
import { Dialog } from "../ui/Dialog";
import { Prose } from "../ui/Prose";

const KEYS = {
  "`←` `→`": "Previous and next step",
  "`PageUp` `PageDown`": "The same, from a clicker. In Present they go on from lesson to lesson",
  "`Home` `End`": "First and last step",
  "`Space`": "Play or pause",
  "`Shift`+`→` `←`": "Step over the calls of a line; step out of the function",
  "`Shift`+`↓` `↑`": "Next and previous visit of this line",
  "`Ctrl`+`Enter`": "In the code: jump to the cursor's line (`⌘` on a Mac). Clicking a line's number does the same",
  "`Ctrl`+`D`": "Where the program asks for input: end it",
  "`Esc`, `Tab`": "Leave the code",
  "`Esc`": "Leave Present",
  "`↑` `↓` `Enter`": "In the picture: walk the boxes, and select one to see its owners",
  "`+` `-` `0`": "In the picture: zoom in, zoom out, fit",
};

const MARKS = { allocate: "allocation", delete: "deletion", warning: "warning", leak: "leak", fault: "fault" };

const INTRODUCTION =
  "Write or paste C++, and it runs as you type, here in your browser. Without a `main` you need no includes: " +
  "`Ptr`, `shared_ptr` and the other standard names are ready to use. With one, you need them as in any C++ program. " +
  "For a program of several files, drop them, their folder or a zip on this page.";

const FOR_TEACHERS =
  "Present, in the menu `⋯`, is a large view for a lecture hall. " +
  "Share saves a handout of the run, or a figure whose counts or arrows are left blank.";

export function HelpDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Help" onClose={onClose}>
      <div class="help">
        <p>
          <Prose text={INTRODUCTION} />
        </p>
        <h3>For teachers</h3>
        <p>
          <Prose text={FOR_TEACHERS} />
        </p>
        <h3>Keys</h3>
        <dl>
          {Object.entries(KEYS).map(([keys, action]) => (
            <Fragment key={keys}>
              <dt>
                <Prose text={keys} />
              </dt>
              <dd>
                <Prose text={action} />
              </dd>
            </Fragment>
          ))}
        </dl>
        <h3>Marks over the slider</h3>
        <ul>
          {Object.entries(MARKS).map(([kind, meaning]) => (
            <li key={kind}>
              <i data-mark={kind} /> {meaning}
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
