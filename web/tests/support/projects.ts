// Small projects for the tests of the page and of the command line.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { formatFragment } from "../../share/link";

export const STACK = {
  "main.cpp": `#include <iostream>
#include "stack.h"
int main() {
  Stack stack;
  stack.push(1);
  stack.push(2);
  std::cout << stack.top->value;
}
`,
  "stack.cpp": `#include "stack.h"
void Stack::push(int value) {
  Ptr<Node> node = new Node{value, top};
  top = node;
}
`,
  "stack.h": `#pragma once
#include "ptr.h"
using __rt::Ptr;
struct Node { int value; Ptr<Node> below; };
struct Stack {
  Ptr<Node> top;
  void push(int value);
};
`,
};

/** Deletes in one file what it uses in another. */
export const DANGLING = {
  "drop.cpp": "void drop(int* p) {\n  delete p;\n}\n",
  "main.cpp": "void drop(int* p);\nint main() {\n  int* p = new int(7);\n  drop(p);\n  return *p;\n}\n",
};

/** Its fix changes two files. */
export const WRONG_CASE = { ...STACK, "stack.h": undefined, "Stack.h": STACK["stack.h"] };

export const TWO_MAINS = { ...STACK, "other.cpp": '#include <cstdio>\nint main() { std::puts("other"); }\n' };

export const SUM = `int sum = 0, n;
cout << "Number: ";
while (cin >> n) {
  sum += n;
  cout << "Next: ";
}
cout << "Sum " << sum;
`;

export const filesOf = (texts: Record<string, string | undefined>) =>
  Object.entries(texts).flatMap(([name, text]) => (text === undefined ? [] : { name, text }));

export const linkToFiles = (texts, options = {}, more = {}) =>
  `#${formatFragment({ ...options, project: { files: filesOf(texts), input: "", isInputOpen: true, ...more } })}`;

export function writeFolder(folder: string, texts): string {
  for (const { name, text } of filesOf(texts)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
