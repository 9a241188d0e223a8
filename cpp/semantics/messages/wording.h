// wording.h: types and entities as a student would say them.
#pragma once

#include <string>

#include "semantics/entities.h"

namespace playground::semantics {

std::string nameOf(const Type* type);
std::string nameOf(const TemplateArguments& arguments);
// With its class, if it is a member: "Node::next".
std::string nameOf(const Entity& entity);

// In backticks, for a message.
Phrase quote(Name text);
Phrase quote(const Type* type);
Phrase quote(const Entity& entity);
// With its parameters, if they are known: `Node::Node(int)`.
Phrase quoteSignature(const Function& function);

// Fails with a note at `other`, if that is in the user's text.
[[noreturn]] void failWithNote(const char* kind, const Span& span, const Phrase& message, const Span& other,
                               const Phrase& note, const Hint& hint = {});

}  // namespace playground::semantics
