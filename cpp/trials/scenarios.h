// scenarios.h: the scripts of "Check my pointer". bench.h turns one into a program.
//
// A script is passages of C++ with a blank line between them. Each stands alone, uses the member under test, and as
// little else as it can; one that needs what the class lacks is left out. A line's comment says what must hold after
// it:
//
//   a=1      `a` leads to `Item(1)`, which is alive
//   a=0      `a` is null
//   -1       `Item(1)` has been deleted
//   |        what follows holds only if the script copies, since a move may be a swap
//   TEXT:    names the moment in messages, in place of the line itself
//
// The comment after an `assert` is the whole message. Words in capitals stand for what differs between classes:
//
//   OWN(T, arguments)   what a first owner is made from, usually `new T(arguments)`
//   RAW(T, arguments)   the address of a new object that has no owner to stay
//   ADDRESS(p)          the address in `p`, if another owner can be made from that
//   NONE(T)             what a null pointer is made from; the passage is repeated for each way
//   NOTHING             a null `Item*`, if the class takes one
//   WEAK(T), WATCH(p), LOCK(w)   the weak twin, what one is made from, and its way back to an owner
//   ONLOOKER(T)         the weak twin again, if it works, to see that an owner leaves it its block
//   CALL(...), NAME     the member under test
//   FROM, GIVE(p)       the source's type, and the source as it is copied or moved
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "trials/members.h"

namespace playground::trials {

struct Script {
  std::string_view name;
  std::string_view description;
  Use use;  // the member under test
  std::array<std::string_view, 3> passages;
  // Completes "It needs ...". A script that has this is listed for every class; any other, once for each such member.
  std::string_view needs{};
  bool isOfWeak = false;
  std::string_view tolerated{};  // kinds of fault by which a class may rightly refuse the script
};

// The first three are one owner, copy and assign.
std::span<const Script> scripts();

// A class or some functions that are written above `main` if a passage has the name.
struct Prop {
  std::string_view name;
  std::string_view text;
};

std::span<const Prop> props();

}  // namespace playground::trials
