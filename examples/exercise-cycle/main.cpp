// Exercise: break the cycle
// Work in folder.h, then press Run tests.
#include <iostream>
#include "folder.h"

int main() {
  auto home = make_shared<Folder>("home");
  auto docs = add(home, "docs");
  std::cout << docs->path() << "\n";
}

/* Lesson
Watch: Each folder owns the other, so neither is deleted.
About: Change `folder.h` so that a folder keeps its children alive, but not
  its parent. A folder whose parent is gone has only its own name for a path.
Try: A raw pointer breaks the cycle too. Which test shows that it is not enough?
Expect: leak 2
*/
