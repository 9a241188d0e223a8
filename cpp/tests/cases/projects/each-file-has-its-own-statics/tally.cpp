#include "tally.h"
#define STEP 10
int made = 0;
static int helper() { return STEP; }
namespace {
struct Local {
  int n = 1;
};
}  // namespace
int bump() {
  made += helper();
  seen++;
  mine++;
  calls<int>()++;
  return Local().n;
}
