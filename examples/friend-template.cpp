// Every Ptr is a friend of every other
template <typename T>
class Ptr {
  T* addr;
  int* counter;

  template <typename U>
  friend class Ptr;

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
Watch: `dog` and `animal` have different types and share one counter.
About: The friend template opens the private fields to every `Ptr<U>`, and
  to nothing else. The constructor template can then cast the address and
  share the counter.
Try: Add `Ptr<Dog> again = dog;`, and step inside. Which of the constructors
  runs?
Tools: inside
Expect: ok
*/
