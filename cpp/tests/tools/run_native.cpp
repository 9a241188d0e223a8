// The engine without a browser, for debugging.
//
//   run_native FILE [--json] [--trace] [--max-steps N]   the report, as text or JSON; with the steps' sentences
//   run_native --check PATH...                           runs case files, and prints those that do not do as they say
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <regex>
#include <sstream>

#include "engine/report_json.h"
#include "engine/run.h"

namespace {

using namespace playground;
namespace fs = std::filesystem;

constexpr unsigned kSecondsForCase = 60;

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

std::string outputMismatch(const std::string& expected, const std::string& actual) {
  if (expected == actual) return "";
  const auto differs = std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end()).first;
  const std::size_t start = std::string(expected.begin(), differs).rfind('\n') + 1;
  const auto lineIn = [start](const std::string& text) {
    return '"' + text.substr(start, text.find('\n', start) - start) + '"';
  };
  return "output line " + std::to_string(std::count(expected.begin(), differs, '\n') + 1) + ": expected " +
         lineIn(expected) + ", got " + lineIn(actual);
}

// 0 if the source has no such mark.
std::uint32_t lineMarked(const Run& run, const std::string& source, std::string_view mark) {
  const std::size_t at = source.find(mark);
  return at == std::string::npos ? 0 : run.sources().position(kUserFile, at).line;
}

bool warnsOf(const Run& run, std::uint32_t line) {
  return std::ranges::any_of(run.diagnostics(), [&](const Diagnostic& diagnostic) {
    const auto isThere = [&](const auto& part) { return lineOf(run, part.span) == line; };
    return diagnostic.severity == Severity::Warning &&
           (isThere(diagnostic) || std::ranges::any_of(diagnostic.notes, isThere));
  });
}

std::string wordingMismatch(const Run& run, const std::string& source) {
  std::string words;
  for (const Diagnostic& diagnostic : run.diagnostics()) {
    words += diagnostic.message + ' ';
    for (const Note& note : diagnostic.notes) words += note.message + ' ';
    words += diagnostic.advice + ' ';
  }
  const std::regex mark("\n// (says|never): (.*)");
  for (std::sregex_iterator found(source.begin(), source.end(), mark), end; found != end; ++found) {
    const bool isSaid = std::regex_search(words, std::regex(found->str(2), std::regex::icase));
    if (isSaid != (found->str(1) == "says")) return (isSaid ? "says /" : "does not say /") + found->str(2) + "/";
  }
  return "";
}

// How the run differs from the case's first line, its marks and its .out file; empty if in nothing.
std::string mismatch(const fs::path& path) {
  const std::string source = readFile(path);
  const std::string heading = source.substr(0, source.find('\n'));
  std::smatch expected;
  if (!std::regex_search(heading, expected, std::regex(R"(^// expect: ([a-z-]+)(?: (\d+))?)")))
    return "no `// expect:` line";

  const Run run(source);
  const Diagnostic* error = run.firstError();
  const std::string verdict = error != nullptr && (run.status() == Status::Fault || error->kind == "unsupported")
                                  ? error->kind
                                  : nameOf(run.status());
  const std::uint32_t line = error != nullptr ? lineOf(run, error->span) : 0;
  const std::string cause = error != nullptr ? "line " + std::to_string(line) + ": " + error->message : "no error";
  if (verdict != expected[1]) return "expected " + expected.str(1) + ", got " + verdict + ": " + cause;

  if (const std::uint32_t here = lineMarked(run, source, "// here"); here != 0 && verdict != "leak" && line != here)
    return "expected line " + std::to_string(here) + ", got " + cause;
  if (const std::uint32_t guilty = lineMarked(run, source, "// guilty"); guilty != 0 && !warnsOf(run, guilty))
    return "no warning names line " + std::to_string(guilty);
  if (std::string why = wordingMismatch(run, source); !why.empty()) return why;
  if (expected[2].matched && run.leaks().size() != std::stoul(expected[2])) {
    return "expected " + expected.str(2) + " leaks, got " + std::to_string(run.leaks().size());
  }
  return outputMismatch(readFile(fs::path(path).replace_extension(".out")), run.recording().output);
}

// In a process of its own, so that a crash is one failure and not the end.
bool passes(const fs::path& path) {
  if (fork() == 0) {
    alarm(kSecondsForCase);
    const std::string why = mismatch(path);
    if (!why.empty()) std::cout << path.string() << ": " << why << std::endl;
    _exit(why.empty() ? 0 : 1);
  }
  int status = 0;
  wait(&status);
  if (WIFSIGNALED(status)) std::cout << path.string() << ": ended by signal " << WTERMSIG(status) << std::endl;
  return status == 0;
}

int checkCases(std::span<const std::string> roots) {
  std::vector<fs::path> cases;
  for (const std::string& root : roots) {
    if (!fs::is_directory(root)) {
      cases.emplace_back(root);
      continue;
    }
    for (const fs::path& path : fs::recursive_directory_iterator(root)) {
      if (path.extension() == ".cpp") cases.push_back(path);
    }
  }
  std::sort(cases.begin(), cases.end());
  const auto passed = static_cast<std::size_t>(std::count_if(cases.begin(), cases.end(), passes));
  std::cout << passed << " passed, " << cases.size() - passed << " failed\n";
  return passed == cases.size() && passed > 0 ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  const auto find = [&](std::string_view option) { return std::find(arguments.begin(), arguments.end(), option); };
  const auto has = [&](std::string_view option) { return find(option) != arguments.end(); };
  const auto numberAfter = [&](std::string_view option) {
    return std::stoul(arguments.at(find(option) - arguments.begin() + 1));
  };
  if (has("--check")) return checkCases({find("--check") + 1, arguments.end()});
  if (arguments.empty() || !fs::exists(arguments[0])) {
    std::cerr << "usage: run_native FILE [--json] [--trace] [--max-steps N]\n"
                 "       run_native --check PATH...\n";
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
