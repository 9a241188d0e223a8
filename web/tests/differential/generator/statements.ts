// Statements: every way to begin, pass on and end a lifetime that the generator knows.
import { Expressions } from "./expressions";
import { plantedFault } from "./faults";
import type { Random } from "./random";
import { declare, FIELDS, nested, OWNERS, PTR, type Scope, SHARED, UNIQUE, WEAK } from "./scope";

const MAX_DEPTH = 3;

type Maker = [weight: number, make: () => string | undefined | false];

export class Statements {
  private names = 0;

  constructor(
    private random: Random,
    private faultsLeft: number,
  ) {}

  newName() {
    return `v${++this.names}`;
  }

  list(scope: Scope, least: number, most: number) {
    return this.random.times(least, most, () => this.statement(scope)).join("\n");
  }

  returning(scope: Scope) {
    if (scope.result === "void") return "return;";
    const make = new Expressions(this.random, scope);
    return `return ${scope.result === "int" ? make.look() : make.converted(scope.result)};`;
  }

  private block(scope: Scope, changes: Partial<Scope> = {}) {
    return `{\n${this.list(nested(scope, changes), 1, 3).replace(/^/gm, "  ")}\n}`;
  }

  private statement(scope: Scope): string {
    const make = new Expressions(this.random, scope);
    return this.random.oneOf([
      ...this.declarations(scope, make),
      ...this.changes(make),
      ...this.exits(scope, make),
      ...(scope.depth < MAX_DEPTH ? [...this.controls(scope, make), ...this.holders(scope, make)] : []),
      [5, () => `${make.look()};`],
      [4, () => make.call(undefined)?.concat(";")],
      [2, () => "probe();"],
      [this.faultsLeft > 0 ? 3 : 0, () => this.faultsLeft-- > 0 && plantedFault(this.random)],
    ]);
  }

  private declarations(scope: Scope, make: Expressions): Maker[] {
    const declaring =
      (text: (type: string, name: string) => string, isConstant = false) =>
      () => {
        const [type, name] = [make.anyType(), this.newName()];
        const statement = text(type, name);
        declare(scope, { type, name, isConstant });
        return statement;
      };
    const array = () => {
      const [type, name] = [make.anyType(), this.newName()];
      const values = this.random.times(0, 2, () => make.value(type, 1));
      for (const index of [0, 1]) declare(scope, { type, name: `${name}[${index}]` });
      return `${type} ${name}[2] = {${values.join(", ")}};`;
    };
    return [
      [12, declaring((type, name) => `${type} ${name} = ${make.converted(type)};`)],
      [2, declaring((type, name) => `auto ${name} = ${make.value(type)};`)],
      [1, declaring((type, name) => `${type} ${name}{};`)],
      [1.5, declaring((type, name) => `const ${type}& ${name} = ${make.fresh(type, 1)};`, true)],
      [0.5, declaring((type, name) => `${type}&& ${name} = ${make.fresh(type, 1)};`)],
      [0.5, declaring((type, name) => `static ${type} ${name} = ${make.converted(type)};`)],
      [1.5, array],
      [0.4, () => `const Tag& ${this.newName()} = ${make.fresh("Box", 1)}.label;`],
      [0.4, () => `Fragile ${this.newName()}[2];`],
      [0.4, () => `delete[] new ${this.random.pick(["Fragile", "Box", "Ptr<Node>"])}[${this.random.between(0, 3)}];`],
    ];
  }

  private changes(make: Expressions): Maker[] {
    const changing = (types: string[], text: (name: string, type: string) => string | undefined) => () => {
      const target = make.variable(types, true);
      return target && text(target.name, target.type);
    };
    const anyTarget = [...OWNERS, WEAK, "Tag", "Box"];
    const link = () => {
      const owner = make.variable(OWNERS)?.name;
      const type = make.anyType();
      return owner && FIELDS[type] && `if (${owner}) ${owner}->${FIELDS[type]} = ${make.converted(type, 0)};`;
    };
    const follow = (name: string, type: string) => {
      const field = `${name}->${FIELDS[type]}`;
      return `if (${name}) ${name} = ${type === UNIQUE ? `std::move(${field})` : field};`;
    };
    return [
      [7, changing(anyTarget, (name, type) => `${name} = ${make.converted(type)};`)],
      [14, link],
      [2, changing([PTR, SHARED, UNIQUE], follow)],
      [1, changing([SHARED, UNIQUE, WEAK], (name) => `${name}.reset();`)],
      [1, changing([SHARED, UNIQUE], (name) => `${name}.reset(new Leaf);`)],
      [0.5, changing([UNIQUE], (name) => `${this.random.pick(["delete ", "delete ", ""])}${name}.release();`)],
      [1, changing(anyTarget, (name, type) => `std::swap(${name}, ${make.variable([type], true).name});`)],
    ];
  }

