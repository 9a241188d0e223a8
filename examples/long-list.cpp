// A long list overflows the stack
#include "ptr.h"
using __rt::Ptr;

struct Node {
  Ptr<Node> next;
};

const int length = 12000;

int main() {
  Ptr<Node> head;
  for (int i = 0; i < length; i++) {
    head = new Node{head};
  }
  head = nullptr;
}

/* Lesson
Watch: Jump to the end: each node's destructor is still waiting for the next
  one's.
About: A cascade is a recursion, as deep as the list is long. The playground
  stops at 10,000 nested calls. A real stack is larger, so a compiled
  program survives this length and crashes at several times as many nodes.
Try: Set `length` to 4, and watch the stack grow during the last line.
Repaired: long-list-loop
Expect: stack-overflow
*/
