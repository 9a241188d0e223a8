// Drawing the picture whose arrows are hardest to route, against merely running its program.
import { execFileSync } from "node:child_process";
import { projectPath } from "../support/paths";
import { completeGraph } from "./programs";
import { figure, timeInTurns } from "./timing";

const NODES = 30;

export function measureSvg() {
  const command = (name: string) => () =>
    execFileSync(process.execPath, [projectPath("build/package/cli.js"), name, "-"], {
      input: completeGraph(NODES),
      maxBuffer: Infinity,
      stdio: "pipe",
    });
  const [svg, run] = timeInTurns(5, [command("svg"), command("run")]);
  return [
    {
      what: `\`svg\` of a complete graph of ${NODES} nodes`,
      measured: `${figure(svg)} ms; \`run\` ${figure(run)} ms: ${figure(svg / run)} times`,
      target: "4 times",
      holds: svg / run <= 4,
    },
  ];
}
