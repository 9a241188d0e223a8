import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { interactive } from "../../engine/project";
import { parseFragment } from "../../share/link";
import { findProgram } from "../../share/program";
import { CLI, command, startServing } from "../support/command";
import { projectPath } from "../support/paths";
import { execute, scratchFolder } from "../support/process";

const BASE = "https://example.edu/oop/";
const MARKUP = '// "><script>alert(1)</script> {{ x }}\nstd::string s = "<b>é</b>"; int i = 0; i++;\n';
const scratch = scratchFolder();

function folderWith(name: string, files: Record<string, string | Buffer>) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return folder;
}

describe("link and embed", () => {
  test("a link gives back the program and the options", async () => {
    const options = ["--at", "2", "--readonly", "--theme", "dark", "--panels", "diagram,code"];
    const [address, fragment] = (await command(["link", "-", "--base", BASE, ...options], MARKUP)).stdout.split("#");
    expect(address).toBe(BASE);
    expect(parseFragment(fragment.trimEnd())).toEqual({
      link: {
        project: interactive(MARKUP),
        at: { line: 2 },
        readonly: true,
        theme: "dark",
        panels: ["code", "diagram"],
      },
    });
  });

  test.each(["link", "embed"])("%s of a lesson file carries its notes and its view", async (name) => {
    const file =
      "// Mine\nint x;\n\n/* Lesson\nChapter: 1.1 A\nWatch: The\n  `count`.\nTry: That.\nTools: collector, inside\n*/\n";
    const { link } = parseFragment(/#[^"\n]*/.exec((await command([name, "-"], file)).stdout)[0]);
    expect(link).toMatchObject({ project: interactive("// Mine\nint x;\n"), collector: true, by: "inside" });
    expect(findProgram([], link).lesson).toMatchObject({
      title: "Mine",
      watch: [[{ text: "The `count`." }]],
      tryThis: [[{ text: "That." }]],
    });
  });

  test.each([
    [["link"], "fixes=0"],
    [["embed"], "fixes=0"],
    [["embed", "--element"], 'fixes="0"'],
  ])("%j --no-fixes hides fixes", async (args, key) => {
    expect((await command([...args, "-", "--no-fixes"], MARKUP)).stdout).toContain(key);
  });

  test("a program too large for a link is refused", async () => {
    const refused = await command(["link", "-"], "x".repeat(300_000));
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("256 KiB") });
  });

  test("an iframe takes its title from the program, as text", async () => {
    const { stdout } = await command(["embed", "-", "--base", BASE], MARKUP);
    expect(stdout).toMatch(/^<iframe src="https:\/\/example\.edu\/oop\/#embed=1[^<>]*><\/iframe>\n$/);
    expect(stdout).toContain("alert(1)");
    expect(stdout).not.toContain("{{");
  });

  test("--element loads the script from the base", async () => {
    const { stdout } = await command(["embed", "-", "--base", BASE, "--element", "--predict"], MARKUP);
    expect(stdout).toContain(`<script src="${BASE}ptr-playground.js"`);
    expect(stdout).toContain('<ptr-playground predict="1"');
  });
});

describe("svg", () => {
  const objects = async (state: string, ...args: string[]) => {
    const boxes = (await command(["svg", ...args])).stdout.match(/<[^<>]*data-box="object"[^<>]*>/g) ?? [];
    return boxes.filter((box) => box.includes(`data-state="${state}"`)).length;
  };

  test("draws a clean run at its fullest, a leak at the end, or the moment asked for", async () => {
    expect(await objects("live", "examples/cascade.cpp")).toBe(3);
    expect(await objects("leaked", "examples/cycle.cpp")).toBe(2);
    expect(await objects("live", "examples/cascade.cpp", "--at", "12")).toBe(2);
  });

  test("ends even when V8's optimiser lags behind, as on a busy machine", async () => {
    const args = ["--concurrent-recompilation-delay=150", CLI, "svg", projectPath("examples/cycle.cpp")];
    const drawn = await execute(process.execPath, args);
    expect(drawn).toEqual({ status: 0, stdout: expect.stringContaining("</svg>"), stderr: "" });
  });

  test("captions a null pointer's control block, which counts no object", async () => {
    const source = `struct Block { int owners; int spare; };
      template <class T> struct Shared {
        T* object; Block* block;
        Shared(T* given = nullptr) : object(given), block(new Block{1, 0}) {}
        ~Shared() { if (--block->owners == 0) { delete object; delete block; } }
        T* operator->() const { return object; }
      };
      Shared<int> none;
      Shared<int> one(new int(1));`;
    const { stdout } = await command(["svg", "-"], source);
    expect(stdout).toMatch(/>null(&#39;|&apos;|')s control block<\/text>/);
    expect(stdout).not.toContain("undefined");
  });

  test("keeps a program's markup as text", async () => {
    const { stdout } = await command(["svg", "-", "--caption"], MARKUP);
    expect(stdout).toContain("&lt;b");
    expect(stdout).not.toMatch(/<b>|<script/);
  });

  test("writes nothing that XML forbids in a text", async () => {
    const { stdout } = await command(["svg", "-", "--caption"], 'string s = "a]]>b\uffff";');
    expect(stdout).toContain("a]]&gt;b");
    expect(stdout).not.toMatch(/]]>|\uffff/);
  });

  test("replaces its own figure, and no other file unless forced", async () => {
    const folder = folderWith("figures", { "b.cpp": "int mine;", "drawn.svg": "<svg/>" });
    const draw = async (name: string, example: string, ...more: string[]) =>
      (await command(["svg", `examples/${example}.cpp`, "-o", join(folder, name), ...more])).status;
    expect([await draw("b.cpp", "cycle"), await draw("drawn.svg", "cycle")]).toEqual([2, 2]);
    expect(readFileSync(join(folder, "b.cpp"), "utf8")).toBe("int mine;");
    expect([await draw("drawn.svg", "cascade", "--force"), await draw("drawn.svg", "cycle")]).toEqual([0, 0]);
    expect(readFileSync(join(folder, "drawn.svg"), "utf8")).toContain('data-state="leaked"');
  });

  test("prints a compile error in place of a picture", async () => {
    const failed = await command(["svg", "-"], "int x = ;");
    expect(failed).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining("<stdin>:1: error") });
  });
});

