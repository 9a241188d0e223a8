import { useRef } from "preact/hooks";
import { Button } from "../ui/Button";
import type { Workspace } from "./workspace";

export function OpenButton({ workspace }: { workspace: Workspace }) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button title="Open a C++ file. You can also drop one on the page." onClick={() => picker.current?.click()}>
        Open
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".cpp,.cc,.cxx,.h,.hpp,.txt"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          workspace.openFiles([...(currentTarget.files ?? [])]);
          // Else choosing the same file again would be no change.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
