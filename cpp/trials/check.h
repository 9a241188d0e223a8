// check.h: the results of Check my pointer and Check my class, and the choice between the two.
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
  std::string source{};                 // the student's text with this scenario in it
  std::optional<std::uint32_t> step{};  // where its run first goes wrong
};

struct Check {
  std::string pointer{};                // the classes that were checked
  std::optional<Diagnostic> problem{};  // why none could be, or not all of it; its spans are in the student's text
  std::vector<Scenario> scenarios{};
  FileId file = kNoFile;  // whose place each scenario's source takes

  // Keeps the first reason.
  void withholdPass(Span place, const std::string& reason, std::string advice = {});
};

// A counted pointer is checked as one, and any other program for its classes that own memory.
Check checkProgram(const Project& project);

}  // namespace playground::trials
