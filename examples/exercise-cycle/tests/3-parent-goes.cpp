// A folder can outlive its parent.
// points: 2
#include <cassert>
#include "folder.h"

int main() {
  auto home = std::make_shared<Folder>("home");
  auto docs = add(home, "docs");
  home = nullptr;
  assert(docs->path() == "docs");
}
