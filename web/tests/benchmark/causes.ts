// What it costs to find the cause of a fault or a leak, in runs whose cause lies a million steps back.
import { freshEngine } from "../support/engine";
import { withSteps } from "./size";
import { figure, timeInTurns } from "./timing";

const STEPS = 990_000;

const program = (before: string, after: string) => (turns: number) =>
  `struct Node { int value; Node* next; };
int add(int a, int b) { return (a + b) % 1000; }
int work(Node* head) {
  Node* second = head->next;
  ${before}
  for (int i = 0; i < ${turns}; i++) {
    Node* at = head;
    at->value = add(at->value, i);
  }
  ${after}
  return head->value;
}
int main() {
  Node* head = new Node{0, new Node{1, nullptr}};
  work(head);
  delete head;
}
`;

const MISTAKES = {
  "stale pointer": program("delete second;", "head->value = head->next->value;"),
  "null pointer": program("", "head->value = second->next->value;"),
  leak: program("", "if (head->value < 0) delete second;"),
};

export async function measureCauses() {
  const { withRun } = await freshEngine();
  const ratios = [];
  for (const [what, mistake] of Object.entries(MISTAKES)) {
    const source = await withSteps(mistake, STEPS);
    const explain = (run) => {
      if (run.report().diagnostics[0].notes.length < 3) throw new Error(`The ${what} was not explained.`);
    };
    const [judged, explained] = timeInTurns(7, [() => withRun(source, () => {}), () => withRun(source, explain)]);
    ratios.push({ what, ratio: explained / judged });
  }
  return [
    {
      what: "A run of a million steps with its cause found, against the verdict alone",
      measured: ratios.map(({ what, ratio }) => `${what} ${figure(ratio)} times`).join("; "),
      target: "2 times",
      holds: ratios.every(({ ratio }) => ratio <= 2),
    },
  ];
}
