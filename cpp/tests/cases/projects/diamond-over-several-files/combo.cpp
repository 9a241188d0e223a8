#include "device.h"
Combo::Combo() : Device(3) {}
