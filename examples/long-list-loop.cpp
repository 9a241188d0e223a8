// Freeing a long list in a loop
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
  while (head) {
    head = head->next;
  }
}

/* Lesson
Watch: Each turn of the last loop deletes one node, and the stack stays
  shallow.
About: `head` takes hold of the second node before it lets go of the first.
  So when the first is deleted, the second still has an owner, and no
  cascade starts.
Try: Set `length` to 4, and step through the last loop by operation.
Expect: ok
*/
