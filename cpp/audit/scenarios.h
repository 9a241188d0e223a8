// scenarios.h: the programs of "Check my pointer", written for a pointer named `Ptr`.
//
// They use nothing of the class but its constructor from `T*`, `->`, and what they set out to test. The comment after
// an `assert` is what the student is told if it fails.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace playground::audit {

struct Script {
  std::string_view name;
  std::string_view description;
  std::string_view needs;  // completes "It needs ...", for a class with which it does not compile
  std::string_view body;
  std::string_view helpers{};
  std::string_view bodyWithoutCopies{};  // tried if `body` does not compile
};

// The first needs only the constructor and `->`. The second needs a copy.
std::span<const Script> scripts();

// What a pointer may ask of the objects that it owns.
struct ItemStyle {
  bool hasTable = false;  // deleted through `__vptr->__delete`, or `T::__delete`
  std::string base{};     // the class that holds an intrusive count
};

// All that follows the student's text.
std::string writeScenario(const Script& script, std::string_view body, const ItemStyle& style);

// The names that writeScenario declares at file scope.
constexpr std::string_view kScenarioNames = "Item Item_VT Special Link valueOf make relay";

}  // namespace playground::audit
