// pointer_classes.h: which classes are smart pointers, and where each keeps its object and its count.
//
// The library's say so by their roles. A student's is known by its shape and by what its members are seen to do, never
// by its name.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>

#include "replay/anatomy.h"
#include "replay/replay.h"

namespace playground::analysis {

using namespace replay;

enum class Ownership : std::uint8_t { Shared, Sole, Weak };

enum class CountHome : std::uint8_t {
  None,
  Apart,      // in a heap cell or control block of its own
  InObject,   // intrusive
  InPointer,  // each pointer has its own
};

struct PointerClass {
  const ir::Shape* shape = nullptr;
  Ownership ownership = Ownership::Sole;
  CountHome home = CountHome::None;
  bool isHomeMade = false;
  bool isTargetInCounter = false;  // the class holds only `counter`, and `target` is a part of what that points to
  Part target{};                   // the object's address
  Part counter{};                  // the field that leads to the count: `target` again if that is InObject
  Part count{};                    // the number of owners, from where `counter` points or, if InPointer, in the class
  const ir::Shape* countBase = nullptr;  // the virtual base that has the count, which is then a part of that
  std::optional<Part> weakCount{};
  Pointer staticCount = 0;  // of a sole owner that deletes only when one number, kept for the whole class, runs out

  // The class's own field that leads to the object, directly or through the counter.
  [[nodiscard]] const Part& leadingField() const { return isTargetInCounter ? counter : target; }
};

struct PointerValue {
  Pointer target = 0;
  Pointer counter = 0;  // what PointerClass::count is a part of; 0 if there is none
  bool isSet = false;   // false before its fields are all set, and once it has ended
};

PointerValue readPointer(const Memory& memory, const PointerClass& type, Pointer address);
std::optional<std::int64_t> readCount(const Memory& memory, Pointer counter, const Part& count);

// A smart pointer in memory.
struct SmartPointer {
  const PointerClass* type = nullptr;
  Pointer address = 0;

  explicit operator bool() const { return type != nullptr; }
};

class PointerClasses {
 public:
  // Replays the whole run if it has a class that could be a home-made pointer.
  PointerClasses(const Recording& recording, const Replay& replay);

  [[nodiscard]] const PointerClass* find(const ir::Shape* shape) const;
  [[nodiscard]] bool hasHomeMade() const { return hasHomeMade_; }
  // The smart pointer that has a field at `address`.
  [[nodiscard]] SmartPointer around(Pointer address) const;

 private:
  const Recording& recording_;
  mutable std::unordered_map<const ir::Shape*, PointerClass, AddressHash>
      classes_;  // the library's are added when asked for
  bool hasHomeMade_ = false;
};

}  // namespace playground::analysis
