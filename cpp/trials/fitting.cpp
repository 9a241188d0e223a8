#include "trials/fitting.h"

#include <algorithm>

#include "narration/wording.h"
#include "syntax/lexer.h"

namespace playground::trials {
namespace {

using narration::say;

// Each guess at the pointer or at what it asks of its objects costs a compilation.
constexpr std::size_t kMostGuesses = 12;
constexpr const char* kNew = "new $1($2)";

constexpr const char* kFirstOwner = R"(
template <class T>
Ptr<T> firstOwner(T* object) {
  Ptr<T> owner(object);
  RELEASE(object);
  return owner;
}
)";

// A guess at how to lower an object's count by hand.
struct Release {
  std::string call;
  bool isUsedByProgram = false;
};

[[noreturn]] void failToFit(std::string message) {
  fail("no-pointer", {kUserFile}, std::move(message),
       "Write a class template such as `template <typename T> class Ptr`, with a public constructor from `T*` and an "
       "`operator->`.");
}

// Blank values for the constructor that needs fewest.
std::string blankArguments(const WrittenProgram& program, const WrittenClass& base) {
  std::optional<std::string> shortest;
  for (const ast::Declaration* member : base.definition().members) {
    const auto* function = std::get_if<ast::Function>(&member->form);
    if (function == nullptr || function->name.parts.back().identifier != base.name()) continue;
    std::string arguments;
    bool isCopy = false;
    for (const ast::Parameter& parameter : function->type.parameters) {
      if (parameter.defaultValue != nullptr) break;
      isCopy = nameOf(parameter.type) != nullptr && nameOf(parameter.type)->identifier == base.name();
      const std::string_view type = program.textOf(parameter.span);
      const bool isText = type.find("string") != std::string_view::npos ||
                          (type.find("char") != std::string_view::npos && type.find('*') != std::string_view::npos);
      arguments += say("{}{}", arguments.empty() ? "" : ", ", isText ? "\"\"" : "{}");
    }
    if (!isCopy && (!shortest || arguments.size() < shortest->size())) shortest = arguments;
  }
  return shortest.value_or("");
}

class Fitter {
 public:
  Fitter(const WrittenProgram& program, const WrittenClass& pointer)
      : fit{&pointer, readInterface(program, pointer), Bench(program)}, program_(program) {
    bench_.words["Ptr"] = pointer.path;
  }

  // Whether one owner can be made at all, with some kind of object.
  bool findObjects() {
    if (findOwner()) return true;
    plainest = first_;
    bench_.style = {.hasTable = true};
    if (findOwner()) return true;
    std::size_t guesses = 0;
    for (const WrittenClass& base : program_.classes) {
      if (base.declaresFunction("operator->") || ++guesses > kMostGuesses) continue;
      bench_.style = {.base = base.path + (base.takesOneType() ? "<$1>" : ""),
                      .baseArguments = blankArguments(program_, base)};
      base_ = &base;
      if (findOwner()) return true;
    }
    return false;
  }

  void finish(bool isProgramClean) {
    if (base_ != nullptr) {
      allowSubclasses();
      findAdoption(isProgramClean);
    }
    // Of `true` and `false` after the address, only one adopts.
    std::erase_if(fit.interface.members, [&](const Member& member) {
      return fit.adopts && member.call.starts_with("new ") && member.call != bench_.words["OWN"];
    });
    const std::string owned = say("{}<$1>({}).operator->()", fit.pointer->path, bench_.words["OWN"]);
    bench_.words["RAW"] = fit.adopts ? owned : kNew;
    findNull();
    findSecondOwner();
    if (!fit.interface.weak.empty()) findWeak();
  }

  Fit fit;
  Trial plainest;  // the first guess, which tells best why none fits

 private:
  void findWeak() {
    bench_.words["WEAK"] = fit.interface.weak;
    const std::vector<const Member*> watches = fit.interface.all(Use::Watch);
    bench_.words["WATCH"] = watches.empty() ? "$1" : watches[0]->call;
    const std::vector<const Member*> locks = fit.interface.all(Use::Lock, true);
    if (!locks.empty()) bench_.words["LOCK"] = locks[0]->call;
    // A mistake of the weak pointer's own should not fail the owner's scenarios.
    if (bench_.attempt("auto* a = new Ptr<Item>(OWN(Item, 1));\nWEAK(Item) w(WATCH(*a));\ndelete a;").passes())
      bench_.words["ONLOOKER"] = fit.interface.weak;
  }

