#include <iostream>
#include <memory>
#include <utility>

template <typename Key>
class OrderedSet {
  struct Branch {
    Key key;
    std::unique_ptr<Branch> low;
    std::unique_ptr<Branch> high;
    Branch* up = nullptr;
  };

  std::unique_ptr<Branch> top_;

  std::unique_ptr<Branch>& slotFor(const Key& key, Branch*& above) {
    std::unique_ptr<Branch>* slot = &top_;
    above = nullptr;
    while (*slot && (*slot)->key != key) {
      above = slot->get();
      slot = key < above->key ? &above->low : &above->high;
    }
    return *slot;
  }

  static Branch* leftmost(Branch* b) {
    while (b && b->low) {
      b = b->low.get();
    }
    return b;
  }

  static Branch* successor(Branch* b) {
    if (b->high) return leftmost(b->high.get());
    while (b->up && b->up->high.get() == b) {
      b = b->up;
    }
    return b->up;
  }

 public:
  void put(const Key& key) {
    Branch* above;
    std::unique_ptr<Branch>& slot = slotFor(key, above);
    if (slot) return;
    slot = std::make_unique<Branch>();
    slot->key = key;
    slot->up = above;
  }

  void erase(const Key& key) {
    Branch* above;
    std::unique_ptr<Branch>& slot = slotFor(key, above);
    if (!slot) return;
    if (slot->low && slot->high) {
      Key heir = successor(slot.get())->key;
      erase(heir);
      slot->key = heir;
      return;
    }
    std::unique_ptr<Branch> child = std::move(slot->low ? slot->low : slot->high);
    if (child) child->up = above;
    slot = std::move(child);
  }

  void liftHigh() {
    std::unique_ptr<Branch> riser = std::move(top_->high);
    top_->high = std::move(riser->low);
    if (top_->high) top_->high->up = top_.get();
    top_->up = riser.get();
    riser->up = nullptr;
    riser->low = std::move(top_);
    top_ = std::move(riser);
  }

  void wipe() { top_.reset(); }

  void list() const {
    for (Branch* b = leftmost(top_.get()); b; b = successor(b)) {
      std::cout << b->key << ',';
    }
    std::cout << std::endl;
  }
};

int main() {
  OrderedSet<int> set;
  for (int key : {4, 2, 8, 6, 9, 1, 7, 6}) set.put(key);
  set.erase(2);
  set.erase(5);
  set.list();
  set.liftHigh();
  set.erase(4);
  set.erase(9);
  set.list();
  set.erase(8);
  set.liftHigh();
  set.list();
  set.wipe();
  set.list();
}
