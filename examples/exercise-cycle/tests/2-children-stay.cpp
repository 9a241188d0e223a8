// A folder keeps its children alive.
#include <cassert>
#include "folder.h"

int main() {
  auto home = std::make_shared<Folder>("home");
  std::weak_ptr<Folder> docs = add(home, "docs");
  assert(!docs.expired());
}
