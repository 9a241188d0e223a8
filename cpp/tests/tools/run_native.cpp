// The engine without a browser, for debugging.
//
//   run_native FILE [--json] [--trace] [--max-steps N]   the report, as text or JSON; with the steps' sentences
#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "engine/report_json.h"
#include "engine/run.h"

namespace {

using namespace playground;
namespace fs = std::filesystem;

std::string readFile(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

std::uint32_t lineOf(const Run& run, Span span) { return span.isUser() ? run.sources().line(span) : 0; }

void printSteps(Run& run) {
  for (trace::StepNumber step = 1; step <= run.steps(); ++step) {
    const trace::StepSummary summary = run.summary(step);
    const auto stopsAt = [&](trace::Grain grain) { return run.trace().timeline.neighbour(step - 1, 1, grain) == step; };
    const char grain = stopsAt(trace::Grain::Line) ? '=' : stopsAt(trace::Grain::Operation) ? '-' : ' ';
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
    if (!diagnostic.advice.empty()) std::cerr << diagnostic.advice << '\n';
  }
  std::cerr << nameOf(run.status()) << " after " << run.steps() << " steps, " << run.leaks().size() << " leaks\n";
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  const auto find = [&](std::string_view option) { return std::find(arguments.begin(), arguments.end(), option); };
  const auto has = [&](std::string_view option) { return find(option) != arguments.end(); };
  const auto numberAfter = [&](std::string_view option) {
    return std::stoul(arguments.at(find(option) - arguments.begin() + 1));
  };
  if (arguments.empty() || !fs::exists(arguments[0])) {
    std::cerr << "usage: run_native FILE [--json] [--trace] [--max-steps N]\n";
    return 2;
  }

  Run run(readFile(arguments[0]), has("--max-steps") ? numberAfter("--max-steps") : kDefaultMaxSteps);
  if (has("--trace")) printSteps(run);
  if (has("--json")) {
    std::cout << reportJson(run) << '\n';
  } else {
    printReport(run);
  }
  constexpr std::array kExitStatus{0, 1, 1, 2, 3};
  return kExitStatus[static_cast<std::size_t>(run.status())];
}
