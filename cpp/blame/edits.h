// edits.h: the changes to the student's text that mend recognised causes. Each is empty if the text is not as expected.
#pragma once

#include <vector>

#include "program/program.h"
#include "source/sources.h"

namespace playground::blame {

using Edits = std::vector<Edit>;

// In the function's other declarations too.
Edits passByReference(const Sources& sources, const ir::Function& function, const ir::Local& parameter, bool isConst);
// Of a variable or a parameter of that function.
Edits dropReference(const Sources& sources, const ir::Function& function, const ir::Local& local);
// `Node* head = n;` becomes `head = n;`.
Edits assignInsteadOfDeclaring(const Sources& sources, const ir::Local& local);

Edits insertFirst(const Sources& sources, const ir::Function& function, std::string_view statement);
// Before its final `return`, if it has one.
Edits insertLast(const Sources& sources, const ir::Function& function, std::string_view statement);

// The first such word or symbol in that stretch.
Edits replaceToken(const Sources& sources, Span within, std::string_view token, std::string_view text);
// `remove(v.begin(), v.end(), x)` becomes `v.erase(remove(v.begin(), v.end(), x), v.end())`.
Edits eraseTheRest(const Sources& sources, Span call);

// Of `delete p`, `delete[] p` or `free(p)`, keeping its operand.
Edits freeWith(const Sources& sources, Span deletion, std::string_view way);
// `new int(n)` becomes `new int[n]`.
Edits makeArray(const Sources& sources, Span allocation);
// Gives the `sizeof` in a call of `malloc` that type, or multiplies by one if it has none.
Edits sizeFor(const Sources& sources, Span allocation, std::string_view type);
// Adds one to the size in `new char[n]` or `malloc(n)`.
Edits oneMore(const Sources& sources, Span allocation);

// Its `~`, or the name of the class if it has none written out.
Span destructorOf(const Sources& sources, const ir::Shape& type);
Edits makeDestructorVirtual(const Sources& sources, const ir::Shape& type);
// A `shared_ptr` field becomes a `weak_ptr`, locked where it is used; a `Ptr` becomes a raw pointer.
Edits weaken(const Sources& sources, const ir::Program& program, const ir::Field& field, bool hasWeakTwin);

}  // namespace playground::blame
