export const PTR = "Ptr<Node>";
export const LEAF_PTR = "Ptr<Leaf>";
export const SHARED = "shared_ptr<Node>";
export const SHARED_LEAF = "shared_ptr<Leaf>";
export const UNIQUE = "unique_ptr<Node>";
export const WEAK = "weak_ptr<Node>";

/** The field of a Node that has each type. */
export const FIELDS = {
  [PTR]: "next",
  [SHARED]: "link",
  [WEAK]: "back",
  [UNIQUE]: "child",
};
export const OWNERS = [PTR, LEAF_PTR, SHARED, SHARED_LEAF, UNIQUE];

/** A variable, or an element or field of one. It stays where it is for as long as it is in scope. */
export interface Variable {
  name: string;
  type: string;
  isConstant?: boolean;
}

export interface Signature {
  name: string;
  result: string;
  parameters: { type: string; passing: "" | "&" | " const&" | "&&" }[];
}

/** What a statement may refer to. A nested one gets a copy. */
export interface Scope {
  types: string[];
  functions: Signature[];
  variables: Variable[];
  result: string;
  depth: number;
  inLoop?: boolean;
  inHandler?: boolean;
}

export const nested = (scope: Scope, changes: Partial<Scope> = {}): Scope => ({
  ...scope,
  variables: [...scope.variables],
  depth: scope.depth + 1,
  ...changes,
});

/** Brings a variable into scope, with its parts. */
export function declare(scope: Scope, variable: Variable) {
  scope.variables.push(variable);
  if (variable.type !== "Box") return;
  const parts = {
    one: PTR,
    "many[0]": SHARED,
    "many[1]": SHARED,
    label: "Tag",
  };
  for (const [part, type] of Object.entries(parts)) {
    scope.variables.push({
      ...variable,
      name: `${variable.name}.${part}`,
      type,
    });
  }
}
