// overloads.h: choosing one function among several.
#pragma once

#include "semantics/conversions/conversions.h"
#include "source/function_ref.h"

namespace playground::semantics {

struct Candidate {
  Function* function = nullptr;
  std::vector<Conversion> conversions{};  // the object's first, if there is one
  Conversion ofResult{};                  // for conversion functions
  bool isRewritten = false;               // `==` standing in for `!=`, or with its operands swapped
  bool isReversed = false;
};

struct CallSite {
  ValueSpan arguments{};
  const Value* object = nullptr;
  std::optional<TemplateArguments> templateArguments{};
  bool allowsExplicit = true;
  bool allowsUserConversions = true;
  bool wantsListConstructors = false;
  bool allowsCopying = true;  // of a constructor's own class
};

class OverloadResolution {
 public:
  explicit OverloadResolution(Context& cx) : cx_(cx) {}

  // Returns the candidate if the function can take the call.
  Candidate* consider(Function& function, const CallSite& callSite);
  // With those that the class inherits.
  void considerConstructors(Class& record, const CallSite& callSite);
  void considerConversionFunctions(const Value& from, const Type* to, bool allowsExplicit);

  void dropIf(FunctionRef<bool(const Candidate&)> test) { std::erase_if(candidates_, test); }

  [[nodiscard]] bool isEmpty() const { return candidates_.empty(); }
  // Null if there is none, or no single best.
  const Candidate* best();
  // The same, but it fails. `what` names the thing called, and `offered` are the functions to list.
  const Candidate& require(const Phrase& what, const Functions& offered, const CallSite& callSite, Span span);

 private:
  bool isBetter(const Candidate& first, const Candidate& second);

  Context& cx_;
  std::vector<Candidate> candidates_;
};

// A class's own and its bases'.
Functions conversionFunctionsOf(Context& cx, Class& record);

// ---- call_errors.cpp

[[noreturn]] void failNoMatch(Context& cx, const Phrase& what, const Functions& offered, const CallSite& callSite,
                              Span span);
[[noreturn]] void failAmbiguous(const Phrase& what, const std::vector<Candidate>& candidates, Span span);

}  // namespace playground::semantics
