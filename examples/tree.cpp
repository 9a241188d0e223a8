// Two trees share a branch
#include "ptr.h"
using __rt::Ptr;

struct Tree {
  int value;
  Ptr<Tree> left, right;
};

int main() {
  Ptr<Tree> oak = new Tree{4};
  oak->left = new Tree{2, new Tree{1}, new Tree{3}};
  oak->right = new Tree{5};

  Ptr<Tree> elm = new Tree{6, oak->left};
  oak = nullptr;
}

/* Lesson
Watch: When `oak` goes, the nodes 4 and 5 go. The branch under 2 stays,
  because `elm` owns it too.
About: Sharing a branch raises one count, that of its top node. The nodes
  below still have one owner each, their parent, and live as long as it
  does.
Try: Give `elm` the branch `oak->right` instead. Which nodes does the last
  line delete?
Expect: ok
*/
