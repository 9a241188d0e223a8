#include <cassert>

#include "blame/bounds.h"
#include "narration/access_stories.h"
#include "narration/cause_stories.h"
#include "narration/container_stories.h"
#include "narration/deletion_stories.h"
#include "narration/limit_stories.h"
#include "narration/values.h"
#include "program/roles.h"

namespace playground::narration {
namespace {

// The test that led to the fault, the values that it turned on, and the call that it happened in.
void noteCircumstances(Story& story, const Fault& fault) {
  const History& history = story.history();
  const std::optional<blame::Guard> guard = guardOf(history, history.end());
  const ir::Node* node = history.siteAt(history.end()).node;
  if (node == nullptr || ir::isStatement(node->op)) return noteCaller(story);
  if (fault.kind == FaultKind::OverlappingCopy) {
    const AllocationId id = allocationOf(fault.address);
    const Trail trail = trailOfAccess(history, history.end(), id);
    if (!trail.hops.empty()) noteCopies(story, trail, trail.hops[0], nameOfAllocation(story.view(), id));
    tellSelfAssignment(story, history.end());
  } else if (guard && node->op == ir::Op::Throw) {
    noteIngredients(story, guard->condition, guard->at);
  } else {
    noteIngredients(story, node->op == ir::Op::Binary ? node->operands[1] : node, history.end());
  }
  noteGuard(story, guard);
  if (guard && admitsSize(history, *guard))
    story.remedy("test with `<` rather than `<=`. The last element's index is one less than the size.");
  story.noteHere("The program stopped here.");
  noteCaller(story);
}

bool tellOwnerTooSoon(const StepView& view, const Fault& fault, Story& story) {
  const ir::Node* call = view.run.site(fault.site).node;
  if (call == nullptr || call->op != ir::Op::Call || call->function->identifier != "shared_from_this") return false;
  const History& history = story.history();
  const blame::Viewpoint author = history.authorOf(history.end());
  const Pointer self = valueOf(history, *call->operands[0], author).value_or(0);
  if (self == 0) return false;
  const std::string object = nameOfAllocation(view, allocationOf(self));
  story.noteCreation(allocationOf(self));
  for (const blame::Call* open = author.call; open->function != nullptr; open = open->caller) {
    const bool isDestructor = open->is(ir::FunctionKind::Destructor);
    if (!open->isOnPartAt(self) || (!isDestructor && !isConstructor(*open->function))) continue;
    story.noteHere(say(isDestructor
                           ? "`shared_from_this` needs an owner, and {} is being destroyed because it has none left."
                           : "`shared_from_this` needs an owner, and {} gets none until its constructor has finished.",
                       object));
    story.remedy(isDestructor
                     ? "use `this` here, which owns nothing."
                     : "move this into a member function, and call that once the object has been constructed.");
    return true;
  }
  story.noteHere(say("`shared_from_this` needs an owner, and it knows of no `shared_ptr` that owns {}.", object));
  story.remedy(
      "make the object with `make_shared`, and see that its class derives publicly from `enable_shared_from_this`.");
  return true;
}

void tellUncaughtException(const StepView& view, const Fault& fault, Story& story) {
  std::string thrown = oneOf(fault.shape->name);
  const std::optional<Part> message = partWithRole(*fault.shape, role::kPayload);
  const Part shown = message.value_or(Part{fault.shape});
  const std::string value = valueText(view.memory(), *shown.shape, fault.address + shown.offset);
  if (!value.empty()) thrown += say(" (`{}`)", value);
  if (fault.function == nullptr) {
    story.headline(say("{} is thrown here, and nothing catches it.", thrown));
    story.advise(
        "The program ends at once, through `std::terminate`. The stack is not unwound, so no destructor runs.");
    if (!tellOwnerTooSoon(view, fault, story)) noteCircumstances(story, fault);
  } else {
    story.headline(say("{} is thrown here, but may not leave `{}`.", thrown, fault.function->name));
    story.advise(
        "An exception that leaves a destructor or a `noexcept` function ends the program through `std::terminate`.");
    story.remedy("catch it inside that function.");
  }
}

using Brief = std::pair<std::string, std::string>;

Brief ofWriteToConstant(const StepView& view, const Fault& fault) {
  const AllocationId id = allocationOf(fault.address);
  if (view.run.allocation(id).kind == AllocationKind::Literal)
    return {"This tries to change a string literal, which is read-only.",
            "copy it into a `char` array or a `string` first."};
  return {say("This tries to change {}, which is `const`. Casting `const` away does not make it writable.",
              nameOfAllocation(view, id)),
          "change a copy instead, or take `const` off its definition."};
}

Brief ofNullReference(const StepView& view, const Fault& fault) {
  const Span span = view.run.site(fault.site).span;
  // A pointer class's own `operator*` is not where to test.
  const bool isOwnStar = span.isUser() && view.run.sources.text(span).starts_with('*') && !currentAction(view);
  return {
      "This follows a null pointer, and binds a reference to no object.",
      isOwnStar ? "test the pointer before using `*` on it. If there may be no object, pass the pointer itself." : ""};
}

Brief ofOverlap(const StepView& view, const Fault& fault) {
  const std::string_view function = fault.text;
  if (fault.address == fault.other && function != "memcpy") {
    return {say("{} copies {} onto itself, which C++ leaves undefined.", code(function),
                nameOfAllocation(view, allocationOf(fault.address))),
            ""};
  }
  const char* remedy =
      fault.address == fault.other && function == "memcpy" ? "skip the copy when both addresses are the same."
      : function == "memcpy"                               ? "use `memmove`, which allows that."
      : function == "sprintf" ? "print into a second buffer, or build the text in a `string`."
                              : "use `memmove`, which allows that, and copy the terminator too; or use a `string`.";
  return {say("{} copies between two parts of {} that overlap, which C++ leaves undefined.",
              function == "sprintf" ? "This" : code(function), nameOfAllocation(view, allocationOf(fault.address))),
          remedy};
}

Brief ofClassAsBytes(const StepView& view, const Fault& fault) {
  const char* remedy = fault.text == "memset" ? "give the fields their values one by one, or assign `{}` to the object."
                       : fault.text == "realloc"
                           ? "allocate a new block, move the objects into it with "
                             "`std::uninitialized_move`, and destroy the old ones; or use a `vector`."
                           : "copy objects with `=` or `std::copy`, which let the class do it.";
  return {say("`{}` {} the bytes of {}, which is {}. That bypasses the class, and C++ leaves the result undefined: "
              "compiled normally, this program might crash.",
              fault.text, fault.access == Access::Write ? "overwrites" : "copies",
              nameOfPlace(view, fault.address, fault.shape), oneOf(fault.shape->name)),
          remedy};
}

// Those that need only a sentence and a word of advice.
Brief briefly(const StepView& view, const Fault& fault) {
  const std::string function = fault.function != nullptr ? code(fault.function->name) : "a function";
  const std::string excerpt = excerptOf(view, view.run.site(fault.site).span);
  const std::string here = excerpt.empty() ? "This" : excerpt;
  switch (fault.kind) {
    case FaultKind::WrongTypeAccess:
      return {
          say("{} is used as something that it is not.", nameOfTarget(view, fault.address)),
          "check the casts on the way here. Two layouts can stand for each other only as far as their fields agree."};
    case FaultKind::WriteToConstant:
      return ofWriteToConstant(view, fault);
    case FaultKind::OverlappingCopy:
      return ofOverlap(view, fault);
    case FaultKind::ClassAsBytes:
      return ofClassAsBytes(view, fault);
    case FaultKind::NullReference:
      return ofNullReference(view, fault);
    case FaultKind::ConversionOverflow:
      return {say("{} is converted to an integer type that cannot hold it, which C++ leaves undefined.",
                  scalarText({.scalar = ir::Scalar::F64}, fault.number)),
              "keep it as a `double`, or check its range before converting it."};
    case FaultKind::UnrelatedPointers:
      return {say("This subtracts a pointer to {} from one to {}.", nameOfTarget(view, fault.other),
                  nameOfTarget(view, fault.address)),
              "subtract only pointers into the same array."};
    case FaultKind::DivisionByZero:
      return {say("{} divides by zero. C++ throws no exception for that.", here), ""};
    case FaultKind::DivisionOverflow:
      return {say("{} divides the least integer by -1, and the result does not fit.", here), "use a wider type."};
    case FaultKind::BadAllocationSize:
      return {say("This asks for an array of {} elements.", fault.number),
              view.run.site(fault.origin).local != nullptr ? "check the length before the array is declared."
                                                           : "check the length before `new`."};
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
                                                     nameOfAllocation(view, allocationOf(fault.address))),
              "call it only on a live object. It gets by only for as long as it touches no field."};
    case FaultKind::BadDowncast:
      return {say("{} is cast to {}, but it is {}.", nameOfTarget(view, fault.address), oneOf(fault.text),
                  oneOf(fault.shape->name)),
              "use `dynamic_cast` or `dynamic_pointer_cast`, which check the type and give null if it is another."};
    case FaultKind::LeavesMemberArray:
      return {say("This goes outside {}, which has room for {}, and into the memory beside it.",
                  nameOfPlace(view, fault.address, fault.shape), counted(fault.shape->length, "element")),
              fault.shape->target->kind == ir::ShapeKind::Character
                  ? "make the array longer. A text needs one more element than it has characters, for its closing zero."
                  : "stay within the array, or make it longer."};
    default:
      assert(fault.kind == FaultKind::Library);
      return {fault.text + ".", fault.remedy};
  }
}

}  // namespace

