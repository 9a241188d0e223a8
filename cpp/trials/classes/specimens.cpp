#include "trials/classes/specimens.h"

#include <algorithm>

#include "machine/hierarchy.h"
#include "program/roles.h"
#include "source/say.h"

namespace playground::trials {
namespace {

void addObject(const replay::Memory& memory, Named named, std::vector<Named>& objects) {
  const ir::Shape& outer = *named.type;
  const Name name = named.variable;
  named.isShared = outer.role == role::kOwner;
  const bool isSmart = named.isShared || outer.role == role::kSoleOwner;
  const bool isRow = outer.kind == ir::ShapeKind::Array || outer.role == role::kSequence;
  named.expression = say(isRow ? "{}[0]" : isSmart || outer.kind == ir::ShapeKind::Pointer ? "*{}" : "{}", name);
  if (const std::optional<replay::Part> pointer = replay::partWithRole(outer, isRow ? role::kBegin : role::kTarget);
      pointer && (isSmart || isRow)) {
    named.type = pointer->shape;
    named.address += pointer->offset;
  }
  bool isMany = false;
  if (named.type->kind == ir::ShapeKind::Pointer) {
    named.address = memory.pointerAt(named.address);
    const Allocation& block = memory.allocationAt(named.address);
    if (!block.isHeap() || block.shape == nullptr || named.type->isTargetConst || !memory.isLive(named.address)) return;
    // Without the control block that `make_shared` puts around it.
    const replay::Part whole = replay::partWithRole(*block.shape, role::kPayload).value_or(replay::Part{block.shape});
    if (!isOrDerivesFrom(*whole.shape, named.type->target) ||
        (analysis::isArray(block) && offsetOf(named.address) != 0))
      return;
    if (whole.shape != named.type->target) named.expression = say("static_cast<{}&>(*{})", whole.shape->name, name);
    isMany = block.kind == AllocationKind::NewArray;
    named.type = whole.shape;
    named.address = makePointer(allocationOf(named.address)) + whole.offset;
  } else if (isRow) {
    named.type = named.type->target;
  }
  if (named.type == nullptr || named.type->kind != ir::ShapeKind::Class || !named.type->span.isUser() ||
      named.type->isLambda)
    return;
  named.ending = isSmart                                ? say("{} = nullptr;", name)
                 : outer.kind == ir::ShapeKind::Pointer ? say(isMany ? "delete[] {};" : "delete {};", name)
                                                        : say("{}.~{}();", named.expression, named.type->identifier);
  objects.push_back(std::move(named));
}

// Where a statement can be put in, and the text that runs next.
struct Gap {
  Span next;
  const WrittenFunction* host;
  const ast::Statement* closed = nullptr;  // the inner block, if that text is its closing brace
  bool isVisited = false;
};

void addGaps(const ast::Statement* statement, const WrittenFunction& host, std::vector<Gap>& gaps) {
  if (statement == nullptr) return;
  const auto within = [&](const ast::Statement* inner) { addGaps(inner, host, gaps); };
  const auto& form = statement->form;
  if (const auto* block = std::get_if<ast::Block>(&form); block != nullptr && !block->statements.empty()) {
    for (const ast::Statement* inner : block->statements) {
      gaps.push_back({inner->span, &host});
      within(inner);
    }
    gaps.push_back({{statement->span.file, statement->span.end - 1, statement->span.end},
                    &host,
                    statement != host.function().body ? statement : nullptr});
  } else if (const auto* choice = std::get_if<ast::If>(&form)) {
    for (const ast::Branch& branch : choice->branches) within(branch.body);
    within(choice->otherwise);
  } else if (const auto* loop = std::get_if<ast::Loop>(&form)) {
    within(loop->body);
  } else if (const auto* doWhile = std::get_if<ast::DoWhile>(&form)) {
    within(doWhile->body);
  } else if (const auto* rangeFor = std::get_if<ast::RangeFor>(&form)) {
    within(rangeFor->body);
  } else if (const auto* cases = std::get_if<ast::Switch>(&form)) {
    within(cases->body);
  } else if (const auto* attempt = std::get_if<ast::Try>(&form)) {
    within(attempt->body);
  }
}

class SpecimenFinder {
 public:
  SpecimenFinder(const Run& run, const WrittenProgram& program)
      : recording_(run.recording()),
        code_(run.program()),
        program_(program),
        keepers_(run),
        isSiteSeen_(recording_.sites.size()) {
    for (const WrittenFunction& function : program.functions) {
      if (function.declaration->span.file == program.unit->unit && function.declaration->templates.empty())
        addGaps(function.function().body, function, gaps_);
    }
  }

