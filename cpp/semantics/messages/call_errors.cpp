// What to say when no function, or more than one, fits a call.
#include "semantics/conversions/overloads.h"
#include "semantics/declarations/declarations.h"
#include "semantics/messages/hints.h"

namespace playground::semantics {
namespace {

constexpr std::size_t kMostListed = 4;

Phrase argumentsText(ValueSpan arguments) {
  if (arguments.empty()) return "no arguments";
  Phrase text;
  for (const Value& argument : arguments.first(std::min(arguments.size(), 2 * kMostListed)))
    text += (text.text.empty() ? "" : ", ") + describe(argument);
  return text;
}

void listFunction(Diagnostic& diagnostic, const Function& function, const char* lead) {
  if (function.source && function.span.isUser() && diagnostic.notes.size() < kMostListed) {
    diagnostic.notes.push_back({function.span, (lead + quoteSignature(function) + ".").text});
  }
}

// With one function that takes this many arguments, the fault is in one of them or in the object.
void blameOperand(Context& cx, Function& function, const CallSite& callSite, Span span) {
  if (callSite.object != nullptr && callSite.object->type->isConst && function.hasThis && !function.isConst) {
    failWithNote("no-match", span,
                 quote(function) + " is not a const member function, so it cannot be called on a const object.",
                 function.span, "It is declared here.",
                 function.isLibrary() ? "" : "If it changes nothing, write `const` after its parameters.");
  }
  for (std::size_t i = 0; i < callSite.arguments.size(); ++i) {
    if (!rankConversion(cx, callSite.arguments[i], function.parameters[i].type))
      copyInitialize(cx, function.parameters[i].type, callSite.arguments[i]);
  }
}

Hint noMatchHint(const Context& cx, const Functions& offered, const CallSite& callSite) {
  if (offered.empty()) return {};
  const Function& first = *offered[0];
  if (!callSite.templateArguments && (isStd(first, "make_shared") || isStd(first, "make_unique")))
    return say("Say what to make, as in `{}<Node>(...)`.", first.name);
  // Without a constructor, values go straight to the fields, but only if those are public.
  const auto isWritten = [](const Function* function) { return static_cast<bool>(function->source); };
  if (first.purpose != Purpose::Constructor || std::ranges::any_of(offered, isWritten)) return {};
  const std::vector<Field*>& fields = first.owner()->fields;
  const bool wouldFit = !callSite.arguments.empty() && callSite.arguments.size() <= fields.size();
  return wouldFit && fields[0]->access == ast::Access::Private ? missingPublicHint(cx, *first.owner()) : Hint{};
}

}  // namespace

void failNoMatch(Context& cx, const Phrase& what, const Functions& offered, const CallSite& callSite, Span span) {
  Functions plausible = offered;
  std::erase_if(plausible, [&](Function* function) {
    if (function->isTemplate()) return false;
    const std::vector<Parameter>& parameters = parametersOf(cx, *function);
    const std::size_t count = callSite.arguments.size();
    const bool isSupplied = !function->source && function->purpose == Purpose::Constructor;
    return isSupplied || count > parameters.size() ||
           (count < parameters.size() && parameters[count].defaultValue == nullptr);
  });
  if (plausible.size() == 1 && !plausible[0]->isTemplate()) blameOperand(cx, *plausible[0], callSite, span);
  const bool isConst = callSite.object != nullptr && callSite.object->type->isConst;
  CompileError error("no-match", span,
                     "There is no way to call " + what + (isConst ? " on a const object" : "") + " with " +
                         argumentsText(callSite.arguments) + ".",
                     cx.isEvaluated ? noMatchHint(cx, offered, callSite) : Hint{});
  for (const Function* function : offered) listFunction(error.diagnostic, *function, "There is ");
  throw std::move(error);
}

void failAmbiguous(const Phrase& what, const std::vector<Candidate>& candidates, Span span) {
  CompileError error("ambiguous", span, "There is more than one way to call " + what + " here, and none is the best.");
  for (const Candidate& candidate : candidates) listFunction(error.diagnostic, *candidate.function, "It could be ");
  throw std::move(error);
}

}  // namespace playground::semantics
