// The cure: a link that does not own
#include <iostream>
#include <memory>

struct Person {
  int age;
  std::shared_ptr<Person> child;
  std::weak_ptr<Person> parent;
};

int main() {
  //> `shared_ptr` is the standard library's `Ptr`.
  std::shared_ptr<Person> ann(new Person{41});
  std::shared_ptr<Person> bob(new Person{12});
  ann->child = bob;
  //> A `weak_ptr` points without owning, so Ann
  //> still has just one owner.
  bob->parent = ann;
  //> `lock()` gives an owner, or null if she is gone.
  if (auto parent = bob->parent.lock()) {
    std::cout << parent->age << "\n";
  } else {
    std::cout << "gone\n";
  }
  //> Owning runs one way only, so both are freed.
}

/* Lesson
About: Make the link that points back weak, and there is no cycle to break.
  Unlike a raw pointer, a weak one knows when its object is gone.
Task: Let go of Ann just before the `if`, so that Bob finds her gone.
Makes: 2 Person
Prints: gone
Alive: exactly 1 Person
Uses: `bob->parent = ann`, `.lock()`
Further: weak-ptr, parent-and-child, observer
Expect: ok
*/
