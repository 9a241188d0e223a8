// Whatever libstdc++ declares is either there, or refused as the playground's to lack. It is never called undeclared.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { freshEngine } from "../support/engine";

import { execute, scratchFolder } from "../support/process";

const INCLUDE = "#include <bits/stdc++.h>\n";
const CLASSES = `string string_view vector<int> array<int,2> list<int> deque<int> map<int,int> multiset<int>
  unordered_map<int,int> stack<int> queue<int> priority_queue<int> pair<int,int> optional<int> variant<int>
  function<void()> shared_ptr<int> weak_ptr<int> unique_ptr<int> allocator<int> allocator_traits<allocator<int>> istream
  ostream ios fstream stringstream streambuf numeric_limits<int> numeric_limits<double> char_traits<char> atomic<int>
  mutex unique_lock<mutex> type_info mt19937 minstd_rand random_device uniform_int_distribution<int>
  normal_distribution<double> chrono::seconds chrono::system_clock chrono::system_clock::time_point tm
  vector<int>::iterator reverse_iterator<int*> istream_iterator<int> initializer_list<int>`.split(/\s+/);

const { report } = await freshEngine();
const folder = scratchFolder();
const clang = (...args: string[]) => execute("clang++", ["-std=c++20", ...args]);
writeFileSync(join(folder, "all.h"), INCLUDE);
await clang("-xc++-header", join(folder, "all.h"), "-o", join(folder, "all.pch"));

/** What clang++ offers after `scope::`, apart from what is private. */
async function namesIn(scope: string, before = "") {
  const file = join(folder, "probe.cpp");
  writeFileSync(file, `using namespace std; ${before} void f() { ${scope}::\n}`);
  const place = `-code-completion-at=${file}:2:1`;
  const { stdout } = await clang("-fsyntax-only", "-include-pch", join(folder, "all.pch"), "-Xclang", place, file);
  const offers = stdout.matchAll(/^COMPLETION: (?!operator|template)([a-z]\w*)(?![^:\n]*Inaccessible)[^:\n]*: (.*)/gm);
  const names = new Map(Array.from(offers, ([, name, form]) => [name, form.startsWith(`${name}<<`)]));
  expect(names.size).toBeGreaterThan(2);
  return Array.from(names, ([name, isTemplate]) => ({ name, isTemplate }));
}

const isCalledUndeclared = (text: string) =>
  report(`${INCLUDE}using namespace std;\n${text}\nint main() {}`).diagnostics.some(({ kind }) =>
    ["unknown-name", "syntax"].includes(kind),
  );

test("the names of namespace std", { timeout: 300_000 }, async () => {
  const uses = (await namesIn("std")).flatMap(({ name, isTemplate }) => [
    `using std::${name};`,
    isTemplate ? `${name}<int>* p;` : `void f() { ${name}(0); }`,
  ]);
  expect(uses.filter(isCalledUndeclared)).toEqual([]);
});

test.each(CLASSES)("the members of %s", async (type) => {
  const members = await namesIn("C", `using C = ${type}; int size = sizeof(C);`);
  const lacking = members.filter(({ name }) => isCalledUndeclared(`using C = ${type}; void f(C& c) { c.${name}; }`));
  expect(lacking.map(({ name }) => name)).toEqual([]);
});

test.each([
  "int f() { return rank + 1; }",
  "void f() { print(1); }",
  "void f(vector<int> v) { v.find(1); }",
  "void f(stack<int> s) { s.clear(); }",
  "void f() { cout.gcount(); }",
])("a real mistake is still called one: %s", (text) => {
  expect(isCalledUndeclared(text)).toBe(true);
});
