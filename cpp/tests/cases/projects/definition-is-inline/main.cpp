// expect: compile-error
// says: Remove `inline`
#include "list.h"
int main() {
  return List().size();  // here
}
