#include "program/roles.h"
#include "source/limits.h"
#include "trace/access_stories.h"
#include "trace/deletion_stories.h"
#include "trace/stories.h"
#include "trace/values.h"

namespace playground::trace {
namespace {

void tellStackOverflow(Trace& trace, const Fault& fault, Story& story) {
  const std::vector<Frame>& frames = trace.memory().frames();
  const Frame* latest = &frames.back();
  while (latest->depth > 0 && !belongsToUser(latest->function)) --latest;
  const ir::Function& repeated =
      belongsToUser(fault.function) || latest->depth == 0 ? *fault.function : *latest->function;
  story.headline(say("The stack overflows: `{}` is called while {} are still waiting to finish.", repeated.name,
                     counted(fault.number, "call")));
  story.advise(
      "That is the playground's limit. A real stack holds several times as many calls, and then overflows too.");
  const bool isCascade = repeated.kind == ir::FunctionKind::Destructor && !trace.pointers.find(repeated.owner);
  if (isCascade || currentAction(trace)) {
    story.advise(
        "What to do: each deletion waits for the one that it causes, so a long list is a deep recursion. Let "
        "go of the nodes one at a time, in a loop.");
  } else {
    story.advise("What to do: check that the recursion reaches a case that stops it, or turn it into a loop.");
  }
}

void tellUncaughtException(Trace& trace, const Fault& fault, Story& story) {
  std::string thrown = oneOf(fault.shape->name);
  const std::optional<Part> message = partWithRole(*fault.shape, role::kPayload);
  const Part shown = message.value_or(Part{fault.shape});
  const std::string value = valueText(trace.memory(), *shown.shape, fault.address + shown.offset);
  if (!value.empty()) thrown += say(" (`{}`)", value);
  if (fault.function == nullptr) {
    story.headline(say("{} is thrown here, and nothing catches it.", thrown));
    story.advise(
        "The program ends at once, through `std::terminate`. The stack is not unwound, so no destructor runs.");
    story.advise(
        say("What to do: avoid the cause, or put the call in a `try` with `catch (const {}&)`.", fault.shape->name));
  } else {
    story.headline(say("{} is thrown here, but may not leave `{}`.", thrown, fault.function->name));
    story.advise(
        "An exception that leaves a destructor or a `noexcept` function ends the program through `std::terminate`.");
    story.advise("What to do: catch it inside that function.");
  }
}

void tellLimit(const Fault& fault, Story& story) {
  constexpr std::string_view kEndless = "If it is not meant to run this long, look for a loop that never ends.";
  if (fault.kind == FaultKind::StepLimit) {
    story.headline(say("The program was stopped at the limit of {}.", counted(fault.number, "step")));
  } else if (fault.kind == FaultKind::WorkLimit) {
    story.headline(say("The program was stopped: the library has done more work for it than the limit of {} allows.",
                       counted(fault.number, "step")));
  } else {
    const char* what = fault.kind == FaultKind::MemoryLimit ? "memory" : "output";
    story.headline(say("The program was stopped at the limit of {} MiB of {}.", fault.number / kMebibyte, what));
  }
  story.advise(say("The steps so far can still be viewed. {}", kEndless));
}

// Those that need only a sentence and a word of advice.
std::pair<std::string, std::string> briefly(const Trace& trace, const Fault& fault) {
  const Names& names = trace.names;
  const std::string function = fault.function != nullptr ? code(fault.function->name) : "a function";
  const std::string excerpt = names.excerpt(trace.site(fault.site).span);
  const std::string here = excerpt.empty() ? "This" : excerpt;
  switch (fault.kind) {
    case FaultKind::WrongTypeAccess:
      return {
          say("{} is used as something that it is not.", names.target(fault.address)),
          "check the casts on the way here. Two layouts can stand for each other only as far as their fields agree."};
    case FaultKind::WriteToConstant:
      return {"This tries to change a string literal, which is read-only.",
              "copy it into a `char` array or a `string` first."};
    case FaultKind::UnrelatedPointers:
      return {
          say("This subtracts a pointer to {} from one to {}.", names.target(fault.other), names.target(fault.address)),
          "subtract only pointers into the same array."};
    case FaultKind::DivisionByZero:
      return {say("{} divides by zero.", here), "test the divisor first. C++ throws no exception for this."};
    case FaultKind::DivisionOverflow:
      return {say("{} divides the least integer by -1, and the result does not fit.", here), "use a wider type."};
    case FaultKind::BadAllocationSize:
      return {say("This asks for an array of {} elements.", fault.number), "check the length before `new`."};
    case FaultKind::NothingToRethrow:
      return {"`throw;` is used while no exception is being handled.", "use it only within a `catch`."};
    case FaultKind::PureVirtualCall:
      return {say("{} is pure virtual, and is called while the object is only {}.", function, oneOf(fault.shape->name)),
              "call it after construction. In a base's constructor or destructor, the derived part does not exist."};
    case FaultKind::WrongTypeCall:
      return {say("This call arrives in {}, which has other parameters or another result.", function),
              "check the casts, and that the slots of a vtable are in the same order as its superclass's."};
    case FaultKind::MissingReturn:
      return {say("{} reaches its end without returning a value.", function),
              "end every path through it with a `return`."};
    case FaultKind::BadFormat:
      return {say(fault.number == 0 ? "The format has a `{}`, but no argument is left for it."
                                    : "The argument for `{}` is not of the type that it prints.",
                  fault.text),
              "make each conversion match its argument, such as `%d` for `int`, `%zu` for `size_t` and `%s` for "
              "`c_str()`."};
    case FaultKind::SignedOverflow:
      return {
          say("{} overflows a signed integer. The playground wraps around, but C++ leaves the result undefined.", here),
          "use a wider or an unsigned type."};
    case FaultKind::BadShift:
      return {say("{} shifts by {} bits, which C++ leaves undefined.", here, fault.number),
              "keep the count from 0 to one less than the type's width."};
    case FaultKind::CallOnNoObject:
      return {allocationOf(fault.address) == 0 ? say("{} is called on a null pointer.", function)
                                               : say("{} is called on {}, which no longer exists.", function,
                                                     names.allocation(allocationOf(fault.address))),
              "call it only on a live object. It gets by only for as long as it touches no field."};
    case FaultKind::BadDowncast:
      return {say("{} is cast to {}, but it is {}.", names.target(fault.address), oneOf(fault.text),
                  oneOf(fault.shape->name)),
              "use `dynamic_cast` or `dynamic_pointer_cast`, which check the type and give null if it is another."};
    case FaultKind::Unsupported:
      return {say("The playground does not support {}.", fault.text), ""};
    default:
      return {fault.text + ".", ""};
  }
}

}  // namespace

Diagnostic tellFault(Trace& trace, const Fault& fault) {
  const bool stopsRun = trace.recording.fault && &*trace.recording.fault == &fault;
  Story story(trace, stopsRun ? Severity::Error : Severity::Warning, fault.name, {fault.step + 1, fault.site});
  switch (fault.kind) {
    case FaultKind::NullDereference:
      tellNullDereference(trace, fault, story);
      break;
    case FaultKind::UseAfterFree:
    case FaultKind::UseAfterDestroy:
    case FaultKind::Dangling:
      tellUseAfterEnd(trace, fault, story);
      break;
    case FaultKind::OutOfBounds:
    case FaultKind::IndexOutOfBounds:
      tellOutOfBounds(trace, fault, story);
      break;
    case FaultKind::UninitializedRead:
      tellUninitializedRead(trace, fault, story);
      break;
    case FaultKind::DoubleDelete:
      tellDoubleDelete(trace, fault, story);
      break;
    case FaultKind::InvalidDelete:
      tellInvalidDelete(trace, fault, story);
      break;
    case FaultKind::MismatchedDelete:
      tellMismatchedDelete(trace, fault, story);
      break;
    case FaultKind::WrongTypeDelete:
      tellWrongTypeDelete(trace, fault, story);
      break;
    case FaultKind::StackOverflow:
      tellStackOverflow(trace, fault, story);
      break;
    case FaultKind::UncaughtException:
      tellUncaughtException(trace, fault, story);
      break;
    default:
      if (fault.isLimit()) {
        tellLimit(fault, story);
      } else {
        auto [headline, remedy] = briefly(trace, fault);
        story.headline(std::move(headline));
        if (!remedy.empty()) story.advise("What to do: " + remedy);
      }
  }
  return story.finish();
}

}  // namespace playground::trace
