import { useRef } from "preact/hooks";

/** An unseen control to render, and the function that opens the browser's chooser through it. */
export function useFileChooser(onFiles: (files: File[]) => void) {
  const input = useRef<HTMLInputElement>(null);
  function take({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const files = [...(currentTarget.files ?? [])];
    // Else choosing the same file again would be no change.
    currentTarget.value = "";
    if (files.length > 0) onFiles(files);
  }
  function choose(what?: "folder") {
    if (!input.current) return;
    input.current.webkitdirectory = what === "folder";
    input.current.click();
  }
  const chooser = <input ref={input} type="file" multiple hidden onChange={take} />;
  return [chooser, choose] as const;
}
