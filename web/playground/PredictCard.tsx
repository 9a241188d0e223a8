import { useEffect, useRef } from "preact/hooks";
import type { Player } from "../player/player";
import { type Attempt, countIsRight, deletionsAreRight } from "../predict/quiz";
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

interface Props {
  player: Player;
  attempt: Attempt;
}

const listOf = (objects: { name: string }[]) => objects.map(({ name }) => name).join(", ") || "nothing";

function Questions({ player, attempt: { question, counts, picked } }: Props) {
  return (
    <div class="questions">
      {question.counters.map(({ box, object }) => (
        <label key={box}>
          What will the counter of <b>{object}</b> be?{" "}
          <input
            type="number"
            min={0}
            value={counts[box] ?? ""}
            onInput={(event) => player.quiz.guessCount(box, event.currentTarget.value)}
            onKeyDown={onEnter(() => player.quiz.isComplete && player.answer(false))}
          />
        </label>
      ))}
      <fieldset>
        <legend>Which objects will be deleted, if any?</legend>
        {question.objects.map(({ box, name }) => (
          <Checkbox key={box} checked={picked.includes(box)} onChange={() => player.quiz.togglePick(box)}>
            {name}
          </Checkbox>
        ))}
      </fieldset>
    </div>
  );
}

function Answers({ attempt }: Pick<Props, "attempt">) {
  const { question, counts, picked, outcome } = attempt;
  const correction = (isRight: boolean, said: string) => outcome === "wrong" && !isRight && ` You said ${said}.`;
  const chosen = question.objects.filter(({ box }) => picked.includes(box));
  return (
    <div class="story">
      {question.counters.map((counter) => (
        <p key={counter.box}>
          The counter of {counter.object} goes to <b>{counter.answer}</b>.
          {correction(countIsRight(attempt, counter), counts[counter.box])}
        </p>
      ))}
      <p>
        Deleted: <b>{listOf(question.objects.filter(({ isDeleted }) => isDeleted))}</b>.
        {correction(deletionsAreRight(attempt), listOf(chosen))}
      </p>
      <ul>
        {question.explanations.map((sentence, index) => (
          <li key={index}>
            <Prose text={sentence} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Attempted({ player, attempt }: Props) {
  const { question, outcome } = attempt;
  if (outcome) {
    const { right, answered } = player.quiz.score.value;
    const { title, ...look } = OUTCOMES[outcome];
    const proceed = player.canAdvance && (
      <Button look="primary" onClick={() => player.step(1)}>
        Continue
      </Button>
    );
    return (
      <Card
        label="Predict"
        {...look}
        title={answered ? `${title} (${right} of ${answered} so far)` : title}
        actions={proceed}
      >
        <Answers attempt={attempt} />
      </Card>
    );
  }
  const { place, entering } = question;
  const actions = (
    <>
      <Button onClick={() => player.answer(true)}>Skip</Button>
      <Button look="primary" disabled={!player.quiz.isComplete} onClick={() => player.answer(false)}>
        Check
      </Button>
    </>
  );
  const title = entering ? `Once line ${place.line} has entered \`${entering}\`` : `After line ${place.line}`;
  return (
    <Card label="Predict" title={<Prose text={`${title}…`} />} actions={actions}>
      <Questions player={player} attempt={attempt} />
    </Card>
  );
}

export function PredictCard({ player }: { player: Player }) {
  const holder = useRef<HTMLDivElement>(null);
  const attempt = player.quiz.attempt.value;

  // The focus follows the conversation, but only if the student was using the player or this card.
  useEffect(() => {
    const card = holder.current;
    if (!card || !activeElementNear(card)?.matches(".app, .controls > button, .predict, .predict *")) return;
    const wanted = attempt?.outcome ? "[data-look=primary]" : matchMedia("(pointer: fine)").matches && "input";
    ((wanted && card.querySelector<HTMLElement>(wanted)) || card).focus({ preventScroll: true });
  }, [attempt?.question, attempt?.outcome]);

  return (
    <div ref={holder} class="predict" tabIndex={-1}>
      {attempt ? (
        <Attempted player={player} attempt={attempt} />
      ) : (
        player.canAdvance && (
          <Card label="Predict" title="Predict">
            <p>Step on. Before a line changes a count or deletes an object, you are asked what it will do.</p>
          </Card>
        )
      )}
    </div>
  );
}
