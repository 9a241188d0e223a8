// Every form of sentence, with what it claims. The first that matches is taken.
import { all, type Claims, type Finding } from "./claims";
import { keyOf } from "./memory";

type Form = [pattern: string, check: (claims: Claims, ...parts: string[]) => Finding | null];

/** For a sentence that says nothing about what the picture shows. */
const noClaim = () => null;

const CODE = "`[^`]*`";
const NOUN = `(?:(?:[Aa] temporary|[Tt]he parameter) )?${CODE}|[Tt]he lambda|[Aa] (?:temporary|container's storage|container|string literal|new counter|new control block)|(?:a )?[Nn]ull's (?:counter|control block)`;
const PART = `(?:(?:[Ee]lement )?${CODE}|[Aa]n element|[Tt]he (?:old storage|storage|counter|control block|deleter|end|vtable)) of (?:an? (?=\`))?|a place outside |[Bb]yte \\d+ of `;
const NAME = `(?:${PART})*(?:${NOUN})`;

const ENDINGS = `goes out of scope|is being deleted|is destroyed(?: with ${NAME}| by ${CODE}| as the program ends| at the end of the statement| now that the call is over| as the exception passes| because the constructor threw)?`;

/** `<>` is a name, `<n>` a number, `<list>` some names, and `<ends>` a reason for a destructor to run. */
const compile = (forms: Form[]) =>
  forms.map(([pattern, check]) => {
    const source = pattern
      .replaceAll("<>", `(${NAME})`)
      .replaceAll("<n>", "(-?[\\d,]+)")
      .replaceAll("<list>", `(${NAME}(?:(?:, | and )${NAME})*)(?: and [\\d,]+ more)?`)
      .replaceAll("<ends>", `(?:${ENDINGS})`);
    return { pattern: new RegExp(`^${source}$`), check };
  });

class UnknownForm extends Error {}

function judgeBy(forms: ReturnType<typeof compile>, claims: Claims, text: string, ...given: string[]) {
  for (const { pattern, check } of forms) {
    const match = pattern.exec(text);
    if (match) return check(claims, ...given, ...match.slice(1));
  }
  throw new UnknownForm(text);
}

