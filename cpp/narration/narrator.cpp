#include "narration/narrator.h"

#include <algorithm>
#include <cassert>

#include "analysis/containers.h"
#include "narration/line_sentences.h"
#include "narration/pointer_sentences.h"
#include "narration/stream_sentences.h"
#include "narration/values.h"
#include "narration/wording.h"
#include "program/roles.h"

namespace playground::narration {
namespace {

std::string printedSince(const StepView& view, std::uint32_t output, std::uint32_t errorOutput) {
  const Recording& recording = view.run.recording;
  const Memory::State& now = view.memory().state();
  return recording.output.substr(output, now.output - output) +
         recording.errorOutput.substr(errorOutput, now.errorOutput - errorOutput);
}

class Narrator {
 public:
  Narrator(const StepView& view, StepSummary& summary)
      : view_(view),
        memory_(view.memory()),
        facts_(view.facts()),
        event_(facts_.event),
        origin_(view.run.site(event_.origin)),
        summary_(summary) {}

  void tell() {
    switch (event_.kind) {
      case EventKind::Allocate:
        return allocation();
      case EventKind::Free:
      case EventKind::Destroy:
        return view_.run.catalog.find(allocationOf(event_.address)) != nullptr ? tellDeletion(view_, summary_)
                                                                               : statement();
      case EventKind::Store:
      case EventKind::Count:
        return store();
      case EventKind::Copy:
        return copy();
      case EventKind::Call:
        return call();
      case EventKind::Return:
        return belongsToUser(origin_.function) ? userReturn() : libraryWork();
      case EventKind::Unwind:
        return set(StepKind::Throw, say("leave {}", origin_.function->name),
                   say("The exception leaves `{}`, which has no handler for it.", origin_.function->name));
      case EventKind::Throw:
        return thrown();
      case EventKind::Catch:
        return set(StepKind::Catch, say("catch {}", nameOfAllocation(view_, allocationOf(event_.address))),
                   say("This handler catches {}, and the unwinding stops.",
                       nameOfAllocation(view_, allocationOf(event_.address))));
      case EventKind::Turn:
        return set(StepKind::Statement, "loop", "The loop goes round again.");
      case EventKind::EndStatement:
        return statement();
      case EventKind::End:
        return end();
      case EventKind::Fill:
      case EventKind::Write:
      case EventKind::Output:
      case EventKind::Transfer:
        return libraryWork();
      case EventKind::Adopt:
      case EventKind::Delete:
      case EventKind::Bind:
      case EventKind::BeginStatement:
      case EventKind::Exit:
        assert(false && "no step is about this event");
    }
  }

 private:
  static constexpr std::size_t kMostNamedChanges = 4;

  void set(StepKind kind, std::string label, std::string sentence) {
    summary_.kind = kind;
    summary_.label = std::move(label);
    summary_.sentence = std::move(sentence);
  }

  [[nodiscard]] std::string pointee(Pointer pointer, const ir::Shape& shape) const {
    const bool isLiteral = allocationOf(pointer) != 0 && memory_.allocationAt(pointer).kind == AllocationKind::Literal;
    return isLiteral ? code(textAt(memory_, pointer)) : nameOfTarget(view_, pointer, shape.target);
  }

  // "is 7", "points to `Node#1`"; nothing if it is too much to say.
  [[nodiscard]] std::string state(const ir::Shape& shape, Pointer address) const {
    if (const PointerClass* smart = view_.run.pointers.find(&shape)) return describePointer(view_, {smart, address});
    if (shape.scalar == ir::Scalar::Pointer) {
      const Pointer target = memory_.pointerAt(address);
      if (target == 0) return "is null";
      return say(shape.kind == ir::ShapeKind::Reference ? "refers to {}" : "points to {}", pointee(target, shape));
    }
    if (const std::optional<Part> target =
            shape.role == role::kIterator ? partWithRole(shape, role::kTarget) : std::nullopt) {
      const Pointer element = memory_.pointerAt(address + target->offset);
      return element == 0 ? "is at the end" : say("points to {}", nameOfTarget(view_, element, target->shape->target));
    }
    if (shape.role == role::kSequence || shape.role == role::kLinked)
      return say("has {}", counted(elementsOf(memory_, shape, address), "element"));
    const std::string value = valueText(memory_, shape, address);
    return value.empty() ? "" : say(shape.scalar == ir::Scalar::None ? "is `{}`" : "is {}", value);
  }

