#include <iostream>
#include <string>
#include <utility>

struct Folder;

struct Block {
  Folder* folder;
  int strong;
  int weak;
};

class Owner {
  Block* blk = nullptr;
  friend class Watcher;

 public:
  Owner() {}
  explicit Owner(Folder* f) : blk(new Block{f, 1, 0}) {}
  Owner(const Owner& that) : blk(that.blk) {
    if (blk) blk->strong += 1;
  }
  Owner(Owner&& that) noexcept : blk(that.blk) { that.blk = nullptr; }
  Owner& operator=(Owner that) {
    std::swap(blk, that.blk);
    return *this;
  }
  ~Owner();
  Folder* operator->() const { return blk->folder; }
  explicit operator bool() const { return blk != nullptr; }
  int count() const { return blk ? blk->strong : 0; }
};

class Watcher {
  Block* blk = nullptr;

 public:
  Watcher() {}
  Watcher(const Owner& owner) : blk(owner.blk) {
    if (blk) blk->weak += 1;
  }
  Watcher(const Watcher& that) : blk(that.blk) {
    if (blk) blk->weak += 1;
  }
  Watcher& operator=(Watcher that) {
    std::swap(blk, that.blk);
    return *this;
  }
  ~Watcher() {
    if (!blk) return;
    blk->weak -= 1;
    if (blk->weak == 0 && blk->strong == 0) delete blk;
  }
  bool expired() const { return !blk || blk->strong == 0; }
  Owner lock() const {
    Owner result;
    if (!expired()) {
      result.blk = blk;
      blk->strong += 1;
    }
    return result;
  }
};

struct Folder {
  std::string name;
  Owner inside;
  Watcher parent;
  Folder(const std::string& n) : name(n) {}
  ~Folder() { std::cout << "deleting " << name << '\n'; }
};

Owner::~Owner() {
  if (!blk) return;
  blk->strong -= 1;
  if (blk->strong > 0) return;
  blk->weak += 1;  // keep the block while the folder is being deleted
  delete blk->folder;
  blk->weak -= 1;
  if (blk->weak == 0) delete blk;
}

Owner makeInside(const Owner& outer, const std::string& name) {
  Owner made(new Folder(name));
  made->parent = outer;
  outer->inside = made;
  return made;
}

std::string pathOf(const Owner& folder) {
  Owner up = folder->parent.lock();
  if (!up) return "/" + folder->name;
  return pathOf(up) + "/" + folder->name;
}

int main() {
  Owner home(new Folder("home"));
  Owner school = makeInside(home, "school");
  Owner labs = makeInside(school, "labs");
  std::cout << pathOf(labs) << " has " << labs.count() << " owners\n";

  Watcher shortcut = school;
  Watcher recent(shortcut);
  Owner window = std::move(school);
  std::cout << "moved: " << school.count() << " and " << window.count() << '\n';
  window = labs;
  std::cout << "shortcut opens " << pathOf(shortcut.lock()) << '\n';

  home = Owner();
  std::cout << "expired: " << shortcut.expired() << recent.expired() << '\n';
  recent = window;
  labs = Owner();
  std::cout << pathOf(recent.lock()) << " has " << window.count() << " owners\n";
  return 0;
}
