// The top goes, and takes only what nobody else holds.
// points: 2
#include <cassert>
#include "folder.h"

int main() {
  auto top = std::make_shared<Folder>("top");
  auto kept = add(top, "kept");
  auto leaf = add(kept, "leaf");
  std::weak_ptr<Folder> other = add(top, "other");
  assert(leaf->path() == "top/kept/leaf");
  top = nullptr;
  assert(other.expired());
  assert(leaf->path() == "kept/leaf");
}
