import { effect } from "@preact/signals";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { projectOf } from "../../engine/project";
import { Player } from "../../player/player";
import { FakeEngine, wait } from "./fake-engine";

vi.useFakeTimers();

const FIVE = "a\nb\nc\nd\ne";
/** A run takes a report, marks, an outline and a snapshot. */
const ANSWERS_INTO_A_RUN = [0, 1, 2, 3];

let engine: FakeEngine;
let player: Player;
beforeEach(() => {
  vi.clearAllTimers();
  engine = new FakeEngine();
  player = new Player(engine.client);
});

const step = () => player.view.value?.snapshot.step;
const source = () => player.view.value?.program.project.files[0].text;

async function done<Result>(command: Result): Promise<Result> {
  await engine.answerAll();
  return command;
}

async function answerSome(count: number) {
  await wait();
  for (let i = 0; i < count; i++) await engine.answer();
}

/** Each value that `read` takes from now on, while there is a view. */
function watch(read: () => unknown) {
  const seen = [];
  effect(() => void (player.view.value && seen.push(read())));
  return seen;
}

describe("the step ahead", () => {
  const looks = () => engine.asked("look").length;
  async function stepOnce() {
    await done(player.open(projectOf(FIVE), 0, {}));
    await done(player.step(1));
  }

  test.each([
    ["Next step", () => player.step(1)],
    ["the scrubber", () => player.jump(2)],
  ])("is there for %s without waiting for the engine", async (_, move) => {
    await stepOnce();
    const upcoming = await player.view.value.upcoming;
    expect(step()).toBe(1);
    move();
    await wait();
    expect(step()).toBe(2);
    expect(player.view.value.snapshot).toBe(upcoming);
  });

  test("is not fetched after an opening, a jump or a step back", async () => {
    await done(player.open(projectOf(FIVE), 0, {}));
    await done(player.jump(4));
    await done(player.step(-1));
    expect(looks()).toBe(3);
  });

  test.each([
    ["options", () => player.setOptions({ showRuntime: true }), { showRuntime: true }],
    ["step size", () => (player.grain.value = "line"), { grain: "line" }],
    ["Predict", () => player.setPredicting(true), { hidesWarnings: true }],
  ])("is dropped with a change of %s", async (_, change, options) => {
    await stepOnce();
    await done(change());
    await done(player.step(1));
    expect(player.view.value.snapshot).toMatchObject({ step: 2, options });
  });

  test("is not taken for a step of the edited program", async () => {
    await stepOnce();
    const upcoming = await player.view.value.upcoming;
    await done(player.rerun(projectOf(`${FIVE}\nf`)));
    await done(player.jump(2));
    expect(step()).toBe(2);
    expect(player.view.value.snapshot).not.toBe(upcoming);
  });

  test("may fail without a word, and is then asked for when it is wanted", async () => {
    await done(player.open(projectOf(FIVE), 0, {}));
    player.step(1);
    await engine.answer();
    expect(await engine.answer("unreachable")).toBe(true);
    expect(player.trouble.value).toBeNull();
    await done(player.step(1));
    expect(step()).toBe(2);
  });
});

describe("stale answers", () => {
  test.each(ANSWERS_INTO_A_RUN)("a program left after %i answers never shows, and is freed", async (answers) => {
    const shown = watch(source);
    player.open(projectOf("old"), 0, {});
    await answerSome(answers);
    player.open(projectOf("new"), 0, {});
    await engine.answer();
    expect(player.isRunning.value).toBe(true);
    await engine.answerAll();
    expect([shown, engine.asked("dispose"), player.isRunning.value]).toEqual([["new"], ["old"], false]);
  });

  test("the failure of a program that was left is not reported", async () => {
    player.open(projectOf("old"), 0, {});
    await wait();
    player.open(projectOf("new"), 0, {});
    await engine.answer("unreachable");
    expect(player.trouble.value).toBeNull();
    await engine.answerAll();
    expect(source()).toBe("new");
  });

  test("of quick edits, only the one under way and the last are run", async () => {
    await done(player.open(projectOf("a"), 0, {}));
    player.rerun(projectOf("ab"));
    await wait();
    for (const text of ["abc", "abcd"]) player.rerun(projectOf(text));
    await answerSome(4);
    expect([source(), player.isRunning.value]).toEqual(["ab", true]);
    await engine.answerAll();
    expect([engine.asked("report"), player.isRunning.value]).toEqual([["a", "ab", "abcd"], false]);
  });

  test("scrubbing shows the jump under way and the last, and none counts as a miss", async () => {
    await done(player.open(projectOf(FIVE), 0, {}));
    const shown = watch(step);
    const first = player.jump(1);
    await wait();
    const jumps = [first, player.jump(2), player.jump(3), player.jump(4)];
    expect(await done(Promise.all(jumps))).toEqual([true, true, true, true]);
    expect(shown).toEqual([0, 1, 4]);
  });

  test("quick steps all count, even before the run has arrived", async () => {
    player.open(projectOf(FIVE), 0, {});
    for (const direction of [1, 1, 1, -1] as const) player.step(direction);
    await engine.answerAll();
    expect(step()).toBe(2);
  });

  test("steps meant for one program do not move the next", async () => {
    await done(player.open(projectOf(FIVE), 0, {}));
    player.step(1);
    player.step(1);
    await wait();
    await done(player.open(projectOf("x\ny\nz"), 0, {}));
    expect([source(), step()]).toEqual(["x\ny\nz", 0]);
  });
});

