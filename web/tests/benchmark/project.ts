// An assignment of ten files: four classes with a header and a source file each, a template, and a driver.

const QUERIES_OF_A_CLASS = 17;
const queries = Array.from({ length: QUERIES_OF_A_CLASS }, (_, index) => index);

/** Each includes other standard headers, so that no two files can share their reading of the library. */
const CLASSES = {
  Roster: { header: "vector", store: "std::vector<std::shared_ptr<Record>>" },
  Queue: { header: "deque", store: "std::deque<std::shared_ptr<Record>>" },
  History: { header: "list", store: "std::list<std::shared_ptr<Record>>" },
  Archive: { header: "algorithm", store: "Chain<std::shared_ptr<Record>>" },
};

const CHAIN = `#pragma once
#include <memory>
#include <string>

struct Record {
  std::string name;
  int score;
};

template <typename T>
class Chain {
  struct Node {
    T value;
    std::unique_ptr<Node> next;
  };
  std::unique_ptr<Node> head;

 public:
  struct Cursor {
    const Node* at;
    const T& operator*() const { return at->value; }
    void operator++() { at = at->next.get(); }
    bool operator==(const Cursor& other) const { return at == other.at; }
  };
  void push_back(T value) {
    std::unique_ptr<Node>* end = &head;
    while (*end) end = &(*end)->next;
    end->reset(new Node{std::move(value), nullptr});
  }
  Cursor begin() const { return {head.get()}; }
  Cursor end() const { return {nullptr}; }
};
`;

const headerOf = (name: string, { header, store }) => `#pragma once
#include <${header}>
#include "chain.h"

class ${name} {
 public:
  void add(std::shared_ptr<Record> record);
${queries.map((index) => `  int report${index}(int least) const;`).join("\n")}

 private:
  ${store} records;
};
`;

const queryOf = (name: string, index: number) => `
int ${name}::report${index}(int least) const {
  int total = 0;
  std::shared_ptr<Record> best;
  for (const auto& record : records) {
    if (record->score < least + ${index}) continue;
    total += record->score;
    if (!best || record->score > best->score) {
      best = record;
    }
  }
  std::ostringstream line;
  line << "${name} ${index}: ";
  if (best) {
    line << best->name << " of " << total;
  }
  std::cout << line.str() << std::endl;
  return total;
}
`;

const sourceOf = (name: string) => `#include "${name}.h"
#include <iostream>
#include <sstream>

void ${name}::add(std::shared_ptr<Record> record) { records.push_back(record); }
${queries.map((index) => queryOf(name, index)).join("")}`;

const names = Object.keys(CLASSES);

const driverOf = (edit: number) => `#include <iostream>
${names.map((name) => `#include "${name}.h"`).join("\n")}

int main() {
${names.map((name) => `  ${name} a${name};`).join("\n")}
  for (int i = 0; i < 5; i++) {
    auto record = std::make_shared<Record>(Record{"student " + std::to_string(i), 7 * i + ${edit}});
${names.map((name) => `    a${name}.add(record);`).join("\n")}
  }
  int sum = 0;
${names.flatMap((name) => queries.map((index) => `  sum += a${name}.report${index}(3);`)).join("\n")}
  std::cout << sum << "\\n";
}
`;

export const assignment = (edit: number) => ({
  files: [
    { name: "chain.h", text: CHAIN },
    ...Object.entries(CLASSES).flatMap(([name, parts]) => [
      { name: `${name}.h`, text: headerOf(name, parts) },
      { name: `${name}.cpp`, text: sourceOf(name) },
    ]),
    { name: "main.cpp", text: driverOf(edit) },
  ],
  input: "",
});
