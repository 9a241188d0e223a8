import { useEffect, useRef } from "preact/hooks";
import { lineName } from "../engine/project";
import type { Question } from "../engine/types";
import { isAtEnd, isWaiting, type Player, type View } from "../player/player";
import { useAnswer } from "../player/use-answer";
import { type Attempt, type Blank, blanksOf, fills, picksAreRight } from "../predict/attempt";
import type { Quiz } from "../predict/quiz";
import { Button } from "../ui/Button";
import { Checkbox } from "../ui/Checkbox";
import { onEnter } from "../ui/keys";
import { Prose } from "../ui/Prose";
import { activeElementNear } from "../ui/shadow";
import { Card } from "./Card";

const OUTCOMES = {
  right: { title: "Right", tone: "good", icon: "tick" },
  wrong: { title: "Not quite", tone: "warn", icon: "warning" },
  skipped: { title: "The answer", tone: "plain" },
} as const;

/** With more objects than this, one box ticks them all. */
const FEW_OBJECTS = 3;
const PASSES_FOCUS_ON = ".app, header [aria-pressed], .controls > button, .predict, .predict *";

interface Props {
  player: Player;
  attempt: Attempt;
}

const listOf = (objects: { name: string }[]) => objects.map(({ name }) => `\`${name}\``).join(", ") || "nothing";

/** One button takes the place of another, and must not take the second half of a double click with it. */
const once = (action: () => void) => (event: MouseEvent) => event.detail < 2 && action();

function momentOf({ kind, place, entered }: Question): string {
  if (kind === "program") return "At the end of the program";
  if (kind === "call") return `Once ${lineName(place)} has entered \`${entered}\``;
  return kind === "line" ? `After ${lineName(place)}` : `After the statement on ${lineName(place)}`;
}

function scoreOf(quiz: Quiz): string {
  const { right, answered, skipped } = quiz.score.value;
  const parts = [answered && `${right} of ${answered} right`, skipped && `${skipped} skipped`];
  return parts.filter(Boolean).join(", ") || "nothing answered";
}

function Field({ player, attempt, blank, index }: Props & { blank: Blank; index: number }) {
  const value = attempt.given[index];
  const give = (event: { currentTarget: { value: string } }) => player.quiz.give(index, event.currentTarget.value);
  const prompt = <Prose text={blank.prompt} />;
  // An empty field has no use of its own for the key.
  const stepBack = (event: KeyboardEvent) => void (event.key === "ArrowLeft" && !value && player.step(-1));
  if (blank.choices) {
    return (
      <label>
        {prompt}{" "}
        <select value={value} onChange={give} onKeyDown={stepBack}>
          <option value="">Choose…</option>
          {blank.choices.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
    );
  }
  return (
    <label>
      {prompt} <input type="number" min={0} value={value} onInput={give} onKeyDown={stepBack} />
    </label>
  );
}

function Deletions({ player: { quiz }, attempt: { question, picked } }: Props) {
  const boxes = question.objects.map(({ box }) => box);
  return (
    <fieldset>
      <legend>Which objects will be deleted, if any?</legend>
      {question.objects.map(({ box, name, isNew }) => (
        <Checkbox key={box} checked={picked.includes(box)} onChange={() => quiz.togglePick(box)}>
          {isNew ? `${name} (new)` : name}
        </Checkbox>
      ))}
      {boxes.length > FEW_OBJECTS && (
        <Checkbox checked={picked.length === boxes.length} onChange={(all) => quiz.pick(all ? boxes : [])}>
          All
        </Checkbox>
      )}
    </fieldset>
  );
}

function Asking({ player, attempt }: Props) {
  const { question } = attempt;
  const check = () => player.quiz.isComplete && player.answer(false);
  const actions = (
    <>
      <Button onClick={once(() => player.answer(true))}>Skip</Button>
      <Button look="primary" disabled={!player.quiz.isComplete} onClick={once(check)}>
        Check
      </Button>
    </>
  );
  return (
    <Card label="Predict" title={<Prose text={`${momentOf(question)}…`} />} actions={actions}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Enter comes up from the fields, as in a form */}
      <div class="questions" key={question.from} onKeyDown={onEnter(check)}>
        {blanksOf(question).map((blank, index) => (
          <Field key={index} player={player} attempt={attempt} blank={blank} index={index} />
        ))}
        {question.objects.length > 0 && <Deletions player={player} attempt={attempt} />}
      </div>
    </Card>
  );
}