  // The type of the value stored at `address`, as it was declared if that is how it is being used.
  [[nodiscard]] ir::Shape storedShape() const {
    const Allocation& whole = memory_.allocationAt(event_.address);
    if (whole.shape != nullptr) {
      const ir::Shape& declared = *pathTo(*whole.shape, offsetOf(event_.address)).back().shape;
      if (declared.scalar == origin_.scalar) return declared;
    }
    return {.kind = ir::ShapeKind::Number, .scalar = origin_.scalar};
  }

  void allocation() {
    const AllocationId id = allocationOf(event_.address);
    const Allocation& made = memory_.allocation(id);
    const Entry& entry = *view_.run.catalog.find(id);
    const Frame* library = libraryCall(memory_);
    const Name maker = library != nullptr && !isConstructor(*library->function) ? library->function->identifier
                       : made.kind == AllocationKind::Malloc                    ? "malloc"
                                                                                : "new";
    const std::string name = nameOfAllocation(view_, id);
    summary_.kind = StepKind::Allocate;
    summary_.label = say("{} {}", maker, labelOfAllocation(view_, id));
    if (entry.kind == EntryKind::CountedObject) {
      summary_.sentence =
          say("`{}` allocates one block for {} and its counts, and the count starts at 1.", maker, name);
    } else if (entry.kind == EntryKind::Counter) {
      summary_.sentence = say("`new` allocates {} on the heap.", name);
    } else {
      summary_.sentence = say("`{}` allocates {} on the heap ({}).", maker, name, counted(made.size, "byte"));
    }
  }

  // For a program that copies an object byte by byte.
  bool tellByteOfLarger() {
    const ir::Shape* whole = memory_.allocationAt(event_.address).shape;
    if (whole == nullptr || (origin_.scalar != ir::Scalar::I8 && origin_.scalar != ir::Scalar::U8)) return false;
    const Part part = pathTo(*whole, offsetOf(event_.address)).back();
    if (part.shape->size <= 1) return false;
    const std::string byte =
        say("byte {} of {}", offsetOf(event_.address) - part.offset, nameOfPlace(view_, event_.address));
    set(StepKind::Store, say("{} = {}", byte, event_.value), say("{} is set to {}.", byte, event_.value));
    return true;
  }

  void store() {
    if (const std::optional<CountCell> cell = view_.run.catalog.countAt(view_.memory(), event_.address))
      return tellCount(view_, *cell, summary_);
    if (tellByteOfLarger()) return;
    const ir::Shape shape = storedShape();
    const std::string place = nameOfPlace(view_, event_.address);
    const std::uint64_t value = extended(event_.value, origin_.scalar);
    const bool isInitializer = origin_.operation != nullptr && origin_.operation->op != ir::Op::Store &&
                               origin_.operation->op != ir::Op::Update;
    const bool isFirst =
        !facts_.before || isInitializer ||
        (memory_.allocationAt(event_.address).kind == AllocationKind::Global && memory_.frames().back().depth == 0);
    if (origin_.scalar != ir::Scalar::Pointer) {
      const std::string text = scalarText(shape, value);
      const char* pattern = isFirst                   ? "{} starts as {}."
                            : *facts_.before == value ? "{} is set to {}, which it was already."
                                                      : "";
      return set(StepKind::Store, say("{} = {}", place, text),
                 *pattern != 0 ? say(pattern, place, text)
                               : say("{} changes from {} to {}.", place, scalarText(shape, *facts_.before), text));
    }
    const std::string target = pointee(value, shape);
    std::string sentence;
    if (value == 0) {
      sentence = say(isFirst ? "{} starts as null" : "{} is set to null", place);
    } else if (shape.kind == ir::ShapeKind::Reference) {
      sentence = say("{} becomes another name for {}", place, target);
    } else {
      sentence = say(isFirst ? "{} points to {}" : "{} now points to {}", place, target);
    }
    const Entry* object = view_.run.catalog.find(allocationOf(value));
    if (object != nullptr && object->ended <= view_.step()) {
      sentence += ", which has been deleted";
    } else if (object != nullptr && memory_.isLive(makePointer(object->counter)) && !currentAction(view_)) {
      sentence += ", without owning it";
    }
    set(StepKind::Store, say("{} → {}", place, target), sentence + ".");
  }

