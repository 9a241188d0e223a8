#include "narration/names.h"

#include "analysis/paths.h"
#include "narration/values.h"
#include "narration/wording.h"
#include "program/roles.h"

namespace playground::narration {
namespace {

constexpr int kDeepestContainer = 4;
constexpr std::size_t kLongestExcerpt = 44;

// A name, kept in parts for as long as it may grow or lose its article.
struct Noun {
  enum class Form : std::uint8_t { Code, Definite, Other };

  Form form;
  std::string words;

  [[nodiscard]] std::string inSentence() const {
    return say(form == Form::Code ? "`{}`" : form == Form::Definite ? "the {}" : "{}", words);
  }
  [[nodiscard]] std::string asLabel() const { return withoutBackticks(words); }
};

Noun asCode(std::string_view text) { return {Noun::Form::Code, std::string(text)}; }
Noun the(std::string words) { return {Noun::Form::Definite, std::move(words)}; }
Noun plain(std::string words) { return {Noun::Form::Other, std::move(words)}; }

// "`v`" and [2] make "`v[2]`", but "a temporary" and .next make "`next` of a temporary".
Noun partOf(const Noun& whole, const std::vector<Selector>& selectors) {
  if (selectors.empty()) return whole;
  const bool isCode = whole.form == Noun::Form::Code;
  std::string way;
  for (const Selector& selector : selectors) {
    way += selector.isIndex ? say("[{}]", selector.index) : say(isCode || !way.empty() ? ".{}" : "{}", selector.field);
  }
  if (isCode) return asCode(whole.words + way);
  return plain(say(selectors[0].isIndex ? "element `{}` of {}" : "`{}` of {}", way, whole.inSentence()));
}

std::vector<Selector> inElement(std::uint32_t index, std::vector<Selector> selectors) {
  selectors.insert(selectors.begin(), {.index = index, .isIndex = true});
  return selectors;
}

const Variable* variableAt(const Memory& memory, Pointer address) {
  if (memory.allocationAt(address).kind != AllocationKind::Local) return nullptr;
  const std::vector<Variable>& variables = memory.state().variables;
  for (auto variable = variables.rbegin(); variable != variables.rend(); ++variable) {
    const bool isUsers = !variable->isAlias || variable->local->span.isUser();
    if (isUsers && address - variable->address < std::max(variable->local->shape->size, 1U)) return &*variable;
  }
  return nullptr;
}

class Namer {
 public:
  explicit Namer(const StepView& view) : run_(view.run), memory_(view.memory()) {}

  Noun place(Pointer address, const ir::Shape* shape) {
    const AllocationId id = allocationOf(address);
    const Allocation& whole = run_.allocation(id);
    const auto offset = static_cast<std::uint32_t>(offsetOf(address));
    if (whole.shape == nullptr || offset >= whole.size) return allocation(id);

    const Variable* variable = variableAt(memory_, address);
    if (variable != nullptr && variable->isAlias) {
      const auto within = static_cast<std::uint32_t>(address - variable->address);
      return partOf(asCode(variable->local->name), selectorsTo(*variable->local->shape, within, shape));
    }
    const Entry* entry = run_.catalog.find(id);
    if (const ir::Shape* owner = pointerWithDeleterAt(*whole.shape, offset, shape))
      return the("deleter of " + place(address, owner).inSentence());
    const std::vector<Selector> way = selectorsTo(*whole.shape, offset, shape);
    if (entry != nullptr && entry->kind == EntryKind::Storage) return elementOfContainer(address, way);
    const bool isIndexed = isArray(whole) && (entry == nullptr || entry->kind != EntryKind::Counter);
    return partOf(allocation(id), isIndexed ? inElement(offset / whole.shape->size, way) : way);
  }

  Noun container(Pointer address) {
    if (containersNamed_ == kDeepestContainer) return plain("a container");
    const ir::Shape* innermost = nullptr;
    if (const ir::Shape* whole = memory_.allocationAt(address).shape) {
      for (const Part& part : pathTo(*whole, offsetOf(address))) {
        if (isContainer(*part.shape)) innermost = part.shape;
      }
    }
    ++containersNamed_;
    return place(address, innermost);
  }

