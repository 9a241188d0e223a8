import { beforeEach, describe, expect, test, vi } from "vitest";
import { interactive, projectOf } from "../../engine/project";
import { POINTER_CHECK } from "../../playground/checks/pointer-check";
import { Session } from "../../playground/session";
import { formatFragment, parseFragment } from "../../share/link";
import { EngineClient } from "../../worker/client";
import { createService } from "../../worker/service";
import { freshEngine } from "../support/engine";
import { FakeEngine, wait } from "./fake-engine";

const { engine: wasm } = await freshEngine();
vi.useFakeTimers();

const TYPING_PAUSE_MS = 180;
const sessionOn = (client: EngineClient) => new Session(client, false, () => {});

describe("with an engine that answers late", () => {
  let engine: FakeEngine;
  let session: Session;
  beforeEach(() => {
    engine = new FakeEngine();
    session = sessionOn(engine.client);
  });

  test("an edit runs after a pause in the typing, unless another program has been opened", async () => {
    session.edit("a", "");
    await wait(TYPING_PAUSE_MS - 1);
    session.edit("ab", "");
    await wait(TYPING_PAUSE_MS);
    await engine.answerAll();
    session.edit("abc", "");
    session.open({ project: interactive("other") });
    await wait(TYPING_PAUSE_MS);
    await engine.answerAll();
    expect(engine.asked("report")).toEqual(["ab", "other"]);
  });

  test("a link that was left neither plays nor leaves a notice", async () => {
    const left = session.open({ project: interactive("a"), at: { line: 9 }, autoplay: true });
    await engine.answer();
    const kept = session.open({ project: interactive("b\nc") });
    await engine.answerAll();
    expect([await left, await kept]).toEqual([false, true]);
    expect([session.notice.value, session.player.isPlaying.value]).toEqual([null, false]);
  });

  test("a link to a step that is never reached opens at the start, and says so", async () => {
    session.open({ project: interactive("a"), at: { line: 9 } });
    await engine.answerAll();
    expect(session.player.view.value.snapshot.step).toBe(0);
    expect(session.notice.value.text).toContain("never reaches");
  });

  test("Predict keeps back every warning until the end", async () => {
    session.open({ project: interactive("warn\nb\nwarn"), at: { line: 2 }, predict: true });
    await engine.answerAll();
    expect(session.diagnostics.value).toEqual([]);
    session.player.jump(["end"]);
    await engine.answerAll();
    expect(session.diagnostics.value).toBe(session.player.view.value.report.diagnostics);
  });

  test("a pointer check is dropped with its program", async () => {
    session.runCheck(POINTER_CHECK);
    await wait();
    session.open({ project: interactive("other") });
    await engine.answerAll();
    expect([session.check.value, session.notice.value]).toEqual([null, null]);
  });

  test("a pointer check that traps the engine is reported, and the run goes on in a new one", async () => {
    session.open({ project: interactive("a\nb") });
    await engine.answerAll();
    session.runCheck(POINTER_CHECK);
    await engine.answer("unreachable");
    session.player.step(1);
    await engine.answerAll();
    expect([session.check.value, session.notice.value.isError]).toEqual([null, true]);
    expect([session.player.freshView.value.snapshot.step, engine.starts]).toEqual([1, 2]);
  });
});

