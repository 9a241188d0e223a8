#include "trials/check.h"

#include "source/say.h"
#include "syntax/parse.h"
#include "trials/check_pointer.h"
#include "trials/classes/check_class.h"
#include "trials/classes/keepers.h"
#include "trials/fitting.h"

namespace playground::trials {
namespace {

Check chooseAndCheck(const Run& own, const WrittenProgram& program) {
  const std::vector<const WrittenClass*> pointers = possiblePointers(program);
  // Without a destructor it may be an unfinished pointer, or only the iterator of a class that owns memory.
  if (!pointers.empty() && (!own.compiles() || hasDestructor(*pointers[0]) || hasOwningPointer(own.program()) ||
                            ownerByHand(own.program()) == nullptr))
    return checkPointer(own, program);
  return own.compiles() ? checkClasses(own, program) : Check{.problem = own.firstError()};
}

}  // namespace

void Check::withholdPass(Span place, const std::string& reason, std::string advice) {
  if (problem) return;
  problem = Diagnostic{.kind = "not-checked",
                       .span = place,
                       .message = say("`{}` could not be fully checked. {}", pointer, reason),
                       .advice = std::move(advice)};
}

Check checkProgram(const Project& project) {
  const Run own(project);
  const Project standalone = standaloneProgram(project);
  Arena arena;
  try {
    const WrittenProgram program = readProgram(standalone, arena);
    Check check = chooseAndCheck(own, program);
    check.file = program.unit->unit;
    return check;
  } catch (const CompileError& error) {
    return {.problem = own.compiles() ? error.diagnostic : own.firstError()};
  }
}

}  // namespace playground::trials
