// expect: compile-error
// fixed: std::string name
#include <string>
using namespace std;
#include "person.h"
int main() { return Person().age(); }