  Trial tryOwning(const std::string& way) {
    bench_.words["OWN"] = way;
    return bench_.attempt(scripts()[0]);
  }

  // A class may keep its constructor to itself, and offer a function in its place.
  bool findOwner() {
    first_ = tryOwning(kNew);
    if (!first_.isLacking()) return first_.compiles();
    for (const Use use : {Use::Factory, Use::Adoption}) {
      for (const Member* maker : fit.interface.all(use)) {
        if (tryOwning(maker->call).compiles()) return true;
      }
    }
    return false;
  }

  // The count may lie in a class that was never meant as a base, and whose `delete this` would miss an Item's own part.
  void allowSubclasses() {
    const auto isSubclass = [&](const WrittenClass& other) { return other.derivesFrom(*base_); };
    if (first_.error() == nullptr || !syntax::isAmong(first_.error()->kind, "wrong-type-delete invalid-delete") ||
        std::ranges::any_of(program_.classes, isSubclass))
      return;
    const std::string_view definition = program_.textOf(base_->declaration->span);
    const std::size_t start = bench_.text.find(definition);
    if (start == std::string::npos) {
      fail("not-checked", base_->definition().name.span,
           say("The scenarios need to derive their objects from `{}`, which has no virtual destructor.", base_->name()),
           "Make its destructor `virtual`, and check again.");
    }
    if (hasDestructor(*base_)) {
      bench_.text.insert(start + definition.find(say("~{}", base_->name())), "virtual ");
    } else {
      bench_.text.insert(start + definition.rfind('}'), say("public: virtual ~{}() = default; ", base_->name()));
    }
    first_ = bench_.attempt(scripts()[0]);
  }

  // If a plain `new` leaks, objects may start with a count for whoever made them, which has to be handed over.
  void findAdoption(bool isProgramClean) {
    if (!first_.compiles() || !first_.stopsInScript()) return;
    fit.adopts = true;
    for (const Use use : {Use::Adoption, Use::Factory}) {
      for (const Member* maker : fit.interface.all(use)) {
        if (tryOwning(maker->call).passes()) return;
      }
    }
    bench_.prelude = kFirstOwner;
    for (const Release& release : possibleReleases(isProgramClean)) {
      bench_.words["RELEASE"] = release.call;
      // Where the program leaks and never makes this call, the count that is left over is simply its mistake.
      if (!release.isUsedByProgram && !isProgramClean) break;
      if (!tryOwning(say("{}({})", bench_.words["firstOwner"], kNew)).passes()) continue;
      fit.hasUnclaimedCount = !release.isUsedByProgram;
      return;
    }
    fit.adopts = false;
    bench_.prelude.clear();
    bench_.words["OWN"] = kNew;
  }

  // Those that the program uses come first. A `main` that names the count itself may only be printing it, so that is
  // believed only if nothing leaks.
  [[nodiscard]] std::vector<Release> possibleReleases(bool isProgramClean) const {
    std::vector<Release> found;
    const auto add = [&](Name name, std::string call) {
      const auto usesIt = [&](const WrittenFunction& one) {
        const bool isHook =
            one.function().type.parameters.size() == 1 && program_.mentions(fit.pointer->declaration->span, one.name());
        return one.name() != name && !isHook && program_.mentions(one.declaration->span, name);
      };
      found.push_back({std::move(call), std::ranges::any_of(program_.functions, usesIt)});
    };
    for (const ast::Declaration* member : base_->definition().members) {
      if (const auto* field = std::get_if<ast::Variable>(&member->form); field != nullptr && isProgramClean)
        add(field->name.parts.back().identifier, say("--$1->{}", field->name.parts.back().identifier));
      const auto* method = std::get_if<ast::Function>(&member->form);
      if (method != nullptr && method->type.result != nullptr && method->type.parameters.empty())
        add(method->name.parts.back().identifier, say("$1->{}()", method->name.parts.back().identifier));
    }
    for (const WrittenFunction& function : program_.functions) {
      if (function.function().type.parameters.size() == 1) add(function.name(), function.path + "($1)");
    }
    std::stable_partition(found.begin(), found.end(), [](const Release& one) { return one.isUsedByProgram; });
    found.resize(std::min(found.size(), kMostGuesses));
    return found;
  }

