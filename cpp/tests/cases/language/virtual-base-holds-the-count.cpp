// expect: ok
// never: count
#include <cstdio>
struct Counted {
  int count = 0;
  virtual ~Counted() { std::puts("gone"); }
};
struct Reader : virtual Counted {
  long position = 7;
};
struct Writer : virtual Counted {
  long written = 9;
};
struct File : Reader, Writer {};
template <class T>
class Ref {
  T* p;

 public:
  Ref(T* p) : p(p) { ++p->count; }
  Ref(const Ref& other) : p(other.p) { ++p->count; }
  ~Ref() {
    if (--p->count == 0) delete p;
  }
  T* operator->() const { return p; }
};
int main() {
  Ref<Reader> plain = new Reader;
  File* file = new File;
  Ref<Reader> reader = file;
  Ref<Writer> writer = file;
  Ref<Reader> again = reader, other = plain;
  std::printf("%d %d\n", again->count, other->count);
}
