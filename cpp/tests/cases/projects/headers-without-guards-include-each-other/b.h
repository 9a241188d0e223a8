#include "a.h"  // here
