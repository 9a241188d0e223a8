// Check my pointer and Check my class. The engine chooses which of the two a program gets.
import { lineTitle, withReplaced } from "../../engine/project";
import { type Checker, tally } from "./checker";

export const POINTER_CHECK: Checker = {
  label: "Pointer check",
  noun: "Scenario",
  async run(ask, project) {
    const { pointer, file, problem, scenarios } = await ask("checkPointer", project);
    return {
      title:
        pointer && scenarios.length > 0
          ? `\`${pointer}\`${problem ? " is not fully checked" : ""}: ${tally(scenarios)}`
          : "The check could not start",
      problem: problem && [problem.line > 0 ? `${lineTitle(problem)}:` : "", problem.message, problem.advice].join(" "),
      trials: scenarios.map(({ source, ...scenario }) => ({
        ...scenario,
        project: { ...withReplaced(project, [{ name: file ?? "", text: source }]), main: file, isInputOpen: false },
      })),
    };
  },
};

export const CLASS_CHECK: Checker = { ...POINTER_CHECK, label: "Class check" };
