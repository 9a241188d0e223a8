// wording.h: types and entities as a student would say them.
#pragma once

#include <string>

#include "semantics/entities.h"

namespace playground::semantics {

std::string nameOf(const Type* type);
std::string nameOf(const TemplateArguments& arguments);
// With its class, if it is a member: "Node::next".
std::string nameOf(const Entity& entity);
// With its parameters, which must be known: "Node::Node(int)".
std::string signatureText(const Function& function);

inline std::string quote(Name text) { return "`" + std::string(text) + "`"; }
inline std::string quote(const Type* type) { return quote(nameOf(type)); }
inline std::string quote(const Entity& entity) { return quote(nameOf(entity)); }

// Fails with a note at `other`, if that is in the user's text.
[[noreturn]] void failWithNote(std::string kind, Span span, std::string message, Span other, std::string note,
                               std::string advice = {});

}  // namespace playground::semantics
