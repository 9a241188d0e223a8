// hints.h: the slip behind an error. Each function gives an empty Hint unless it recognises one.
//
// A hint must work when it is followed, so it rests on facts about this program. None is better than a guess.
#pragma once

#include "semantics/values/value.h"
#include "syntax/headers/library_index.h"

namespace playground::semantics {

// A name in the student's text that lookup did not find.
struct UnknownName {
  Name name;
  Span span;
  Scope* qualifier;
  bool wantsType;
};

// ---- similar_names.cpp

// Whether something of that kind could stand where the name does.
bool couldBe(const Context& cx, const UnknownName& unknown, const syntax::LibraryName& name);
Hint similarNameHint(Context& cx, const UnknownName& unknown);
// The function is marked `override`, and overrides nothing.
Hint overrideHint(const Class& record, const Function& function);

// ---- missing_library.cpp

// Whether one of the program's headers declares it.
bool isIncluded(Context& cx, Name identifier, const syntax::LibraryName& name);
// For a class that the included headers only declare.
Hint definingHeaderHint(const Context& cx, Name className, Span use);
// Its fix adds all that the program lacks, for this name and for others.
Hint missingLibraryHint(Context& cx, const UnknownName& unknown);

// ---- misplaced_names.cpp

// It is declared further down, or in a block that has ended.
Hint declaredNearbyHint(const Context& cx, const UnknownName& unknown);
// A class declares a function of this name, which is being defined without the class's.
Hint unqualifiedMemberHint(const Context& cx, Name function, Span defined);
// It belongs to another function, or to a class.
Hint declaredElsewhereHint(const Context& cx, const UnknownName& unknown);

// ---- other_files.cpp

// The name of a class, where it would be enough to have announced it.
bool isPointedTo(const syntax::WrittenText& written, Span type);
// Whether `outer` was being read when it included `inner`, and is a header that `inner` includes in turn.
bool includeEachOther(const syntax::WrittenText& written, FileId inner, FileId outer);
// Another file of the project declares the name, and `use` does not see that.
Hint otherFileHint(const Context& cx, Name name, Span use);

// ---- unknown_names.cpp

// With `using namespace std`, an undeclared `count` or `next` is found after all, and the error is about that.
void blameBareFunction(Context& cx, CompileError& error);

// ---- member_errors.cpp

bool hasMember(Context& cx, const Type* type, Name name);
// What `->` leads to; null if it cannot follow.
const Type* targetOfArrow(Context& cx, const Value& value);
// `written` is what stands before the `.` or `->`, and `object` is where the member was sought.
[[noreturn]] void failMember(Context& cx, const Value& written, const Value& object, const ast::Member& member);
[[noreturn]] void failArrow(Context& cx, const Value& value, const ast::Member& member);

// ---- access_hints.cpp

// It is a `class` with no label at all.
Hint missingPublicHint(const Context& cx, const Class& owner);
Hint accessHint(const Context& cx, const Class& owner);
Hint privateBaseHint(const Context& cx, const Class& derived);

// ---- operator_slips.cpp

// A function that takes no arguments is named, where its result is wanted.
Hint missingCallHint(Context& cx, const Value& value);
// 'a' for "a", or the reverse.
Hint wrongQuotesHint(const Context& cx, const Value& value, const Type* wanted);
Hint streamOperatorHint(const Context& cx, Name op, const Value& left);
// Fails if this is `a-next` or `a>next`.
void rejectHalfArrow(Context& cx, const ast::Binary& binary);
void warnOfUnusedComparison(Context& cx, const ast::Expression& statement);

inline bool isStdClass(const Type* type, Name name) {
  return type != nullptr && type->isClass() && isStd(*type->record, name);
}

}  // namespace playground::semantics
