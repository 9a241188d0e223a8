// expect: ok
// The pointer asks for two members by name, and the only class that has them was not meant as a base.
#include <string>

template <class T>
class Intrusive {
  T* target;

 public:
  Intrusive(T* t = nullptr) : target(t) {
    if (target) target->addRef();
  }
  Intrusive(const Intrusive& o) : target(o.target) {
    if (target) target->addRef();
  }
  ~Intrusive() {
    if (target) target->dropRef();
  }
  Intrusive& operator=(const Intrusive& o) {
    reset(o.target);
    return *this;
  }
  void reset(T* t = nullptr) {
    if (t) t->addRef();
    T* old = target;
    target = t;
    if (old) old->dropRef();  // without: reset()
  }
  T* operator->() const { return target; }
  operator bool() const { return target != nullptr; }
};

class Song {
  std::string title;
  int year;
  int refs;

 public:
  Song(const std::string& title, int year) : title(title), year(year), refs(0) {}
  void addRef() {
    refs += 1;
  }
  void dropRef() {
    refs -= 1;
    if (refs == 0) delete this;
  }
};

int main() {
  Intrusive<Song> a = new Song("Tide", 1990), b;
  b = a;
  a.reset();
}
