// A Ptr needs both constructors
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
  Ptr<Dog> again = dog;
}

/* Lesson
Watch: `animal` is made by the template and `again` by the copy constructor.
  The count reaches 3.
About: The two constructors have almost the same text, and both are needed:
  one for pointers of another type, one for pointers of the same type.
Try: Replace the copy constructor with `Ptr(const Ptr&) = default;`.
Tools: inside
Expect: ok
*/
