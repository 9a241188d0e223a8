// The engine without a browser, for debugging.
//
//   run_native FILE [--json] [--trace] [--max-steps N]   the report, as text or JSON; with the steps' sentences
//   run_native FILE --dump tree|bytecode|events          a listing of that stage, in place of the report
//   run_native FILE --check                              what `check --json` prints
//   run_native --each                                    a line of JSON for each file named on standard input
//
// FILE may be a folder. Its input is that of --input FILE, or else the NAME.in beside it. --open lets more be typed.
#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "engine/report_json.h"
#include "narration/diagnostics.h"
#include "narration/narrator.h"
#include "tests/tools/dumps/dumps.h"

namespace {

using namespace playground;
namespace fs = std::filesystem;

std::string readFile(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

Project readProject(const fs::path& path) {
  Project project = fs::is_directory(path) ? Project{} : singleFileProject(readFile(path));
  if (fs::is_directory(path)) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
      if (entry.is_regular_file()) project.files.push_back({entry.path().lexically_relative(path), readFile(entry)});
    }
    std::sort(project.files.begin(), project.files.end(), [](const auto& a, const auto& b) { return a.name < b.name; });
  }
  project.input = readFile(fs::path(path).replace_extension(".in"));
  return project;
}

std::string lineOf(const Run& run, Span span) {
  if (!span.isUser()) return "0";
  const std::string file(run.sources().name(span.file));
  return std::to_string(run.sources().line(span)) + (file.empty() ? "" : " of " + file);
}

void printSteps(const Run& run) {
  for (replay::StepNumber step = 1; step <= run.steps(); ++step) {
    const narration::StepSummary summary = narration::narrate({run.analysis(), step}, run.diagnostics());
    const auto stopsAt = [&](analysis::Grain grain) {
      return run.analysis().timeline.neighbour(step - 1, 1, grain) == step;
    };
    const char grain = stopsAt(analysis::Grain::Line) ? '=' : stopsAt(analysis::Grain::Operation) ? '-' : ' ';
    std::cout << step << ' ' << grain << " L" << lineOf(run, summary.span) << ' '
              << std::string(std::min(summary.depth, 12U) * 2, ' ') << summary.sentence << '\n';
  }
}

void printReport(const Run& run) {
  std::cout << run.recording().output << std::flush;
  std::cerr << run.recording().errorOutput;
  for (const Diagnostic& diagnostic : run.diagnostics()) {
    std::cerr << "line " << lineOf(run, diagnostic.span)
              << (diagnostic.severity == Severity::Error ? ": error: " : ": warning: ") << diagnostic.message << " ["
              << diagnostic.kind << "]\n";
    for (const Note& note : diagnostic.notes)
      std::cerr << "  line " << lineOf(run, note.span) << ": " << note.message << '\n';
    if (const std::string advice = narration::adviceWithRemedy(diagnostic); !advice.empty())
      std::cerr << advice << '\n';
  }
  std::cerr << nameOf(run.status()) << " after " << run.steps() << " steps, " << run.aftermath().leaks.size()
            << " leaks\n";
}

void printJson(const Run& run) {
  JsonWriter json;
  writeReport(json, run);
  std::cout << json.finish() << '\n' << std::flush;
}

// One process parses the library only once.
int printEach() {
  for (std::string path; std::getline(std::cin, path);) printJson(Run(readProject(path)));
  return 0;
}

int printUsage() {
  std::cerr << "usage: run_native FILE [--json] [--trace] [--dump tree|bytecode|events] [--max-steps N]\n"
               "                  [--input FILE] [--open] [--main NAME] [--check]\n";
  return 2;
}

int printDump(const Run& run, std::string_view stage) {
  if (run.program().startup == nullptr) {
    printReport(run);
    return 2;
  }
  if (stage == "tree") {
    dumps::printTree(std::cout, run.program(), run.sources());
  } else if (stage == "bytecode") {
    dumps::printBytecode(std::cout, run.program(), run.sources());
  } else if (stage == "events") {
    dumps::printEvents(std::cout, run.recording(), run.sources());
  } else {
    return printUsage();
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  const auto find = [&](std::string_view option) { return std::find(arguments.begin(), arguments.end(), option); };
  const auto has = [&](std::string_view option) { return find(option) != arguments.end(); };
  const auto valueOf = [&](std::string_view option) { return find(option)[1]; };
  if (has("--each")) return printEach();
  if (arguments.empty() || !fs::exists(arguments[0])) return printUsage();
  for (const char* option : {"--dump", "--max-steps", "--input", "--main"}) {
    if (arguments.back() == option) return printUsage();
  }

  Project project = readProject(arguments[0]);
  if (has("--input")) project.input = readFile(valueOf("--input"));
  if (has("--main")) project.main = valueOf("--main");
  project.isInputOpen = has("--open");
  if (has("--check")) return (std::cout << checkPointerJson(project) << '\n') ? 0 : 2;
  Run run(std::move(project), has("--max-steps") ? std::stoul(valueOf("--max-steps")) : kDefaultMaxSteps);
  if (has("--dump")) return printDump(run, valueOf("--dump"));
  if (has("--trace")) printSteps(run);
  if (has("--json")) {
    printJson(run);
  } else {
    printReport(run);
  }
  constexpr std::array kExitStatus{0, 1, 1, 2, 3, 3};
  return kExitStatus[static_cast<std::size_t>(run.status())];
}
