#include "machine/ptr/compiled_ptr.h"

#include <array>
#include <new>
#include <optional>
#include <utility>

namespace playground {
namespace {

// What the header's TRACE and WATCH call.
struct PtrListener {
  static void entered(const char* text, std::uint32_t line);
  static void counted(std::uint32_t line);
  static void deletedObject(std::uint32_t line) { counted(line); }
  static void deletedCounter(std::uint32_t line);
};

struct FieldAccess;

}  // namespace
}  // namespace playground

#define PTR_OBSERVER playground::PtrListener
#include "ptr.h"
#undef PTR_OBSERVER

// Every Ptr is a friend of every other, this one too.
template <>
class __rt::Ptr<playground::FieldAccess> {
 public:
  template <typename T>
  static T*& addr(Ptr<T>& pointer) {
    return pointer.addr;
  }
  template <typename T>
  static std::size_t*& counter(Ptr<T>& pointer) {
    return pointer.counter;
  }
};

namespace playground {
namespace {

using PtrFields = __rt::Ptr<FieldAccess>;
using EffectKind = PtrEffect::Kind;

// Stands for one of the program's objects.
struct PlainObject {
  Pointer address = 0;
  bool isDeleted = false;

  void operator delete(PlainObject* object, std::destroying_delete_t) { object->isDeleted = true; }
};

struct ObjectWithTable : PlainObject {
  struct Table {
    void (*__delete)(ObjectWithTable*);
  };
  static void noteDeletion(ObjectWithTable* object) { object->isDeleted = true; }
  static constexpr Table kTable{noteDeletion};

  const Table* __vptr = &kTable;
};

// Stands for one of the program's counters. The header may delete `cell`.
struct CounterCopy {
  Pointer address = 0;
  std::size_t* cell = nullptr;
  std::size_t seen = 0;
};

// One operation in progress, with the stand-ins for what it can reach.
class PtrSession {
 public:
  static inline PtrSession* current = nullptr;

  PtrSession(const PtrOperation& operation, std::vector<PtrEffect>& effects)
      : operation_(operation), effects_(effects) {
    current = this;
  }
  PtrSession(const PtrSession&) = delete;
  PtrSession& operator=(const PtrSession&) = delete;
  ~PtrSession() {
    for (const CounterCopy& counter : counters_) delete counter.cell;
    current = nullptr;
  }

  template <typename Object>
  void run();

  void enter(const char* text, std::uint32_t line) {
    line_ = line;
    effects_.push_back({.kind = EffectKind::Enter, .line = line, .text = text});
  }

  void noteChanges(std::uint32_t line) {
    line_ = line;
    if (readSelf_ != nullptr) readSelf_(*this);
    for (CounterCopy& counter : counters_) {
      if (counter.cell == nullptr || *counter.cell == counter.seen) continue;
      counter.seen = *counter.cell;
      lastCounted_ = &counter;
      // Widened by its sign, so that a count that falls below zero is the same in a 32-bit build.
      add(EffectKind::Count, counter.address, static_cast<std::uint64_t>(static_cast<std::ptrdiff_t>(counter.seen)));
    }
    for (ObjectWithTable& object : objects_) {
      if (std::exchange(object.isDeleted, false)) add(EffectKind::DeleteObject, object.address);
    }
  }

  void noteDeletedCounter(std::uint32_t line) {
    line_ = line;
    if (lastCounted_ == nullptr) return;
    lastCounted_->cell = nullptr;
    add(EffectKind::DeleteCounter, lastCounted_->address);
  }

 private:
  // Room for a Ptr that is built and destroyed only when the operation says so.
  template <typename Object>
  union Slot {
    Slot() {}
    ~Slot() {}
    __rt::Ptr<Object> pointer;
  };

  void add(EffectKind kind, Pointer target, std::uint64_t count = 0) {
    effects_.push_back({.kind = kind, .line = line_, .target = target, .count = count});
  }