  void copy() {
    const ir::Shape* shape = origin_.shape;
    const std::string to = nameOfPlace(view_, event_.address, shape);
    const std::string from = nameOfPlace(view_, event_.value, shape);
    const bool holdsPointer =
        shape != nullptr && std::any_of(shape->fields.begin(), shape->fields.end(), [](const ir::Field& field) {
          return field.shape != nullptr && field.shape->kind == ir::ShapeKind::Pointer;
        });
    set(StepKind::Store, say("{} = {}", to, from),
        say("{} is copied from {}, field by field{}.", to, from,
            holdsPointer ? ": a pointer is copied, but not what it points to" : ""));
  }

  [[nodiscard]] std::string parameters() const {
    std::vector<std::string> states;
    for (const Variable& variable : memory_.variablesOf(memory_.frames().size() - 1)) {
      const std::string value = state(*variable.local->shape, variable.address);
      if (!value.empty() && !variable.local->name.empty())
        states.push_back(say("`{}` {}", variable.local->name, value));
    }
    return states.empty() ? "" : ": " + listed(states);
  }

  void call() {
    const Frame& frame = memory_.frames().back();
    const ir::Function& function = *origin_.function;
    const std::string self = frame.self != 0 ? nameOfTarget(view_, frame.self, function.owner) : "";
    const bool isSupplied = function.origin == ir::Origin::Compiler;
    summary_.kind = StepKind::Call;
    summary_.label = function.name;
    const Frame& caller = memory_.frames()[memory_.frames().size() - 2];
    if (function.isMain && frame.depth == 1) {
      summary_.sentence = "`main` starts.";
    } else if (function.kind == ir::FunctionKind::Destructor) {
      summary_.sentence = destructorCall(frame, caller, self);
    } else if (isConstructor(function) || (isSupplied && isAssignment(function))) {
      const bool isMove =
          function.kind == ir::FunctionKind::MoveConstructor || function.kind == ir::FunctionKind::MoveAssignment;
      const char* manner = function.kind == ir::FunctionKind::Constructor ? "" : isMove ? "move " : "copy ";
      const char* member = isConstructor(function) ? "constructor" : "assignment";
      summary_.sentence =
          isSupplied
              ? say("`{}` has no {}{} of its own, so the compiler's runs for {}, field by field.", function.owner->name,
                    manner, member, self)
              : say("The {}constructor of `{}` runs for {}{}.", manner, function.owner->name, self, parameters());
    } else if (frame.dispatch == Dispatch::Indirect) {
      summary_.sentence = indirectCall(function, caller);
    } else if (frame.dispatch == Dispatch::Virtual) {
      summary_.sentence =
          say("The virtual call goes by the type of {}, and arrives in `{}`{}.", self, function.name, parameters());
    } else if (function.owner != nullptr && function.owner->isLambda) {
      summary_.label = "lambda";
      summary_.sentence = say("The lambda is called{}.", parameters());
    } else {
      summary_.sentence = say("`{}` is called{}{}{}.", function.name, self.empty() ? "" : " on ", self, parameters());
    }
  }

  [[nodiscard]] std::string destructorCall(const Frame& frame, const Frame& caller, const std::string& self) const {
    const ir::Function& function = *frame.function;
    const char* work =
        function.origin == ir::Origin::Compiler ? "the compiler's `{}` destroys its fields" : "`{}` runs";
    const std::string runs = say(work, function.identifier);
    const auto isThatBase = [&](const ir::Field& field) {
      return field.kind == ir::FieldKind::Base && field.shape == function.owner;
    };
    if (caller.is(ir::FunctionKind::Destructor) &&
        std::any_of(caller.owner()->fields.begin(), caller.owner()->fields.end(), isThatBase)) {
      return say("The `{}` part of {} goes next, so {}.", function.owner->name,
                 nameOfTarget(view_, caller.self, caller.owner()), runs);
    }
    return say("{} {}, so {}.", self, whyItEnds(view_, memory_.frames().size() - 1), runs);
  }