  Noun allocation(AllocationId id) {
    const Allocation& whole = run_.allocation(id);
    const Site& origin = run_.site(whole.origin);
    if (id == 0) return plain("null");
    if (whole.kind == AllocationKind::Literal) return plain("a string literal");
    if (whole.kind == AllocationKind::Function) return asCode(origin.function->name);
    if (whole.kind == AllocationKind::Table) return the(say("vtable of `{}`", origin.table->dynamicType->name));
    if (whole.kind == AllocationKind::Global) return asCode(origin.global->name);
    if (whole.kind == AllocationKind::Local)
      return origin.local != nullptr ? local(*origin.local) : plain("a temporary");
    const Entry* entry = run_.catalog.find(id);
    if (entry != nullptr && entry->kind == EntryKind::Counter) return counter(id);
    if (entry == nullptr || entry->kind != EntryKind::Storage) return asCode(titleOf(run_, id));
    if (entry->isOrphan) return the("storage of " + oneOf(ownerTypeOf(run_, id)));
    const Block* storage = memory_.find(id);
    if (storage == nullptr || !memory_.isLive(storage->container)) return plain("a container's storage");
    return the(
        say(storage->isFreed ? "old storage of {}" : "storage of {}", container(storage->container).inSentence()));
  }

  Noun counter(AllocationId id) {
    const Entry* entry = run_.catalog.find(id);
    const char* noun = counterNoun(run_, id);
    if (entry == nullptr || entry->countedBy == nullptr) return plain(say("a new {}", noun));
    if (entry->countedBy->home == CountHome::InObject) return the(say("count in {}", allocation(id).inSentence()));
    if (entry->object == 0) return plain(say("null's {}", noun));
    const Entry* object = run_.catalog.find(entry->object);
    if (object != nullptr && object->kind == EntryKind::Counter) return the(say("{} of another counter", noun));
    return the(say("{} of {}", noun, allocation(entry->object).inSentence()));
  }

 private:
  static Noun local(const ir::Local& local) {
    const bool isNamed = !local.name.empty() && local.span.isUser() && local.kind != ir::LocalKind::Hidden;
    if (!isNamed) return local.shape->isLambda ? the("lambda") : plain(say("a temporary `{}`", local.shape->name));
    return local.kind == ir::LocalKind::Temporary ? the(say("parameter `{}`", local.name)) : asCode(local.name);
  }

  // As it would be written in `members["ann"]`, if `inner` leads into the value of a map's element; else nothing.
  [[nodiscard]] std::string keyOf(Pointer address, Pointer container, const std::vector<Selector>& inner) const {
    const ir::Shape* home = memory_.allocationAt(container).shape;
    const std::optional<Part> map = home != nullptr ? containerIn(*home, offsetOf(container)) : std::nullopt;
    if (!map || inner.empty() || inner[0].field != "second") return "";
    if (map->shape->identifier != "map" && map->shape->identifier != "unordered_map") return "";
    const Part pair = *partWithRole(*memory_.allocationAt(address).shape, role::kPayload);
    const Part key = *partNamed(*pair.shape, "first");
    const std::string text =
        valueText(memory_, *key.shape, makePointer(allocationOf(address)) + pair.offset + key.offset);
    return text == kUnsetText || text.find('`') != text.npos ? "" : text;
  }

  Noun elementOfContainer(Pointer address, const std::vector<Selector>& inner) {
    const Block* storage = memory_.find(allocationOf(address));
    const ir::Shape& element = *memory_.allocationAt(address).shape;
    const bool isKnown = storage != nullptr && memory_.isLive(storage->container);
    const Noun owner = isKnown ? container(storage->container) : plain("a container");
    if (const std::string key = isKnown ? keyOf(address, storage->container, inner) : ""; !key.empty()) {
      if (owner.form != Noun::Form::Code)
        return partOf(plain(say("element `[{}]` of {}", key, owner.inSentence())), {inner.begin() + 1, inner.end()});
      return partOf(asCode(say("{}[{}]", owner.words, key)), {inner.begin() + 1, inner.end()});
    }
    if (element.role == role::kNode || !isKnown) return partOf(plain("an element of " + owner.inSentence()), inner);
    return partOf(owner, inElement(offsetOf(address) / element.size, inner));
  }

