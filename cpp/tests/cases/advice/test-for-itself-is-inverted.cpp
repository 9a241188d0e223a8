// expect: use-after-free
// says: did not stop it
// never: begin `operator=`
struct Box {
  int* value = new int(1);
  ~Box() { delete value; }
  Box& operator=(const Box& other) {
    if (this != &other) return *this;  // cause
    delete value;
    value = new int(*other.value);
    return *this;
  }
};
int main() {
  Box box;
  Box& same = box;
  box = same;
}