  [[nodiscard]] std::string indirectCall(const ir::Function& function, const Frame& caller) const {
    const std::optional<Slot> slot = slotInUse(view_);
    if (!slot) return say("The call through a function pointer arrives in `{}`{}.", function.name, parameters());
    const std::string object = nameOfAllocation(view_, allocationOf(slot->vptr));
    const PointerClass* deleting = view_.run.pointers.find(caller.owner());
    const ir::Shape* known = deleting != nullptr ? deleting->target.shape->target : nullptr;
    const bool knowsLess = known != nullptr && known != memory_.allocationAt(slot->vptr).shape;
    return say("{}he call goes through the `{}` slot in the vtable of {}, and arrives in `{}`.",
               knowsLess ? say("The pointer knows only {}, but t", oneOf(known->name)) : "T", slot->name, object,
               function.name);
  }

  void userReturn() {
    const ir::Function& function = *origin_.function;
    const Frame& left = facts_.left;
    const ir::Shape* result = function.result;
    const PointerClass* smart = left.self != 0 ? view_.run.pointers.find(function.owner) : nullptr;
    const std::string name = function.owner != nullptr && function.owner->isLambda ? "The lambda" : code(function.name);
    const std::string self = left.self != 0 ? nameOfTarget(view_, left.self, function.owner) : "";
    std::string sentence = say("{} returns.", name);
    if (function.kind == ir::FunctionKind::Destructor) {
      sentence = say("`{}` has finished with {}.", function.identifier, self);
    } else if (smart != nullptr && (isConstructor(function) || isAssignment(function) || result == nullptr ||
                                    result->kind == ir::ShapeKind::Void)) {
      sentence = say("After {}, {} {}.", isConstructor(function) ? "its constructor" : code(function.identifier), self,
                     describePointer(view_, {smart, left.self}));
    } else if (isConstructor(function)) {
      sentence = say("The constructor of `{}` has finished with {}.", function.owner->name, self);
    } else if (result != nullptr && result->scalar != ir::Scalar::None) {
      const std::uint64_t value = extended(event_.value, result->scalar);
      const char* pattern = result->scalar != ir::Scalar::Pointer || value == 0 ? "{} returns {}."
                            : result->kind == ir::ShapeKind::Reference          ? "{} returns a reference to {}."
                                                                                : "{} returns a pointer to {}.";
      sentence = say(pattern, name,
                     result->scalar == ir::Scalar::Pointer ? pointee(value, *result) : scalarText(*result, value));
    } else if (event_.address != 0) {
      sentence =
          say("{} returns; its result was built directly in {}.", name, nameOfPlace(view_, event_.address, result));
    }
    set(StepKind::Return, say("return from {}", function.name), std::move(sentence));
  }

  // The library has done something for the user: say what is different now.
  void libraryWork() {
    const Frame& left = facts_.left;
    if (const std::string text = printedSince(view_, facts_.outputBefore, facts_.errorOutputBefore); !text.empty()) {
      return set(StepKind::Output, say("print {}", quoted(text)), say("The program prints `{}`.", quoted(text)));
    }
    if (std::string text = tellTransfers(view_, view_.step() - 1); !text.empty())
      return set(StepKind::Stream, left.function != nullptr ? std::string(left.function->identifier) : "read", text);
    if (left.function == nullptr) {
      const std::string place = nameOfAllocation(view_, allocationOf(event_.address));
      return set(StepKind::Store, say("write {}", place),
                 say("{} of {} are written.", counted(event_.size, "byte"), place));
    }
    const auto isInResult = [&](const Write& write) {
      return allocationOf(write.address) == allocationOf(event_.address);
    };
    const bool isOfResult = left.self == 0 || (event_.address != 0 && std::ranges::all_of(facts_.writes, isInResult));
    const Pointer object = isOfResult ? event_.address : left.self;
    const ir::Shape* shape = isOfResult ? left.function->result : left.owner();
    if (!isOfResult && shape->identifier == "__bit_reference" && !isConstructor(*left.function)) return tellBit(object);
    const bool isOfContainer = !isOfResult && isContainer(*shape);
    if (!isOfContainer && tellHandover(view_, summary_)) return;
    const std::string called = code(left.function->identifier);
    // A distribution, for one, changes only the engine that it is given.
    const auto isInObject = [&](const Write& write) { return write.address - object < shape->size; };
    const bool isUntouched = shape != nullptr && shape->role == role::kOpaque && !isConstructor(*left.function) &&
                             !left.is(ir::FunctionKind::Destructor) && std::ranges::none_of(facts_.writes, isInObject);
    if (object == 0 || shape == nullptr || isUntouched) return set(StepKind::Store, called, changesBy(called));

    const std::string name = nameOfTarget(view_, object, shape);
    const std::string now = state(*shape, object);
    std::string sentence;
    if (left.is(ir::FunctionKind::Destructor)) {
      sentence = say("{} is destroyed.", name);
    } else if (isConstructor(*left.function) || isOfResult) {
      sentence = now.empty() ? say("{} is created.", name) : say("{} is created, and {}.", name, now);
    } else {
      sentence = now.empty() ? say("{} changes {}.", called, name) : say("After {}, {} {}.", called, name, now);
    }
    if (isOfContainer && shape->role == role::kSequence && hasRegrown(view_, object)) {
      sentence += " It had no room left, so its elements have moved to new storage.";
    }
    set(StepKind::Store, say("{} {}", name, now.empty() ? called : now), std::move(sentence));
  }

