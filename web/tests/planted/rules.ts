// The mistakes that students make, as rules that rewrite one line. A rule need not know whether its result compiles.
import { codeOf, type Field, type Part, type Variable } from "./outline";

export interface Site {
  text: string;
  /** The line after it, if that is in the same function. */
  below?: string;
  part: Part;
  fields: Field[];
}

/** Gives each way to break the line. A result with two lines replaces the one below too. */
type Rule = (site: Site) => string[];

type Replacement = string | ((...groups: string[]) => string[]);

/** One result for each match outside literals and each of its replacements. `$1` is the first group. */
function rewrite(text: string, pattern: RegExp, replacement: Replacement): string[] {
  return Array.from(codeOf(text).matchAll(new RegExp(pattern, "gd"))).flatMap(({ indices }) => {
    const groups = indices.map((range) => (range ? text.slice(...range) : ""));
    const [from, to] = indices[0];
    const results =
      typeof replacement === "string"
        ? [replacement.replace(/\$(\d)/g, (_, group) => groups[group])]
        : replacement(...groups);
    return results.map((result) => text.slice(0, from) + result + text.slice(to));
  });
}

const rewrites =
  (...pairs: [RegExp, Replacement][]): Rule =>
  ({ text }) =>
    pairs.flatMap(([pattern, replacement]) => rewrite(text, pattern, replacement));

