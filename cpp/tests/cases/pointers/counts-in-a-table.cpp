// expect: ok
// One map holds the count of every object.
#include <map>

std::map<const void*, int> counts;

template <class T>
class Tracked {
  T* p;

  static void hold(T* p) {
    if (p) counts[p]++;
  }
  static void letGo(T* p) {
    if (!p || --counts[p] > 0) return;
    counts.erase(p);
    delete p;
  }

 public:
  Tracked(T* p = nullptr) : p(p) {
    hold(p);
  }
  Tracked(const Tracked& t) : p(t.p) {
    hold(p);
  }
  ~Tracked() {
    letGo(p);
  }
  void operator=(const Tracked& t) {
    T* old = p;
    hold(p = t.p);
    letGo(old);
  }
  void set(T* fresh) {
    hold(fresh);
    letGo(p);  // without: set(p)
    p = fresh;
  }
  T* operator->() const { return p; }
};

int main() {
  Tracked<int> a = new int(1), b = a;
  a.set(new int(2));
  b = a;
}
