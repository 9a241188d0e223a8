// expect: compile-error
// says: Declare the destructor
#include "widget.h"
int main() { Widget widget; }
