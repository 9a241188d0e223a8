// Which text is on show after each of the things that could bring up another.
import { beforeEach, expect, test } from "vitest";
import { nameOf } from "../../drafts/labels";
import { interactive, sourceOf } from "../../engine/project";
import { deleteFile, nameFile } from "../../playground/file-actions";
import { replaceInput, typeInput } from "../../playground/input-actions";
import { formatFragment, parseFragment } from "../../share/link";
import { HOSTS_PROGRAM, LESSONS, Storage, Tab } from "./browser";

let local: Storage;
beforeEach(() => {
  local = new Storage();
});

const tabWith = (source: string) => new Tab(local, formatFragment({ project: interactive(source), draft: true }));
const listed = (tab: Tab) => tab.drafts.listed.value.map(({ project }) => sourceOf(project));
const names = (tab: Tab) => tab.drafts.listed.value.map(nameOf);

test("drafts of format 1 open whole, and entries in any other are left alone", () => {
  const others = {
    "ptr-playground:draft:b": '{"format":3,"source":"int later;"}',
    "ptr-playground:draft:c": "{",
    "ptr-playground:draft:d": '{"format":2,"project":{"files":[null]}}',
  };
  const source = `${LESSONS[1].code}// Zähler\n`;
  local.items.setItem(
    "ptr-playground:draft:a",
    JSON.stringify({ format: 1, source, example: "two", saved: 1767225600000 }),
  );
  for (const [key, value] of Object.entries(others)) local.items.setItem(key, value);
  const tab = new Tab(local, "");
  expect([tab.text, tab.page.session.lesson.value.name]).toEqual([source, "two"]);
  expect(names(tab)).toEqual(["Lesson two"]);
  tab.page.renameDraft(tab.page.draft.value, "Mine");
  tab.type("int x;");
  expect(JSON.parse(local.items.getItem("ptr-playground:draft:a"))).toMatchObject({ format: 1, name: "Mine" });
  tab.drafts.emptyAside();
  expect(Object.fromEntries(local.entries)).toEqual({
    ...others,
    "ptr-playground:draft:a": expect.stringContaining("int x;"),
  });
});

test("a draft of format 1 takes format 2 with its second file or its input, and loses nothing", () => {
  const [key, source] = ["ptr-playground:draft:a", `${LESSONS[1].code}// mine\n`];
  local.items.setItem(key, JSON.stringify({ format: 1, source, name: "Mine", example: "two", saved: 1 }));
  const tab = new Tab(local, "");
  nameFile(tab.page.session, "list.h");
  tab.page.session.edit("struct List;", "");
  typeInput(tab.page.session, "7", false);
  const files = [
    { name: "main.cpp", text: source },
    { name: "list.h", text: "struct List;" },
  ];
  const project = { files, input: "7\n", isInputOpen: false };
  expect(local.entries.map(([key, json]) => [key, JSON.parse(json)])).toEqual([
    [key, { format: 2, project, name: "Mine", example: "two", saved: expect.any(Number) }],
  ]);
  expect(new Tab(local, "").page.session.project.value).toEqual(project);
});

test("a deleted file and a cleared input can be had back from the drafts", () => {
  const tab = tabWith("int first;\nint second;\nint third;\nint fourth;\n");
  const { session } = tab.page;
  nameFile(session, "a.h");
  session.edit("int a;", "");
  typeInput(session, "1\n2", true);
  const whole = session.project.value;
  deleteFile(session);
  const lone = session.project.value;
  replaceInput(session, "", true);
  tab.reload();
  expect(tab.drafts.aside.value.map(({ project }) => project)).toEqual([lone, whole]);
  expect(JSON.parse(local.items.getItem(`ptr-playground:draft:${tab.page.draft.value.id}`)).format).toBe(1);
});

test("a draft has its file's name, through edits and from tab to tab, until another program is pasted over it", async () => {
  const source = "#include <iostream>\nusing namespace std;\nint a;\nint b;\nint c;\n";
  const tab = new Tab(local, "");
  for (const name of ["hw2.cpp", "hw1.cpp"]) await tab.page.openFiles([new File([source], name)]);
  expect([names(tab), tab.page.draft.value.name]).toEqual([["hw1.cpp", "hw2.cpp"], "hw1.cpp"]);
  const other = new Tab(local, "");
  other.page.renameDraft(other.page.draft.value, " Homework ");
  tab.type("int d;");
  tab.pasteOverAll("#include <memory>\nstruct Tree;");
  expect(names(tab)).toEqual(["struct Tree;", "Homework", "hw2.cpp"]);
  tab.page.renameDraft(tab.drafts.listed.value[2], "");
  expect(names(tab)[2]).toBe("int a;");
});

