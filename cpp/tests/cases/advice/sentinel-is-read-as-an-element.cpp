// expect: uninitialized-read
// never: What to do
struct Link {
  int item;
  Link* next;
};
struct Ring {
  Link* sentinel = new Link;
  int size = 0;
  Ring() { sentinel->next = sentinel; }
  void add(int item) {
    sentinel->next = new Link{item, sentinel->next};
    size += 2;  // cause
  }
  int sum() {
    int total = 0;
    Link* at = sentinel->next;
    for (int i = 0; i < size; i++, at = at->next) total += at->item;  // here
    return total;
  }
};
int main() {
  Ring ring;
  ring.add(4);
  return ring.sum();
}
