// check_pointer.h: "Check my pointer". Runs a student's class template through small programs that each test one thing.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "source/diagnostic.h"
#include "source/project.h"

namespace playground::trials {

enum class ScenarioResult : std::uint8_t { Passed, Failed, NotApplicable };

struct Scenario {
  std::string name;
  std::string description;
  ScenarioResult result = ScenarioResult::Passed;
  std::string message{};
  std::string source{};                 // the student's text with this scenario's `main`
  std::optional<std::uint32_t> step{};  // where its run first goes wrong
};

struct PointerCheck {
  std::string pointer{};                // the class template that was checked
  std::optional<Diagnostic> problem{};  // why none could be, or not all of it; its spans are in the student's text
  std::vector<Scenario> scenarios{};
  FileId file = kNoFile;  // whose place each scenario's source takes
};

PointerCheck checkPointer(const Project& project);

}  // namespace playground::trials
