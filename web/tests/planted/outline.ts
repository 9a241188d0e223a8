// Finds the functions and fields of a program by its lines. It relies on clang-format's layout.

/** Lines count from 1, and both ends are included. */
export interface Range {
  first: number;
  last: number;
}

export interface Variable {
  type: string;
  name: string;
}

export interface Field extends Variable {
  owner: string;
}

/** A function with its header, or the declaration of a field. */
export interface Part extends Range {
  isField: boolean;
  /** The class that it is written in, if any. */
  owner?: string;
  /** Its parameters and locals. */
  variables: Variable[];
}

const TYPE = String.raw`(?:const )?(?:struct |unsigned )?[\w:]+(?:<[^=;()]*>)?\**`;
const FIELD = new RegExp(String.raw`^\s+(?:static |mutable )?(${TYPE})&? (\w+)(?:\[\w+\])*(?: = .*|\{.*\})?;$`);
const VARIABLE = new RegExp(
  String.raw`(?:^\s*|\(|, )(?!return |delete |else |new )(${TYPE})&* (\w+)(?=[,);]| [=:])`,
  "g",
);

/** Blanks out literals and comments, and keeps every column where it is. */
export const codeOf = (line: string) =>
  line.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\/\/.*/g, (literal) => "`".repeat(literal.length));

const bracesOpenedBy = (code: string) => code.split("{").length - code.split("}").length;

function endOfFunction(code: string[], start: number) {
  let depth = 0;
  for (let end = start; ; end++) {
    depth += bracesOpenedBy(code[end]);
    if (depth === 0 && /[;}]$/.test(code[end])) return end;
  }
}

/** `parts` leaves out `main`. */
export function outlineOf(lines: string[]) {
  const code = lines.map(codeOf);
  const parts: Part[] = [];
  const fields: Field[] = [];
  const owners: string[] = [];
  for (let index = 0; index < code.length; index++) {
    const owner = owners.at(-1);
    const opened = /^\s*(?:typedef )?(?:class|struct) (\w+)[^(]*\{$/.exec(code[index]);
    const field = FIELD.exec(code[index]);
    if (opened) {
      owners.push(opened[1]);
    } else if (/^\s*\}.*;$/.test(code[index])) {
      owners.pop();
    } else if (field && owner) {
      fields.push({ owner, type: field[1], name: field[2] });
      parts.push({ first: index + 1, last: index + 1, isField: true, owner, variables: [] });
    } else if (code[index].includes("(")) {
      const end = endOfFunction(code, index);
      const variables = code
        .slice(index, end + 1)
        .flatMap((line) => Array.from(line.matchAll(VARIABLE), ([, type, name]) => ({ type, name })));
      const qualifier = /^(?:\S+ )?(\w+)(?:<\w+>)?::[^ (]+\(/.exec(code[index])?.[1];
      if (!code[index].startsWith("int main(")) {
        parts.push({ first: index + 1, last: end + 1, isField: false, owner: owner ?? qualifier, variables });
      }
      index = end;
    }
  }
  return { parts, fields };
}
