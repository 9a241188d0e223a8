// Ptr<A> is a stranger to Ptr<B>
template <typename T>
class Ptr {
  T* addr;
  int* counter;

 public:
  Ptr(T* addr) : addr(addr), counter(new int(1)) {}
  Ptr(const Ptr& other)
      : addr(other.addr), counter(other.counter) {
    ++*counter;
  }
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
}

/* Lesson
Watch: This program does not compile: `other.addr` is private.
About: A template makes a separate class for each type. `Ptr<Animal>` and
  `Ptr<Dog>` are unrelated, whatever `Animal` and `Dog` are to each other,
  so neither may touch the other's private fields.
Try: Remove the last line of `main`. The error goes too, because a
  template's member is checked only when it is used.
Repaired: friend-template
Expect: compile-error
*/
