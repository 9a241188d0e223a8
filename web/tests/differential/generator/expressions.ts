// Expressions of a wanted type. None holds a reference into the heap while other code runs, so none is a fault that
// only one of the two judges could see.
import type { Random } from "./random";
import { FIELDS, LEAF_PTR, OWNERS, PTR, type Scope, SHARED, SHARED_LEAF, type Signature, UNIQUE, WEAK } from "./scope";

export class Expressions {
  constructor(
    private random: Random,
    private scope: Scope,
  ) {}

  variable(types: string[], mustChange = false) {
    const found = this.scope.variables.filter((one) => types.includes(one.type) && !(mustChange && one.isConstant));
    return found.length > 0 ? this.random.pick(found) : undefined;
  }

  anyType() {
    return this.random.pick(this.scope.types);
  }

  /** Of exactly that type. */
  value(type: string, depth = 2): string {
    const deeper = depth > 0 ? 1 : 0;
    const moved = () => {
      const source = this.variable([type], true);
      return source && `std::move(${source.name})`;
    };
    return this.random.oneOf([
      [type === UNIQUE ? 0 : 8, () => this.variable([type])?.name],
      [type === UNIQUE ? 4 : 1, moved],
      [4, () => this.fresh(type, depth - 1)],
      [4 * deeper, () => this.call(type, depth - 1)],
      [
        deeper,
        () => `(${this.condition(depth - 1)} ? ${this.value(type, depth - 1)} : ${this.value(type, depth - 1)})`,
      ],
      [deeper / 2, () => `(${this.look(depth - 1)}, ${this.value(type, depth - 1)})`],
      [deeper / 2, () => `static_cast<${type}>(${this.converted(type, depth - 1)})`],
      [2, () => this.field(type)],
    ]);
  }

  /** Of that type or of one that converts to it. */
  converted(type: string, depth = 2): string {
    const others = {
      [PTR]: [() => this.value(LEAF_PTR, depth), () => `new ${this.object(depth)}`, () => "nullptr"],
      [LEAF_PTR]: [() => "new Leaf"],
      [SHARED]: [() => this.value(SHARED_LEAF, depth), () => this.value(UNIQUE, depth), () => "nullptr"],
      [UNIQUE]: [() => "std::make_unique<Leaf>()", () => "nullptr"],
      [WEAK]: [() => this.value(SHARED, depth), () => this.value(SHARED_LEAF, depth)],
    }[type];
    return others && this.random.chance(type === WEAK ? 0.8 : 0.35)
      ? this.random.pick(others)()
      : this.value(type, depth);
  }

  look(depth = 2) {
    return `look(${this.value(this.anyType(), depth)})`;
  }

  condition(depth = 2): string {
    return this.random.oneOf([
      [4, () => "flip()"],
      [2, () => this.variable(OWNERS)?.name.replace(/.+/, "bool($&)")],
      [1, () => `${this.look(depth - 1)} % 2 == 0`],
      [
        depth > 0 ? 1 : 0,
        () => `(${this.condition(depth - 1)} ${this.random.pick(["&&", "||"])} ${this.condition(depth - 1)})`,
      ],
    ]);
  }

  call(result: string | undefined, depth = 2) {
    const candidates = this.scope.functions.filter((one) => result === undefined || one.result === result);
    if (candidates.length === 0) return undefined;
    const callee = this.random.pick(candidates);
    const values = callee.parameters.map((parameter) => this.argument(parameter, depth));
    return values.every(Boolean) ? `${callee.name}(${values.join(", ")})` : undefined;
  }

  private argument({ type, passing }: Signature["parameters"][number], depth: number) {
    if (passing === "&") return this.variable([type], true)?.name;
    return passing === "&&" ? this.fresh(type, depth) : this.converted(type, depth);
  }

  private object(depth: number) {
    return this.random.pick([
      () => "Node",
      () => "Node()",
      () => "Leaf",
      () => `Leaf(${this.value("Tag", depth - 1)})`,
    ])();
  }

  private field(type: string) {
    const owner = FIELDS[type] && this.variable(OWNERS)?.name;
    if (!owner) return undefined;
    const field = `${owner}->${FIELDS[type]}`;
    return `(${owner} ? ${type === UNIQUE ? `std::move(${field})` : field} : ${type}())`;
  }

  /** A prvalue. */
  fresh(type: string, depth: number): string {
    const owning = (weight = 4): [number, () => string] => [weight, () => `${type}(new ${this.object(depth)})`];
    const empty: [number, () => string] = [1, () => `${type}()`];
    const deeper = depth >= 0 ? 1 : 0;
    const makers: Record<string, [number, () => string | undefined][]> = {
      [PTR]: [owning(), empty],
      [LEAF_PTR]: [[4, () => `${type}(new Leaf)`], empty],
      [SHARED]: [
        owning(2),
        empty,
        [4, () => "std::make_shared<Node>()"],
        [3, () => this.variable([WEAK])?.name.concat(".lock()")],
      ],
      [SHARED_LEAF]: [
        [2, () => "std::make_shared<Leaf>()"],
        [deeper, () => `std::make_shared<Leaf>(${this.value("Tag", depth)})`],
        [deeper, () => `std::dynamic_pointer_cast<Leaf>(${this.value(SHARED, depth)})`],
      ],
      [UNIQUE]: [owning(2), empty, [4, () => "std::make_unique<Node>()"]],
      [WEAK]: [empty, [4 * deeper, () => `${type}(${this.value(SHARED, depth)})`]],
      Tag: [empty, [0.1, () => "Tag(Fragile().tag)"]],
      Box: [
        empty,
        [deeper, () => `Box{${this.value("Tag", depth)}}`],
        [
          3 * deeper,
          () => `Box{${this.value("Tag", depth)}, ${this.converted(PTR, depth)}, {${this.converted(SHARED, depth)}}}`,
        ],
      ],
      int: [
        [1, () => `${this.random.between(0, 9)}`],
        [2 * deeper, () => this.look(depth)],
        [deeper, () => `(${this.look(depth)} + ${this.look(depth)})`],
      ],
    };
    return this.random.oneOf(makers[type]);
  }
}
