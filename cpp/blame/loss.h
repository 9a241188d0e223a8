// loss.h: how the last pointers to a leaked object went.
#pragma once

#include "analysis/verdict.h"
#include "blame/handling.h"
#include "blame/trail.h"

namespace playground::blame {

enum class Parting : std::uint8_t {
  Overwritten,
  Removed,       // from a container that lives on
  ScopeEnd,      // it was a variable
  HolderEnded,   // it was a part of an object
  NeverFinished  // it was a part of an object whose constructor threw
};

// One pointer's hold on a leaked object, and how that ended.
struct LostHold {
  Pointer place = 0;
  AllocationId object = 0;
  Hop set;
  Parting parting = Parting::ScopeEnd;
  Moment ended;
  Position endedAt = 0;
  bool isVariable = false;

  // Overwritten.
  Pointer replacement = 0;
  bool isBypass = false;  // by one of the object's own links, as when a node is taken out of a list

  // HolderEnded, NeverFinished. The class is the student's innermost around it, or around its container.
  Pointer holder = 0;
  const ir::Shape* holderType = nullptr;
  const Call* destructor = nullptr;  // the student's own, if one ran
  bool freedOthers = false;          // of the same type, in that destructor
};

struct Loss {
  std::optional<LostHold> last;
  // The latest that was a field, an element or a global. It may be `last` again.
  std::optional<LostHold> link;
  // Another link, which went earlier and might have kept it in reach.
  std::optional<LostHold> cut;
  std::optional<Handling> handling;
  const Call* returner = nullptr;           // the call that `last` was a variable of, if it gave the address back
  std::optional<Position> thrown;           // the exception that ended `last`
  const ir::Node* skippedDelete = nullptr;  // of `last`'s variable, further down its function
  bool isPointedTo = false;                 // by others that leaked with it
};

Loss lossOf(const History& history, const LeakGroup& group);

}  // namespace playground::blame
