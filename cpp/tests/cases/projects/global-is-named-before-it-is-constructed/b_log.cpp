#include "log.h"
Log shared(3);
