import { beforeEach, expect, test, vi } from "vitest";
import { interactive } from "../../engine/project";
import { Session } from "../../playground/session";
import { EngineClient } from "../../worker/client";
import { createService } from "../../worker/service";
import { freshEngine } from "../support/engine";
import { wait } from "./fake-engine";

const { engine } = await freshEngine();
vi.useFakeTimers();

const SLIP = "int x = 1\ncout << x;\n";
const TYPING_PAUSE_MS = 180;

/** Each engine that was started. A trial is answered only when the test says so. */
let channels: { isClosed: boolean; finishTrial?(error?: string): void }[];
let session: Session;

beforeEach(async () => {
  channels = [];
  const client = new EngineClient(async () => {
    const service = createService(engine);
    const channel = {
      isClosed: false,
      send: ({ method, args }) =>
        new Promise((reply) => {
          const answer = (error?: string) => reply(error ? { error } : { value: service[method](...args) });
          if (method === "fix") channel.finishTrial = answer;
          else answer();
        }),
      close: () => Object.assign(channel, { isClosed: true }),
    };
    channels.push(channel);
    return channel;
  });
  session = new Session(client, false, () => {});
  await session.open({ project: interactive(SLIP) });
});

async function ask() {
  const [diagnostic] = session.diagnostics.value;
  session.tryFix(diagnostic);
  await wait();
  return () => session.trials.of(diagnostic);
}

async function finish(error?: string) {
  channels.at(-1).finishTrial(error);
  await wait();
}

test("a message has one trial, on an engine that ends with it, and nothing waits for that", async () => {
  expect(channels).toHaveLength(1);
  const trial = await ask();
  await ask();
  const other = new Session(session.engine, true, () => {});
  await other.open({ project: interactive("int y = 2;") });
  expect([other.player.view.value.report.status, trial().state]).toEqual(["ok", "running"]);
  await finish();
  await ask();
  expect(trial()).toMatchObject({ state: "passed", project: interactive(SLIP), fix: { stdout: "1" } });
  expect(channels.map(({ isClosed }) => isClosed)).toEqual([false, true]);
});

test.each([
  ["an edit", () => session.edit(` ${SLIP}`, "")],
  ["another program", () => session.open({ project: interactive("int y;") })],
  ["closing", () => session.close()],
])("%s stops a trial, and its answer is dropped", async (_, interrupt) => {
  const trial = await ask();
  interrupt();
  expect(channels[1].isClosed).toBe(true);
  await finish();
  expect(trial()).toBeUndefined();
});

test("a trial that traps leaves the page's engine alone, and can be asked for again", async () => {
  const trial = await ask();
  await finish("unreachable");
  expect([trial().state, channels[0].isClosed]).toEqual(["failed", false]);
  await ask();
  await finish();
  expect(trial().state).toBe("passed");
});

test("once the text has moved on, a fix for the old one is neither applied nor tried", async () => {
  const trial = await ask();
  await finish();
  const { fix, project } = trial();
  session.edit(`// new\n${SLIP}`, "");
  session.applyFix(fix, project);
  await ask();
  expect([session.source.value, trial(), channels.length]).toEqual([`// new\n${SLIP}`, undefined, 2]);

  await wait(TYPING_PAUSE_MS);
  const fresh = await ask();
  await finish();
  session.applyFix(fresh().fix, fresh().project);
  expect(session.source.value).toBe(`// new\n${SLIP.replace("1", "1;")}`);
});
