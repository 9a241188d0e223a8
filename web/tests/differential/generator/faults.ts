// Mistakes to plant, one at most in a program. Each is a block that AddressSanitizer is sure to catch.
import type { Random } from "./random";

const owners = [
  { type: "Ptr", raw: "raw()" },
  { type: "shared_ptr", raw: "get()" },
  { type: "unique_ptr", raw: "get()" },
];

export function plantedFault(random: Random) {
  const { type, raw } = random.pick(owners);
  const index = random.between(2, 3);
  const faults = [
    `${type}<Node> a(new Leaf); Node* b = a.${raw}; a = nullptr; look(b->id);`,
    `Node* a = ${type}<Node>(new Node).${raw}; look(a->kind());`,
    `const Tag& a = *${type}<Tag>(new Tag); look(a);`,
    `${type}<Plain> a(new Plain); Tag b; ${type}<Plain> c(a.${raw});`,
    `${type}<Plain> a(new Plain); delete a.${raw}; Tag b;`,
    `${type}<Plain> a(new Plain[2]); Tag b;`,
    `Plain a; Tag b; ${type}<Plain> c(&a);`,
    `Plain* a = new Bigger; Tag b; ${type}<Plain> c(a);`,
    `${type}<Node> a; Tag b; look(a->id);`,
    `Tag* a = new Tag[2]; look(a[${index}].id); delete[] a;`,
    "const Tag* a; { Tag b; a = &b; } look(*a);",
    "const Tag& a = std::move(Tag()); look(a);",
    "auto a = [] { Tag b; return [&b] { return look(b); }; }(); a();",
    "std::vector<Tag> a(1); Tag& b = a[0]; a.emplace_back(); look(b);",
    "Tag a; look(a.id / look(0));",
  ];
  return `{ ${random.pick(faults)} }`;
}
