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

// For now a project has exactly one file, whose name is empty, and no program reads the input.
struct Project {
  std::vector<ProjectFile> files;
  std::string input;
};

inline Project singleFileProject(std::string text) {
  Project project;
  project.files.push_back({.text = std::move(text)});
  return project;
}

}  // namespace playground