  // What stands in for an element of a vector<bool> changes that element, and not itself.
  void tellBit(Pointer standIn) {
    const Pointer element = memory_.pointerAt(standIn);
    const char* value = memory_.read(element, ir::Scalar::Bool).value_or(0) != 0 ? "true" : "false";
    const std::string place = nameOfPlace(view_, element);
    set(StepKind::Store, say("{} = {}", place, value), say("{} is set to {}.", place, value));
  }

  // For a function such as `swap` or `strcpy`, which has no one object of its own.
  [[nodiscard]] std::string changesBy(const std::string& called) const {
    std::vector<std::string> changed;
    for (const Write& write : facts_.writes) {
      if (changed.size() > kMostNamedChanges) return say("{} changes {} and more.", called, changed[0]);
      const Allocation& whole = memory_.allocationAt(write.address);
      const bool isLibrarys =
          whole.kind == AllocationKind::Global && !view_.run.site(whole.origin).global->span.isUser();
      // Such as what `setw` returns.
      const bool isPrivate = whole.shape != nullptr && !whole.shape->span.isUser() &&
                             whole.kind == AllocationKind::Local && whole.shape->identifier.starts_with("__");
      if (isLibrarys || isPrivate || !memory_.isLive(write.address)) continue;
      const bool isObject = whole.shape != nullptr && whole.shape->kind == ir::ShapeKind::Class;
      std::string name =
          isObject ? nameOfPlace(view_, write.address) : nameOfAllocation(view_, allocationOf(write.address));
      if (std::ranges::find(changed, name) == changed.end()) changed.push_back(std::move(name));
    }
    return changed.empty() ? say("{} does its work.", called) : say("{} changes {}.", called, listed(changed));
  }

  void thrown() {
    const std::string exception = nameOfAllocation(view_, allocationOf(event_.address));
    const Frame* library = libraryCall(memory_);
    const bool isCaught = !view_.run.recording.fault || view_.run.recording.fault->address != event_.address;
    const std::string what = library != nullptr
                                 ? say("`{}` throws {}", library->function->identifier, exception)
                                 : say(event_.value == 1 ? "{} is thrown again" : "{} is thrown", exception);
    set(StepKind::Throw, say("throw {}", exception), what + (isCaught ? ", and the stack unwinds to a handler." : "."));
  }

