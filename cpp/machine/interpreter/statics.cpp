// What lasts for the whole run, and the end of the run.
#include "machine/interpreter/machine.h"

namespace playground {

Machine::StaticSlot& Machine::slot(std::int64_t index) {
  const auto place = static_cast<std::size_t>(index);
  if (place >= slots_.size()) slots_.resize(place + 1);
  return slots_[place];
}

Pointer Machine::staticAddress(std::int64_t index, SiteId origin) {
  Pointer& address = slot(index).address;
  if (address != 0) return address;
  const Site& site = siteOf(origin);
  if (site.global != nullptr && site.global->isLate && site.operation->op != ir::Op::DeclareStatic) {
    recorder_.fail(
        {.kind = FaultKind::Library,
         .name = "uninitialized-read",
         .text = "`" + site.global->name + "` is used before the line that declares it has run",
         .remedy = "move its declaration up, above the line that leads here. A snippet runs from top to bottom."});
  }
  if (site.global == nullptr) {
    address = memory_.allocate(site.table != nullptr ? AllocationKind::Table : AllocationKind::Function, nullptr, 0);
  } else if (site.global->bytes.empty()) {
    address = memory_.allocate(AllocationKind::Global, site.global->shape, site.global->shape->size);
    if (site.global->hasConstructor && site.operation->op != ir::Op::DeclareStatic) memory_.setReadable(address, false);
  } else {
    address = memory_.allocateLiteral(*site.global);
  }
  return address;
}

// Of a table or a type_info that no instruction names.
Pointer Machine::addressOnDemand(const void* entity, const Site& site) {
  const std::uint32_t index = bytecode_.slotOf(entity);
  if (slot(index).address != 0) return slot(index).address;
  const SiteId origin = std::exchange(recorder_.origin, bytecode_.add(site));
  const Pointer address = staticAddress(index, recorder_.origin);
  recorder_.origin = origin;
  return address;
}

bool Machine::beginInitializing(std::int64_t index) {
  const auto [address, isInitialized] = slot(index);
  if (!isInitialized && address != 0) memory_.setReadable(address, true);
  return !isInitialized;
}

void Machine::markInitialized(const Instruction& instruction, Pointer address) {
  slot(instruction.number).isInitialized = true;
  const Site& site = siteOf(instruction.site);
  if (site.global->isConst) memory_.setConstant(address, true);
  if (site.shape->destructor == nullptr) return;
  statics_.push_back({.kind = CleanupKind::Destroy,
                      .origin = instruction.site,
                      .size = site.global->shape->size,
                      .address = address,
                      .shape = site.shape});
}

// After exit(), this goes on top of the frames that are open: they are never unwound.
void Machine::startDriver(std::uint32_t instruction, Value value) {
  const std::uint32_t base = frames_.empty() ? 0 : frame().base + frame().routine->registerCount;
  prepare(driver_, base);
  registers_[base] = value;
  frames_.push_back({.routine = &driver_,
                     .next = &driver_.code[instruction],
                     .base = base,
                     .cleanupBase = cleanups_.size(),
                     .site = recorder_.site});
}

void Machine::beginExit(Value status) {
  isExiting_ = true;
  recorder_.recording.exitStatus = static_cast<int>(status);
  recorder_.recording.exitStep = recorder_.stepCount();
  recorder_.record(EventKind::Exit, 0, status);
}

bool Machine::nextStatic() {
  frame().site = kNoSite;
  if (statics_.empty()) return false;
  // Its destruction is charged to its declaration.
  if (siteOf(statics_.back().origin).node != nullptr) frame().site = statics_.back().origin;
  memory_.setConstant(statics_.back().address, false);
  push(statics_.back());
  statics_.pop_back();
  return true;
}

}  // namespace playground