describe("failure", () => {
  test.each(ANSWERS_INTO_A_RUN)("a trap after %i answers keeps the old view until a retry", async (answers) => {
    await done(player.open(projectOf("old"), 0, {}));
    player.rerun(projectOf("new"));
    await answerSome(answers);
    await engine.answer("unreachable");
    expect(player.trouble.value.message).toMatch(/engine stopped.*unreachable/);
    expect([source(), player.freshView.value, player.isRunning.value, engine.starts]).toEqual(["old", null, false, 1]);

    await done(player.rerun(projectOf("new")));
    expect([source(), player.trouble.value, engine.starts]).toEqual(["new", null, 2]);
  });

  test("a text that does not compile leaves the last run to step through", async () => {
    await done(player.open(projectOf(FIVE), 0, {}));
    await done(player.rerun(projectOf("error")));
    await done(player.step(1));
    expect([source(), step(), player.trouble.value.report.diagnostics.length]).toEqual([FIVE, 1, 1]);
  });

  test("of the queries that fail, the first about each run is told of, and a cancelled one never", async () => {
    const tell = vi.fn();
    player = new Player(engine.client, tell);
    async function failQuery(view = player.view.value) {
      const refused = expect(player.query(view, (ask) => ask("marks", view.program))).rejects.toThrow();
      await engine.answer("unreachable");
      await refused;
      return tell.mock.calls.length;
    }
    await done(player.open(projectOf("a"), 0, {}));
    const left = player.view.value;
    await done(player.rerun(projectOf("b")));
    expect([await failQuery(left), await failQuery(), await failQuery()]).toEqual([0, 1, 1]);
    await done(player.rerun(projectOf("c")));
    expect(await failQuery()).toBe(2);
    expect(player.trouble.value).toBeNull();
  });

  test("a missing program is reported while the engine is busy with another player", async () => {
    new Player(engine.client).open(projectOf("slow"), 0, {});
    await wait();
    player.fail(new Error("No such example."));
    expect(player.trouble.value).toEqual({ message: "No such example." });
  });
});

describe("playing", () => {
  test("it steps at the chosen speed and stops at the end", async () => {
    await done(player.open(projectOf("a\nb"), 0, {}));
    player.speed.value = 2;
    player.play();
    await engine.answerAll();
    await done(await wait(549));
    expect([step(), player.isPlaying.value]).toEqual([1, true]);
    await done(await wait(1));
    expect([step(), player.isPlaying.value]).toEqual([2, false]);
  });

  test.each([
    ["a pause", () => player.togglePlay()],
    ["a jump", () => player.jump(1)],
    ["a text that does not compile", () => player.rerun(projectOf("error"))],
  ])("%s stops it", async (_, interrupt) => {
    await done(player.open(projectOf(FIVE), 0, {}));
    player.play();
    await wait();
    await done(interrupt());
    await done(await wait(5000));
    expect([step(), player.isPlaying.value]).toEqual([1, false]);
  });

  test("it waits longer at a remark", async () => {
    await done(player.open(projectOf("a; //> Ten chars.\nb;\nc;"), 0, {}));
    player.play();
    await engine.answerAll();
    await done(await wait(1499));
    expect([step(), player.shownRemark.value]).toEqual([1, "Ten chars."]);
    await done(await wait(1));
    await done(await wait(1100));
    expect(step()).toBe(3);
  });

  test("pausing and playing again does not double the pace", async () => {
    await done(player.open(projectOf(FIVE), 0, {}));
    for (let i = 0; i < 3; i++) player.togglePlay();
    await engine.answerAll();
    await done(await wait(1100));
    expect(step()).toBe(2);
  });
});

