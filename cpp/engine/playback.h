// playback.h: a run, with what is kept from one of the page's questions to the next. None of that changes an answer.
#pragma once

#include <list>
#include <string>
#include <vector>

#include "engine/argument.h"
#include "lifetimes/chart.h"
#include "picture/survey.h"
#include "run/run.h"

namespace playground {

class Playback {
 public:
  Playback(Project project, std::uint32_t maxSteps) : run(std::move(project), maxSteps) {}

  // The answer as JSON. queries.cpp has the queries, and web/engine/types.ts their arguments and answers.
  std::string ask(std::string_view query, const Argument& arguments);
  static std::vector<const char*> queries();

  // Valid until the next call.
  const picture::Survey& surveyFor(const picture::ViewOptions& options) {
    const auto isWanted = [&](const picture::Survey& survey) { return survey.visibility.options == options; };
    const auto known = std::ranges::find_if(surveys_, isWanted);
    if (known != surveys_.end()) {
      surveys_.splice(surveys_.begin(), surveys_, known);
    } else {
      if (surveys_.size() == kMostSurveys) surveys_.pop_back();
      surveys_.push_front(picture::survey(run.analysis(), options));
    }
    return surveys_.front();
  }

  // Likewise. Scrolling and stepping ask for the same one again and again.
  const lifetimes::Chart& chartFor(const lifetimes::ChartOptions& options) {
    if (!chart_ || chart_->options != options) chart_.emplace(run.analysis(), options);
    return *chart_;
  }

  const Run run;
  // The heap of the latest numbered snapshot, so that the next need only say what differs.
  std::vector<picture::Box> sentHeap;
  std::uint32_t sentSerial = 0;

 private:
  // So that switching an option off again costs nothing.
  static constexpr std::size_t kMostSurveys = 2;

  std::list<picture::Survey> surveys_;  // the latest first
  std::optional<lifetimes::Chart> chart_;
};

}  // namespace playground