const number = (text: string) => Number(text.replaceAll(",", ""));
const namesIn = (list: string): string[] => list.match(new RegExp(NAME, "g"));
const objectOrNull = (name: string) => (/null's/i.test(name) ? null : name);

/** What follows a place: "is 7", "owns `Node#1`". */
const STATES = compile([
  ["is (?:null|empty)", (c, place) => c.isNull(place)],
  [
    "no longer exists",
    (c, place) => c.now.named(place).every(({ row, box }) => row.isDestroyed || box.state === "deleted"),
  ],
  ["has no value yet", (c, place) => c.hasValue(place, "?")],
  ["is at the end", (c, place) => c.isNull(place)],
  ["(?:points|refers) to <>", (c, place, target) => c.pointsTo(place, target)],
  ["watches <>", (c, place, target) => c.pointsTo(place, target, "weak")],
  ["owns <>", (c, place, object) => c.pointsTo(place, object, "owning")],
  [
    "owns <>, with a count of <n>",
    (c, place, object, count) =>
      all(c.pointsTo(place, object), c.holdsCount(place, number(count)) || c.counts(object, number(count))),
  ],
  ["has <n> elements?", (c, place, size) => c.hasValue(place, size === "0" ? "empty" : `size ${number(size)}`)],
  ["is (.+)", (c, place, value) => c.hasValue(place, value)],
]);

const state = (c: Claims, place: string, text: string) => judgeBy(STATES, c, text, place);

function parameters(c: Claims, text = ""): Finding {
  const parts = text.split(/(?:^: |, | and )(`\w+`) (?=is |has |owns |points |refers |watches )/).slice(1);
  return all(...parts.flatMap((part, i) => (i % 2 === 0 ? [state(c, part, parts[i + 1])] : [])));
}

const shares = (c: Claims, object: string, place: string) =>
  objectOrNull(object) === null ? c.isNull(place) : c.now.sharesCounter(place, object) || c.pointsTo(place, object);

/** Why a count changes. Each is given the object that is counted. */
const REASONS = compile([
  ["`lock\\(\\)` finds <> alive and makes <> another owner", (c, object, _, place) => shares(c, object, place)],
  ["<> starts to watch <>", (c, object, place) => c.pointsTo(place, object, "weak")],
  [`<> is assigned and now shares <>(?: with ${CODE})?`, (c, object, place) => shares(c, object, place)],
  [`${CODE} makes <> another owner of <>`, (c, object, place) => shares(c, object, place)],
  ["<> becomes one more owner of <>", (c, object, place) => shares(c, object, place)],
  [`<> is (?:a copy of|made from) ${CODE}`, (c, object, place) => shares(c, object, place)],
  [`${CODE} runs for <>`, (c, _, place) => c.exists(place)],
  [
    "<> (?:is reset and )?lets go of <>",
    (c, object, place) => (objectOrNull(object) === null ? c.exists(place) : c.hasLetGo(place, object)),
  ],
  ["<> already had a share in <>, and gives that one up", (c, object, place) => shares(c, object, place)],
  ["<> <ends>", (c, object, place) => (objectOrNull(object) === null ? c.exists(place) : c.pointedTo(place, object))],
]);

function countChange(c: Claims, reason: string, weak: string, named: string, from: string, to: string, ending: string) {
  const object =
    named ??
    namesIn(reason.replace(/ with `[^`]*`$/, (rest) => (/shares/.test(reason) ? "" : rest))).at(
      /^`lock/.test(reason) ? 1 : -1,
    );
  return all(
    c.counts(objectOrNull(object), number(to), number(from), weak ? "weakCount" : "count"),
    reason ? judgeBy(REASONS, c, reason, object) : true,
    ending?.includes("no owner") ? c.hasNoOwner(object) : true,
  );
}

const deletedBy = (c: Claims, place: string, object: string) => all(c.isDeleted(object), c.pointedTo(place, object));
const GOES = "goes from <n> to <n>(: no owner is left|; a weak pointer is not an owner)?";

const SENTENCES = compile([
  // Counts.
  [`(?:(.+), so )?(?:[Ii]ts|[Tt]he) (weak )?count(?: of <>)? ${GOES}`, countChange],
  [
    `(?:(.+), so )?[Ii]ts null's (weak )?count ${GOES}`,
    (c, reason, weak, from, to) => countChange(c, reason, weak, "null's counter", from, to, ""),
  ],
  [
    `(?:.+, so t|T)he count in <> (?:goes from -?\\d+ to|starts at) <n>`,
    (c, place, to) => c.holdsCount(place, number(to)),
  ],
  ["A null's count starts at <n>", (c, to) => c.counts(null, number(to))],
  ["The count of <> (?:starts at|is) <n>", (c, object, to) => c.counts(objectOrNull(object), number(to))],
  [
    "The count of <> changes on the way, and ends at <n> again",
    (c, object, to) => c.counts(object, number(to), number(to)),
  ],
  [
    "<> takes charge of <> with a new counter, which starts at <n>",
    (c, place, object, to) => all(shares(c, object, place), c.counts(object, number(to))),
  ],
  [
    "<> allocates a control block for <>, and the count starts at <n>",
    (c, place, object, to) => all(c.exists(place), c.counts(objectOrNull(object), number(to))),
  ],
  ["The weak count of <> starts at <n>", (c, object, to) => c.counts(object, number(to), undefined, "weakCount")],
  [
    "<> is null, but it gets a counter too, which starts at <n>",
    (c, place, to) => all(c.isNull(place), c.counts(null, number(to))),
  ],
  [
    `${CODE} allocates one block for <> and its counts, and the count starts at <n>`,
    (c, object, to) => all(c.isAllocated(object), c.counts(object, number(to))),
  ],
  [
    "<list> now owns? <>(?:, with a count of <n>|, and its count goes from <n> to <n>)?",
    (c, owners, object, count, from, to) =>
      all(
        ...namesIn(owners).map((owner) => c.pointsTo(owner, object)),
        count ? c.counts(object, number(count)) : true,
        to ? c.counts(object, number(to), number(from)) : true,
      ),
  ],
  ["<n> more counts? changes?", noClaim],

  // Allocation and deletion.
  [`${CODE} allocates <> on the heap \\(.*\\)`, (c, object) => c.isAllocated(object)],
  ["`new` allocates <> on the heap", (c, counter) => c.now.box(counter) !== undefined],
  ["<> was the last owner of <>, so the object is (?:deleted|destroyed)", deletedBy],
  ["<> takes itself for the last owner, so <> is deleted", deletedBy],
  ["<> (?:lets go|<ends>), so <>, which it alone owned, is deleted", deletedBy],
  [`(?:${CODE}|The destructor of ${NAME}) frees <>`, (c, object) => c.isDeleted(object)],
  ["Its constructor threw, so the memory for <> is handed back", (c, object) => c.isDeleted(object)],
  ["<list> (?:is|are) deleted(?: too)?", (c, list) => all(...namesIn(list).map((one) => c.isDeleted(one)))],
  ["No pointer shares that null's counter any more, so it is deleted", (c) => c.isCounterDeleted(null)],
  [
    "<> is gone, and now its (?:counter|control block) is deleted too",
    (c, object) => all(!c.now.isLive(object), c.isCounterDeleted(object)),
  ],
  [
    "No weak pointer is watching, so the block that held <> and its counts is freed",
    (c, object) => all(c.isCounterDeleted(object), c.counts(object, 0, undefined, "weakCount")),
  ],
  ["<> was the last weak pointer, so <> is freed at last", (c, _, counter) => c.isDeleted(counter)],
  [
    "Its (?:control )?block stays for as long as a weak pointer needs (?:it|the counts)",
    (c) => c.now.snapshot.heap.some((box) => box.state !== "deleted" && box.count === 0 && box.weakCount > 0),
  ],
  ["<list> still points? there", (c, list) => all(...namesIn(list).map(c.dangles))],
  [
    "Nothing can reach <list> any more(?:, but a cycle keeps the counts above 0)?: (?:it has|they have) leaked",
    (c, list) => all(...namesIn(list).map((one) => c.hasLeaked(one))),
  ],

  // Pointers that change hands.
  [
    "<> moves from <> to <>, and <> is left null(?:; no count changes)?",
    (c, object, from, to) => all(c.pointsTo(to, object), c.isNull(from)),
  ],
  [
    "<> and <> swap what they point to(?:; no count changes)?",
    (c, one, other) => {
      const aims = (memory, name) => memory.named(name).map(({ row }) => row.cells[0].arrow?.box);
      const took = (to, from) => aims(c.now, to).some((box) => aims(c.before, from).includes(box));
      return c.before.named(one).length * c.before.named(other).length > 0
        ? took(one, other) && took(other, one)
        : undefined;
    },
  ],
  [
    "<> gives up <> without deleting it, so now nothing owns it",
    (c, place, object) => all(c.isNull(place), c.now.isLive(object), c.hasNoOwner(object)),
  ],
  ["`lock\\(\\)` finds no living object, so <> is null", (c, place) => c.isNull(place)],
  [`The object is not of that type, so ${CODE} leaves <> null, and no count changes`, (c, place) => c.isNull(place)],
  ["<> (?:is null, and has no control block|(?:starts as|is set to) null)", (c, place) => c.isNull(place)],
  [
    "<> (?:(?:now )?points to|becomes another name for) <>(, which has been deleted|, without owning it)?",
    (c, place, target, remark) =>
      all(c.pointsTo(place, target, remark && (remark.includes("deleted") ? "dangling" : "raw"))),
  ],

  // Calls.
  ["`main` starts", (c) => c.isRunning("main")],
  [`<> <ends>, so (?:the compiler's )?(${CODE}) (?:runs|destroys its fields)`, (c, _, name) => c.isRunning(name)],
  [
    `The ${CODE} part of <> goes next, so (?:the compiler's )?(${CODE}) (?:runs|destroys its fields)`,
    (c, _, name) => c.isRunning(name),
  ],
  [
    `(${CODE}) has no (?:copy |move )?(?:constructor|assignment) of its own, so the compiler's runs for <>, field by field`,
    (c, type) => c.isRunning(type),
  ],
  [
    `The (?:copy |move )?constructor of (${CODE}) runs for <>(: .*)?`,
    (c, type, _, given) => all(c.isRunning(type), parameters(c, given)),
  ],
  [
    `The (?:virtual call goes by the type of ${NAME}, and|call through a function pointer) arrives in (${CODE})(: .*)?`,
    (c, name, given) => all(c.isRunning(name), parameters(c, given)),
  ],
  [
    `(?:The pointer knows only an? ${CODE}, but t|T)he call goes through the ${CODE} slot in the vtable of <>, and arrives in ${CODE}`,
    (c, object) => c.now.named(`${keyOf(object)}.__vptr`).some(({ row }) => row.inUse),
  ],
  ["The lambda is called(: .*)?", (c, given) => parameters(c, given)],
  [`(${CODE}) is called(?: on ${NAME})?(: .*)?`, (c, name, given) => all(c.isRunning(name), parameters(c, given))],
  [`(?:The constructor of )?${CODE} has finished with <>`, (c, object) => c.exists(object)],
  [`(${CODE}) returns(?:[ ;].*)?`, (c, name) => c.hasReturned(name)],
  ["The lambda returns.*", noClaim],
  [`The exception leaves (${CODE}), which has no handler for it`, (c, name) => c.hasReturned(name)],
  [
    `(?:${CODE} throws <>|<> is thrown(?: again)?)(?:, and the stack unwinds to a handler)?`,
    (c, one, other) => c.now.box(one ?? other)?.isThrown === true,
  ],
  ["This handler catches <>, and the unwinding stops", (c, exception) => c.now.isLive(exception)],

  // Values.
  [`(?:The program|It) prints \`(".*")\``, (c, text) => c.prints(text)],
  [`After (?:its constructor|${CODE}), <> (.+)`, state],
  ["<> is created, and (.+)", state],
  ["<> is (?:created|declared, with no value yet)", (c, place) => c.exists(place)],
  ["<> is set to (.+), which it was already", (c, place, to) => all(c.hasValue(place, to), c.hadValue(place, to))],
  ["<> (?:starts as|is set to) (.+)", (c, place, to) => c.hasValue(place, to)],
  ["<> changes from (.+) to (.+)", (c, place, from, to) => all(c.hasValue(place, to), c.hadValue(place, from))],
  ["<> is copied from <>, field by field.*", (c, place) => c.exists(place)],
  ["<> <ends>", (c, place) => c.exists(place)],
  ["<> (?:now )?((?:watches|points to) .*|is null|is empty)", state],
  [`${CODE} changes <list>(?: and more)?`, (c, list) => all(...namesIn(list).map(c.exists))],

  // Streams.
  [
    `From (?:the input|a string|${CODE}), the program reads .+? into <>(?:(?:,| and) .+)?`,
    (c, place) => c.exists(place),
  ],
  ["The read into <> fails, as .+", (c, place) => c.exists(place)],
  [`From (?:the input|a string|${CODE}), the program reads .+|The read fails, as .+`, noClaim],
  ["The program (?:opens|writes|looks ahead in) .+|The program waits for input", noClaim],

  // The run.
  ["The program is about to start", (c) => c.now.snapshot.heap.length === 0],
  ["The program has ended, and <n> (?:object|counter)s? ha(?:s|ve) leaked", (c, leaks) => c.haveLeaked(number(leaks))],
  [
    "The program has ended, and <n> objects? and <n> counters? have leaked",
    (c, objects, counters) => c.haveLeaked(number(objects) + number(counters)),
  ],
  ["The program has ended, and nothing has leaked, .*", (c) => c.haveLeaked(0)],
  [
    "The program has ended, and (?:it put no object on the heap|.* been freed)",
    (c) => c.haveLeaked(0) && c.report.unfreedBlocks === 0,
  ],
  [`(?:${CODE}|The condition) is [^ ]+`, noClaim],
  [`(?:${CODE}|This statement) changes nothing that is shown here|${CODE} does its work`, noClaim],
  [`Both sides of ${CODE} already have the same address, so nothing changes`, noClaim],
  [`\`goto\` jumps to ${CODE}`, noClaim],
  ["The loop goes round again|`break` jumps out|`continue` goes on to the next turn", noClaim],
  ["The pointer is null, so `delete` does nothing|It was null|It had no room left, so .*", noClaim],
  ["The names in brackets will stand for the parts of one unnamed object", noClaim],
  ["[\\d,]+ bytes? of <> are written", (c, place) => c.exists(place)],
]);

/** A full stop within code ends nothing. */
export const sentencesIn = (text: string): string[] =>
  text
    .match(/(?:`"(?:\\.|[^"\\])*"`|`[^`]*`|'\\?.'|\.(?=\S)|[^.`])+/g)
    ?.map((one) => one.trim())
    .filter(Boolean) ?? [];

/** Null for a sentence that claims nothing. */
export function judgeSentence(claims: Claims, sentence: string): Finding | null | "unknown" {
  try {
    return judgeBy(SENTENCES, claims, sentence);
  } catch (error) {
    if (error instanceof UnknownForm) return "unknown";
    throw error;
  }
}
