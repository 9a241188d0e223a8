#include "analysis/audit/trail.h"

#include <algorithm>

namespace playground::analysis {
namespace {

constexpr std::size_t kMostDeeds = 64;

class Tracker {
 public:
  Tracker(const StepView& view, const Operation& operation) : view_(view), operation_(operation) {}

  void see(const Event& event) {
    const std::size_t depth = view_.memory().frames().size();
    if (isOver || (foreignDepth_ != 0 && depth >= foreignDepth_)) return;
    foreignDepth_ = 0;
    const Site& origin = view_.run.site(event.origin);
    if (event.kind == EventKind::Call) return enter(event, *origin.function, depth + 1);
    if (calls_.empty()) return;
    if (event.kind == EventKind::Store) seeStore(event, origin.scalar);
    if (event.kind == EventKind::Delete || event.kind == EventKind::Free) seeDeletion(event);
    if (leavesFrame(event.kind) && depth == calls_.back().depth) leave(event);
    isOver |= deeds.size() >= kMostDeeds;
  }

  std::vector<Deed> deeds;
  bool isOver = false;

 private:
  struct Call {
    const ir::Function* function;
    std::size_t depth;
    Moment at;
    bool isIdle = true;
  };

  void enter(const Event& event, const ir::Function& function, std::size_t depth) {
    const bool isOnSelf = event.address - operation_.self < operation_.type->shape->size;
    if (calls_.empty() && (&function != operation_.function || !isOnSelf)) return;
    const bool endsObject = function.kind == ir::FunctionKind::Destructor &&
                            std::ranges::find(deleting_, allocationOf(event.address)) != deleting_.end();
    // A control block's destructor may be what deletes the object.
    const Entry* entry = view_.run.catalog.find(allocationOf(event.address));
    if (endsObject && (entry == nullptr || entry->kind != EntryKind::Counter)) {
      foreignDepth_ = depth;
    } else if (function.origin == ir::Origin::User) {
      calls_.push_back({&function, depth, {view_.step(), event.site}});
    }
  }

  void leave(const Event& event) {
    const ir::Shape* result = calls_.back().function->result;
    isOver = calls_.size() == 1;
    const bool onlyLooks = (result != nullptr && result->target != nullptr) || isConstructor(*calls_.back().function);
    if (isOver || !onlyLooks) add(DeedKind::Returns, event, 0).isIdle = calls_.back().isIdle;
    calls_.pop_back();
  }

  Deed& add(DeedKind kind, const Event& event, AllocationId about) {
    if (kind == DeedKind::Counts || kind == DeedKind::CountsWeak || kind == DeedKind::Deletes) {
      for (Call& call : calls_) call.isIdle = false;
    }
    const Call helper = calls_.size() > 1 ? calls_[1] : Call{};
    return deeds.emplace_back(
        Deed{kind, {view_.step(), event.site}, calls_.back().function, helper.at, helper.function, about});
  }

  void seeStore(const Event& event, ir::Scalar scalar) {
    const Memory& memory = view_.memory();
    if (scalar == ir::Scalar::Pointer) {
      const SmartPointer pointer = view_.run.pointers.around(event.address);
      if (!pointer || !pointer.type->isHomeMade) return;
      const PointerClass& type = *pointer.type;
      const bool isAddress = !type.isTargetInCounter && event.address == pointer.address + type.target.offset;
      add(isAddress ? DeedKind::StoresAddress : DeedKind::StoresCounter, event, allocationOf(event.value)).pointer =
          pointer;
    } else if (const std::optional<CountCell> cell = view_.run.catalog.countAt(memory, event.address);
               cell && cell->counter != 0) {
      Deed& deed = add(cell->isWeak ? DeedKind::CountsWeak : DeedKind::Counts, event, cell->counter);
      deed.to = static_cast<std::int64_t>(extended(event.value, scalar));
      deed.from = static_cast<std::int64_t>(memory.read(event.address, scalar).value_or(deed.to));
    }
  }

  // A `delete` is followed by its Free, and `free` has only that.
  void seeDeletion(const Event& event) {
    const AllocationId id = allocationOf(event.address);
    if (id == 0 || !view_.memory().allocation(id).isHeap() || std::ranges::find(deleting_, id) != deleting_.end())
      return;
    deleting_.push_back(id);
    add(DeedKind::Deletes, event, id);
  }

