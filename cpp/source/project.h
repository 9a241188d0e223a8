// project.h: all that the user gives to one run.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace playground {

struct ProjectFile {
  std::string name;
  std::string text;
};

// An exercise's tests and their helpers. All other files are then the submission.
inline bool isInTests(std::string_view name) { return name.starts_with("tests/"); }

struct Project {
  std::vector<ProjectFile> files;  // by their paths, with `/`; a lone file may have no name
  std::string main;                // which to run, of several files that each have a `main`
  std::string input;
  bool isInputOpen = false;  // more may be typed, so a read past its end waits instead of failing
  std::string preamble{};    // a file that a test includes first, without saying so

  // Whether `main` names a test, which then takes the place of the submission's own `main`.
  [[nodiscard]] bool runsTest() const { return isInTests(main); }
};

inline Project singleFileProject(std::string text) {
  Project project;
  project.files.push_back({.text = std::move(text)});
  return project;
}

}  // namespace playground
