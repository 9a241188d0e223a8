// bench.h: puts a script's `main` below the student's text, and runs the two.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "run/run.h"
#include "trials/scenarios.h"
#include "trials/script_text.h"
#include "trials/written_classes.h"

namespace playground::trials {

struct Trial {
  std::string source{};  // empty if no passage could be written for the class
  std::shared_ptr<const Run> run{};
  Span script{};  // all that was added to the text

  [[nodiscard]] const Failure* error() const { return run ? run->failure() : nullptr; }
  [[nodiscard]] const std::string& errorMessage() const { return run->firstError().message; }
  [[nodiscard]] bool passes() const { return !source.empty() && error() == nullptr; }
  [[nodiscard]] bool compiles() const { return !source.empty() && (error() == nullptr || error()->step); }
  [[nodiscard]] bool stopsInScript() const { return error() != nullptr && isInScript(error()->span); }
  [[nodiscard]] bool isInScript(Span span) const { return span.beginsIn(script); }
  // A compile error within the student's own members is a mistake. One in the script means that a member is not there.
  [[nodiscard]] bool isLacking() const;
  // Whether the student's own code stopped the run with one of these kinds of fault.
  [[nodiscard]] bool isStoppedBy(std::string_view kinds) const;
};

// Each of the names as it is, or with a number after it if the text has that name already.
Vocabulary freeNames(std::string_view text, std::string_view names);

// What a pointer asks of the objects that it owns.
struct ItemStyle {
  bool hasTable = false;        // deleted through `__vptr->__delete`, or `T::__delete`
  std::string base{};           // the class that holds an intrusive count, with `$1` for the object's
  std::string baseArguments{};  // for its constructor
};

class Bench {
 public:
  explicit Bench(const WrittenProgram& program);

  // Leaves out each passage that needs what the class lacks, until the rest compile or none is left.
  [[nodiscard]] Trial attempt(const Script& script, const Member* member = nullptr) const;
  [[nodiscard]] Trial attempt(std::string_view passage) const;
  [[nodiscard]] std::string spell(std::string_view text, const Member* member = nullptr) const;

  std::string text;  // of the student's file with `main`, without that
  ItemStyle style;
  Vocabulary words;
  std::vector<std::string> nullForms;  // for NONE
  std::string prelude;                 // what the words need

 private:
  [[nodiscard]] Vocabulary wordsFor(Use use, const Member* member) const;
  [[nodiscard]] std::vector<std::string> blocksOf(const Script& script, Vocabulary& vocabulary) const;
  [[nodiscard]] std::string itemClass() const;

  const syntax::WrittenText* unit_;
  bool printsObjects_ = false;
};

}  // namespace playground::trials
