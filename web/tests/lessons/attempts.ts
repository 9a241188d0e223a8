// What students might do with each task of the path, as edits of its lesson.
import { lessons } from "../support/programs";

type Edit = [from: string | RegExp, to: string];
interface Attempts {
  right: Edit[][];
  /** Each with what the page should say of it. */
  wrong: [RegExp, ...Edit[]][];
}

const PRINT = /std::cout.*/;
const atEnd = (code: string): Edit => [/\}\n$/, `${code}\n}\n`];
const before = (text: string, code: string): Edit => [`  ${text}`, `${code}\n${text}`];
const without = (text: string): Edit => [`  ${text}`, ""];

export const ATTEMPTS: Record<string, Attempts> = {
  "new-and-delete": {
    right: [
      [atEnd('Note* other = new Note{8};\nstd::cout << other->value << "\\n";\ndelete other;')],
      [atEnd("note = new Note; note->value = 8; std::cout << (*note).value; delete note;")],
    ],
    wrong: [
      [/leaks/, atEnd("Note* other = new Note{8};\nstd::cout << other->value;")],
      [/prints `7`. It should print `7 8`/, atEnd("delete new Note{8};")],
      [/`Note` objects made is 1. It should be 2/, atEnd("Note other{8};\nstd::cout << other.value;")],
      [/spells out the 8/, atEnd("delete new Note{8};\nstd::cout << 8;")],
      [/spells out the 8/, atEnd('delete new Note{8};\nputs("8");'), ["<iostream>", "<iostream>\n#include <cstdio>"]],
    ],
  },
  leak: {
    right: [
      [before("note = new Note{2};", "delete note;")],
      [before("note = new Note{2};", "Note* old = note;"), atEnd("delete old;")],
    ],
    wrong: [
      [/made is 1/, ["note = new Note{2};", "note->value = 2;"]],
      [/double delete/, atEnd("delete note;")],
      [/never deleted/, ["int main", "Note* old;\nint main"], before("note = new Note{2};", "old = note;")],
    ],
  },
  "dangling-pointer": {
    right: [
      [without("delete first;"), atEnd("delete second;")],
      [before("delete first;", "int saved = second->value;"), [PRINT, "std::cout << saved;"]],
      [["second = first", "second = new Note{*first}"], atEnd("delete second;")],
    ],
    wrong: [
      [/leaks/, without("delete first;")],
      [/use after free/, ["second->value", "first->value"]],
      [/No line that runs has `value`/, [PRINT, "std::cout << 7; // value"]],
      [/spells out the 7/, [PRINT, 'std::cout << "7\\n";'], before("delete first;", "first->value;")],
    ],
  },
  "who-deletes": {
    right: [[without("delete shown;"), before("show(note);", "show(note);")]],
    wrong: [
      [/prints `7`/, without("delete shown;")],
      [/use after free/, ["delete note;", "show(note);"]],
      [/made is 2. It should be exactly 1/, ["delete note;", "show(new Note{7});"]],
    ],
  },
  "why-count": {
    right: [
      [before("letGo(first);", "Note* third = second;\nthird->owners += 1;"), atEnd("letGo(third);")],
      [before("letGo(first);", "auto third = first; ++first->owners; letGo( third );")],
    ],
    wrong: [
      [/use after free/, before("letGo(first);", "Note* third = first;"), atEnd("letGo(third);")],
      [/leaks/, before("letGo(first);", "Note* third = first;\nthird->owners++;")],
      [/`letGo\(third\)`/, before("letGo(first);", "std::cout << 2;")],
    ],
  },
  "smart-pointer": {
    right: [
      [before("std::cout", "Ptr<Note> third = first;\nPtr<Note> fourth = second;")],
      [atEnd("Ptr<Note> more[3] = {first, first, first};")],
    ],
    wrong: [
      [/highest count is 3/, atEnd("Ptr<Note> third = first;\nPtr<Note> fourth = first;")],
      [/highest count is 2/, atEnd("Ptr<Note> a, b = a, c = a, d = a;")],
      [/exactly 1/, atEnd("Ptr<Note> third = new Note{7};")],
    ],
  },
  "count-changes": {
    right: [
      [before("a = b;", "Ptr<Note> kept = a;"), atEnd("std::cout << kept->value;")],
      [before("a = b;", "auto old = a;"), [PRINT, 'std::cout << a->value << " " << old->value << std::endl;']],
    ],
    wrong: [
      [/use after free/, before("a = b;", "Note* kept = a.raw();"), atEnd("std::cout << kept->value;")],
      [/alive at the last print is 1/, before("a = b;", "int kept = a->value;"), atEnd("std::cout << kept;")],
      [/has `a = b`/, ["  a = b;", "if (false) {\na = b;\n}"], [PRINT, "std::cout << b->value << a->value;"]],
    ],
  },
  "owning-objects": {
    right: [[before("std::cout", "head = head->next;")], [before("std::cout", "auto two = head->next;\nhead = two;")]],
    wrong: [
      [/alive at the last print is 2/, ["head->value", "head->next->value"]],
      [/exactly 2/, before("std::cout", "head = new Node{2};")],
      [/made is 1/, ["head->next = new Node{2};", "head->value = 2;"]],
    ],
  },
  "owning-each-other": {
    right: [
      [atEnd("ann->partner = nullptr;")],
      [
        ["Ptr<Person> partner", "Person* partner"],
        [/(?<=partner = \w+);/g, ".raw();"],
      ],
    ],
    wrong: [
      [/leaks/, atEnd("ann = nullptr;")],
      [/null dereference/, before("std::cout", "bob->partner = nullptr;")],
      [/has `ann->partner = bob`/, ["ann->partner = bob;", "// ann->partner = bob;"]],
    ],
  },
  "weak-link": {
    right: [[before("if (auto", "ann = nullptr;")], [before("if (auto", "ann.reset();")]],
    wrong: [
      [/prints `41`/, atEnd("ann = nullptr;")],
      [/alive at the last print is 2/, before("if (auto", "bob->parent.reset();")],
      [/alive at the last print is 2/, ["parent->age", '"gone"']],
    ],
  },
};

export const lessonNamed = (name: string) => lessons.find((lesson) => lesson.name === name);

export function edited(name: string, edits: Edit[]): string {
  return edits.reduce((code, [from, to]) => {
    const changed = code.replace(from, to);
    if (changed === code) throw new Error(`${name} has no ${from}`);
    return changed;
  }, lessonNamed(name).code);
}
