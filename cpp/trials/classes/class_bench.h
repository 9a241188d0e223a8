// class_bench.h: puts a passage into the student's program where a specimen stands, ends the program there, and runs
// it.
#pragma once

#include "trials/bench.h"
#include "trials/classes/class_scenarios.h"
#include "trials/classes/specimens.h"

namespace playground::trials {

// After the `line`, the `copy` must hold what the `original` did. Both are expressions.
struct Claim {
  Span line;
  std::string copy;
  std::string original;
};

struct ClassTrial : Trial {
  std::vector<Claim> claims{};
};

class ClassBench {
 public:
  // Finds by trying how to spell the class, make another object of it, and end the program.
  ClassBench(const WrittenProgram& program, const Specimen& specimen);

  // `arguments` is one of `argumentForms`.
  [[nodiscard]] ClassTrial attempt(const ClassScript& script, std::string_view passage,
                                   const std::string& arguments = {}) const;

  std::vector<std::string> argumentForms;

 private:
  [[nodiscard]] std::string ownArguments(bool areVaried) const;

  const WrittenProgram& program_;
  const Specimen& specimen_;
  Vocabulary words_;
  std::string alias_;  // declares TYPE, if its own name will not do
  std::string ending_;
};

}  // namespace playground::trials
