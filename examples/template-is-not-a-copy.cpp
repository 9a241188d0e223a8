// A template is never a copy constructor
template <typename T>
class Ptr {
  T* addr;
  int* counter;

  template <typename U>
  friend class Ptr;

 public:
  Ptr(T* addr) : addr(addr), counter(new int(1)) {}
  template <typename U>
  Ptr(const Ptr<U>& other)
      : addr((T*)other.addr), counter(other.counter) {
    ++*counter;
  }
  ~Ptr() {
    if (--*counter == 0) {
      delete addr;
      delete counter;
    }
  }
};

struct Animal {
  virtual ~Animal() = default;
};
struct Dog : Animal {};

int main() {
  Ptr<Dog> dog = new Dog;
  Ptr<Animal> animal = dog;
  Ptr<Dog> again = dog;
}

/* Lesson
Watch: `animal` raises the count, but `again` does not. The last destructor
  reads a freed counter.
About: It looks as if the constructor template covers `U = T` as well. But a
  template does not count as a copy constructor, so the compiler still
  supplies its own, and prefers it for a copy of the same type. That one
  copies the fields and counts nothing.
Try: Write the copy constructor: the template's text, with `const Ptr&` as
  its parameter and no `template` line.
Repaired: template-and-copy
Expect: use-after-free
*/