  // Equal addresses get the same stand-in.
  ObjectWithTable* objectFor(Pointer address) {
    if (address == 0) return nullptr;
    ObjectWithTable& object = objects_[objects_[0].address == 0 || objects_[0].address == address ? 0 : 1];
    object.address = address;
    return &object;
  }

  std::size_t* cellFor(const PtrState& state) {
    CounterCopy& counter = counters_[counters_[0].cell == nullptr || counters_[0].address == state.counter ? 0 : 1];
    const auto count = static_cast<std::size_t>(state.count);
    if (counter.cell == nullptr) counter = {state.counter, new std::size_t(count), count};
    return counter.cell;
  }

  template <typename Object>
  __rt::Ptr<Object>& fill(Slot<Object>& slot, const PtrState& state) {
    PtrFields::addr(slot.pointer) = static_cast<Object*>(objectFor(state.addr));
    PtrFields::counter(slot.pointer) = cellFor(state);
    return slot.pointer;
  }

  void noteFields(const PlainObject* object, std::size_t* cell) {
    const Pointer addr = object != nullptr ? object->address : 0;
    if (std::exchange(addr_, addr) != addr) add(EffectKind::SetAddr, addr);
    if (std::exchange(cell_, cell) == cell) return;
    for (const CounterCopy& counter : counters_) {
      if (counter.cell == cell) return add(EffectKind::SetCounter, counter.address);
    }
    counters_.back() = {PtrEffect::kNewCounter, cell, *cell};
    add(EffectKind::NewCounter, 0);
    add(EffectKind::SetCounter, PtrEffect::kNewCounter);
    add(EffectKind::Count, PtrEffect::kNewCounter, *cell);
  }

  const PtrOperation& operation_;
  std::vector<PtrEffect>& effects_;
  std::array<ObjectWithTable, 2> objects_{};
  std::array<CounterCopy, 3> counters_{};
  CounterCopy* lastCounted_ = nullptr;
  std::uint32_t line_ = 0;
  void* self_ = nullptr;
  void (*readSelf_)(PtrSession&) = nullptr;
  // The fields of `self_` as last noted.
  std::optional<Pointer> addr_;
  std::size_t* cell_ = nullptr;
};

template <typename Object>
void PtrSession::run() {
  using Ptr = __rt::Ptr<Object>;
  Slot<Object> self;
  Slot<Object> other;
  Slot<const Object> otherType;
  self_ = &self.pointer;
  readSelf_ = [](PtrSession& session) {
    Ptr& pointer = *static_cast<Ptr*>(session.self_);
    session.noteFields(PtrFields::addr(pointer), PtrFields::counter(pointer));
  };
  switch (operation_.member) {
    case PtrMember::Constructor:
      new (self_) Ptr(static_cast<Object*>(objectFor(operation_.other.addr)));
      break;
    case PtrMember::CopyConstructor:
      new (self_) Ptr(fill(other, operation_.other));
      break;
    case PtrMember::ConvertingConstructor:
      new (self_) Ptr(fill(otherType, operation_.other));
      break;
    case PtrMember::Destructor:
      readSelf_ = nullptr;
      fill(self, operation_.self).~Ptr();
      break;
    case PtrMember::Assignment:
      addr_ = operation_.self.addr;
      cell_ = PtrFields::counter(fill(self, operation_.self));
      self.pointer = fill(other, operation_.other);
      break;
  }
  noteChanges(line_);
}

void PtrListener::entered(const char* text, std::uint32_t line) { PtrSession::current->enter(text, line); }
void PtrListener::counted(std::uint32_t line) { PtrSession::current->noteChanges(line); }
void PtrListener::deletedCounter(std::uint32_t line) { PtrSession::current->noteDeletedCounter(line); }

}  // namespace

void runCompiledPtr(const PtrOperation& operation, std::vector<PtrEffect>& effects) {
  effects.clear();
  PtrSession session(operation, effects);
  if (operation.hasTable) {
    session.run<ObjectWithTable>();
  } else {
    session.run<PlainObject>();
  }
}

}  // namespace playground