describe("site and serve", () => {
  test("site writes just what the build does", async () => {
    const site = join(scratch, "new/site");
    await command(["site", site]);
    const contents = (folder: string) => readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
    expect(contents(site).join() === contents(projectPath("dist")).join()).toBe(true);
  });

  test("an instructor's plain files make the menu, also in the offline file", async () => {
    const examples = folderWith("mine", { "week1.cpp": "int fromWeekOne = 1;", "notes.txt": "" });
    const site = join(scratch, "course");
    await command(["site", site]);
    expect((await command(["site", site, "--examples", examples])).stdout).toContain("with 1 example.");
    const address = await startServing(CLI, [site]);
    for (const file of ["examples.js", "offline.html"]) {
      const text = await (await fetch(address + file)).text();
      expect(text).toContain("fromWeekOne");
    }
  });

  test("site says so where a file is in the way of its folder", async () => {
    const file = join(folderWith("blocked", { site: "mine" }), "site");
    expect(await command(["site", file])).toMatchObject({ status: 2, stderr: expect.stringContaining("in the way") });
    expect(readFileSync(file, "utf8")).toBe("mine");
  });

  test("site does not overwrite another site unless forced", async () => {
    const site = folderWith("theirs", { "index.html": "my course" });
    expect(await command(["site", site])).toMatchObject({ status: 2, stderr: expect.stringContaining("--force") });
    expect(readdirSync(site)).toEqual(["index.html"]);
    expect((await command(["site", site, "--force"])).status).toBe(0);
  });

  test("site leaves alone a file that was replaced or edited since its last run", async () => {
    const site = join(scratch, "edited");
    const page = join(site, "index.html");
    await command(["site", site]);
    const written = readFileSync(page, "utf8");
    for (const theirs of ["my course", written.replace("<title>", "<title>OOP: ")]) {
      writeFileSync(page, theirs);
      expect(await command(["site", site])).toMatchObject({ status: 2, stderr: expect.stringContaining("index.html") });
      expect(readFileSync(page, "utf8")).toBe(theirs);
    }
    writeFileSync(page, written.replaceAll("\n", "\r\n"));
    expect((await command(["site", site])).status).toBe(0);
  });

  test("serve gives only the site's files, and says when its port is taken", async () => {
    const address = await startServing(CLI);
    expect((await fetch(`${address}..%2Fpackage.json`)).status).toBe(404);
    const second = await command(["serve", "--port", new URL(address).port]);
    expect(second).toMatchObject({ status: 2, stderr: expect.stringContaining("in use") });
  });
});

describe.each(["link", "embed", "site"])("%s, given a file that is not UTF-8,", (name) => {
  function publish(kind: string, bytes: Buffer) {
    const folder = folderWith(`${name}-${kind}`, { "a.cpp": bytes });
    return command(
      name === "site" ? [name, join(folder, "site"), "--examples", folder] : [name, join(folder, "a.cpp")],
    );
  }

  test.each([
    ["utf16le", "\ufeffint x;", /a\.cpp is not UTF-8.*UTF-16/],
    ["latin1", '// Größe\nint n = strlen("// Größe");', /a\.cpp is not UTF-8.*code on line 2/],
  ] as const)("refuses a program that %s spoils", async (encoding, text, message) => {
    const refused = await publish(encoding, Buffer.from(text, encoding));
    expect(refused).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });

  test("only warns of a comment", async () => {
    const { status, stderr } = await publish("comment", Buffer.from("char quote = '\"';\n/* Größe \" */", "latin1"));
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^warning: .*comment on line 2/)]);
  });
});
