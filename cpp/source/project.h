// project.h: all that the user gives to one run.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace playground {

struct ProjectFile {
  std::string name;
  std::string text;
};

struct Project {
  std::vector<ProjectFile> files;  // by their paths, with `/`; a lone file may have no name
  std::string main;                // which to run, of several files that each have a `main`
  std::string input;
  bool isInputOpen = false;  // more may be typed, so a read past its end waits instead of failing
};

inline Project singleFileProject(std::string text) {
  Project project;
  project.files.push_back({.text = std::move(text)});
  return project;
}

}  // namespace playground
