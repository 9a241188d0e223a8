#include <iostream>
using namespace std;

class Counted {
  int refs;

 public:
  Counted() : refs(0) {}
  virtual ~Counted() {}
  void addRef() { refs++; }

  void removeRef() {
    refs--;
    if (refs == 0) delete this;
  }

  int references() const { return refs; }
};

template <typename T>
class Ref {
  T* target;

 public:
  Ref() : target(nullptr) {}

  Ref(T* p) {
    target = p;
    if (target != nullptr) target->addRef();
  }

  Ref(const Ref& other) {
    target = other.target;
    if (target != nullptr) target->addRef();
  }

  Ref(Ref&& other) {
    target = other.target;
    other.target = nullptr;
  }

  ~Ref() {
    if (target != nullptr) target->removeRef();
  }

  Ref& operator=(const Ref& other) {
    T* old = target;
    target = other.target;
    if (target != nullptr) target->addRef();
    if (old != nullptr) old->removeRef();
    return *this;
  }

  void clear() {
    if (target != nullptr) target->removeRef();
    target = nullptr;
  }

  T* operator->() const { return target; }
  T* get() const { return target; }
};

struct Task : Counted {
  int id;
  Ref<Task> next;
  Task(int i) : id(i) {}
  ~Task() { cout << "task " << id << " is done" << endl; }
};

void push(Ref<Task>& top, int id) {
  Ref<Task> task(new Task(id));
  task->next = top;
  top = task;
}

void pop(Ref<Task>& top) {
  if (top.get() == nullptr) return;
  top = top->next;
}

void print(Ref<Task> task) {
  while (task.get() != nullptr) {
    cout << task->id << ":" << task->references() << " ";
    task = task->next;
  }
  cout << endl;
}

int main() {
  Ref<Task> top;
  print(top);
  for (int id = 1; id <= 3; id++) push(top, id);
  Ref<Task> second = top->next;
  print(top);
  pop(top);
  pop(top);
  Ref<Task> kept = std::move(second);
  cout << kept->id << " " << top->id << endl;
  kept.clear();
  second.clear();
  print(top);
  pop(top);
  pop(top);
  Ref<Task> none(nullptr);
  print(none);
}