const indentOf = (text: string) => text.search(/\S/);
const isStatement = (text: string) => /^\s+[^\s}].*;$/.test(text);
const isInBody = ({ part }: Site) => part.last > part.first;
const isDeclaration = (text: string) =>
  /^\s+(?!return |delete |else )(const )?[\w:]+(<.*>)?[*&]* \w+( =|\(|;)/.test(text);

const othersOfItsType = (name: string, among: Variable[]) =>
  among
    .filter((one) => one.name === name)
    .flatMap(({ type }) => among.filter((other) => other.type === type && other.name !== name))
    .map((other) => other.name);

const isPointer = ({ type }: Variable) => /\*$|_ptr</.test(type);

/** Where a statement starts: at the start of its line, after its `if`, or in a function of one line. */
const START = String.raw`(?<=^\s+|\) |\{ |else )`;
const statement = (pattern: RegExp) => new RegExp(START + pattern.source);

export const RULES: Record<string, Rule> = {
  "drop-statement": (site) => {
    if (!isInBody(site)) return rewrite(site.text, /\{ (?!return ).*; \}$/, "{}");
    return isStatement(site.text) && !isDeclaration(site.text) ? [""] : [];
  },

  "swap-statements": ({ text, below = "" }) =>
    isStatement(text) && isStatement(below) && indentOf(text) === indentOf(below) && !/^\s+return\b/.test(below)
      ? [`${below}\n${text}`]
      : [],

  "drop-reference": rewrites([/(?<=[\w>*])&(?= \w)/, ""]),

  "drop-virtual": rewrites([/virtual (?!.* = 0;)/, ""]),

  "wrong-delete": rewrites([/delete\[\] /, "delete "], [/delete /, "delete[] "], [/\bfree\((.*)\);/, "delete $1;"]),

  "wrong-new": rewrites([/(new \w+)\[([^\]]+)\](?=[;),])/, "$1($2)"], [/(new int)\((\w+)\)/, "$1[$2]"]),

  "wrong-size": rewrites(
    [/(new [\w*]+\[[^\]]*[^\]1])\]/, "$1 - 1]"],
    [/sizeof\((\w+)\)/, "sizeof($1*)"],
    [/ \* sizeof\([^)]*\)/, ""],
    [/ \* 2\b/, ""],
  ),

  "off-by-one": rewrites(
    [/ ([<>]) /, " $1= "],
    [/ ([<>])= /, " $1 "],
    [/ [+-] 1\b/, ""],
    [/(?<== |> |\w\()0(?=[;)]| [&|])/, "1"],
    [/(?<== |> |\w\()1(?=[;)]| [&|])/, "0"],
  ),

  "flip-comparison": rewrites(
    [/ == /, " != "],
    [/ != /, " == "],
    [/ <(=?) /, " >$1 "],
    [/ >(=?) /, " <$1 "],
    [/(?<=(?:if|while) \()!/, ""],
    [/(?<=(?:if|while) \()(?=(?:[\w.]|->)+\))/, "!"],
  ),

  "and-or": rewrites([/ && /, " || "], [/ \|\| /, " && "]),

  "drop-guard": rewrites(
    [/(?<=^\s+)if \((?:[^()]|\([^()]*\))*\) (?!return\b|continue|break)/, ""],
    [/(?<=(?:if|while) \()(?:[^()]|\([^()]*\))*? (?:&&|\|\|) /, ""],
    [/ (?:&&|\|\|) (?:[^()]|\([^()]*\))*(?=\))/, ""],
  ),

  "if-for-while": rewrites([/(?<=^\s+)while /, "if "]),

  "drop-result": rewrites([statement(/[^\s=]+ = (?=[\w:]+\(.*\);)/), ""]),

  "redeclare-member": ({ text, part, fields }) =>
    rewrite(text, statement(/(\w+) = /), (assignment, name) =>
      fields
        .filter((field) => field.owner === part.owner && field.name === name)
        .map(({ type }) => `${type} ${assignment}`),
    ),

  "sibling-field": ({ text, part, fields }) =>
    rewrite(text, /\b\w+\b(?!\()/, (name) => {
      if (part.isField || part.variables.some((variable) => variable.name === name)) return [];
      const owners = fields.filter((field) => field.name === name).map(({ owner }) => owner);
      return othersOfItsType(
        name,
        fields.filter(({ owner }) => owners.includes(owner)),
      );
    }),

  "wrong-variable": ({ text, part }) =>
    isStatement(text)
      ? rewrite(text, /(?<![.>\w]|[\w>*][*&] )\w+\b/, (name) => othersOfItsType(name, part.variables.filter(isPointer)))
      : [],

  "drop-link": ({ text, fields }) =>
    rewrite(text, /->(\w+)\b(?!\(| = )/, (_, name) =>
      fields.some((field) => field.name === name && isPointer(field) && field.type.includes(field.owner)) ? [""] : [],
    ),

  "reverse-assignment": rewrites([statement(/((?:[\w.*]|->)+) = (?!nullptr|NULL|\d)((?:[\w.*]|->)+);/), "$2 = $1;"]),

  "increment-decrement": rewrites([/\+\+/, "--"], [/--/, "++"], [/--(\*?[\w>-]+) ==/, "($1)-- =="]),

  "drop-parentheses": rewrites([/\((\*\w+)\)(?=\+\+|--)/, "$1"]),

  "reset-release": rewrites([/\.reset\(\)/, ".release()"], [/\.release\(\)/, ".get()"], [/\.get\(\)/, ".release()"]),

  "weak-shared": (site) => (site.part.isField ? rewrite(site.text, /\bweak_ptr</, "shared_ptr<") : []),

  "shallow-copy": ({ text, part, fields }) => {
    const source = part.variables.find(({ type }) => type.replace(/<.*/, "") === `const ${part.owner}`);
    const isField = (name: string) => fields.some((field) => field.name === name && isPointer(field));
    return [
      ...rewrite(text, /\b(\w+) = new .*;/, (_, name) =>
        source && isField(name) ? [`${name} = ${source.name}.${name};`] : [],
      ),
      ...rewrite(text, /\b(\w+)\(new (?:[^()]|\([^()]*\))*\)/, (_, name) =>
        source && isField(name) ? [`${name}(${source.name}.${name})`] : [],
      ),
      ...rewrite(text, /(?<== )\w+\((\w+(?:\.|->)(\w+))\)(?=;)/, (_, original, name) =>
        isField(name) ? [original] : [],
      ),
    ];
  },

  "drop-initialiser": rewrites(
    [/(?<=[:,] )\w+\((?:[^()]|\([^()]*\))*\), (?=.*\{)/, ""],
    [/(?:,|(?<=\)) :) \w+\((?:[^()]|\([^()]*\))*\)(?= \{)/, ""],
    [/(?<=^\s+[\w:<>]+\** \w+) = (?:nullptr|NULL|\d+)(?=;)/, ""],
  ),
};