test("typing goes on in one draft, a cut sets a version aside, and a paste over it starts another", () => {
  const tab = tabWith("int a;\nint b;\nint c;\nint d;\nint e;\n");
  for (const key of "int f;") tab.type(key);
  expect(tab.drafts.all.value).toHaveLength(1);
  const whole = tab.text;
  tab.edit(0, "int a;\nint b;\n".length, "");
  const shorter = tab.text;
  tab.pasteOverAll("int other;");
  tab.reload();
  expect(listed(tab)).toEqual(["int other;", shorter]);
  expect(tab.drafts.aside.value).toMatchObject([{ project: interactive(whole), aside: { reason: "earlier" } }]);
  tab.go(-1);
  expect(tab.text).toBe(shorter);
});

test.each(["the browser's", "the tab's too"])(
  "with storage full, %s, a reload at once has the latest text",
  (which) => {
    const tab = tabWith("int stored;");
    local.leaveRoom(0);
    if (which === "the tab's too") tab.storage.leaveRoom(0);
    for (const key of " // latest") tab.type(key);
    expect(tab.page.session.notice.value.text).toContain("To keep it");
    tab.reload();
    expect(listed(tab)).toEqual(["int stored; // latest", "int stored;"]);
    expect([tab.text, tab.page.hasUnstoredWork]).toEqual(["int stored; // latest", true]);

    local.leaveRoom(Infinity);
    tab.type("!");
    expect(tab.page.hasUnstoredWork).toBe(false);
  },
);

test("a draft can be deleted, and brought back, while storage is full", () => {
  const tab = tabWith("int a;");
  local.leaveRoom(0);
  const deleted = tab.drafts.delete(tab.page.draft.value);
  expect([listed(tab), local.entries]).toEqual([[], []]);
  tab.drafts.restore(deleted);
  expect(listed(new Tab(local, ""))).toEqual(["int a;"]);
});

test.each([undefined, "int mine;"])(
  "the bare address keeps to what it opened, %s, though another tab writes",
  (own) => {
    if (own) tabWith(own);
    const tab = new Tab(local, "");
    tabWith("int newer;").type("\n");
    tab.reload();
    expect(tab.text).toBe(own ?? LESSONS[0].code);
    tab.page.openLesson("two");
    tab.go(-1);
    expect(tab.text).toBe(own ?? LESSONS[0].code);
  },
);

test("an embed keeps an edit for the next visit, until Reset", () => {
  const tab = new Tab(local, "host");
  tab.type("// mine");
  expect(new Tab(local, "host").text).toBe(`${HOSTS_PROGRAM}// mine`);
  tab.page.reset();
  expect(new Tab(local, "host").text).toBe(HOSTS_PROGRAM);
});

test("Open in playground makes a draft of an edit, also where the frame's storage is not the page's", () => {
  const embed = new Tab(new Storage(), "host");
  const openInPage = () => listed(new Tab(local, formatFragment(embed.page.linkToPage)));
  expect(openInPage()).toEqual([]);
  embed.type("// mine");
  expect([openInPage(), openInPage()]).toEqual([[embed.text], [embed.text]]);
});

test("a shared lesson keeps its notes when edited, and the tools that the sender switched off", () => {
  const sender = new Tab(local, "example=one&collector=0&vtables=0&by=operation");
  sender.type("// edited");
  const { session } = new Tab(new Storage(), formatFragment(sender.page.session.link())).page;
  expect(session.lesson.value).toBe(LESSONS[0]);
  expect(parseFragment(formatFragment(session.link())).link).toMatchObject({
    collector: false,
    vtables: false,
    by: "operation",
  });
  expect(new Tab(local, "example=one").page.session.link()).toMatchObject({
    collector: true,
    vtables: true,
    by: "inside",
  });
});

test("notes that came in a link stay with its draft, and go on with Share", () => {
  const tab = new Tab(
    local,
    formatFragment({ project: interactive("int fromAFile = 1;"), notes: "Watch: The `count`." }),
  );
  tab.type("\n");
  const { session } = new Tab(local, "").page;
  expect([session.lesson.value.watch, session.link().notes]).toEqual([
    [[{ text: "The `count`." }]],
    "Watch: The `count`.",
  ]);
});
