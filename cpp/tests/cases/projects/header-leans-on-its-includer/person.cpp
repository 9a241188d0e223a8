#include "person.h"
int Person::age() { return 0; }
