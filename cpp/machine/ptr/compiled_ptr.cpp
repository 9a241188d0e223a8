#include "machine/ptr/compiled_ptr.h"

#include <array>
#include <cstddef>
#include <cstdio>
#include <new>
#include <optional>
#include <utility>

namespace playground::stand_in {
namespace {

using Kind = PtrEffect::Kind;
using Line = std::uint32_t;

// The stand-ins say here which line of the header is running, and report its effects to the current Session.
Line currentLine = 0;
void report(PtrEffect effect);

// One of the program's objects.
struct Object {
  Pointer address = 0;

  void operator delete(Object* object, std::destroying_delete_t) { report({Kind::DeleteObject, object->address}); }
};

struct ObjectWithTable : Object {
  struct Table {
    static void __delete(ObjectWithTable* object, Line line = __builtin_LINE()) {
      currentLine = line;
      report({Kind::DeleteObject, object->address});
    }
  };
  static constexpr Table kTable{};

  const Table* __vptr = &kTable;
};

// One of the program's counters.
struct Counter {
  Pointer address = PtrEffect::kNewCounter;
  std::uint64_t count = 0;

  Counter() = default;
  explicit Counter(std::uint64_t first, Line line = __builtin_LINE()) : count(first) { currentLine = line; }
  operator std::uint64_t() const { return count; }

  static void* operator new(std::size_t);
  static void operator delete(void*) {}  // only for a constructor that throws
  void operator delete(Counter* counter, std::destroying_delete_t) { report({Kind::DeleteCounter, counter->address}); }
};

// An operator may have no default argument to learn its line from, but the conversion of its operand may.
struct CounterOperand {
  Counter& counter;

  CounterOperand(Counter& operand, Line line = __builtin_LINE()) : counter(operand) { currentLine = line; }
};

void operator++(CounterOperand operand) { report({Kind::Count, operand.counter.address, ++operand.counter.count}); }
void operator--(CounterOperand operand) { report({Kind::Count, operand.counter.address, --operand.counter.count}); }

// The header is read inside a namespace with a `std` of its own, so its counters and its trace are the stand-ins'.
namespace header {
namespace std {

using size_t = Counter;
using ::std::nullptr_t;

// TRACE is the first line of a member's body. The line to show is the member's own, just above.
void fputs(const char* text, FILE*, Line line = __builtin_LINE()) {
  currentLine = line - 1;
  report({.kind = Kind::Enter, .text = text});
}

}  // namespace std

// `delete` passes nothing that could carry a default argument, so it gets its line as leak trackers give it one.
#define delete currentLine = __LINE__, delete
#define PTR_TRACE
#include "ptr.h"
#undef PTR_TRACE
#undef delete

struct FieldAccess;

// Every Ptr is a friend of every other, this one too.
template <>
class __rt::Ptr<FieldAccess> {
 public:
  static auto& addr(auto& pointer) { return pointer.addr; }
  static auto& counter(auto& pointer) { return pointer.counter; }
};

}  // namespace header

using header::__rt::Ptr;
using Fields = Ptr<header::FieldAccess>;

// One operation in progress, with the stand-ins for what it can reach.
class Session {
 public:
  static inline Session* current = nullptr;

  explicit Session(std::vector<PtrEffect>& effects) : effects_(effects) {}

  template <typename T>
  void run(const PtrOperation& operation);

  Counter* roomForNewCounter() { return &newCounter_; }

  // The Ptr's own fields are plain pointers and report nothing, so they are looked at before each change of a count.
  void report(PtrEffect effect) {
    if (effect.kind == Kind::Count && reportFields_ != nullptr) reportFields_(*this);
    add(effect);
  }

 private:
  // Room for a Ptr that is built and destroyed only when the operation says so.
  template <typename T>
  union Slot {
    Slot() {}
    ~Slot() {}
    Ptr<T> pointer;
  };

  void add(PtrEffect effect) { effects_.emplace_back(effect).line = currentLine; }

  // Equal addresses get the same stand-in.
  ObjectWithTable* objectFor(Pointer address) {
    if (address == 0) return nullptr;
    const bool takesFirst = objects_[0].address == 0 || objects_[0].address == address;
    ObjectWithTable& object = objects_[takesFirst ? 0 : 1];
    object.address = address;
    return &object;
  }

  Counter* counterFor(const PtrState& state) {
    if (counterCount_ != 0 && counters_[0].address == state.counter) return counters_.data();
    Counter& counter = counters_[counterCount_++];
    counter.address = state.counter;
    counter.count = state.count;
    return &counter;
  }

  template <typename T>
  Ptr<T>& fill(Slot<T>& slot, const PtrState& state) {
    Fields::addr(slot.pointer) = objectFor(state.addr);
    Fields::counter(slot.pointer) = counterFor(state);
    return slot.pointer;
  }

  void reportChangedFields(const Object* object, const Counter* counter) {
    const Pointer addr = object != nullptr ? object->address : 0;
    if (std::exchange(seenAddr_, addr) != addr) add({Kind::SetAddr, addr});
    if (std::exchange(seenCounter_, counter) == counter) return;
    const bool isNew = counter == &newCounter_;
    if (isNew) add({Kind::NewCounter});
    add({Kind::SetCounter, counter->address});
    if (isNew) add({Kind::Count, counter->address, counter->count});
  }

  std::vector<PtrEffect>& effects_;
  std::array<ObjectWithTable, 2> objects_{};
  std::array<Counter, 2> counters_{};
  std::size_t counterCount_ = 0;
  Counter newCounter_;

  void* self_ = nullptr;
  void (*reportFields_)(Session&) = nullptr;
  std::optional<Pointer> seenAddr_;
  const Counter* seenCounter_ = nullptr;
};

template <typename T>
void Session::run(const PtrOperation& operation) {
  Slot<T> self;
  Slot<T> other;
  Slot<const T> otherType;
  self_ = &self.pointer;
  reportFields_ = [](Session& session) {
    Ptr<T>& pointer = *static_cast<Ptr<T>*>(session.self_);
    session.reportChangedFields(Fields::addr(pointer), Fields::counter(pointer));
  };
  switch (operation.member) {
    case PtrMember::Constructor:
      new (self_) Ptr<T>(objectFor(operation.other.addr));
      break;
    case PtrMember::CopyConstructor:
      new (self_) Ptr<T>(fill(other, operation.other));
      break;
    case PtrMember::ConvertingConstructor:
      new (self_) Ptr<T>(fill(otherType, operation.other));
      break;
    case PtrMember::Destructor:
      reportFields_ = nullptr;
      fill(self, operation.self).~Ptr();
      return;
    case PtrMember::Assignment:
      seenAddr_ = operation.self.addr;
      seenCounter_ = Fields::counter(fill(self, operation.self));
      self.pointer = fill(other, operation.other);
      break;
  }
  reportFields_(*this);
}

void report(PtrEffect effect) { Session::current->report(effect); }
void* Counter::operator new(std::size_t) { return Session::current->roomForNewCounter(); }

}  // namespace
}  // namespace playground::stand_in

void playground::runCompiledPtr(const PtrOperation& operation, std::vector<PtrEffect>& effects) {
  using stand_in::Session;
  effects.clear();
  Session session(effects);
  Session::current = &session;
  if (operation.hasTable) {
    session.run<stand_in::ObjectWithTable>(operation);
  } else {
    session.run<stand_in::Object>(operation);
  }
  Session::current = nullptr;
}