  void statement() {
    const ir::Node* node = origin_.operation;
    const std::string excerpt = excerptOf(view_, origin_.span);
    if (node != nullptr && !isStatement(node->op)) {
      const std::string value = scalarText({.scalar = node->scalar}, extended(event_.value, node->scalar));
      const std::string sentence = say("{} is {}", excerpt.empty() ? "The condition" : excerpt, value);
      return set(StepKind::Statement, sentence, sentence + ".");
    }
    const ir::Op op = node != nullptr ? node->op : ir::Op::Evaluate;
    if (op == ir::Op::Goto) return set(StepKind::Statement, "goto", say("`goto` jumps to {}.", code(node->name)));
    if (op == ir::Op::Break || op == ir::Op::Continue) {
      return set(StepKind::Statement, op == ir::Op::Break ? "break" : "continue",
                 op == ir::Op::Break ? "`break` jumps out." : "`continue` goes on to the next turn.");
    }
    if (op == ir::Op::Declare && node->local->kind == ir::LocalKind::Hidden) {
      return set(StepKind::Statement, "unpack",
                 "The names in brackets will stand for the parts of one unnamed object.");
    }
    if (op == ir::Op::Declare || op == ir::Op::DeclareStatic) {
      const std::string name = code(op == ir::Op::Declare ? node->local->name : Name(node->global->name));
      const bool isUnset = op == ir::Op::Declare && !hasInitializer(*node) && !node->local->shape->isLambda &&
                           (node->local->shape->kind != ir::ShapeKind::Class || !node->local->shape->fields.empty());
      return set(StepKind::Statement, say("declare {}", name),
                 say(isUnset ? "{} is declared, with no value yet." : "{} is created.", name));
    }
    const ir::Node* evaluated = op == ir::Op::Evaluate && node != nullptr ? node->operands[0] : nullptr;
    if (evaluated != nullptr && evaluated->op == ir::Op::Delete)
      return set(StepKind::Statement, "delete null", "The pointer is null, so `delete` does nothing.");
    const ir::Function* called = evaluated != nullptr ? evaluated->function : nullptr;
    if (called != nullptr && isAssignment(*called) && called->owner->role == role::kOwner && !excerpt.empty()) {
      return set(StepKind::Statement, excerpt,
                 say("Both sides of {} already have the same address, so nothing changes.", excerpt));
    }
    set(StepKind::Statement, excerpt.empty() ? "statement" : excerpt,
        say("{} changes nothing that is shown here.", excerpt.empty() ? "This statement" : excerpt));
  }

  static std::string objectsAndCounters(std::size_t objects, std::size_t counters) {
    if (counters == 0) return counted(objects, "object");
    return (objects == 0 ? "" : counted(objects, "object") + " and ") + counted(counters, "counter");
  }

  void end() {
    const std::size_t leaks = view_.run.aftermath.leaks.size() + view_.run.aftermath.leakedFunctions.size();
    const std::size_t counters = std::ranges::count_if(view_.run.aftermath.leaks, [&](const analysis::Leak& leak) {
      return view_.run.catalog.find(leak.object)->leaksAsCounter();
    });
    const std::size_t kept = view_.run.aftermath.reachableObjects;
    const auto made = std::ranges::count_if(view_.run.catalog.entries(), [&](const Entry& entry) {
      return entry.hasObject() && !entry.isRuntime && memory_.allocation(entry.id).isHeap();
    });
    std::string verdict = made == 0   ? "it put no object on the heap"
                          : made == 1 ? "its one heap object has been freed"
                          : made == 2 ? "both of its heap objects have been freed"
                                      : say("all of its {} have been freed", counted(made, "heap object"));
    if (view_.run.aftermath.unfreedBlocks > 0) verdict = "nothing has leaked, though some memory was still in use";
    if (kept > 0) verdict = say("nothing has leaked, though global pointers still hold {}", counted(kept, "object"));
    if (leaks > 0)
      verdict = say("{} {} leaked", objectsAndCounters(leaks - counters, counters), leaks == 1 ? "has" : "have");
    set(StepKind::End, "end", say("The program has ended, and {}.", verdict));
  }

  const StepView& view_;
  const Memory& memory_;

