// One deletion leads to the next
#include "ptr.h"
using __rt::Ptr;

struct Node {
  int value;
  Ptr<Node> next;
};

int main() {
  Ptr<Node> head = new Node{1};
  head->next = new Node{2};
  head->next->next = new Node{3};
  Ptr<Node> last = head->next->next;
  head = nullptr;
}

/* Lesson
Watch: Clearing `head` deletes two nodes. The cascade stops at the one that
  `last` also owns.
About: Deleting an object destroys its fields. If one of them is the last
  `Ptr` to another object, that object is deleted too, and so on down the
  list.
Try: Replace the last line with `head = head->next;`. Which nodes does it
  delete?
Expect: ok
*/