  void see(const replay::Memory& memory, const Event& event) {
    const ir::Shape* type = nullptr;
    if (ir::isCopyOrMove(specialMemberAt(recording_, event, type)) && !isCopied(type)) copied_.push_back(type);
    if (std::exchange(isSiteSeen_[event.site], 1) != 0) return;
    const Site& site = recording_.sites[event.site];
    const Span span = site.span;
    const Gap* entered = nullptr;
    for (Gap& gap : gaps_) {
      const bool isInside = span.file == gap.next.file && span.begin >= gap.next.begin && span.end <= gap.next.end;
      // The variable of a `for` ends at the brace of the body too, but after the last turn.
      if (isInside && gap.closed != nullptr && (site.node == nullptr || site.node->span != gap.closed->span)) continue;
      if (isInside && !std::exchange(gap.isVisited, true) && entered == nullptr) entered = &gap;
    }
    // A member, or a helper of one, may have its object half done.
    const auto isMember = [](const replay::Frame& frame) { return frame.owner() != nullptr; };
    if (entered == nullptr || std::ranges::any_of(memory.frames(), isMember)) return;
    for (Named& object : objectsInScope(memory))
      consider(memory, {std::move(object), entered->host, entered->next.begin});
  }

  std::vector<Specimen> found;

 private:
  [[nodiscard]] bool isCopied(const ir::Shape* type) const { return std::ranges::count(copied_, type) > 0; }

  [[nodiscard]] bool isConstant(const Named& object) const {
    for (int back = -1;; --back) {
      const syntax::Token& token = program_.unit->first(object.declared, back);
      if (token.is("const") && !program_.unit->before(token.span).isAny("< ,")) return true;
      if (token.isEnd() || token.isAny("; { } ( *") || token.startsLine) return false;
    }
  }

  void consider(const replay::Memory& memory, Specimen specimen) {
    const ir::Shape& type = *specimen.object.type;
    const AllocationId home = allocationOf(specimen.object.address);
    // A node is looked after by its list, or by the smart pointers that link it.
    if (memory.allocation(home).isHeap() &&
        (keepers_.of(home) != nullptr || (specimen.object.isShared && ownerByHand(code_, &type) == nullptr)))
      return;
    if (isConstant(specimen.object)) return;
    specimen.isPlain = !replay::declares(type, "operator=");
    specimen.followsCopy = isCopied(&type);
    for (const AllocationId id : reachOf(memory, type, specimen.object.address)) {
      if (!holds(type, keepers_.of(id))) continue;
      specimen.owned.push_back(memory.allocation(id).madeStep);
      specimen.isPlain &= memory.allocation(id).kind == AllocationKind::Buffer;
      // Zeros are left out, since they cannot tell a copy from what was never filled in.
      const auto isTelling = [](const Cell& cell) {
        return cell.state == ByteState::PointerHead || (cell.state == ByteState::Data && cell.value != 0);
      };
      specimen.weight += 2 * (1 + std::ranges::count_if(memory.find(id)->cells, isTelling));
    }
    if (specimen.owned.empty()) return;
    if (specimen.host == program_.main()) ++specimen.weight;
    for (Specimen& rival : found) {
      if (rival.object.type != &type) continue;
      if (rival.weight >= specimen.weight) return;
      if (rival.followsCopy == specimen.followsCopy) {
        rival = std::move(specimen);
        return;
      }
    }
    found.push_back(std::move(specimen));
  }

  const Recording& recording_;
  const ir::Program& code_;
  const WrittenProgram& program_;
  Keepers keepers_;
  std::vector<Gap> gaps_;  // an outer one before those within its statement
  std::vector<std::uint8_t> isSiteSeen_;
  std::vector<const ir::Shape*> copied_;
};

}  // namespace

std::vector<Named> objectsInScope(const replay::Memory& memory) {
  std::vector<Named> objects;
  const auto add = [&](Name name, Span declared, const ir::Shape* type, Pointer address) {
    std::erase_if(objects, [&](const Named& hidden) { return hidden.variable == name; });
    if (declared.isUser() && !name.empty()) addObject(memory, {name, declared, {}, {}, type, address}, objects);
  };
  for (const AllocationId id : memory.state().globals) {
    const ir::Global& global = *memory.recording().sites[memory.allocation(id).origin].global;
    add(global.name, global.span, global.shape, makePointer(id));
  }
  for (const replay::Variable& variable : memory.variablesOf(memory.frames().size() - 1)) {
    const ir::Local& local = *variable.local;
    if (local.kind == ir::LocalKind::Variable || local.kind == ir::LocalKind::Result)
      add(local.name, local.span, local.shape, variable.address);
  }
  return objects;
}

std::vector<Specimen> findSpecimens(const Run& run, const WrittenProgram& program) {
  SpecimenFinder finder(run, program);
  replay::View view(run.analysis().replay, 0);
  const auto see = [&](const Event& event) { finder.see(view.memory(), event); };
  while (view.advance(FunctionRef<void(const Event&)>(see))) continue;
  return std::move(finder.found);
}

ir::FunctionKind specialMemberAt(const Recording& recording, const Event& event, const ir::Shape*& type) {
  const Site& origin = recording.sites[event.origin];
  type = event.kind == EventKind::Call ? origin.function->owner : origin.shape;
  if (event.kind == EventKind::Call) return origin.function->kind;
  if (event.kind != EventKind::Copy) return ir::FunctionKind::Ordinary;
  return origin.operation->isAssignment ? ir::FunctionKind::CopyAssignment : ir::FunctionKind::CopyConstructor;
}

}  // namespace playground::trials