  const StepFacts& facts_;
  const Event& event_;
  const Site& origin_;
  StepSummary& summary_;
};

// Of those that became unreachable after step `since`.
std::string tellLeaks(const StepView& view, StepNumber since) {
  constexpr std::size_t kMostNamedLosses = 4;
  std::vector<std::string> lost;
  std::size_t total = 0;
  bool isCycle = false;
  for (const Leak* leak : std::span(view.run.leaksAt(since + 1).begin(), view.run.leaksAt(view.step()).end())) {
    isCycle = isCycle || leak->cause == LeakCause::Cycle;
    if (view.run.catalog.find(leak->object)->kind == EntryKind::Counter) continue;
    if (++total <= kMostNamedLosses) lost.push_back(nameOfAllocation(view, leak->object));
  }
  if (total == 0) return "";
  return say(" Nothing can reach {} any more{}: {} leaked.", listed(lost, total),
             isCycle ? ", but a cycle keeps the counts above 0" : "", total == 1 ? "it has" : "they have");
}

// Adds what else the steps after `since` did, beside what the sentence is about.
void addSideEffects(const StepView& view, StepNumber since, const std::string& printed,
                    std::span<const Diagnostic> diagnostics, StepSummary& summary) {
  if (!printed.empty())
    summary.sentence +=
        say(summary.sentence.empty() ? "The program prints `{}`." : " It prints `{}`.", quoted(printed));
  if (summary.kind != StepKind::End) summary.sentence += tellLeaks(view, since);
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.step <= since || diagnostic.step > summary.step || diagnostic.kind == "leak") continue;
    if (diagnostic.severity == Severity::Error && view.isAtFault()) {
      summary = {summary.step, StepKind::Fault, diagnostic.span, summary.depth, diagnostic.kind, diagnostic.message};
      return;
    }
    summary.sentence += say(diagnostic.severity == Severity::Warning ? " Warning: {}" : " {}", diagnostic.message);
  }
}

}  // namespace

StepSummary narrateEvent(const StepView& view) {
  StepSummary summary{.step = view.step()};
  if (summary.step == 0)
    return {.kind = StepKind::Start, .label = "start", .sentence = "The program is about to start."};

  const StepFacts& facts = view.facts();
  const bool isEntering = facts.event.kind == EventKind::Call && belongsToUser(view.memory().frames().back().function);
  const std::uint32_t depth = std::max(view.memory().frames().back().depth, facts.left.depth) - (isEntering ? 1 : 0);
  summary.depth = std::max(depth, 1U) - 1;
  summary.span = spanOf(view.run.recording, facts.event);
  if (!view.isAtFault()) {
    Narrator(view, summary).tell();
  } else if (view.run.recording.isWaiting()) {
    summary = {summary.step, StepKind::Stream, summary.span, summary.depth, "wait", "The program waits for input."};
  }
  summary.sentence = capitalized(std::move(summary.sentence));
  summary.label = withoutBackticks(std::move(summary.label));
  return summary;
}

StepSummary narrate(const StepView& view, std::span<const Diagnostic> diagnostics) {
  StepSummary summary = narrateEvent(view);
  if (summary.step == 0) return summary;
  if (summary.deleted && summary.deleted->box.kind == BoxKind::Object)
    summary.sentence += tellRemains(view, *view.run.catalog.find(summary.deleted->box.number));
  const StepFacts& facts = view.facts();
  const bool isTold = summary.kind == StepKind::Output;
  addSideEffects(view, summary.step - 1, isTold ? "" : printedSince(view, facts.outputBefore, facts.errorOutputBefore),
                 diagnostics, summary);
  return summary;
}

StepSummary narrateStop(const StepView& view, Grain grain, std::span<const Diagnostic> diagnostics) {
  const Timeline& timeline = view.run.timeline;
  const bool isOfLine = grain <= Grain::Line && view.step() != 0 && !view.isAtFault();
  StepSummary summary = isOfLine ? narrateEvent(view) : narrate(view, diagnostics);
  // Having stepped over a call, one is at the line that made it.
  const SiteId caller = view.memory().frames().back().depth > 0 ? view.facts().left.calledAt : kNoSite;
  if (grain < Grain::Line && isOfLine && caller != kNoSite) {
    summary.span = view.run.site(caller).span;
    if (summary.kind == StepKind::Return) summary.kind = StepKind::Statement;
  }
  if (grain != Grain::Inside && summary.kind != StepKind::Fault)
    summary.span = timeline.entranceAt(view.step()).value_or(summary.span);
  if (!isOfLine) return summary;
  const StepNumber since = timeline.neighbour(view.step(), -1, grain);
  StepView start(view.run, since);
  const std::string printed = printedSince(view, start.memory().state().output, start.memory().state().errorOutput);
  summary.sentence = tellLine(start, view);
  if (const std::string transfers = tellTransfers(view, since); !transfers.empty())
    summary.sentence += say(summary.sentence.empty() ? "{}" : " {}", transfers);
  addSideEffects(view, since, printed, diagnostics, summary);
  return summary;
}

}  // namespace playground::narration
