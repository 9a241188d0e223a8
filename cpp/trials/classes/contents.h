// contents.h: what an object holds, read from memory as a flat list of values.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "analysis/analysis.h"

namespace playground::trials {

class Fields {
 public:
  [[nodiscard]] bool has(const ir::Field* field) const { return std::ranges::count(fields_, field) > 0; }
  void add(const ir::Field* field) {
    if (!has(field)) fields_.push_back(field);
  }

 private:
  std::vector<const ir::Field*> fields_;
};

// How the fields of the student's classes are used, outside constructors and assignments.
struct FieldHabits {
  Fields changing{};    // an integer, which may then say how much of an array is in use
  Fields startBelow{};  // one that has been -1, and so is the index of the last element

  // The pointers that a member such as `rewind()` or `next()` moves. They need not stay at the end, as a tail does.
  std::vector<Name> cursors{};

  explicit FieldHabits(const ir::Program& program);
  void see(const replay::Memory& memory, const Event& event);
};

// One number, string or raw pointer.
struct Datum {
  enum class Home : std::uint8_t { Object, Node, Row };

  const ir::Field* field = nullptr;  // the nearest of the student's on the way to it
  Home home = Home::Object;
  bool isInTable = false;  // a row lies on that way, so its place in the order means nothing
  bool isSpare = false;
  bool isChanging = false;  // as in FieldHabits
  bool isLibrarys = false;  // a pointer of a container's own, which leads to contents but is none
  std::uint32_t root = 0;   // the offset in the object at which that way starts
  std::uint32_t used = 0;   // of its row, if that has spare room
  const ir::Shape* shape = nullptr;
  const ir::Shape* holder = nullptr;  // the class of `field`
  Pointer address = 0;
  std::uint64_t bits = 0;
  std::uint32_t extent = 0;  // of a pointer: the length of its row, 1 for a node, or 0 if it leads to nothing live
  bool leadsToEnd = false;   // of a pointer: its node's link is null
  std::string text{};

  [[nodiscard]] bool isPointer() const { return shape->kind == ir::ShapeKind::Pointer; }
};

using Contents = std::vector<Datum>;

Contents contentsOf(const replay::Memory& memory, const ir::Shape& type, Pointer object, const FieldHabits& habits);

}  // namespace playground::trials
