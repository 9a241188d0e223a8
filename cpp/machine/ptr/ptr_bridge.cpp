#include "machine/ptr/ptr_bridge.h"

namespace playground {
namespace {

constexpr std::int64_t kCounterFieldOffset = 8;
// For a counter that is gone. If the header changes it, storing the change is the fault.
constexpr std::uint64_t kUnknownCount = 2;

const ir::Shape& counterShape() {
  static const ir::Shape shape{.kind = ir::ShapeKind::Number, .name = "size_t", .scalar = ir::Scalar::U64, .size = 8};
  return shape;
}

}  // namespace

PtrBridge::PtrBridge(Memory& memory, Recorder& recorder, Bytecode& bytecode)
    : memory_(memory),
      recorder_(recorder),
      fieldSite_(bytecode.add({.scalar = ir::Scalar::Pointer})),
      countSite_(bytecode.add({.scalar = ir::Scalar::U64, .shape = &counterShape()})) {}

PtrState PtrBridge::stateOf(Pointer ptr) {
  const Pointer addr = memory_.load(ptr, ir::Scalar::Pointer);
  const Pointer counter = memory_.load(advance(ptr, kCounterFieldOffset), ir::Scalar::Pointer);
  return {addr, counter, memory_.isLive(counter) ? memory_.load(counter, ir::Scalar::U64) : kUnknownCount};
}

Pointer PtrBridge::begin(const PtrCall& call, std::size_t depth) {
  PtrOperation operation{.member = call.member, .hasTable = call.hasTable};
  if (needsConstructedSelf(call.member)) operation.self = stateOf(call.self);
  if (call.member != PtrMember::Constructor && call.member != PtrMember::Destructor)
    operation.other = stateOf(call.other);
  if (call.member == PtrMember::Constructor || call.member == PtrMember::ConvertingConstructor)
    operation.other.addr = call.address;
  runCompiledPtr(operation, effects_);

  for (auto effect = effects_.begin(); effect != effects_.end(); ++effect) {
    apply(*effect, call);
    if (effect->kind != PtrEffect::Kind::DeleteObject) continue;
    // What is this deep already was left behind by an exception.
    while (!pending_.empty() && pending_.back().depth >= depth) pending_.pop_back();
    for (auto later = effects_.end() - 1; later != effect; --later) pending_.push_back({depth, *later});
    // Through a table, the first thing to go wrong would be reading __vptr; the mistake is the second deletion.
    if (call.hasTable && !memory_.isLive(effect->target))
      memory_.deallocate(effect->target, Access::Delete, memory_.allocationAt(effect->target).shape);
    return effect->target;
  }
  return 0;
}

void PtrBridge::resume(std::size_t depth) {
  while (!pending_.empty() && pending_.back().depth >= depth) {
    const PendingEffect next = pending_.back();
    pending_.pop_back();
    if (next.depth == depth) apply(next.effect, {});
  }
}

void PtrBridge::apply(const PtrEffect& effect, const PtrCall& call) {
  using Kind = PtrEffect::Kind;
  const Pointer target = effect.target == PtrEffect::kNewCounter ? newCounter_ : effect.target;
  recorder_.headerLine = effect.line;
  recorder_.origin = effect.kind == Kind::SetAddr || effect.kind == Kind::SetCounter ? fieldSite_ : countSite_;
  switch (effect.kind) {
    case Kind::Enter:
      if (call.isTraced) recorder_.print(1, effect.text);
      break;
    case Kind::NewCounter:
      newCounter_ = memory_.allocate(AllocationKind::Counter, &counterShape(), counterShape().size);
      break;
    case Kind::SetAddr:
      memory_.store(call.self, ir::Scalar::Pointer, target);
      break;
    case Kind::SetCounter:
      memory_.store(advance(call.self, kCounterFieldOffset), ir::Scalar::Pointer, target);
      break;
    case Kind::Count:
      memory_.storeCount(target, ir::Scalar::U64, effect.count);
      break;
    case Kind::DeleteObject:
      break;
    case Kind::DeleteCounter:
      memory_.deallocate(target, Access::Delete, nullptr);
      break;
  }
}

}  // namespace playground
