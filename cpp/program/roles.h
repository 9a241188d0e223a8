// roles.h: what the library's classes and fields are for, so that the picture need not dig through private fields.
//
// A header gives one with `[[playground::role("owner")]]`, after `class` or before a field. A field with a role may
// sit in a base. Fields of a library class that have none are not drawn, unless public.
#pragma once

#include "source/span.h"

namespace playground::role {

// Classes.
constexpr Name kOwner = "owner";                 // Ptr, shared_ptr: `target`, `counter`
constexpr Name kSoleOwner = "sole-owner";        // unique_ptr, function: `target`
constexpr Name kWeak = "weak";                   // weak_ptr: `target`, `counter`
constexpr Name kControlBlock = "control-block";  // `strong-count`, `weak-count`; from make_shared, also `payload`
constexpr Name kText = "text";                   // string, string_view: `begin`, `length`
constexpr Name kSequence = "sequence";           // vector, initializer_list: the elements from `begin` to `end`
constexpr Name kLinked = "linked";               // list, map: the nodes from `begin` along `next`, `length` of them
constexpr Name kNode = "node";                   // storage for one `payload`, the library's own and so never a leak
constexpr Name kWrapper = "wrapper";             // optional, variant, array, atomic: drawn as the `payload` that lives
constexpr Name kIterator = "iterator";           // drawn as an arrow to `target` that does not own
constexpr Name kOpaque = "opaque";               // streams, mutexes: drawn without contents

// Fields.
constexpr Name kTarget = "target";
constexpr Name kCounter = "counter";
constexpr Name kStrongCount = "strong-count";  // a store to a count is a step, though the library makes it
constexpr Name kWeakCount = "weak-count";      // exactly the number of weak pointers
constexpr Name kPayload = "payload";
constexpr Name kBegin = "begin";
constexpr Name kEnd = "end";
constexpr Name kLength = "length";
constexpr Name kNext = "next";

// Any declaration.
constexpr Name kUnsupported = "unsupported";  // declared only so that using it is refused by name

}  // namespace playground::role
