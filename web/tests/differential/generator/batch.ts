// A batch of ownership programs from one seed.
import { Random } from "./random";
import { declare, LEAF_PTR, PTR, type Scope, SHARED, SHARED_LEAF, type Signature, UNIQUE, WEAK } from "./scope";
import { Statements } from "./statements";
import { makeWorld } from "./world";

const FAMILIES = [
  [PTR, PTR, PTR, LEAF_PTR],
  [SHARED, SHARED, SHARED, SHARED_LEAF, WEAK],
  [UNIQUE, UNIQUE, SHARED],
  [PTR, LEAF_PTR, SHARED, SHARED_LEAF, UNIQUE, WEAK],
];

const indented = (text: string) => text.replace(/^/gm, "  ");

function makeFunction(random: Random, statements: Statements, types: string[], functions: Signature[]) {
  const signature: Signature = {
    name: `f${functions.length}`,
    result: random.pick([...types, "void"]),
    parameters: random.times(0, 3, () => ({
      type: random.pick(types),
      passing: random.pick(["", "", "", "&", " const&", "&&"]),
    })),
  };
  const scope: Scope = {
    types,
    functions: [...functions],
    variables: [],
    result: signature.result,
    depth: 1,
  };
  const parameters = signature.parameters.map(({ type, passing }) => {
    const name = statements.newName();
    declare(scope, { type, name, isConstant: passing === " const&" });
    return `${type}${passing} ${name}`;
  });
  functions.push(signature);
  const body = `${statements.list(scope, 1, 4)}\n${statements.returning(scope)}`;
  return `${signature.result} ${signature.name}(${parameters.join(", ")}) {\n${indented(body)}\n}\n`;
}

function makeProgram(random: Random) {
  const types = [...random.pick(FAMILIES), "Tag", random.pick(["Tag", "Box", "int"])];
  const statements = new Statements(random, random.chance(0.35) ? 1 : 0);
  const functions: Signature[] = [];
  const definitions = random.times(1, 3, () => makeFunction(random, statements, types, functions));
  const body = statements.list({ types, functions, variables: [], result: "void", depth: 0 }, 9, 16);
  const start = random.chance(0.85) ? 'try { run(); } catch (...) { say("caught", 0); }' : "run();";
  return `${definitions.join("")}void run() {\n${indented(body)}\n}
int main() {
  dice = ${random.between(0, 9999)};
  ${start}
  probe();
  return 0;
}
`;
}

export type Batch = ReturnType<typeof makeBatch>;

/** A shorter batch is the start of a longer one of the same seed. */
export function makeBatch(seed: number, count: number) {
  const random = new Random(seed);
  const world = makeWorld(random);
  const programs = Array.from({ length: count }, (_, index) => {
    const body = makeProgram(random);
    return {
      name: `seed-${seed}-program-${index}`,
      body,
      source: world.headers + world.definitions + body,
    };
  });
  return { world, programs };
}
