// expect: leak 2
// says: own each other
// never: destroy_at
#include <memory>
struct Folder {
  std::weak_ptr<Folder> parent;
  std::shared_ptr<Folder> sibling;
};
int main() {
  auto parent = std::make_shared<Folder>();
  auto left = std::make_shared<Folder>();
  auto right = std::make_shared<Folder>();
  left->parent = right->parent = parent;
  left->sibling = right;
  right->sibling = left;
}
