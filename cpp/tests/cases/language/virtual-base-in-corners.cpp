// expect: ok
#include <iostream>
#include <memory>
#include <vector>
#include <functional>
#include <map>
#include <compare>
#include "ptr.h"
using namespace std;
using __rt::Ptr;
struct Drawable {
  virtual ~Drawable() { cout << "~D\n"; }
  virtual void draw() const = 0;
};
struct Named : virtual Drawable {
  virtual string name() const = 0;
};
struct Movable : virtual Drawable {
  virtual void move(int) = 0;
};
class Base : public virtual Named {
  string n;

 public:
  Base(string n) : n(n) {}
  string name() const override { return n; }
};
class Sprite final : public Base, public virtual Movable {
  int x = 0;

 public:
  using Base::Base;
  void draw() const override { cout << name() << x << "\n"; }
  void move(int d) override { x += d; }
  static void* operator new(size_t s) {
    cout << "new " << s << "\n";
    return ::operator new(s);
  }
  static void operator delete(void* p) {
    cout << "del\n";
    ::operator delete(p);
  }
};
struct V {
  int v = 1;
  int get() const { return v; }
  bool operator==(const V&) const = default;
};
struct L : virtual V {
  unique_ptr<int> p = make_unique<int>(2);
};
struct R : virtual V {
  string s = "r";
};
struct D : L, R {};
struct E {};
struct F : virtual E {
  char c;
};
struct G : virtual E, F {};
struct Own : virtual V {
  Own() : V{7} {}
  Own(const Own& o) : V(o) {}
  virtual ~Own() {}
  friend ostream& operator<<(ostream& o, const Own& x) { return o << x.v; }
};
D global;
Own make() {
  Own o;
  o.v++;
  return o;
}
template <class T>
struct Holder : virtual V {
  T t;
  Holder(T t) : t(t) { this->v = 5; }
};
template <class T>
int viaBase(const Holder<T>& h) { return h.get(); }
struct H : Holder<int>, R {
  H() : Holder(3) {}
};
int main() {
  {
    Ptr<Sprite> s = new Sprite("p");
    Ptr<Movable> m = s;
    Ptr<Drawable> d = m;
    m->move(2);
    d->draw();
    s = nullptr;
    m = nullptr;
  }
  {
    shared_ptr<Movable> m = shared_ptr<Sprite>(new Sprite("q"));
    auto n = dynamic_pointer_cast<Named>(m);
    cout << n->name() << (static_pointer_cast<Drawable>(m) == static_pointer_cast<Drawable>(n)) << "\n";
    function<void(const Drawable&)> f = &Drawable::draw;
    f(*m);
    auto pm = &Drawable::draw;
    ((*n).*pm)();
    cout << typeid(*m).name() << (m.get() == (Drawable*)n.get()) << "\n";
  }
  D a, b;
  a.v = 4;
  b = std::move(a);
  D c(std::move(b));
  int V::*field = &V::v;
  cout << c.*field << !a.p << *c.p << global.get() << sizeof(D) << sizeof(G) << sizeof(Sprite) << is_polymorphic_v<D> << "\n";
  const V& ref = make();
  cout << ref.v << make() << (ref == c) << "\n";
  D* many = new D[2];
  many[1].v = 9;
  V* last = &many[1];
  cout << last->v << "\n";
  delete[] many;
  map<int, D> all;
  all[1].v = 3;
  vector<Own> os(3);
  os.insert(os.begin(), make());
  cout << all[1].get() << os[0] << os[3] << viaBase(H()) << "\n";
  R* none = nullptr;
  V* nv = none;
  cout << !nv << (true ? (V*)&c : &global)->v << "\n";
  void* room = ::operator new(sizeof(D));
  D* placed = new (room) D;
  cout << placed->s << placed->v << "\n";
  placed->~D();
  ::operator delete(room);
}
