// Run tests, for a project that is an exercise.
import { type Checker, type Trial, tally } from "./checker";

export const testsCheck = (onSolved: () => void): Checker => ({
  label: "Tests",
  noun: "Test",
  async run(ask, project) {
    const trials: Trial[] = [];
    // One request for each, as the page gives up on any that takes too long.
    for (;;) {
      const trial = await ask("test", project, trials.length);
      if (!trial) break;
      if (typeof trial === "string") return { title: "The tests have a mistake of their own", problem: trial, trials };
      trials.push(trial);
    }
    if (trials.length > 0 && trials.every(({ result }) => result === "passed")) onSolved();
    return { title: `Tests: ${tally(trials) || "none"}`, trials };
  },
});