  private exits(scope: Scope, make: Expressions): Maker[] {
    const sometimes = (statement: string) => `if (${make.condition(1)}) ${statement}`;
    const thrown = () =>
      this.random.pick(["Oops()", "BigOops()", `Oops{${make.value("Tag", 1)}}`, make.value(PTR, 1), "7"]);
    return [
      [scope.depth > 0 ? 2 : 0.3, () => sometimes(this.returning(scope))],
      [scope.inLoop ? 4 : 0, () => sometimes(this.random.pick(["break;", "continue;"]))],
      [scope.depth > 0 ? 1.5 : 0.2, () => sometimes(`throw ${thrown()};`)],
      [scope.inHandler ? 4 : 0, () => sometimes("throw;")],
      [0.5, () => "risk();"],
    ];
  }

  private controls(scope: Scope, make: Expressions): Maker[] {
    // A block that sees one more variable, which `head` declares.
    const headed = (type: string, head: (name: string) => string, changes: Partial<Scope> = {}) => {
      const name = this.newName();
      const inner = nested(scope, { depth: scope.depth });
      declare(inner, { type, name, isConstant: true });
      return `${head(name)} ${this.block(inner, changes)}`;
    };
    const owner = () => this.random.pick(scope.types.filter((type) => OWNERS.includes(type)));
    const declaringIf = (type: string) => headed(type, (name) => `if (${type} ${name} = ${make.value(type)})`);
    const advance = (name: string) => `++${name}${this.random.chance(0.3) ? `, ${make.look(1)}` : ""}`;
    const handler = (caught: string) => `catch (${caught}) ${this.block(scope, { inHandler: true })}`;
    const handlers = () => {
      const all = ["const BigOops&", this.random.pick(["Oops", "Oops&"]), "Ptr<Node>", "int"];
      const some = all.filter(() => this.random.chance(0.35));
      return (some.length > 0 && this.random.chance() ? some : [...some, "..."]).map(handler).join(" ");
    };
    return [
      [2, () => this.block(scope)],
      [
        2,
        () =>
          `if (${make.condition()}) ${this.block(scope)}${this.random.chance() ? ` else ${this.block(scope)}` : ""}`,
      ],
      [1, () => declaringIf(owner())],
      [2, () => headed("int", (name) => `for (int ${name} = 0; ${name} < 2; ${advance(name)})`, { inLoop: true })],
      [0.5, () => headed("Tag", (name) => `for (Tag ${name}; ${name}.id + 6 > serial++;)`, { inLoop: true })],
      [0.5, () => headed(SHARED, (name) => `for (auto ${name} : ${make.fresh("Box", 1)}.many)`, { inLoop: true })],
      [
        0.5,
        () =>
          `switch (${make.look(1)} % 3) {\ncase 0: ${this.block(scope)}\ncase 1: ${this.block(scope)} break;\ndefault: ${this.block(scope)}\n}`,
      ],
      [2, () => `try ${this.block(scope)} ${handlers()}`],
    ];
  }

  /** Containers and closures that own things. */
  private holders(scope: Scope, make: Expressions): Maker[] {
    const vector = () => {
      const [type, name] = [this.random.pick([PTR, SHARED, UNIQUE, "Tag"]), this.newName()];
      const pushes = this.random.times(1, 3, () => `${name}.push_back(${make.value(type, 1)});`);
      const then = this.random.pick(["pop_back()", "clear()", `erase(${name}.begin())`, "resize(2)", "size()"]);
      return `std::vector<${type}> ${name};\n${pushes.join("\n")}\n${name}.${then};`;
    };
    const closure = () => {
      const [type, name, capture] = [make.anyType(), this.newName(), this.newName()];
      const inner = nested(scope, {
        variables: [],
        result: "void",
        inLoop: false,
        inHandler: false,
      });
      declare(inner, { type, name: capture });
      const holder = type !== UNIQUE && this.random.chance(0.2) ? "std::function<void()>" : "auto";
      const lambda = `[${capture} = ${make.value(type, 1)}]() mutable ${this.block(inner)}`;
      return `${holder} ${name} = ${lambda};\nif (flip()) ${name}();`;
    };
    return [
      [1, vector],
      [1, closure],
    ];
  }
}