  const StepView& view_;
  const Operation& operation_;
  std::vector<Call> calls_;
  std::vector<AllocationId> deleting_;
  std::size_t foreignDepth_ = 0;  // of an object's destructor, while that runs
};

const ir::Node* deletionIn(const ir::Node& statement) {
  return statement.op == ir::Op::Evaluate && statement.operands[0]->op == ir::Op::Delete ? statement.operands[0]
                                                                                         : nullptr;
}

// The statement after the one that is just `deletion`, in the same block.
const ir::Node* statementAfter(const ir::Node& within, const ir::Node* deletion) {
  for (std::size_t i = 0; i < within.operands.size(); ++i) {
    const ir::Node* part = within.operands[i];
    if (part == nullptr || !ir::isStatement(part->op)) continue;
    if (within.op == ir::Op::Block && deletionIn(*part) == deletion)
      return i + 1 < within.operands.size() ? within.operands[i + 1] : nullptr;
    if (const ir::Node* found = statementAfter(*part, deletion)) return found;
  }
  return nullptr;
}

}  // namespace

std::vector<Deed> trailOf(const Analysis& run, const Finding& finding) {
  if (finding.operation.isCompilers() || finding.operation.type == nullptr) return {};
  StepView view(run, finding.operation.start.step - 1);
  Tracker tracker(view, finding.operation);
  while (!tracker.isOver && view.advance([&](const Event& event) { tracker.see(event); })) {
  }
  return std::move(tracker.deeds);
}

bool traceFirstCount(const Analysis& run, Finding& finding) {
  if (finding.mistake != Mistake::CountedAlready) return true;
  const Part& count = finding.operation.type->count;
  const Pointer address = finding.counter + count.offset;
  StepView view(run, run.allocation(finding.object).madeStep);
  bool isByHand = false;
  const auto see = [&](const Event& event) {
    const bool isStore = event.kind == EventKind::Store;
    if (!isWrite(event.kind) || (isStore ? event.address != address : address - event.address >= event.size)) return;
    const Frame& frame = view.memory().frames().back();
    const bool isOwnConstructor = allocationOf(frame.self) == finding.object && isConstructor(*frame.function);
    const ir::Node* node = run.site(event.origin).operation;
    isByHand |= !isOwnConstructor && view.memory().read(address, count.shape->scalar).value_or(0) != 0;
    isByHand |= !isOwnConstructor && node != nullptr && node->op == ir::Op::Update;
    const bool isConstant =
        isStore && node != nullptr && node->op == ir::Op::Store && node->operands[0]->op == ir::Op::Constant;
    const bool isCopied =
        event.kind == EventKind::Copy || (isOwnConstructor && ir::isCopyOrMove(frame.function->kind) && !isConstant);
    finding.mistake = isCopied ? Mistake::CopiedCount : Mistake::CountedAlready;
    finding.origin = {view.step(), event.site};
  };
  while (view.step() + 1 < finding.operation.start.step) view.advance(see);
  // The step of a call also holds what came just before it.
  view.advance(see);
  const std::int64_t brought = readCount(view.memory(), finding.counter, count).value_or(0);
  finding.before = Balance{brought, 0};
  if (brought == 0) {
    finding.mistake = Mistake::Miscount;
    finding.origin = {};
  }
  return !isByHand;
}

std::optional<Finding> deletionOutOfOrder(const Analysis& run, const Fault& fault) {
  const AllocationId id = allocationOf(fault.address);
  const Allocation& deleted = run.allocation(id);
  if (fault.kind != FaultKind::UseAfterFree || deleted.freedStep + 1 != fault.step) return std::nullopt;
  const StepView view(run, fault.step + 1);
  const ir::Function* function = view.memory().frames().back().function;
  const ir::Node* first = run.site(deleted.freedAt).node;
  if (function == nullptr || function->origin != ir::Origin::User || first == nullptr || first->op != ir::Op::Delete)
    return std::nullopt;
  const ir::Node* next = statementAfter(*function->body, first);
  const ir::Node* second = next != nullptr ? deletionIn(*next) : nullptr;
  if (second == nullptr || !second->span.overlaps(run.site(fault.site).span)) return std::nullopt;
  return Finding{.mistake = Mistake::DeletedOutOfOrder,
                 .operation = {.function = function, .start = {fault.step, deleted.freedAt}},
                 .step = fault.step,
                 .about = makePointer(id),
                 .secondDeletion = second->span};
}

}  // namespace playground::analysis
