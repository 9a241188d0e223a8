// The set-up script, with shell functions standing in for the tools that it finds.
import { expect, test } from "vitest";
import { projectPath } from "../support/paths";
import { execute, scratchFolder } from "../support/process";

const env = { XDG_CACHE_HOME: scratchFolder() };
const afterSetup = (script: string) =>
  execute("bash", ["-c", `source scripts/setup.sh; ${script}`], { cwd: projectPath(""), env });

const setUpWithNode = (version: string) =>
  afterSetup(`node() { echo ${version}; }; npm() { :; }; install_packages() { echo installing; }; setup_build_tools`);

test.each(["v18.20.8", "v20.18.3", "v21.7.3", "v22.11.0"])(
  "Node %s is refused before anything is installed",
  async (version) => {
    const refused = await setUpWithNode(version);
    expect(refused).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(`${version}.*20.19, or 22.12`) });
  },
);

test.each(["v20.19.0", "v22.12.0", "v24.1.0"])("Node %s will do", async (version) => {
  expect(await setUpWithNode(version)).toEqual({ status: 0, stdout: "installing\n", stderr: "" });
});

test("emsdk is cloned at the tag of the Emscripten that it installs", async () => {
  const { stdout } = await afterSetup('git() { echo "$@"; false; }; use_emsdk');
  expect(stdout).toMatch(/Emscripten ([\d.]+) with emsdk.*\nclone .*--branch \1 /);
});
