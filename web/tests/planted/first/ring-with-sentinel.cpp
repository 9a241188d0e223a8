#include <iostream>

template <class Item>
class Deque {
  struct Link {
    Item item;
    Link* back;
    Link* forward;
  };

  Link* dummy;
  int n = 0;

  void putBefore(Link* position, const Item& item) {
    Link* fresh = new Link;
    fresh->item = item;
    fresh->forward = position;
    fresh->back = position->back;
    position->back->forward = fresh;
    position->back = fresh;
    ++n;
  }

  Item take(Link* victim) {
    Item item = victim->item;
    victim->back->forward = victim->forward;
    victim->forward->back = victim->back;
    delete victim;
    --n;
    return item;
  }

 public:
  Deque() {
    dummy = new Link;
    dummy->forward = dummy;
    dummy->back = dummy;
  }

  ~Deque() {
    while (n > 0) {
      take(dummy->forward);
    }
    delete dummy;
  }

  void addFirst(const Item& item) { putBefore(dummy->forward, item); }
  void addLast(const Item& item) { putBefore(dummy, item); }
  Item removeFirst() { return take(dummy->forward); }
  Item removeLast() { return take(dummy->back); }

  void eraseAll(const Item& item) {
    Link* p = dummy->forward;
    while (p != dummy) {
      Link* doomed = p;
      p = p->forward;
      if (doomed->item == item) take(doomed);
    }
  }

  void splice(Deque& donor) {
    if (donor.n == 0) return;
    Link* start = donor.dummy->forward;
    Link* stop = donor.dummy->back;
    start->back = dummy->back;
    dummy->back->forward = start;
    stop->forward = dummy;
    dummy->back = stop;
    donor.dummy->forward = donor.dummy;
    donor.dummy->back = donor.dummy;
    n += donor.n;
    donor.n = 0;
  }

  void dump() const {
    std::cout << n << ":";
    for (const Link* p = dummy->forward; p != dummy; p = p->forward) {
      std::cout << ' ' << p->item;
    }
    std::cout << '\n';
  }
};

int main() {
  Deque<char> letters;
  letters.addLast('b');
  letters.addFirst('a');
  letters.addLast('x');
  letters.addLast('c');
  {
    Deque<char> more;
    letters.splice(more);
    more.addLast('x');
    more.addLast('d');
    more.addLast('e');
    letters.splice(more);
    more.addLast('z');
    more.dump();
  }
  letters.eraseAll('x');
  letters.dump();
  std::cout << letters.removeLast() << '\n';
  std::cout << letters.removeFirst() << '\n';
  letters.addLast('f');
  letters.dump();
}
