#include "replay/memory.h"

#include <algorithm>

#include "program/roles.h"
#include "replay/anatomy.h"

namespace playground::replay {
namespace {

// A spare block keeps this much room, to save allocating it for the next variable.
constexpr std::size_t kKeptCells = 256;

bool isStorage(const Allocation& allocation) {
  return allocation.kind == AllocationKind::Buffer ||
         (allocation.isHeap() && allocation.shape != nullptr && allocation.shape->role == role::kNode);
}

}  // namespace

bool belongsToUser(const ir::Function* function) {
  if (function == nullptr || function->origin == ir::Origin::Library) return false;
  return function->origin == ir::Origin::User || (function->owner != nullptr && function->owner->span.isUser());
}

bool isLibraryLocal(const Recording& recording, Pointer address) {
  const Allocation& home = recording.allocations[allocationOf(address)];
  return home.kind == AllocationKind::Local && recording.sites[home.origin].node == nullptr;
}

std::uint32_t elementsOf(const Memory& memory, const ir::Shape& shape, Pointer address) {
  if (const std::optional<Part> length = partWithRole(shape, role::kLength)) {
    return memory.read(address + length->offset, length->shape->scalar).value_or(0);
  }
  const Part begin = *partWithRole(shape, role::kBegin);
  const Pointer first = memory.pointerAt(address + begin.offset);
  const Pointer end = memory.pointerAt(address + partWithRole(shape, role::kEnd)->offset);
  const bool isWhole = allocationOf(first) == allocationOf(end) && first <= end;
  return isWhole ? (end - first) / std::max(begin.shape->target->size, 1U) : 0;
}

std::uint64_t extended(std::uint64_t bits, ir::Scalar scalar) {
  const unsigned unused = 64 - 8 * std::max(sizeOf(scalar), 1U);
  const bool isSigned = scalar == ir::Scalar::I8 || scalar == ir::Scalar::I16 || scalar == ir::Scalar::I32;
  bits <<= unused;
  return isSigned ? static_cast<std::uint64_t>(static_cast<std::int64_t>(bits) >> unused) : bits >> unused;
}

std::size_t Memory::State::bytes() const {
  return blocks.size() * sizeof(Block) + cellCount * sizeof(Cell) + frames.size() * sizeof(Frame) +
         variables.size() * sizeof(Variable);
}

void Memory::restore(const State& state) {
  state_ = state;
  for (std::uint32_t slot = 0; slot < state_.blocks.size(); ++slot) slots_[state_.blocks[slot].id] = slot;
}

// ---- Reading

std::span<const Variable> Memory::variablesOf(std::size_t frame) const {
  const std::size_t first = frames()[frame].firstVariable;
  const std::size_t end = frame + 1 < frames().size() ? frames()[frame + 1].firstVariable : state_.variables.size();
  return std::span(state_.variables).subspan(first, end - first);
}

bool Memory::isLive(Pointer address) const {
  const Block* block = find(allocationOf(address));
  return block != nullptr && !block->isFreed;
}

std::span<const Cell> Memory::cellsAt(Pointer address, std::uint32_t size) const {
  const Block* block = find(allocationOf(address));
  const auto offset = static_cast<std::uint32_t>(offsetOf(address));
  if (block == nullptr || std::uint64_t{offset} + size > block->cells.size()) return {};
  return {block->cells.data() + offset, size};
}

ByteState Memory::stateAt(Pointer address) const {
  const std::span<const Cell> cells = cellsAt(address, 1);
  return cells.empty() ? ByteState::Destroyed : cells[0].state;
}

std::optional<std::uint64_t> Memory::read(Pointer address, ir::Scalar scalar) const {
  return stateAt(address) == ByteState::Destroyed ? std::nullopt : readRemains(address, scalar);
}

std::optional<std::uint64_t> Memory::readRemains(Pointer address, ir::Scalar scalar) const {
  const std::span<const Cell> cells = cellsAt(address, sizeOf(scalar));
  if (cells.empty() || cells.front().state == ByteState::Unset || cells.back().state == ByteState::Unset) return {};
  const std::uint64_t bits = bitsOf(cells.data(), sizeOf(scalar));
  const bool isForged = scalar == ir::Scalar::Pointer && allocationOf(bits) != 0 &&
                        (cells.front().state == ByteState::Data || allocationOf(bits) >= slots_.size());
  if (isForged) return {};
  return extended(bits, scalar);
}

std::uint64_t Memory::bitsOf(const Cell* cells, std::uint32_t size) {
  std::uint64_t bits = 0;
  while (size > 0) bits = bits << 8U | cells[--size].value;
  return bits;
}

// ---- Applying events

void Memory::apply(const Event& event, PointerObserver* observer) {
  observer_ = observer;
  switch (event.kind) {
    case EventKind::Allocate:
      return allocate(event);
    case EventKind::Free:
      return free(allocationOf(event.address));
    case EventKind::Store:
    case EventKind::Count:
    case EventKind::Fill:
    case EventKind::Write:
    case EventKind::Copy:
      return write(event);
    case EventKind::Destroy:
      if (!cellsAt(event.address, event.size).empty())
        destroy(*edit(allocationOf(event.address)), offsetOf(event.address), offsetOf(event.address) + event.size);
      return;
    case EventKind::Call:
      return call(event);
    case EventKind::Bind:
      state_.variables.push_back({event.address, recording_.sites[event.origin].local, true});
      return;
    case EventKind::Return:
    case EventKind::Unwind:
      return leave();
    case EventKind::Output:
      (event.value == 1 ? state_.output : state_.errorOutput) += event.size;
      return;
    case EventKind::Throw:
      ++state_.exceptionsInFlight;
      return;
    case EventKind::Catch:
      state_.exceptionsInFlight -= std::min(state_.exceptionsInFlight, 1U);
      return;
    case EventKind::Exit:
      state_.isExiting = true;
      return;
    case EventKind::Adopt:
    case EventKind::Delete:
    case EventKind::BeginStatement:
    case EventKind::EndStatement:
    case EventKind::Turn:
    case EventKind::Transfer:
    case EventKind::End:
      return;
  }
}

void Memory::allocate(const Event& event) {
  const AllocationId id = allocationOf(event.address);
  const Allocation& made = allocation(id);
  if (state_.spare.empty()) {
    slots_[id] = static_cast<std::uint32_t>(state_.blocks.size());
    state_.blocks.emplace_back();
  } else {
    slots_[id] = state_.spare.back();
    state_.spare.pop_back();
  }
  Block& block = state_.blocks[slots_[id]];
  block = {.id = id, .cells = std::move(block.cells)};
  block.cells.assign(made.size, {0, made.kind == AllocationKind::Global ? ByteState::Data : ByteState::Unset});
  state_.cellCount += made.size;

  if (made.kind == AllocationKind::Global) state_.globals.push_back(id);
  if (made.kind == AllocationKind::Local) {
    state_.variables.push_back({event.address, recording_.sites[made.origin].local});
  }
  block.frame = static_cast<std::uint32_t>(frames().size() - 1);
  const Frame& maker = frames().back();
  if (!isStorage(made) || maker.owner() == nullptr) return;
  // The members of a map belong to a class between it and its tree, which has no role.
  const ir::Shape* home = allocationAt(maker.self).shape;
  const bool isNodeOfMap = made.shape != nullptr && made.shape->role == role::kNode && !isContainer(*maker.owner()) &&
                           home != nullptr && containerIn(*home, offsetOf(maker.self));
  if (isNodeOfMap || isContainer(*maker.owner())) block.container = maker.self;
}

void Memory::free(AllocationId id) {
  Block* block = edit(id);
  if (block == nullptr || block->isFreed) return;
  destroy(*block, 0, static_cast<std::uint32_t>(block->cells.size()));
  if (allocation(id).kind != AllocationKind::Local) {
    block->isFreed = true;
    state_.fading.push_back(id);
    return;
  }
  std::vector<Variable>& variables = state_.variables;
  for (std::size_t i = variables.size(); i-- > 0;) {
    if (variables[i].isAlias || allocationOf(variables[i].address) != id) continue;
    variables.erase(variables.begin() + static_cast<std::ptrdiff_t>(i));
    for (auto frame = state_.frames.rbegin(); frame->firstVariable > i; ++frame) --frame->firstVariable;
    break;
  }
  forget(*block);
}

void Memory::forget(Block& block) {
  state_.cellCount -= block.cells.size();
  state_.spare.push_back(slots_[block.id]);
  block.id = 0;
  block.cells.clear();
  if (block.cells.capacity() > kKeptCells) block.cells.shrink_to_fit();
}

void Memory::forgetGhosts(StepNumber step, std::vector<AllocationId>& gone) {
  const AllocationId faulty = recording_.fault ? allocationOf(recording_.fault->address) : 0;
  std::erase_if(state_.fading, [&](AllocationId id) {
    Block* ghost = edit(id);
    if (ghost == nullptr || ghost->incoming > 0 || id == faulty) return true;
    if (allocation(id).freedStep + 1 >= step) return false;
    gone.push_back(id);
    forget(*ghost);
    return true;
  });
}

void Memory::write(const Event& event) {
  const ir::Scalar scalar = recording_.sites[event.origin].scalar;
  const std::uint32_t size = isScalarWrite(event.kind) ? sizeOf(scalar) : event.size;
  if (cellsAt(event.address, size).empty()) return;
  Block& block = *edit(allocationOf(event.address));
  const auto begin = static_cast<std::uint32_t>(offsetOf(event.address));
  Cell* cells = &block.cells[begin];
  block.lastWritten = begin;

  dropPointersIn(block, begin, begin + size);
  const bool storesPointer =
      isScalarWrite(event.kind) && scalar == ir::Scalar::Pointer && allocationOf(event.value) != 0;
  if (isScalarWrite(event.kind)) {
    const ByteState state = storesPointer ? ByteState::PointerTail : ByteState::Data;
    for (std::uint32_t i = 0; i < size; ++i) cells[i] = {static_cast<std::uint8_t>(event.value >> (8 * i)), state};
  } else if (event.kind == EventKind::Fill) {
    std::fill_n(cells, size, Cell{static_cast<std::uint8_t>(event.value), ByteState::Data});
  } else {
    std::copy_n(recording_.cells.begin() + event.cells, size, cells);
    block.hadPointer = true;
  }
  if (storesPointer) {
    cells[0].state = ByteState::PointerHead;
    block.hadPointer = true;
    noteContainer(event.address, event.value);
  }
  holdPointersIn(block, begin, begin + size);
}

// Storage changes hands when a container is moved or swapped.
void Memory::noteContainer(Pointer address, Pointer target) {
  Block* storage = edit(allocationOf(target));
  // A short string points into itself.
  if (storage == nullptr || storage->id == allocationOf(address) || !isStorage(allocation(storage->id))) return;
  const ir::Shape* holder = allocationAt(address).shape;
  // A container that the library uses along the way only holds it for the program's.
  if (holder == nullptr || isLibraryLocal(recording_, address)) return;
  if (const std::optional<Part> container = containerIn(*holder, offsetOf(address)))
    storage->container = makePointer(allocationOf(address), static_cast<std::int32_t>(container->offset));
}

void Memory::destroy(Block& block, std::uint32_t begin, std::uint32_t end) {
  dropPointersIn(block, begin, end);
  for (Cell& cell : std::span(block.cells).subspan(begin, end - begin)) {
    if (cell.state != ByteState::Unset) cell.state = ByteState::Destroyed;
  }
  // One that began before these bytes is still there.
  holdPointersIn(block, begin, begin);
}

void Memory::call(const Event& event) {
  const ir::Function* function = recording_.sites[event.origin].function;
  hold(event.address);
  state_.frames.push_back({.self = event.address,
                           .function = function,
                           .calledAt = event.site,
                           .id = ++state_.calls,
                           .firstVariable = static_cast<std::uint32_t>(state_.variables.size()),
                           .depth = frames().back().depth + (belongsToUser(function) ? 1 : 0),
                           .dispatch = static_cast<Dispatch>(event.value)});
}

void Memory::leave() {
  if (frames().size() == 1) return;
  drop(frames().back().self);
  state_.variables.resize(frames().back().firstVariable);
  state_.frames.pop_back();
}

void Memory::hold(Pointer target) {
  if (Block* block = edit(allocationOf(target))) ++block->incoming;
}

void Memory::drop(Pointer target) {
  Block* block = edit(allocationOf(target));
  if (block == nullptr || block->incoming == 0) return;
  if (--block->incoming == 0 && block->isFreed) state_.fading.push_back(block->id);
}

void Memory::holdPointersIn(const Block& block, std::uint32_t begin, std::uint32_t end) {
  const auto holdOne = [this](Pointer address, Pointer target) {
    hold(target);
    if (observer_ != nullptr) observer_->pointerBegan(address, target);
  };
  forEachPointer(block, holdOne, begin, end);
}

void Memory::dropPointersIn(const Block& block, std::uint32_t begin, std::uint32_t end) {
  const auto dropOne = [this](Pointer address, Pointer target) {
    drop(target);
    if (observer_ != nullptr) observer_->pointerEnded(address, target);
  };
  forEachPointer(block, dropOne, begin, end);
}

}  // namespace playground::replay
