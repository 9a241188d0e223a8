// What the student is told when the engine stops without an answer.

/** As Chromium and WebKit say it, and as Firefox does. WebKit gives a worker about half the stack that they give. */
const OUT_OF_STACK = /call stack size exceeded|too much recursion/i;

export function explainFailure(error: string): string {
  if (OUT_OF_STACK.test(error)) {
    return (
      "This program nests deeper than the playground can follow in this browser. That is a limit of the playground. " +
      "If a template uses itself, check that it has a case that ends the recursion."
    );
  }
  return (
    `The engine stopped on this program and has been restarted (${error}). ` +
    "This is a fault of the playground, and your text is kept."
  );
}
