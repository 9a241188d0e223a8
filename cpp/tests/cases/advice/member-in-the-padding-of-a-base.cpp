// expect: uninitialized-read
struct Counted {
  int owners;
  Counted() : owners(0) {}
  virtual ~Counted() {}
};
struct Task : Counted {
  int id;
  Task() {}  // cause
};
int main() {
  Task task;
  return task.id;  // here
}
