import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { interactive } from "../../engine/project";
import { parseFragment } from "../../share/link";
import { projectPath } from "../support/paths";
import { code, count, LIST, see, useSite } from "./driver";

const { open } = useSite();

test("an edit runs again and keeps the place; an error keeps the last picture, marked stale", async () => {
  const { page, append, editor, marked, objects, sentence, verdict } = await open(code(LIST, "at=3"));
  await count(objects()).toBe(2);
  await editor.press("ControlOrMeta+Home");
  await page.keyboard.insertText("Ptr<int> extra = new int(5);\n");
  await count(objects()).toBe(3);
  await see(marked).toContain("new Node{2}");

  await append("cout << haed;");
  await see(verdict).toContain("does not compile");
  await see(page.locator(".underline.is-error")).toBe("haed");
  await see(sentence).toContain("Stale");
  await count(objects()).toBe(3);

  await page.keyboard.press("ControlOrMeta+z");
  await see(sentence).not.toContain("Stale");
  await see(marked).toContain("new Node{2}");
});

test("a draft outlives a reload, another example, a link and a new visit", async () => {
  const { page, append, button, ran, text } = await open("#example=last-owner");
  const shown = () => expect.poll(text);
  await ran();
  const original = await text();
  await append("// mine");
  await page.waitForURL(/v1=/);
  await page.reload();
  await shown().toContain("// mine");

  await button("Next lesson").click();
  await shown().not.toContain("// mine");
  await page.goBack();
  await shown().toContain("// mine");
  await page.goBack();
  await shown().toBe(original);
  await page.goForward();
  await shown().toContain("// mine");

  await page.goto(`/dist/${code("int linked;")}`);
  await shown().toBe("int linked;");
  await append(" // theirs");
  await page.goto("/dist/");
  await shown().toContain("// theirs");
  await button(/^Lessons/).click();
  await button("Delete The last owner deletes").click();
  await button("Undo delete").click();
  await button("The last owner deletes").click();
  await shown().toBe(`${original}// mine`);
});

test("a program that is pasted over a draft leaves it whole, and a double click deletes only one", async () => {
  const { page, append, button, ran } = await open(code("int first;"));
  const drafts = page.locator(".drafts > ul li");
  await ran();
  await append(" // mine");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText("int second;");
  await page.reload();
  await button(/^Lessons/).click();
  await see(drafts).toMatch(/int second;[\s\S]*int first; \/\/ mine/);

  await button("Delete int second;").dblclick();
  await count(drafts).toBe(1);
  await button("Close").click();
  await button(/^Lessons/).click();
  await button("Undo delete").click();
  await count(drafts).toBe(2);
});

test("with storage full, a reload has the latest text", async () => {
  const { page, append, ran, text } = await open(code("int a;"));
  await ran();
  await append("int b;");
  await page.evaluate(() => {
    for (let size = 2 ** 23, filler = ""; size >= 1; size /= 2) {
      try {
        localStorage.filler = filler + "x".repeat(size);
        filler = localStorage.filler;
      } catch {}
    }
  });
  await append("int c;");
  await see(page.getByRole("alert")).toContain("storage is full");
  await page.reload();
  await expect.poll(text).toBe("int a;int b;int c;");
});

test("a lesson that was edited leads to the edit, on a phone too", async () => {
  const { append, button, ran, text } = await open("#example=last-owner", { viewport: { width: 390, height: 720 } });
  await ran();
  await append("// mine");
  await button("Next lesson").click();
  await button("Previous lesson").click();
  await button("Open your version").click();
  await expect.poll(text).toContain("// mine");
});

test("two tabs that edit one draft keep both versions", async () => {
  const { page, append, ran, button } = await open(code("int a;"));
  await ran();
  await append("int b;");
  const other = await page.context().newPage();
  await other.goto("/dist/");
  await other.getByRole("textbox").fill("int other;");
  await button(/^Lessons/).click();
  await button("int other;").waitFor();
  await button("Close").click();
  await append("int c;");
  await button(/^Lessons/).click();
  await see(page.locator(".drafts li")).toMatch(/int a;int b;int c;[\s\S]*int other;/);
});