void tell(const StepView& view, const Fault& fault, Story& story) {
  if (fault.isLimit()) return tellLimit(view, fault, story);
  switch (fault.kind) {
    case FaultKind::NullDereference:
      return tellNullDereference(view, fault, story);
    case FaultKind::UseAfterFree:
    case FaultKind::UseAfterDestroy:
    case FaultKind::Dangling:
      return tellUseAfterEnd(view, fault, story);
    case FaultKind::OutOfBounds:
    case FaultKind::IndexOutOfBounds:
      return tellOutOfBounds(view, fault, story);
    case FaultKind::SpareCapacity:
      return tellPastTheEnd(view, fault, story);
    case FaultKind::RemovedElement:
      return tellStaleElement(view, fault, story);
    case FaultKind::IteratorAfterErasure:
    case FaultKind::IteratorAfterInsertion:
      return tellInvalidIterator(view, fault, story);
    case FaultKind::Unsupported:
      return tellRefusal(fault, story);
    case FaultKind::UninitializedRead:
      return tellUninitializedRead(view, fault, story);
    case FaultKind::DoubleDelete:
      return tellDoubleDelete(view, fault, story);
    case FaultKind::InvalidDelete:
      return tellInvalidDelete(view, fault, story);
    case FaultKind::MismatchedDelete:
      return tellMismatchedDelete(view, fault, story);
    case FaultKind::WrongTypeDelete:
      return tellWrongTypeDelete(view, fault, story);
    case FaultKind::FullStack:
      return tellFullStack(view, fault, story);
    case FaultKind::UncaughtException:
      return tellUncaughtException(view, fault, story);
    default:
      auto [headline, remedy] = briefly(view, fault);
      story.headline(std::move(headline));
      story.remedy(std::move(remedy));
      if (fault.kind == FaultKind::MissingReturn)
        story.noteDefinition(fault.function->span,
                             say("It is declared here to return {}.", oneOf(fault.function->result->name)));
      if (story.isAtEnd()) noteCircumstances(story, fault);
  }
}

}  // namespace playground::narration