describe("Predict", () => {
  test("it hides all after the step on show, and starts a finished run again", async () => {
    await done(player.open(projectOf(FIVE), ["end"], {}));
    expect([player.visibleUntil.value, player.hidesFuture.value]).toEqual([Infinity, false]);
    await done(player.setPredicting(true));
    expect([player.visibleUntil.value, player.hidesFuture.value]).toEqual([0, true]);
    await done(player.jump(3));
    await done(player.step(-1));
    expect(player.visibleUntil.value).toBe(2);
  });

  test("no step passes an open question, and new options keep it", async () => {
    await done(player.open(projectOf("a\nask\nask\nd"), 0, {}));
    await done(player.setPredicting(true));
    await done(player.step(1));
    const question = player.quiz.open;
    await done(player.step(1));
    await done(player.setOptions({ showRuntime: true }));
    expect(step()).toBe(1);
    expect(player.quiz.open).toBe(question);

    await done(player.answer(false));
    expect([step(), player.quiz.attempt.value.outcome]).toEqual([2, "right"]);
    await done(player.step(1));
    expect([step(), player.quiz.open.question.until]).toEqual([2, 3]);
  });

  test("a question counts once, however often it is answered, and not at all once its answer was shown", async () => {
    await done(player.open(projectOf("ask\nask\nc"), 0, {}));
    await done(player.setPredicting(true));
    for (const skipsFirst of [false, true]) {
      await done(player.answer(skipsFirst));
      await done(player.step(-1));
      expect(player.quiz.open.isRepeat).toBe(true);
      await done(player.answer(false));
      await done(player.step(1));
    }
    expect(player.quiz.score.value).toEqual({ right: 1, answered: 1, skipped: 1 });
  });

  test("another text starts from the beginning, with no score", async () => {
    await done(player.open(projectOf("ask"), 0, {}));
    await done(player.setPredicting(true));
    await done(player.answer(false));
    await done(player.jump(["end"]));
    await done(player.rerun(projectOf("ask\nwarn")));
    expect([step(), player.quiz.score.value.answered, player.quiz.open.isRepeat]).toEqual([0, 0, false]);
    await done(player.open(projectOf(FIVE), ["end"], {}));
    expect(step()).toBe(0);
  });

  test.each([
    [false, 4],
    [true, 0],
  ])("with Predict %s, typing on line 4 shows step %i", async (isPredicting, shown) => {
    await done(player.open(projectOf(FIVE), 0, {}));
    await done(player.setPredicting(isPredicting));
    await done(player.rerun(projectOf("a\nb\nc\ndd\ne")));
    expect(step()).toBe(shown);
  });
});

describe("runs", () => {
  test("each is freed once, when it is no longer on show", async () => {
    await done(player.open(projectOf("one"), 0, {}));
    await done(player.rerun(projectOf("error")));
    await done(player.rerun(projectOf("two")));
    await done(player.close());
    await done(player.close());
    expect(engine.asked("dispose")).toEqual(["error", "one", "two"]);
  });

  test("one that did not compile is freed before the next can push out the one on show", async () => {
    await done(player.open(projectOf("one"), 0, {}));
    player.rerun(projectOf("error"));
    await wait();
    await done(player.rerun(projectOf("another error")));
    expect(engine.requests.slice(4).map(({ method }) => method)).toEqual(["report", "dispose", "report", "dispose"]);
  });

  test("a query about one that was freed does not run it again", async () => {
    await done(player.open(projectOf("one"), 0, {}));
    const { program, lifetime } = player.view.value;
    player.rerun(projectOf("two"));
    const query = engine.client.enqueue((ask) => ask("marks", program), lifetime.signal).catch(() => "cancelled");
    expect([await done(query), engine.asked("marks")]).toEqual(["cancelled", ["one", "two"]]);
  });
});