test("Share copies a link to this program at this step, viewed this way", async () => {
  const first = await open(code(LIST, "at=4"), { permissions: ["clipboard-read", "clipboard-write"] });
  await first.ran();
  await first.move(() => first.button("Next step").click());
  await first.choose("Menu", "Use the dark theme");
  await first.button("Share").click();
  await first.page.keyboard.press("Enter");
  await first.page.getByText("Copied").waitFor();
  const link = await first.page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/#theme=dark&at=5[\d.]*&v1=/);

  const second = await open(link);
  await expect.poll(second.step).toBe(await first.step());
  expect(await second.text()).toBe(LIST);
  await second.page.locator("[data-theme=dark]").waitFor();
});

test("Share stops a run that is playing, its link follows the view and the text, and a local one is called so", async () => {
  const { page, append, button, choose } = await open(code(LIST, "autoplay=1"));
  const shared = () =>
    expect.poll(async () => parseFragment(new URL(await page.getByLabel("Link").inputValue()).hash).link);
  await button("Pause").waitFor();
  await button("Share").click();
  await button("Play").waitFor();
  await choose("By operation", "By line");
  await append("// more");
  await button("Share").click();
  await shared().toMatchObject({ by: "line", project: interactive(`${LIST}// more`) });

  await page.goto(pathToFileURL(projectPath("dist/offline.html")).href);
  await button("Share").click();
  await page.getByText("will not open for anyone else").waitFor();
});

test("a link that cannot be opened says why, and shows no other program", async () => {
  const { page, append, ran, text } = await open(code("int a;"));
  await ran();
  await append("// mine");
  await page.goto("/dist/#at=6.2&v");
  await see(page.getByRole("alert")).toContain("cut short");
  expect(await text()).toBe("");
  await page.goto("/dist/#v3=abc");
  await see(page.getByRole("alert")).toContain("newer format");
  await page.goto("/dist/#example=nothing");
  await see(page.getByRole("alert")).toContain("no example named");
});

test("a file opens as a draft, chosen or dropped, as Windows saves it too", async () => {
  const { page, text, button, verdict, move, ran } = await open();
  const choose = (buffer: Buffer) =>
    page.locator("input[type=file]").setInputFiles({ name: "a.cpp", mimeType: "text/plain", buffer });
  await ran();
  await choose(Buffer.from(`\ufeff${LIST.replaceAll("\n", "\r\n")}`));
  await expect.poll(text).toBe(LIST);
  await move(() => button("Last step").click());
  await see(verdict).toContain("All freed");

  await choose(Buffer.from(LIST, "utf16le"));
  await see(page.getByRole("alert")).toContain("UTF-8");
  expect(await text()).toBe(LIST);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["int dropped;"], "b.cpp"));
    transfer.items.add(new File(['cout << "Gr', new Uint8Array([0xf6]), 'sse";'], "c.cpp"));
    return transfer;
  });
  await page.getByRole("textbox").dispatchEvent("drop", { dataTransfer });
  await expect.poll(text).toBe("int dropped;");
  await see(page.getByRole("alert")).toMatch(/“c\.cpp” is not UTF-8.*line 1/);
  await see(page.getByRole("tablist", { name: "Files" })).toMatch(/b\.cpp.*c\.cpp/s);
  await page.goBack();
  await expect.poll(text).toBe(LIST);
});

test("the course is listed by chapter, a broken design links to its twin, and a paste ends the lesson", async () => {
  const { page, button, editor, region } = await open();
  await button(/^Lessons/).click();
  await page.getByRole("heading", { name: "Building a Ptr" }).waitFor();
  await page.getByRole("heading", { name: "Lists, trees and traps" }).click();
  await page.locator("a[href='#example=cycle']").click();
  await region("Lesson").locator("a[href='#example=cycle-broken']").click();
  await see(region("Lesson")).toContain("Repairs:");
  expect(page.url()).toContain("example=cycle-broken");
  await editor.fill("int unrelated = 1;");
  await count(region("Lesson")).toBe(0);
});
