// snapshot.h: the whole picture of one step.
#pragma once

#include "picture/survey.h"

namespace playground::picture {

// What has happened after the step `since` is marked as changed.
Snapshot takeSnapshot(const analysis::Analysis& run, const Survey& survey, StepNumber step, StepNumber since);

}  // namespace playground::picture