function Answers({ attempt }: Pick<Props, "attempt">) {
  const { question, given, picked, outcome, explanation } = attempt;
  const result = (text: string, isRight: boolean, said: string) => (
    <p>
      <Prose text={text} /> {outcome === "wrong" && !isRight && <b>You said {said.replaceAll("`", "")}.</b>}
    </p>
  );
  const deleted = question.objects.filter(({ isDeleted }) => isDeleted);
  const chosen = question.objects.filter(({ box }) => picked.includes(box));
  return (
    <div class="answers">
      {question.isCutShort && <p>The run stops on this line. Up to there:</p>}
      {blanksOf(question).map((blank, index) => result(blank.result, fills(blank, given[index]), given[index]))}
      {question.objects.length > 0 && result(`Deleted: ${listOf(deleted)}.`, picksAreRight(attempt), listOf(chosen))}
      <ul>
        {explanation?.map((sentence, index) => (
          <li key={index}>
            <Prose text={sentence} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Answered({ player, attempt }: Props) {
  const { title, ...look } = OUTCOMES[attempt.outcome ?? "skipped"];
  const { right, answered } = player.quiz.score.value;
  const soFar = attempt.isRepeat
    ? " (seen before, so not counted)"
    : answered
      ? ` (${right} of ${answered} so far)`
      : "";
  const proceed = (
    <Button look="primary" onClick={once(() => player.step(1))}>
      Continue
    </Button>
  );
  return (
    <Card label="Predict" {...look} title={title + soFar} actions={proceed}>
      <Answers attempt={attempt} />
    </Card>
  );
}

function Between({ player, view, hasQuestions }: { player: Player; view: View; hasQuestions?: boolean }) {
  if (isWaiting(view)) return <Card label="Predict" title="Give the program its input to go on" />;
  if (hasQuestions === false && view.report.status !== "waiting") {
    return (
      <Card label="Predict" title="Nothing to predict">
        <p>
          Predict found nothing to ask in this run. Its questions are about counts, deletions and links between objects.
        </p>
      </Card>
    );
  }
  if (isAtEnd(view)) {
    const again = <Button onClick={once(() => player.setPredicting(true))}>Start again</Button>;
    return <Card label="Predict" title={`Final score: ${scoreOf(player.quiz)}`} actions={again} />;
  }
  const next = (
    <Button look="primary" onClick={() => player.step(1)}>
      Next line
    </Button>
  );
  const { answered, skipped } = player.quiz.score.value;
  return (
    <Card label="Predict" title={answered + skipped ? `So far: ${scoreOf(player.quiz)}` : "Predict"} actions={next}>
      {answered + skipped === 0 && (
        <p>
          Step on. Before a line changes a count, deletes an object or moves a pointer, you are asked what it will do.
        </p>
      )}
    </Card>
  );
}

export function PredictCard({ player }: { player: Player }) {
  const view = player.freshView.value;
  return view && <Conversation player={player} view={view} />;
}

function Conversation({ player, view }: { player: Player; view: View }) {
  const holder = useRef<HTMLDivElement>(null);
  const attempt = player.quiz.attempt.value;
  const hasQuestions = useAnswer(player, view, "", (ask) => ask("hasQuestions", view.program));

  // The focus follows the conversation, but only if the student was using Predict's button, the player or this card.
  useEffect(() => {
    const card = holder.current;
    if (!card || !activeElementNear(card)?.matches(PASSES_FOCUS_ON)) return;
    const wanted = player.quiz.open ? matchMedia("(pointer: fine)").matches && "input, select" : "[data-look=primary]";
    ((wanted && card.querySelector<HTMLElement>(wanted)) || card).focus({ preventScroll: true });
  }, [attempt?.question, attempt?.outcome]);

  return (
    <div ref={holder} class="predict" data-asking={hasQuestions !== false && !isAtEnd(view)} tabIndex={-1}>
      {!attempt && <Between player={player} view={view} hasQuestions={hasQuestions} />}
      {attempt?.outcome && <Answered player={player} attempt={attempt} />}
      {attempt && !attempt.outcome && <Asking player={player} attempt={attempt} />}
    </div>
  );
}
