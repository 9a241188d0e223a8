#include <cmath>
using std::abs;
