import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { gather } from "../../project/gather";
import { HEADERS } from "../../project/headers";
import { MOST_BYTES } from "../../project/limits";
import { safePath } from "../../project/names";

const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, bytesOf(text)])));
const open = (zip: Uint8Array) => gather([{ path: "hw.zip", read: async () => zip }]);
const namesIn = async (files) => (await open(zipOf(files))).files.map(({ name }) => name);
const numbered = (count: number) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`f${i}.h`, ""]));

test("a zip loses its top folder and its clutter, and keeps other text", async () => {
  const clutter = [
    ...["__MACOSX/hw/._main.cpp", "hw/.DS_Store", "hw/.env", "hw/.git/config", "hw/main.o", "hw/hw.vcxproj"],
    ...["hw/out/CMakeFiles/3.25/CMakeCXXCompilerId.cpp", "hw/cmake-build-debug/probe.cpp", "hw/main.cpp~"],
  ];
  const files = {
    "hw/main.cpp": "",
    "hw/src/list.h": "",
    "hw/Makefile": "all:",
    "hw/a.out": "\x7fELF\0",
    "hw/src/": "",
  };
  expect(await namesIn({ ...files, ...Object.fromEntries(clutter.map((name) => [name, "x"])) })).toEqual([
    "main.cpp",
    "src/list.h",
    "Makefile",
  ]);
});

test("no path leads out of the project", async () => {
  const paths = ["../../a.cpp", "/etc/b.h", "src\\..\\c.h", "C:\\d.h", "e\n.h"];
  const names = await namesIn(Object.fromEntries(paths.map((path) => [path, ""])));
  expect(names).toEqual(["a.cpp", "etc/b.h", "src/c.h", "C_/d.h", "e_.h"]);
  expect(names.map(safePath)).toEqual(names);
  await expect(namesIn({ "a.cpp": "", "../a.cpp": "" })).rejects.toThrow("Two files are named “a.cpp”");
});

test("an unchanged copy of our header is ours, and a changed one the student's", async () => {
  expect(await namesIn({ "main.cpp": "", ...HEADERS })).toEqual(["main.cpp"]);
  expect(await namesIn({ "main.cpp": "", "ptr.h": `${HEADERS["ptr.h"]}// mine` })).toEqual(["main.cpp", "ptr.h"]);
});

test("a file that the program names and cannot have as it is gets a warning", async () => {
  const { warnings } = await open(
    zipOf({
      "main.cpp": 'ifstream a("wide.txt"), b("latin.txt");',
      "wide.txt": Buffer.from("7", "utf16le"),
      "latin.txt": Buffer.from("é", "latin1"),
      "unused.bin": "\0",
    }),
  );
  expect(warnings).toEqual([expect.stringMatching(/wide\.txt.*left out/), expect.stringMatching(/latin\.txt.*UTF-8/)]);
});

describe("is refused", () => {
  test("only past a limit", async () => {
    expect(await namesIn(numbered(100))).toHaveLength(100);
    await expect(namesIn(numbered(101))).rejects.toThrow("limit is 100");
    const half = " ".repeat(MOST_BYTES / 2);
    expect(await namesIn({ "a.cpp": half, "b.txt": half })).toHaveLength(2);
    await expect(namesIn({ "a.cpp": half, "b.txt": `${half} ` })).rejects.toThrow("1 MiB");
  });

  const bomb = zipOf({ "a.cpp": new Uint8Array(40 * MOST_BYTES) });
  test("a zip that unpacks to too much", () => expect(open(bomb)).rejects.toThrow("unpacks to too much"));

  test("a zip that lies about its size, either way", async () => {
    for (const zip of [bomb, zipOf({ "a.cpp": "int x;" })]) {
      const lying = Buffer.from(zip);
      lying.writeUInt32LE(1000, lying.lastIndexOf("PK\x01\x02") + 24);
      await expect(open(lying)).rejects.toThrow("damaged");
    }
  });

  test("a zip that is cut short, is none, or holds nothing", async () => {
    await expect(open(zipOf(numbered(3)).subarray(0, 100))).rejects.toThrow("damaged");
    await expect(open(strToU8("int x;"))).rejects.toThrow("damaged");
    await expect(namesIn({ "a.png": "x" })).rejects.toThrow("no text file");
  });
});
