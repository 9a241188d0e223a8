#include <cstdlib>
using std::abs;