  void findNull() {
    std::vector<std::string> forms{"static_cast<$1*>(nullptr)", fit.pointer->path + "<$1>{}"};
    for (const Member* constructor : fit.interface.all(Use::Construction)) {
      if (constructor->call == "nullptr") forms.push_back(fit.pointer->path + "<$1>(nullptr)");
    }
    std::erase_if(forms, [&](const std::string& form) {
      bench_.nullForms = {form};
      const Trial trial = bench_.attempt("Ptr<Item> none(NONE(Item));  // -0");
      const bool makesObject = trial.stopsInScript() && trial.error()->kind == "assertion-failed";
      return trial.isLacking() || makesObject || trial.isStoppedBy("assertion-failed uncaught-exception");
    });
    bench_.nullForms = forms;
    if (!forms.empty() && forms[0].starts_with("static_cast"))
      bench_.words["NOTHING"] = bench_.spell("static_cast<Item*>(nullptr)");

    // A class need not allow each of these on a null pointer, nor need its `->` give null. The pointer is never
    // destroyed, so that a mistake in the destructor is not taken for one of those.
    for (const std::string_view test : {"$1.get() == nullptr", "!$1", "$1.operator->() == nullptr"}) {
      bench_.words["EMPTY"] = test;
      const Trial trial = bench_.attempt("Ptr<Item>& none = *new Ptr<Item>(NONE(Item));  // none=0");
      const bool isArrowOff = test.find("->") != std::string_view::npos && trial.stopsInScript() &&
                              trial.error()->kind == "assertion-failed";
      if (trial.compiles() && !isArrowOff && !trial.isStoppedBy("null-dereference assertion-failed uncaught-exception"))
        return;
    }
    bench_.words.erase("EMPTY");
  }

  // With the count in the object, an address may be enough to make another owner.
  void findSecondOwner() {
    if (base_ == nullptr) return;
    bench_.words["ADDRESS"] = "$1.operator->()";
    if (!fit.adopts && !bench_.attempt("Ptr<Item> a(OWN(Item, 1));\nPtr<Item> b(ADDRESS(a));").passes())
      bench_.words.erase("ADDRESS");
  }

  const WrittenProgram& program_;
  Bench& bench_ = fit.bench;
  const WrittenClass* base_ = nullptr;  // of the objects, if they need one
  Trial first_;                         // one owner, made with `new`
};

}  // namespace

bool hasDestructor(const WrittenClass& written) { return written.declaresFunction(say("~{}", written.name())); }

// An iterator has a constructor from `T*` and a `->` too, so a class that has no destructor and names no class
// with one is taken only if there is no other.
std::vector<const WrittenClass*> possiblePointers(const WrittenProgram& program) {
  std::vector<const WrittenClass*> found;
  for (const WrittenClass& written : program.classes) {
    const auto givesArrow = [&](const WrittenClass& base) {
      return written.derivesFrom(base) && (base.declaresFunction("operator->") || !base.definition().bases.empty());
    };
    const bool hasArrow = written.declaresFunction("operator->") || std::ranges::any_of(program.classes, givesArrow);
    if (written.takesOneType() && hasArrow && found.size() < kMostGuesses) found.push_back(&written);
  }
  const auto isPlain = [&](const WrittenClass* one) {
    const auto isOwningPart = [&](const WrittenClass& part) {
      return hasDestructor(part) && program.mentions(one->declaration->span, part.name());
    };
    return std::ranges::none_of(program.classes, isOwningPart);
  };
  if (!std::ranges::all_of(found, isPlain)) std::erase_if(found, isPlain);
  std::stable_partition(found.begin(), found.end(), [](const WrittenClass* one) { return hasDestructor(*one); });
  return found;
}

// The first class that can be copied, or else the first that works at all.
Fit fitPointer(const WrittenProgram& program, bool isProgramClean) {
  const std::vector<const WrittenClass*> candidates = possiblePointers(program);
  std::optional<Fit> uncopyable;
  std::string reason;
  for (const WrittenClass* candidate : candidates) {
    Fitter fitter(program, *candidate);
    if (!fitter.findObjects()) {
      const std::string why =
          say("`{}` cannot be checked, because making one from a `T*` and using its `->` does not compile. {}",
              candidate->path, fitter.plainest.errorMessage());
      // With a mistake in its own members, this is the pointer, and no other class may pass in its place.
      if (!fitter.plainest.isLacking() && hasDestructor(*candidate)) failToFit(why);
      if (reason.empty()) reason = why;
      continue;
    }
    fitter.finish(isProgramClean);
    if (candidates.size() == 1 || !fitter.fit.bench.attempt(scripts()[1]).isLacking()) return std::move(fitter.fit);
    if (!uncopyable) uncopyable = std::move(fitter.fit);
  }
  if (!uncopyable) failToFit(reason);
  return std::move(*uncopyable);
}

}  // namespace playground::trials
