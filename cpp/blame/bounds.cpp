#include "blame/bounds.h"

namespace playground::blame {
namespace {

bool hasWrongUnit(const History& history, AllocationId id) {
  const Allocation& block = history.run.allocation(id);
  if (block.kind != AllocationKind::Malloc || block.shape == nullptr || block.shape->size <= 1) return false;
  const Site& made = history.run.site(block.madeAt);
  const Sources& sources = history.run.sources;
  if (!made.span.isUser()) return false;
  const auto isOtherSize = [&](const ir::Node& node) {
    const std::string_view text = node.op == ir::Op::Constant && node.span.isUser() ? sources.text(node.span) : "";
    return text.starts_with("sizeof") && text.find_first_of("+/") == text.npos && node.number < block.shape->size;
  };
  const bool isPlainCount = sources.text(made.span).find_first_of("*,") == std::string_view::npos &&
                            sources.text(made.span).find("sizeof") == std::string_view::npos;
  return (block.size != 0 && block.size < block.shape->size) || isPlainCount ||
         findNode(made.node, isOtherSize) != nullptr;
}

bool addsOne(const ir::Node* size) {
  return findNode(size, [](const ir::Node& node) {
           return node.op == ir::Op::Binary && node.operation == ir::Operator::Add &&
                  node.operands[1]->op == ir::Op::Constant && node.operands[1]->number == 1;
         }) != nullptr;
}

bool writesText(const ir::Node* node) {
  const Name name = node != nullptr && node->op == ir::Op::Call ? node->function->identifier : "";
  return name == "strcpy" || name == "strcat" || name == "sprintf" || name == "getline" || name == "fgets" ||
         name.ends_with("scanf");
}

bool lacksOnlyTerminator(const History& history, const Fault& fault) {
  const Allocation& block = history.run.allocation(allocationOf(fault.address));
  const ir::Node* node = history.siteAt(history.end()).node;
  if (fault.access != Access::Write || node == nullptr || offsetOf(fault.address) + fault.size != block.size + 1)
    return false;
  if (addsOne(sizeExpressionOf(history, allocationOf(fault.address)))) return false;
  if (node->op == ir::Op::Call) return writesText(node);
  const ir::Node* value = node->op == ir::Op::Store ? node->operands[0] : nullptr;
  return value != nullptr && fault.size == 1 && valueOf(history, *value, history.authorOf(history.end())) == 0;
}

}  // namespace

SizeMistake sizeMistakeOf(const History& history, const Fault& fault) {
  const AllocationId id = allocationOf(fault.address);
  const Allocation& block = history.run.allocation(id);
  if (fault.kind != FaultKind::OutOfBounds || offsetOf(fault.address) < 0) return SizeMistake::None;
  if (hasWrongUnit(history, id)) return SizeMistake::WrongUnit;
  const bool isOneNumber =
      block.kind == AllocationKind::New && block.shape != nullptr && ir::isInteger(block.shape->scalar);
  const ir::Node* access = history.siteAt(history.end()).node;
  if (isOneNumber && (indexOfFault(history) != nullptr || (access != nullptr && access->op == ir::Op::Call))) {
    const std::optional<Position> made = history.last(EventKind::Allocate, id);
    const ir::Node* allocation = history.siteAt(*made).node;
    const bool isGivenValue = allocation != nullptr && allocation->op == ir::Op::New && !allocation->operands.empty();
    const std::uint64_t value =
        isGivenValue ? valueOf(history, *allocation->operands.back(), history.authorOf(*made)).value_or(0) : 0;
    if (value > 1 && value > offsetOf(fault.address) / block.size) return SizeMistake::OneForMany;
  }
  if (lacksOnlyTerminator(history, fault)) return SizeMistake::NoTerminator;
  const ir::Node* size = sizeExpressionOf(history, id);
  const bool isFixed = !block.isHeap() || (size != nullptr && size->op == ir::Op::Constant);
  return isFixed && fault.access == Access::Write && writesText(access) ? SizeMistake::TextTooLong : SizeMistake::None;
}

bool readsUnendedText(const History& history, const Fault& fault) {
  const AllocationId id = allocationOf(fault.address);
  const Allocation& block = history.run.allocation(id);
  const ir::Node* node = history.siteAt(history.end()).node;
  const ir::Shape* element = block.shape != nullptr ? pathTo(*block.shape, 0).back().shape : nullptr;
  if (fault.access != Access::Read || element == nullptr || !element->isPlainChar || node == nullptr ||
      node->op != ir::Op::Call || node->function->identifier.starts_with("mem") || indexOfFault(history) != nullptr)
    return false;
  return offsetOf(fault.address) == static_cast<std::int64_t>(block.size) &&
         history.read(makePointer(id) + block.size - 1, ir::Scalar::U8, history.end()) != 0;
}

bool admitsLength(const History& history, const Guard& guard, std::int64_t length) {
  const ir::Node& test = *guard.condition;
  if (guard.held != true || test.op != ir::Op::Binary || test.operation != ir::Operator::LessEqual) return false;
  const Viewpoint from = history.authorOf(guard.at);
  // Whoever writes `<= n - 1` means the `<=`.
  return unwrapped(history, *test.operands[1], from).op != ir::Op::Binary &&
         valueOf(history, *test.operands[0], from) == length && valueOf(history, *test.operands[1], from) == length;
}

bool admitsSize(const History& history, const Guard& guard) {
  const ir::Node& test = *guard.condition;
  const ir::Node* access = history.siteAt(history.end()).node;
  const ir::Node* index = indexOfFault(history);
  if (guard.held != true || test.op != ir::Op::Binary || test.operation != ir::Operator::LessEqual ||
      index == nullptr || access->op != ir::Op::Call)
    return false;
  const Viewpoint from = history.authorOf(history.end());
  const auto isSame = [&](const ir::Node& one, const ir::Node& other) {
    const std::optional<std::uint64_t> value = valueOf(history, one, from);
    return value && value == valueOf(history, other, from);
  };
  const ir::Node& bound = unwrapped(history, *test.operands[1], from);
  const bool isSize = bound.op == ir::Op::Call && bound.operands.size() == 1 &&
                      (bound.function->identifier == "size" || bound.function->identifier == "length");
  return isSize && isSame(*bound.operands[0], *access->operands[0]) && isSame(*test.operands[0], *index);
}

const ir::Node* indexOfFault(const History& history) {
  const ir::Node* node = history.siteAt(history.end()).node;
  if (node == nullptr || ir::isStatement(node->op)) return nullptr;
  if (node->op == ir::Op::Store || node->op == ir::Op::Update) node = node->operands[1];
  const ir::Node* indexing = findNode(node, [](const ir::Node& one) {
    const Name name = one.op == ir::Op::Call ? one.function->identifier : "";
    return one.op == ir::Op::Index || (one.operands.size() == 2 && (name == "operator[]" || name == "at"));
  });
  return indexing != nullptr ? indexing->operands[1] : nullptr;
}

const ir::Node* sizeExpressionOf(const History& history, AllocationId id) {
  const Allocation& block = history.run.allocation(id);
  const ir::Node* made = history.run.site(block.madeAt).node;
  const bool isSized = block.kind == AllocationKind::NewArray || block.kind == AllocationKind::Malloc;
  if (!isSized || made == nullptr || made->operands.empty()) return nullptr;
  const ir::Node& size = *made->operands[made->op == ir::Op::Call && made->function->identifier == "realloc" ? 1 : 0];
  return &unwrapped(history, size, history.authorOf(*history.last(EventKind::Allocate, id)));
}

}  // namespace playground::blame
