// names.h: what the student would call a place, an object or a value at the step on show. All come with backticks.
#pragma once

#include <string>
#include <vector>

#include "source/sources.h"
#include "trace/catalog.h"

namespace playground::trace {

class Names {
 public:
  Names(const Memory& memory, const Catalog& catalog, const Sources& sources)
      : memory_(memory), catalog_(catalog), sources_(sources) {}

  // "`head`", "`Node#1.next`", "`v[2]`", "the parameter `p`", "a temporary `Ptr<Node>`". The name stops at the part
  // that is a `shape`, or else at the innermost that a student can see.
  [[nodiscard]] std::string place(Pointer address, const ir::Shape* shape = nullptr) const;
  // What a pointer to a `shape` points to: "`Node#1`", "`x`", "null".
  [[nodiscard]] std::string target(Pointer pointer, const ir::Shape* shape = nullptr) const;
  // A whole allocation: "`Node#1`", "the counter of `Node#1`", "the storage of `v`", "`x`".
  [[nodiscard]] std::string allocation(AllocationId id) const;
  [[nodiscard]] std::string counter(AllocationId id) const;
  // The vector, list or string that starts there.
  [[nodiscard]] std::string containerAt(Pointer address) const;
  // The user's text there, or nothing if it is too long to quote.
  [[nodiscard]] std::string excerpt(Span span) const;

 private:
  [[nodiscard]] const Variable* variableAt(Pointer address) const;
  [[nodiscard]] std::string elementOfContainer(Pointer address, const std::string& inner) const;

  const Memory& memory_;
  const Catalog& catalog_;
  const Sources& sources_;
  mutable int containersNamed_ = 0;  // each within the next
};

}  // namespace playground::trace
