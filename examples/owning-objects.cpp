// Objects that own objects
#include <iostream>
#include "ptr.h"
using __rt::Ptr;

struct Node {
  int value;
  Ptr<Node> next;
};

int main() {
  //> `next` is a `Ptr` too. It starts as null, and
  //> even a null `Ptr` has a counter.
  Ptr<Node> head = new Node{1};
  //> A temporary `Ptr` hands the new node over.
  //> From then on, the first node owns it.
  head->next = new Node{2};
  std::cout << head->value << "\n";
  //> Deleting a node destroys its `next`, which
  //> lets go of the node after it.
}

/* Lesson
About: One variable keeps a whole list alive. When it lets go, the list is
  freed link by link.
Task: Before the line that prints, move `head` on to the second node, so
  that the first is deleted and 2 is printed.
Makes: exactly 2 Node
Prints: 2
Alive: exactly 1 Node
Further: cascade, tree, long-list
Expect: ok
*/
