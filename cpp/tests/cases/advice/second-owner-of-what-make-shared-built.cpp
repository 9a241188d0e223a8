// expect: invalid-delete
// says: inside its control block
struct W {
  shared_ptr<W> self() { return shared_ptr<W>(this); }
};
auto a = make_shared<W>();
auto b = a->self();
