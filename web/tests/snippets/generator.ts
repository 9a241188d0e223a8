// Snippets whose variables, statements and functions are mixed, each with a whole program that must do the same.
import { Random } from "../differential/generator/random";

const LOUD = `struct Loud {
  int value;
  Loud(int given = 0) : value(given) { printf("+%d ", value); }
  Loud(const Loud& other) : value(other.value) { printf("c%d ", value); }
  ~Loud() { printf("-%d ", value); }
};`;

/** How to declare a variable from a number, and the `int` in it. */
const KINDS = [
  { declare: (name, from) => `int ${name} = ${from};`, number: (name) => name },
  { declare: (name, from) => `auto ${name} = ${from};`, number: (name) => name },
  { declare: (name, from) => `const int ${name} = ${from};`, number: (name) => name, isConst: true },
  { declare: (name, from) => `int ${name}[] = {1, ${from}};`, number: (name) => `${name}[1]` },
  { declare: (name, from) => `Loud ${name}(int{${from}} + 0);`, number: (name) => `${name}.value` },
  { declare: (name, from) => `Loud spare_${name}, ${name} = ${from};`, number: (name) => `${name}.value` },
  { declare: (name, from) => `Loud ${name}[2] = {7, ${from}};`, number: (name) => `${name}[1].value` },
  { declare: (name, from) => `const Loud& ${name} = Loud{${from}};`, number: (name) => `${name}.value`, isConst: true },
  { declare: (name, from) => `Ptr<Loud> ${name} = new Loud(${from});`, number: (name) => `${name}->value` },
  { declare: (name, from) => `auto ${name} = make_unique<Loud>(${from});`, number: (name) => `${name}->value` },
  { declare: (name, from) => `vector<int> ${name}{${from}};`, number: (name) => `${name}[0]` },
];

// The first few are also names of the C and C++ libraries.
const NAMES = "time y1 count index link size a b c d e f g h i j k l m n".split(" ");

export function makeSnippet(seed: number) {
  const random = new Random(seed);
  const names = random.shuffled(NAMES);
  const numbers: string[] = [];
  const places: string[] = [];
  const value = () =>
    numbers.length > 0 && random.chance(0.8) ? `${random.pick(numbers)} + STEP` : `${random.between(1, 9)}`;
  const both = (line: string) => ({ snippet: line, program: line });

  const variable = () => {
    const [name, kind] = [names.pop(), random.pick(KINDS)];
    const line = kind.declare(name, value());
    numbers.push(kind.number(name));
    if (!kind.isConst) places.push(kind.number(name));
    return both(line);
  };
  const reference = () => {
    const name = names.pop();
    const line = `int& ${name} = ${random.pick(places)};`;
    numbers.push(name);
    places.push(name);
    return both(line);
  };
  // In the whole program, a lambda stands for the function. So no variable is any different for being named.
  const aFunction = () => {
    const name = `get_${names.pop()}`;
    const body = `{ return ${value()}; }`;
    numbers.push(`${name}()`);
    return { snippet: `int ${name}() ${body}`, program: `auto ${name} = [&] ${body};` };
  };
  const lines = random.times(10, 18, () =>
    random.oneOf([
      [4, variable],
      [3, aFunction],
      [1, () => places.length > 0 && reference()],
      [3, () => places.length > 0 && both(`${random.pick(places)} += ${random.between(1, 9)};`)],
      [3, () => both(`printf("%d ", ${value()});`)],
      [0.5, () => both(`#undef STEP\n#define STEP ${random.between(2, 9)}`)],
    ]),
  );
  lines.push(...numbers.map((number) => both(`printf("%d ", ${number});`)));

  const opening = `#define STEP 1\n${LOUD}\n`;
  const directive = random.chance(0.3) ? "using namespace std;\n" : "";
  const includes = ["<cstdio>", "<memory>", "<vector>", '"ptr.h"'].map((header) => `#include ${header}\n`).join("");
  const text = (form: "snippet" | "program") => lines.map((line) => line[form]).join("\n");
  return {
    snippet: `${directive}${opening}${text("snippet")}\n`,
    program: `${includes}using namespace std;\nusing __rt::Ptr;\n${opening}int main() {\n${text("program")}\n}\n`,
  };
}