describe("with the real service", () => {
  const LIST = `struct Node { int value; Ptr<Node> next; };
Ptr<Node> head = new Node{1};
head->next = new Node{2};
head = head->next;
cout << head->value;
`;
  let client: EngineClient;
  let runs: string[];
  beforeEach(() => {
    runs = [];
    const run = (project) => {
      runs.push(project.files[0].text);
      return wasm.run(project);
    };
    const service = createService({ ...wasm, run });
    const send = async (request) => {
      const { method, args } = structuredClone(request);
      return { value: service[method](...args) };
    };
    client = new EngineClient(async () => ({ send, close() {} }));
  });

  test("the place is kept over an edit, and over a half-typed line", async () => {
    const session = sessionOn(client);
    await session.open({ project: interactive(LIST) });
    await session.jumpToLine(3);
    for (const above of ["int x =\n", "int x = 1;\n"]) {
      session.edit(above + LIST, "");
      await wait(TYPING_PAUSE_MS);
    }
    expect(session.link().at).toMatchObject({ line: 4 });
  });

  test("while the text has an error, a line's number means the line that is in the editor", async () => {
    const session = sessionOn(client);
    await session.open({ project: interactive(LIST) });
    session.edit(`int x =\n${LIST}`, "");
    await wait(TYPING_PAUSE_MS);
    await session.jumpToLine(4);
    expect(session.player.view.value.anchor).toMatchObject({ line: 3 });
    await session.jumpToLine(1);
    expect(session.notice.value.text).toContain("Line 1 is new");
  });

  test("typing at the end of a clean run shows the new line, and a selection does not pass to another object", async () => {
    const session = sessionOn(client);
    await session.open({ project: interactive(LIST), at: "end", select: "Node#1" });
    expect(session.selected.value).not.toBe(null);
    session.edit(`${LIST}head->next = new Node{3};`, "");
    await wait(TYPING_PAUSE_MS);
    expect([session.player.view.value.anchor.line, session.selected.value]).toEqual([6, null]);
    session.edit(`${LIST}head->next = head;`, "");
    await wait(TYPING_PAUSE_MS);
    expect(session.player.view.value.anchor).toBe("end");
  });

  test("Play at the end plays again", async () => {
    const { player } = sessionOn(client);
    await player.open(projectOf(LIST), ["end"], {});
    player.play();
    await wait();
    expect([player.isPlaying.value, player.view.value.snapshot.step]).toEqual([true, 1]);
    player.close();
  });

  test("a link carries the selection by name, and the opened folds", async () => {
    const [sender, reader] = [sessionOn(client), sessionOn(client)];
    await sender.open({ project: interactive(LIST), at: { line: 3 } });
    const { id } = sender.player.view.value.snapshot.heap.find(({ title }) => title === "Node#2");
    sender.select(id);
    sender.openedFolds.value = new Set(["a", "b:1"]);
    const fragment = formatFragment(sender.link());
    expect(fragment).toContain("select=Node%232");
    await reader.open(parseFragment(fragment).link);
    expect([reader.selected.value, reader.openedFolds.value]).toEqual([id, sender.openedFolds.value]);
    await reader.open({ project: interactive(LIST), select: "Node#3" });
    expect([reader.selected.value, reader.openedFolds.value.size]).toEqual([null, 0]);
  });

  test("autoplay from the end plays from the start", async () => {
    const session = sessionOn(client);
    await session.open({ project: interactive(LIST), at: "end", autoplay: true });
    await wait();
    expect([session.player.isPlaying.value, session.player.canAdvance]).toEqual([true, true]);
    session.close();
  });

  test("playgrounds that start together run once each, and one that was pushed out runs again", async () => {
    const sources = [1, 2, 3].map((number) => `${LIST}// ${number}`);
    const sessions = sources.map(() => sessionOn(client));
    await Promise.all(sessions.map((session, index) => session.open({ project: interactive(sources[index]) })));
    expect(runs).toEqual(sources);
    for (const { player } of sessions.toReversed()) await player.jump(["end"]);
    expect(runs).toEqual([...sources, sources[0]]);
    expect(sessions.map(({ player }) => player.view.value.snapshot.stdoutLength)).toEqual([1, 1, 1]);
  });

  test("Predict asks before a deletion, and shows no more until it is answered", async () => {
    const session = sessionOn(client);
    const { player } = session;
    await session.open({ project: interactive(LIST), at: { line: 3 }, predict: true });
    const { question } = player.quiz.open;
    expect(question.objects.filter(({ isDeleted }) => isDeleted).map(({ name }) => name)).toEqual(["Node#1"]);
    expect(player.visibleUntil.value).toBeLessThan(question.until);
    await player.answer(true);
    expect(player.visibleUntil.value).toBe(question.until);
  });
});
