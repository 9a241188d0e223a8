// expect: compile-error
// says: same guard
#include "stack.h"
#include "queue.h"
int main() {
  Queue queue;  // here
}