  const Analysis& run_;
  const Memory& memory_;
  int containersNamed_ = 0;  // each within the next
};

}  // namespace

std::string nameOfPlace(const StepView& view, Pointer address, const ir::Shape* shape) {
  return Namer(view).place(address, shape).inSentence();
}

std::string nameOfCallHolding(const StepView& view, Pointer address) {
  const Memory& memory = view.memory();
  const Variable* variable = variableAt(memory, address);
  if (variable == nullptr) return "";
  for (std::size_t frame = 0; frame < memory.frames().size(); ++frame) {
    const ir::Function* function = memory.frames()[frame].function;
    for (const Variable& own : memory.variablesOf(frame)) {
      if (&own == variable && replay::belongsToUser(function)) return function->name;
    }
  }
  return "";
}

std::string nameOfTarget(const StepView& view, Pointer pointer, const ir::Shape* shape) {
  const AllocationId id = allocationOf(pointer);
  if (id == 0) return "null";
  const Allocation& whole = view.run.allocation(id);
  const Entry* entry = view.run.catalog.find(id);
  const auto offset = static_cast<std::uint32_t>(offsetOf(pointer));
  if (whole.size > 0 && offset >= whole.size)
    return say(offset == whole.size ? "the end of {}" : "a place outside {}", nameOfAllocation(view, id));
  // A pointer to a base, or to a layout with the same leading fields, is still one to the object.
  const bool isToStart =
      entry != nullptr && entry->kind != EntryKind::Storage && offset == view.run.catalog.objectIn(id).offset;
  const bool mayBeToWhole = shape == nullptr || shape == whole.shape || shape->kind == ir::ShapeKind::Class ||
                            shape->kind == ir::ShapeKind::Void;
  const bool isToWhole =
      isToStart && mayBeToWhole && (whole.shape == nullptr || !isMemberAt(*whole.shape, offset, shape));
  return isToWhole ? nameOfAllocation(view, id) : nameOfPlace(view, pointer, shape);
}

std::string nameOfAllocation(const StepView& view, AllocationId id) { return Namer(view).allocation(id).inSentence(); }
std::string nameOfCounter(const StepView& view, AllocationId id) { return Namer(view).counter(id).inSentence(); }
std::string nameOfContainer(const StepView& view, Pointer address) {
  return Namer(view).container(address).inSentence();
}
std::string labelOfAllocation(const StepView& view, AllocationId id) { return Namer(view).allocation(id).asLabel(); }
std::string labelOfCounter(const StepView& view, AllocationId id) { return Namer(view).counter(id).asLabel(); }

std::string nameOfRoute(const StepView& view, const Route& route) {
  if (route.pointer == nullptr) return "";
  return route.isThis() ? "`this`" : excerptOf(view, route.pointer->span);
}

std::string excerptOf(const StepView& view, Span span) {
  std::string_view text = span.isUser() ? view.run.sources.text(span) : "";
  if (text.ends_with(';')) text.remove_suffix(1);
  const bool isQuotable = !text.empty() && text.size() <= kLongestExcerpt && text.find_first_of("`\n\r") == text.npos;
  return isQuotable ? code(text) : "";
}

std::string typeOf(const Analysis& run, AllocationId id) {
  const Allocation& allocation = run.allocation(id);
  const ir::Shape* shape = run.catalog.objectIn(id).shape;
  if (shape == nullptr) return say("char[{}]", allocation.size);
  const std::string name = shape->isLambda ? "lambda" : shape->name;
  return isArray(allocation) ? say("{}[{}]", name, allocation.count()) : name;
}

std::string ownerTypeOf(const Analysis& run, AllocationId id) {
  const Entry& entry = *run.catalog.find(id);
  const ir::Shape* content = run.allocation(id).shape;
  if (entry.owner != nullptr) return entry.owner->name;
  if (entry.countedBy != nullptr) {
    const ir::Shape& owner = *entry.countedBy->shape;
    // Its object has gone, so the last owner's destructor did run.
    const bool isWeaks = entry.countedBy->weakCount && entry.object != 0 && !content->span.isUser();
    return isWeaks ? "weak_ptr" + owner.name.substr(owner.identifier.size()) : owner.name;
  }
  // The owner lay in storage of no type, so only what it kept can tell.
  if (entry.kind != EntryKind::Storage) return "function";
  if (content == nullptr || (!content->span.isUser() && content->identifier.starts_with("__"))) return "container";
  return content->isPlainChar ? "string" : say("vector<{}>", content->name);
}

std::string titleOf(const Analysis& run, AllocationId id) {
  const Entry* entry = run.catalog.find(id);
  if (entry != nullptr && entry->isOrphan && entry->kind == EntryKind::Storage)
    return "storage of " + withoutBackticks(oneOf(ownerTypeOf(run, id)));
  if (entry != nullptr && entry->kind == EntryKind::Static) return run.site(run.allocation(id).origin).global->name;
  return entry == nullptr || entry->ordinal == 0 ? typeOf(run, id) : say("{}#{}", typeOf(run, id), entry->ordinal);
}

const char* counterNoun(const Analysis& run, AllocationId id) {
  const ir::Shape* shape = run.allocation(id).shape;
  return shape != nullptr && shape->kind == ir::ShapeKind::Class ? "control block" : "counter";
}

}  // namespace playground::narration
